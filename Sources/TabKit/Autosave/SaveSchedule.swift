/// Decides when one `TabAutosave` saves, and holds the timers for that.
///
/// A change is saved after a second, so that typing makes few writes. In the background it is saved
/// at once, since the app may be suspended before any timer fires.
@MainActor
final class SaveSchedule {
    /// Why a save is due now.
    enum Reason {
        /// The delay after a change is over.
        case timer
        /// It is time to look for changes that TabKit is not told of, such as one inside an object.
        case check
        /// The coordinator has received a transferred tab or a guest's writing. The storage that it
        /// came from must keep its copy until this save has succeeded.
        case handover
        case background
    }

    /// TabKit promises to store a change within 2 s. Waiting for 1 s leaves 1 s for the write.
    private static let delay: Duration = .seconds(1)
    /// TabKit promises to store within 10 s a change that it is not told of, such as one inside an
    /// object. This interval leaves 2 s for the write.
    private static let checkInterval: Duration = .seconds(8)

    var onSaveDue: @MainActor (Reason) -> Void = { _ in }
    /// Returns false while the autosave may not write, as before the storage has been read.
    /// `checkTimer` does not run in that time.
    var canWrite: @MainActor () -> Bool = { false }
    private let node: TreeNode
    /// Set from a change until the `Writer` has been given that change.
    private var unsaved: SuddenTerminationHold?
    private var timer: OwnedTask?
    private var checkTimer: OwnedTask?
    /// Set from a background save or a reset until the running code returns to the run loop.
    /// Changes that are made in the background in that time are saved together when it ends, and
    /// not each at once.
    private var backgroundPause: OwnedTask?

    init(node: TreeNode) {
        self.node = node
    }

    var hasUnsavedChanges: Bool { unsaved != nil }

    var isSavePlanned: Bool { timer != nil }

    func stateDidChange() {
        if unsaved == nil { unsaved = SuddenTerminationHold() }
        if timer == nil {
            timer = OwnedTask(at: node.clock.elapsed + Self.delay, on: node.clock) { [weak self] in
                self?.timer = nil
                self?.onSaveDue(.timer)
            }
        }
        if node.isInBackground { saveInBackground() }
    }

    /// Saves as soon as the running code returns to the run loop, rather than after `delay`.
    func hurryForHandover() {
        guard hasUnsavedChanges else { return }
        timer = OwnedTask { [weak self] in if !Task.isCancelled { self?.onSaveDue(.handover) } }
    }

    /// Starts or stops `checkTimer`. The timer runs only while something on screen can change
    /// without TabKit being told, such as a class instance that is stored in state.
    func updateCheckTimer(canChangeUnnoticed: @autoclosure () -> Bool) {
        // The planned save will call this method again when it has run.
        guard !isSavePlanned else { return }
        guard canWrite(), !node.isInBackground, canChangeUnnoticed() else {
            checkTimer = nil
            return
        }
        guard checkTimer == nil else { return }
        checkTimer = OwnedTask(at: node.clock.elapsed + Self.checkInterval, on: node.clock) {
            [weak self] in self?.onSaveDue(.check)
        }
    }

    func saveWillBegin() {
        (timer, checkTimer) = (nil, nil)
    }

    func changesWereHandedToWriter() {
        unsaved = nil
    }

    /// Call it at a reset, since the unsaved changes belong to the old account.
    func forgetUnsavedChanges() {
        (timer, unsaved) = (nil, nil)
        // Delay background saves until this run-loop pass ends. The app may call `autosave(to:)`
        // next, and the new child's state must not reach the old storage.
        pauseBackgroundSaves()
    }

    func stop() {
        (timer, checkTimer, unsaved, backgroundPause) = (nil, nil, nil, nil)
    }

    /// Saves the first change at once. Further changes in the same run-loop pass share one more
    /// save.
    private func saveInBackground() {
        guard backgroundPause == nil else { return }
        pauseBackgroundSaves()
        node.submit(.essential) { [pause = backgroundPause] in
            // If a reset ran while this closure waited in the queue, `forgetUnsavedChanges()` has
            // begun a new pause. Don't save until that pause ends.
            if self.backgroundPause === pause { self.onSaveDue(.background) }
        }
    }

    private func pauseBackgroundSaves() {
        backgroundPause = OwnedTask { [weak self] in
            guard let self, !Task.isCancelled else { return }
            backgroundPause = nil
            if hasUnsavedChanges, canWrite(), node.isInBackground { saveInBackground() }
        }
    }
}
