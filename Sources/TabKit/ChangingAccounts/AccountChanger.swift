/// What one change of account does to the storage. `AccountChange` calls it, and the Autosave
/// folder implements it for a reset and for a change of storage.
@MainActor
protocol StorageChange {
    /// Whether the old account is stored for the person's return, so that its children must save
    /// first.
    var keepsOldAccount: Bool { get }
    /// Whether the new account comes from another storage. It is false for a reset.
    var opensAnotherStorage: Bool { get }
    /// Writes the old account's last state to its storage, or erases that storage. `wasReset` is
    /// true if the app called `reset` while the old children were being released.
    func leaveOldStorage(wasReset: Bool)
    func restoreNewStorage()
}

/// What `AccountChanger` needs from a coordinator's autosave. `Autosaver` implements it.
@MainActor
protocol AccountStorage: AnyObject {
    /// The other coordinators that save to the same storage, which a reset must reach too.
    var otherCoordinators: [any AnyAccountChanger] { get }
    /// Returns what a reset does to the storage. Pass false for `erasing` if the reset began in
    /// another coordinator, which erases the shared storage itself.
    func makeReset(erasing: Bool) -> any StorageChange
}

/// An `AccountChanger` without its `Kind`, so that a reset can reach the other coordinators that
/// share a storage.
@MainActor
protocol AnyAccountChanger: AnyObject {
    var node: TreeNode { get }
    /// The change that resets this coordinator because another that shares its storage is being
    /// reset.
    func makeFollowingReset() -> any AnyAccountChange
}

/// Queues and runs a coordinator's changes of account. `TabCoordinator` owns it and calls it for a
/// reset, and `Autosaver` calls it for a change of storage.
@MainActor
final class AccountChanger<Kind: TabKind>: AnyAccountChanger {
    /// How many times the account has changed.
    private(set) var count: Int = 0
    /// Nil until the app calls `autosave`.
    var storage: (any AccountStorage)?
    let selection: SelectionRequests<Kind>
    /// The change whose children are being released just now.
    weak var releasing: AccountChange<Kind>?
    /// The node of the other window that this coordinator's reset has waited for, while the reset
    /// runs from that window's queue. That queue is busy only with the reset, so
    /// `followingResets()` includes the window. See `waitForBusyWindow()`.
    private var waitingWindow: TreeNode?

    init(_ selection: SelectionRequests<Kind>) {
        self.selection = selection
    }

    var node: TreeNode { selection.runtime.node }

    func submitReset(whileEmpty: @escaping @MainActor () -> Void) {
        // The app may call `reset` while a change of storage is releasing the old children, as when
        // it handles their last event. Such a reset is meant for the old account, so have the
        // change erase the old storage, and leave the new one alone.
        if let releasing, releasing.opensAnotherStorage { return releasing.childDidAskForReset() }
        guard selection.runtime.acceptsCommands() else { return }
        waitForBusyWindow()
        let (call, node) = (beginRequest(isCertain: true), node)
        node.account.pendingResets += 1
        let wasAccepted = selection.runtime.submitAffectingSelection(.reset) { [self] in
            let own = AccountChange(
                of: self, call: call, storage: storage?.makeReset(erasing: true))
            change([own] + followingResets(), whileEmpty: whileEmpty)
            node.account.pendingResets -= 1
            selection.runtime.snapshotDidChange()
        }
        if !wasAccepted { node.account.pendingResets -= 1 }
    }

    /// Tells the host that the app has asked for a change of account, and returns which code asked.
    /// Call this during the app's own call, since the change itself may wait in the queue.
    /// `isCertain` is false if the account may turn out to stay the same.
    func beginRequest(isCertain: Bool) -> AccountChange<Kind>.Call {
        (selection.runtime.host.host as? any AccountRequestObserver)?.accountChangeWasRequested(
            isCertain: isCertain)
        return AccountChange.Call(
            callback: node.queue.cause.callback, wait: PendingSelection.running,
            task: ScopeTask.current)
    }

    /// Runs the steps of a change of account, in the order that `docs/guarantees.md` promises.
    ///
    /// `changes` has one element, unless a reset reaches several windows. They then take each step
    /// together, so that no window shows the old account while another shows the new one.
    func change(_ changes: [any AnyAccountChange], whileEmpty: @MainActor () -> Void) {
        // If the closure of a guard's `.wait` asked for this change, `PendingSelection.running` is
        // set. Clear it, so that the new children's tasks don't inherit it.
        PendingSelection.$running.withValue(nil) {
            for change in changes { change.releaseChildren() }
            for change in changes { change.leaveOldStorage() }
            for change in changes { change.forgetOldAccount() }
            changes.run(whileEmpty: whileEmpty)
            for change in changes { change.restoreNewAccount() }
            for change in changes { change.buildSelectedTab() }
        }
    }

    func didChange() {
        count += 1
    }

    func makeFollowingReset() -> any AnyAccountChange {
        AccountChange(of: self, call: nil, storage: storage?.makeReset(erasing: false))
    }

    /// Makes a nested coordinator forget its account while it is not linked to its parent tab, as
    /// when that tab is evicted. It is called when an outer coordinator changes or discards its own
    /// account.
    func followAncestor() {
        selection.runtime.account.abandonRequests()
        selection.runtime.leaveAccountToTab(keepingBadges: false)
        node.observers.tell(.followAncestor)
    }

    /// The resets of the other windows that share the storage and can be reset together with this
    /// one.
    ///
    /// A window that is in the middle of a callback is left out. `TabAutosave.erase()` has that
    /// window reset as soon as its callback is over.
    private func followingResets() -> [any AnyAccountChange] {
        (storage?.otherCoordinators ?? []).filter {
            $0.node.queue !== node.queue && (!$0.node.queue.isBusy || $0.node === waitingWindow)
        }.map { $0.makeFollowingReset() }
    }

    /// If `reset` was called from a callback of another window on the same storage, this makes the
    /// coordinator's commands wait until that callback is over. Both windows can then be reset
    /// together.
    private func waitForBusyWindow() {
        let queue = node.queue
        guard let busy = storage?.otherCoordinators.first(where: \.node.queue.isBusy)?.node,
            queue.beginHolding()
        else { return }
        let wasAccepted = busy.submit(.reset) { [self] in
            waitingWindow = busy
            queue.endHolding(for: node)
            waitingWindow = nil
        }
        if !wasAccepted { queue.endHolding(for: node) }
    }
}
