extension TabCoordinator {
    /// Signs out: releases every child, forgets the person's state, and erases the storage that is
    /// in use.
    public func reset() {
        // This overload exists so that an app can pass `reset` as a button's action.
        reset {}
    }

    /// Signs out, and clears the app's own models in the same step.
    ///
    /// ```swift
    /// coordinator.reset { session.user = nil }
    /// ```
    ///
    /// `whileEmpty` runs after the old children are released and before any new child is built. The
    /// commands that you give in it apply to the new account. So do those that you give after this
    /// call in the same callback. Any other request or edit that is still waiting is dropped, but
    /// changes of settings stay.
    public func reset(whileEmpty: @escaping @MainActor () -> Void) {
        accounts.submitReset(whileEmpty: whileEmpty)
    }
}

extension TabCoordinator where Kind: Codable {
    /// Returns a snapshot of the selection, the history, the order of the tabs and every tab's
    /// state, for you to store and later pass to ``restore(_:)``.
    ///
    /// Live children hear `tabWillSaveState` first. If a reset is waiting in the queue or under
    /// way, the snapshot is empty.
    public func snapshot() -> TabSnapshot<Kind> {
        Snapshots(selection: requests).take()
    }

    /// Replaces the selection, the history and the state with those of a snapshot, and rebuilds the
    /// live children.
    ///
    /// You can call it at any time. If a tab was asked for before the container first appeared, as
    /// by a link that launched the app, a restore at launch leaves that tab selected. The list of
    /// tabs does not change, unless ``restoresKinds`` is true.
    public func restore(_ snapshot: TabSnapshot<Kind>) {
        onCommand?()
        // `body.take()` makes the command restore only once. If the app changes the storage right
        // after a reset, `Autosaver` repeats the commands from that reset's `whileEmpty`, and this
        // snapshot must not be restored into the other storage's account.
        var body: SavedTabs? = snapshot.body
        runtime.submitAffectingSelection(.request) { [snapshots = prepareToMerge(), runtime] in
            guard let body = body.take() else { return }
            runtime.account.wasEdited = true
            runtime.releaseRootScope(.restore, savingState: false)
            snapshots.merge(TabArchive(body), keeping: .nothing)
        }
    }

    /// Makes this coordinator part of the tab that `scope` belongs to, as for a pager in a tab.
    ///
    /// The coordinator then appears and disappears with the tab, and its state is stored in the
    /// tab's under `key`. It stops when the tab's child is released.
    ///
    /// If you call this while the tab's child is being built, the tab retains the coordinator. If
    /// you call it later, as from a screen that you pushed without a route, you must retain the
    /// coordinator yourself. The coordinator is detached from the tab when it is freed.
    @discardableResult
    public func nest(in scope: TabScope, key: String) -> TabNesting {
        prepareToMerge()
        let link = NestedCoordinator(
            self, key: key, selection: requests, memory: memory, accounts: accounts)
        let nesting = TabNesting { [weak link] in link?.submitDetach() }
        self.nesting = nesting
        link.submitJoin(scope)
        return nesting
    }

    @discardableResult
    func prepareToMerge() -> Snapshots<Kind> {
        let snapshots = Snapshots(selection: requests)
        mergeAgain = { snapshots.mergeAgain() }
        return snapshots
    }
}
