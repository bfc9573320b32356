import Foundation
import Observation

/// Keeps a storage up to date with a coordinator. Get one from
/// `autosave(to:carryingOver:whileEmpty:)`.
///
/// The coordinator retains it. Keep a reference only if you want to save at a moment of your
/// choice, to show a failure, or to stop saving.
@MainActor
public final class TabAutosave: Observable {
    private enum Activity {
        case waitingInQueue
        case running(Writer)
        /// The autosave has left its `Writer`, which may still have a pending write.
        case stopped
    }

    let store: SnapshotStore
    /// Whether another window's reset has erased the storage, and this coordinator has not been
    /// reset yet. Nothing is saved in that time.
    private(set) var wasErasedElsewhere: Bool = false
    private let node: TreeNode
    private let source: any SaveSource
    private let member: WriterMember
    private let center: NotificationCenter
    private var onError: (@MainActor (any Error) -> Void)?
    private let signal: Signal = Signal()
    private var activity: Activity = .waitingInQueue
    private let schedule: SaveSchedule
    private var isSaving: Bool = false
    private var isWriteForced: Bool = false
    /// Whether a save of `.everything` was asked for and could not be made yet, as when the storage
    /// was unreadable. The next save then has that extent.
    private var needsFullSave: Bool = false
    private var transfers: OutgoingTransfers = OutgoingTransfers()
    private var problem: StorageProblem?

    init(
        store: SnapshotStore, source: any SaveSource, center: NotificationCenter,
        onError: (@MainActor (any Error) -> Void)?
    ) {
        (self.store, self.source, self.center, self.onError) = (store, source, center, onError)
        (node, member) = (source.node, WriterMember(identify: source.identify))
        schedule = SaveSchedule(node: source.node)
        schedule.onSaveDue = { [weak self] in self?.saveIsDue($0) }
        schedule.canWrite = { [weak self] in self?.canWrite == true }
    }

    /// The reason why the storage could not be read or written. It becomes nil again once saved
    /// tabs are read or a write succeeds. It is observable.
    public var error: (any Error)? {
        signal.read()
        return problem?.error
    }

    /// Asks every live child to save its state, and stores the result before it returns.
    public func saveNow() {
        transfers.saveTargets(waiting: true)
        save(.everything)
        waitForWrite()
    }

    /// Schedules a write even if the snapshot is unchanged. Call it if your storage writes data of
    /// its own beside the snapshot, and that data has changed.
    public func setNeedsSave() {
        isWriteForced = true
        stateDidChange()
    }

    /// Stores what has changed so far, and then stops saving. After this call, a reset does not
    /// erase the storage.
    public func stop() {
        saveNow()
        leave(
            savingLastState: !(canWrite && transfers.openReceipts.isEmpty) && !node.isResetPending)
    }

    /// Reads the storage again. The SwiftUI host calls it when other code may have written its
    /// binding.
    package func storageDidChange() {
        node.submit(.essential) { self.load() }
    }

    /// Starts to save any unsaved changes now, without waiting for the timer.
    package func saveChanges(waitingForEncodings: Bool = true) {
        if schedule.hasUnsavedChanges || needsFullSave {
            save(.objects, waitingForEncodings: waitingForEncodings)
        }
    }

    // MARK: Joining and leaving the storage

    var isStopped: Bool {
        if case .stopped = activity { true } else { false }
    }

    var changer: (any AnyAccountChanger)? { source.changer }

    /// The autosaves of the other windows that use the same storage.
    var others: [TabAutosave] {
        writer?.members.compactMap { $0.delegate as? TabAutosave }.filter { $0 !== self } ?? []
    }

    /// Joins the storage's `Writer`, merges what is stored, and begins to save. If the app passed
    /// `carryingOver`, `guest` is the previous account, whose writing is merged into the new one.
    func start(carrying guest: EarlierAccount?) {
        guard case .waitingInQueue = activity else { return }
        // Another window may have just carried the same guest's drafts over to this account. They
        // must be in the storage before this window reads it.
        if guest != nil {
            for other in Writer.members(of: store) {
                (other.delegate as? TabAutosave)?.saveChanges()
            }
        }
        let writer = Writer.join(store, as: member, clock: node.clock, center: center)
        (activity, member.delegate, awaited.autosave) = (.running(writer), self, self)
        node.observers.add(self)
        let (unread, receipts) = writer.takeUnreadAccounts()
        awaited.receipts += receipts
        load(after: [guest].compactMap(\.self) + unread.map { .unread($0) })
        stateDidChange()
        if guest != nil { schedule.hurryForHandover() }
    }

    /// Call it at a reset, since the unsaved changes belong to the old account.
    func forgetUnsavedChanges() {
        (needsFullSave, wasErasedElsewhere, member.carriedOver) = (false, false, nil)
        schedule.forgetUnsavedChanges()
    }

    /// Erases the storage, and has the other windows that use it reset too. Returns false if
    /// nothing was erased, because the storage is a binding that the app has already pointed at the
    /// next account's data.
    @discardableResult
    func erase() -> Bool {
        let others = others
        for other in others { other.wasErasedElsewhere = true }
        defer { for other in others { other.source.followReset { other.wasErasedElsewhere } } }
        return writer?.erase(leaving: source.blank(), receipts: awaited.take()) != false
    }

    /// Writes an empty snapshot again, when the app calls `reset` and then changes the storage in
    /// the same run-loop pass. Whatever was saved between those two calls may be the next account's
    /// data.
    func undoSavesSinceReset() {
        if canWrite { writer?.write(source.blank(), from: member) }
    }

    /// Stops saving and leaves the `Writer`, which finishes any pending write by itself. With
    /// `savingLastState`, the writer is first given the account's last state.
    func leave(savingLastState: Bool, waiting: Bool = true) {
        defer {
            activity = .stopped
            schedule.stop()
        }
        guard let writer else { return }
        node.observers.remove(self)
        transfers.saveTargets(waiting: waiting)
        if awaited.autosave === self { awaited.autosave = nil }
        var unread: (any UnreadChanges)?
        if savingLastState, hasSomethingToSave {
            writer.look()
            // Encode even if nothing can be written yet, since only encoding detects a default
            // object that was changed in place.
            let body = source.encodeAccount(includingTransferredTabs: true)
            if canWrite, let body {
                writer.write(
                    body, from: member, receipts: awaited.take(), evenIfUnchanged: isWriteForced)
                dropTransferredTabsLater(from: writer)
            } else {
                unread = source.account
            }
        }
        if waiting { writer.waitForWrite() }
        writer.remove(member, owing: unread, receipts: unread == nil ? [] : awaited.take())
        if waiting { writer.waitForWrite() }
    }

    /// Stops saving to a guest's storage, which its `Writer` treats as empty from here on. The
    /// storage is erased once `next`, the autosave of the guest's new account, has been saved.
    ///
    /// Returns the state to carry over, or nil if that is simply the state of the guest's
    /// `Account`.
    func leaveAndErase(afterSaving next: TabAutosave) -> SavedTabs? {
        guard let writer else { return nil }
        // The guest's storage may have been unreadable until now, and other windows may have
        // unsaved changes. The writing in both must be carried over too.
        load()
        let (others, blank) = (others, source.blank())
        for other in others { other.saveChanges() }
        let wasInSync = member.isInSync
        leave(savingLastState: true)
        let state = writer.carryOver(from: member, to: next.store, wasInSync: wasInSync)
        writer.readAsEmpty(blank)
        // Other windows that still use the guest's storage are not reset, so they must save their
        // state again. A coordinator that SwiftUI made for a `@State` and never used must not, or
        // the next guest would find this guest's drafts.
        for other in others where other.source.wasShownOrEdited { other.setNeedsSave() }
        next.awaited.receipts.append(Receipt { writer.finishErasure() })
        return state
    }

    /// Reads the storage, and merges any saved tabs that the account has not merged yet. The
    /// changes of the `earlier` accounts are merged first.
    func load(after earlier: [EarlierAccount] = []) {
        guard let writer else { return }
        writer.look()
        let saved = writer.takeFoundTabs(for: member)
        if saved != nil { writerDidReport(nil) }
        source.merge(saved, after: earlier, awaitsMore: member.reading != .done)
    }

    func waitForWrite() {
        writer?.waitForWrite()
    }

    /// Arranges one more write after this autosave has stopped, if its last write included tabs
    /// that have moved to other coordinators. Once those coordinators have stored the tabs, the
    /// extra write removes them from this storage.
    private func dropTransferredTabsLater(from writer: Writer) {
        let open = transfers.openReceipts
        guard !open.isEmpty, let body = source.encodeAccount(includingTransferredTabs: false) else {
            return
        }
        let all = Receipt { [member, erasureCount = writer.erasureCount] in
            guard writer.erasureCount == erasureCount, writer.canWrite(for: member) else { return }
            writer.write(body, from: member)
        }
        for receipt in open { receipt.onEnd { withExtendedLifetime(all) {} } }
    }

    // MARK: Saving

    private var writer: Writer? {
        if case .running(let writer) = activity { writer } else { nil }
    }

    private var awaited: AwaitedReceipts { AwaitedReceipts.of(node) }

    private var canWrite: Bool { writer?.canWrite(for: member) == true }

    private var hasSomethingToSave: Bool {
        !wasErasedElsewhere && (source.wasShownOrEdited || isWriteForced)
    }

    private func stateDidChange() {
        // Ignore changes during a save: what a child writes in `tabWillSaveState` is part of that
        // save.
        guard writer != nil, !isSaving, hasSomethingToSave else { return }
        schedule.stateDidChange()
    }

    private func saveIsDue(_ reason: SaveSchedule.Reason) {
        switch reason {
        // If a write is under way, `writerDidBecomeIdle` starts this save when that write ends.
        case .timer: if writer?.isWriting == false { saveChanges(waitingForEncodings: false) }
        case .check: save(.objects, waitingForEncodings: false)
        case .handover: saveChanges()
        case .background:
            saveChanges()
            waitForWrite()
        }
    }

    /// Collects the state and gives it to the `Writer`.
    ///
    /// With `waitingForEncodings` false, as for a timer's save, this does not wait for a value that
    /// another thread is still encoding. It saves the text from that value's previous encoding, and
    /// plans another save.
    private func save(_ extent: SavePass.Extent, waitingForEncodings: Bool = true) {
        guard let writer, !isSaving, hasSomethingToSave else { return }
        schedule.saveWillBegin()
        if extent == .everything { needsFullSave = true }
        var isComplete = true
        node.holdingInputs {
            isSaving = true
            defer { isSaving = false }
            writer.look()
            guard canWrite else {
                // If the storage has saved tabs that are not merged yet, writing would overwrite
                // them. This method may be running in the middle of a tab switch, so queue the
                // merge, and save again after it.
                if member.reading == .foundTabs { submitLoad { $0.save(extent) } }
                return
            }
            let body = source.collect(
                needsFullSave ? .everything : extent,
                onUnfinishedEncoding: waitingForEncodings ? nil : { isComplete = false })
            guard let body, !isStopped, !wasErasedElsewhere else { return }
            schedule.changesWereHandedToWriter()
            needsFullSave = false
            writer.write(
                body, from: member, receipts: awaited.take(),
                evenIfUnchanged: exchange(&isWriteForced, with: false))
        }
        if !isComplete { stateDidChange() }
        updateCheckTimer()
    }

    private func updateCheckTimer() {
        schedule.updateCheckTimer(canChangeUnnoticed: source.canChangeUnnoticed)
    }

    private func submitLoad(then next: @escaping @MainActor (TabAutosave) -> Void) {
        node.submit(.essential) {
            self.load()
            if self.canWrite { next(self) }
        }
    }
}

extension TabAutosave: CoordinatorObserver {
    func coordinator(did event: CoordinatorEvent) {
        switch event {
        case .changeState: stateDidChange()
        case .changeWhatIsShown, .appear: updateCheckTimer()
        case .receiveTab: schedule.hurryForHandover()
        // If the window is closing, the coordinator will be freed before the timer could fire.
        case .disappear: saveChanges()
        case .stop: save(.everything)
        case .enterOrLeaveBackground where node.isInBackground: saveNow()
        case .enterOrLeaveBackground:
            // The app has come to the foreground. If the storage could not be read because the
            // device was locked, it can be read at this point, so try again.
            if member.reading != .done { submitLoad { $0.saveChanges() } }
            updateCheckTimer()
        case .followAncestor:
            forgetUnsavedChanges()
            erase()
        case .beFreed:
            swapOut(&onError, for: nil)
            leave(savingLastState: !node.isResetPending, waiting: false)
        }
    }

    func tabWillBeTransferred(to target: TreeNode) -> AnyObject? {
        transfers.begin(to: target) { [weak self] in self?.stateDidChange() }
    }
}

extension TabAutosave: WriterDelegate {
    /// Updates `error`, and tells the app. A problem that repeats with the same cause is reported
    /// once.
    func writerDidReport(_ new: StorageProblem?) {
        guard new?.cause != problem?.cause else { return }
        swapOut(&problem, for: new)
        signal.fire()
        guard let new else { return }
        if let onError { return onError(new.error) }
        node.report(.storageFailed(new.cause, new.consequence))
    }

    func writerDidBecomeIdle() {
        guard canWrite else { return submitLoad { $0.saveChanges() } }
        if !schedule.isSavePlanned { saveChanges(waitingForEncodings: false) }
    }

    func appWillQuit() {
        saveNow()
    }
}
