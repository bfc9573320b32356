import Foundation
import Observation

/// Keeps a storage up to date with a coordinator. Get one from `autosave(to:whileEmpty:)`.
///
/// The coordinator keeps it going, so an app needs it only to save at a moment of its own, to show
/// a failure, or to stop.
@MainActor
public final class TabAutosave: Observable {
    private enum Stage {
        case waitingItsTurn
        case running(Writer)
        /// Its writer may still owe the storage a write.
        case stopped
    }

    /// Half of the promised 2 s, which leaves the write the other half.
    private static let delay: Duration = .seconds(1)

    let store: SnapshotStore
    private let node: TreeNode
    private let source: any SaveSource
    private var onError: (@MainActor (any Error) -> Void)?
    private let signal: Signal = Signal()

    private var stage: Stage = .waitingItsTurn
    /// It is there from a change until the writer has been given that change.
    private var unsaved: SuddenTerminationHold?
    private var isSaving: Bool = false
    private var isWriteForced: Bool = false
    /// Whether a save that looks for changes in place has been asked for, and not made yet.
    private var owesFullSave: Bool = false
    private var timer: OwnedTask?
    /// While it is there, a change in the background waits for the end of this turn.
    private var endOfTurn: OwnedTask?
    private var problem: StorageProblem?

    init(
        store: SnapshotStore, node: TreeNode, source: any SaveSource,
        onError: (@MainActor (any Error) -> Void)?
    ) {
        (self.store, self.node, self.source, self.onError) = (store, node, source, onError)
    }

    /// Why the storage could not be read or written, until a save works. It is observable.
    public var error: (any Error)? {
        signal.read()
        return problem?.error
    }

    /// Asks every live child to save its state, and stores the result before it returns.
    public func saveNow() {
        save(.everything)
        writer?.finish()
    }

    /// Has the snapshot written soon even if it is unchanged, for a storage that adds data to it.
    public func setNeedsSave() {
        isWriteForced = true
        stateDidChange()
    }

    /// Stores what has changed so far, and then saves no more. A reset no longer erases the storage.
    public func stop() {
        saveNow()
        leave(savingLastState: writer?.contents.isReady == false && !node.isResetPending)
    }

    /// Looks at a shared store that something else has written.
    package func storageDidChange() {
        node.submit(.essential) { self.load() }
    }

    // MARK: From the coordinator

    var isStopped: Bool {
        if case .stopped = stage { true } else { false }
    }

    func start(center: NotificationCenter) {
        guard case .waitingItsTurn = stage else { return }
        let (writer, owed) = Writer.open(store, for: node, center: center)
        (stage, writer.delegate, node.saver) = (.running(writer), self, self)
        load(owed: owed)
        stateDidChange()
    }

    /// Erases the storage, once the account has been replaced. Returns false if it is a binding that
    /// already leads to the next account's data.
    @discardableResult
    func erase() -> Bool {
        (timer, unsaved, owesFullSave) = (nil, nil, false)
        // What the next child writes is nobody's yet, since the storage may change in this turn.
        waitForEndOfTurn()
        writer?.erase(leaving: source.blank())
        return writer?.contents.hasFound != true
    }

    /// Hands the writer the account's last state, and lets it finish alone.
    func leave(savingLastState: Bool, waiting: Bool = true) {
        defer { (stage, timer, unsaved, endOfTurn) = (.stopped, nil, nil, nil) }
        guard let writer else { return }
        if node.saver === self { node.saver = nil }
        if savingLastState, source.isWorthSaving || isWriteForced,
            let (changes, encode) = source.lastState()
        {
            writer.look()
            // Even if it can't be written yet, since only encoding finds a change made in place.
            let body = encode()
            if writer.contents.isReady, !writer.mayYetBeFilled {
                writer.write(body, evenIfUnchanged: isWriteForced)
            } else {
                writer.keep(changes)
            }
        }
        if waiting { writer.finish() }
        writer.delegate = nil
    }

    /// The same as the coordinator is freed, when the app's closures may refer to what has gone.
    func coordinatorWillBeFreed() {
        swapOut(&onError, for: nil)
        leave(savingLastState: !node.isResetPending, waiting: false)
    }

    /// Merges whatever the storage has that the account has not seen.
    func load(owed: (any UnreadChanges)? = nil) {
        guard let writer else { return }
        writer.look()
        let saved = writer.takeFound()
        if saved != nil { writerDidReport(nil) }
        source.merge(saved, owed: owed, awaitsMore: writer.contents.awaitsData)
    }

    // MARK: Saving

    private var writer: Writer? {
        if case .running(let writer) = stage { writer } else { nil }
    }

    private func save(_ extent: SavePass.Extent) {
        guard let writer, !isSaving, source.isWorthSaving || isWriteForced else { return }
        (timer, owesFullSave) = (nil, owesFullSave || extent == .everything)
        node.holdingInputs {
            isSaving = true
            defer { isSaving = false }
            writer.look()
            guard writer.contents.isReady else {
                // A save may come in the middle of a switch, and a merge must wait its turn.
                if writer.contents.hasFound { loadInTurn { $0.save(extent) } }
                return
            }
            guard let body = source.collect(owesFullSave ? .everything : extent), !isStopped else {
                return
            }
            (unsaved, owesFullSave) = (nil, false)
            writer.write(body, evenIfUnchanged: exchange(&isWriteForced, with: false))
        }
    }

    private func loadInTurn(then next: @escaping @MainActor (TabAutosave) -> Void) {
        node.submit(.essential) {
            self.load()
            if self.writer?.contents.isReady == true { next(self) }
        }
    }

    private func saveInBackground() {
        guard endOfTurn == nil else { return }
        waitForEndOfTurn()
        node.submit(.essential) { [turn = endOfTurn] in
            // A reset has come in between.
            guard self.endOfTurn === turn else { return }
            self.saveChanges()
            self.writer?.finish()
        }
    }

    private func waitForEndOfTurn() {
        endOfTurn = OwnedTask { [weak self] in
            guard let self, !Task.isCancelled else { return }
            endOfTurn = nil
            if unsaved != nil, writer?.contents.isReady == true, node.isInBackground {
                saveInBackground()
            }
        }
    }
}

extension TabAutosave: Saver {
    func stateDidChange() {
        // What a child writes as it is asked to save goes into that very save.
        guard writer != nil, !isSaving, source.isWorthSaving || isWriteForced else { return }
        if unsaved == nil { unsaved = SuddenTerminationHold() }
        if timer == nil {
            timer = OwnedTask(at: node.clock.elapsed + Self.delay, on: node.clock) { [weak self] in
                self?.timer = nil
                // A write that is under way starts the next when it ends.
                if self?.writer?.isWriting == false { self?.saveChanges() }
            }
        }
        // The app may be suspended before any timer fires.
        if node.isInBackground { saveInBackground() }
    }

    package func saveChanges() {
        if unsaved != nil || owesFullSave { save(.objects) }
    }

    func saveEverything() {
        save(.everything)
    }

    func backgroundDidChange() {
        // A device that was locked has been unlocked by the time that the app is in front.
        if node.isInBackground {
            saveNow()
        } else if writer?.contents.awaitsData == true {
            loadInTurn { $0.saveChanges() }
        }
    }
}

extension TabAutosave: WriterDelegate {
    /// A problem that lasts is reported once.
    func writerDidReport(_ new: StorageProblem?) {
        guard new?.cause != problem?.cause else { return }
        swapOut(&problem, for: new)
        signal.fire()
        guard let new else { return }
        if let onError { return onError(new.error) }
        node.report(.storageFailed(new.cause, new.consequence))
    }

    func writerDidBecomeIdle() {
        guard writer?.contents.isReady == true else { return loadInTurn { $0.saveChanges() } }
        if timer == nil { saveChanges() }
    }

    func appWillQuit() {
        saveNow()
    }
}
