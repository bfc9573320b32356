/// Nests one coordinator in a tab, screen or sheet of another, and passes on that scope's
/// appearance, saves and release.
///
/// `TabCoordinator.nest(in:key:)` creates it, and the scope's `ChildLifetime` owns it.
@MainActor
final class NestedCoordinator<Kind: TabKind & Codable>: ScopePart, Borrower {
    private(set) var isDetaching: Bool = false
    /// Retains the nested `TabCoordinator`. `join` sets this to nil if the coordinator is nested in
    /// a tab whose factory has already returned. The app must then retain the coordinator.
    private var coordinator: AnyObject?
    /// The key under which the scope's state holds this coordinator's account. Nil if another
    /// coordinator already uses that key, and then the scope does not keep this one's account.
    private var key: String?
    private var link: ParentLink?
    private let selection: SelectionRequests<Kind>
    private let memory: MemoryManager<Kind>
    private let accounts: AccountChanger<Kind>
    private let runtime: Runtime<Kind>

    init(
        _ coordinator: AnyObject, key: String, selection: SelectionRequests<Kind>,
        memory: MemoryManager<Kind>, accounts: AccountChanger<Kind>
    ) {
        (self.coordinator, self.key, runtime) = (coordinator, key, selection.runtime)
        (self.selection, self.memory, self.accounts) = (selection, memory, accounts)
    }

    deinit {
        // When the parent coordinator is freed, nothing calls `leave`. The app may still hold the
        // nested coordinator, so unlink that from its parent here.
        Task { @MainActor [weak runtime, weak accounts] in
            guard let runtime, let accounts else { return }
            runtime.submit(.essential) { Self.leaveIfParentWasDropped(runtime, accounts) }
        }
    }

    private var account: Account<Kind> { runtime.account }
    private var snapshots: Snapshots<Kind> { Snapshots(selection: selection) }
    private var isLinked: Bool { link?.status == .linked }

    // MARK: Joining

    /// Nests the coordinator in `scope` at once, so that a coordinator that a factory nests is
    /// ready when the factory returns. If that could re-enter a callback of the nested coordinator,
    /// the nesting waits in the queue.
    func submitJoin(_ scope: TabScope) {
        let node = runtime.node
        let isAtRest =
            runtime.parent?.status != .linked && node.queue === scope.lifetime?.node.queue
            && !([node] + node.descendants).contains(where: \.inputs.isRunning)
        guard node.queue.isBusy, !isAtRest else { return join(scope) }
        node.submit(.essential) { self.join(scope) }
    }

    private func join(_ scope: TabScope) {
        guard !isDetaching else { return }
        let node = runtime.node
        guard let lifetime = scope.lifetime, lifetime.isAlive else {
            return node.report(.nestingRefused(tab: scope.tabName, "its child is released"))
        }
        guard !lifetime.node.descends(from: node) else {
            return node.report(.nestingRefused(tab: scope.tabName, "it would contain itself"))
        }
        let height = (node.descendants.map(\.depth).max() ?? node.depth) - node.depth
        guard lifetime.node.depth + lifetime.stackLevels + height < Limits.nestingDepth else {
            let cause = "it would be more than \(Limits.nestingDepth) deep"
            return lifetime.node.report(.nestingRefused(tab: scope.tabName, cause))
        }
        guard lifetime.nested(at: key)?.isDetaching != true else {
            // The coordinator that has this key is about to be detached. Join after that, to get
            // the key and the state under it.
            lifetime.node.submit(.essential) { self.join(scope) }
            return
        }
        node.holdingInputs {
            Self.leaveIfParentWasDropped(runtime, accounts)
            for case let old as NestedCoordinator in runtime.parent?.lifetime?.nested ?? []
            where old.runtime === runtime {
                old.detach()
            }
        }
        lifetime.node.holdingInputs { link(to: lifetime, tabName: scope.tabName) }
        // A coordinator that is nested after the tab's factory has returned may belong to a screen
        // that was pushed without a route. TabKit learns that such a screen was popped only when
        // its coordinator is freed, so don't retain the coordinator.
        if lifetime.observers.child != nil { swapOut(&coordinator, for: nil) }
    }

    private func link(to lifetime: ChildLifetime, tabName: String?) {
        if lifetime.nested(at: key) != nil, let key = key.take() {
            lifetime.node.report(.duplicateNestingKey(key, tab: tabName))
        }
        let found = key.flatMap { lifetime.store.nested(at: $0) }
        let isOwn = found != nil && found === runtime.parent?.state
        if !isOwn, runtime.parent?.status == .away { runtime.leaveAccountToTab() }
        let state = isOwn ? found : key.map { _ in NestedState(account) }
        let archive = isOwn ? nil : found?.archive
        if let key { lifetime.store.setNested(state, at: key) }
        state?.borrower = self

        link = ParentLink(lifetime, state: state)
        runtime.parent = link
        lifetime.nest(self, key: key)
        runtime.node.join(lifetime.node, stackLevels: lifetime.stackLevels)
        if let archive {
            snapshots.merge(archive, keeping: .nothing)
            account.wasEdited = !archive.hasInitialListAndSelection
        }
        // The coordinator is nested again in the state that already holds its account, as after an
        // eviction of the parent tab. Ask the selection guard about the selected tab again, as a
        // new coordinator would after restoring that state.
        if isOwn, let tab = account.model.selection.cleared {
            account.model.selection.propose(tab, source: .restore)
        }
        runtime.follow(parent: lifetime.observers.nestedVisibility)
        runtime.start()
        runtime.finishCommand()
    }

    // MARK: Leaving

    func submitDetach() {
        isDetaching = true
        runtime.submit(.essential) { self.detach() }
    }

    private func detach() {
        releaseChildren(.stop, savingState: true)
        leave(.stop, savingState: true)
    }

    func releaseChildren(_ reason: TabReleaseReason, savingState: Bool) {
        guard isLinked else { return }
        runtime.stop(reason, savingState: savingState)
        runtime.releaseRootScope(reason, savingState: savingState)
        runtime.node.catchUp { $0.role == .event }
    }

    func leave(_ reason: TabReleaseReason, savingState: Bool) {
        // The tab's child is being released. Run this coordinator's waiting commands first, so that
        // their messages and selections are part of the state that the tab keeps.
        if savingState, link?.lifetime?.isAlive == false { runtime.node.catchUp() }
        guard let lifetime = link?.lifetime else { return }
        lifetime.unnest(self, key: key)
        // A restore of the parent releases this coordinator without saving, but then merges the
        // snapshot into the same account. So keep the account, or the messages that wait in it
        // would be lost.
        Self.leave(runtime, accounts, keepingState: savingState || reason == .restore)
        if !savingState {
            runtime.node.dropInputs {
                ($0.role == .request || $0.role == .edit) && $0.cause.isLedByChild
            }
        }
    }

    private static func leaveIfParentWasDropped(
        _ runtime: Runtime<Kind>, _ accounts: AccountChanger<Kind>
    ) {
        guard runtime.parent?.status == .linked, runtime.parent?.lifetime == nil else { return }
        leave(runtime, accounts, keepingState: false)
    }

    private static func leave(
        _ runtime: Runtime<Kind>, _ accounts: AccountChanger<Kind>, keepingState: Bool
    ) {
        runtime.stop(.stop, savingState: false)
        runtime.node.catchUp { $0.role == .event }
        runtime.follow(parent: nil)
        runtime.releaseRootScope(.stop, savingState: keepingState)
        runtime.parent?.didLeave()
        runtime.signals.fire(.rootScope)
        runtime.node.account.onAncestorReset = { [weak accounts] in accounts?.followAncestor() }
        guard !keepingState else { return }
        runtime.leaveAccountToTab(keepingBadges: false)
        for inner in runtime.node.descendants { inner.account.onAncestorReset?() }
    }

    // MARK: What the tab passes on

    private var liveRecords: [TabRecord<Kind>] { runtime.children.keys.compactMap { account[$0] } }
    var liveScreens: [ChildLifetime] { runtime.liveLifetimes }

    var hostsAllowEviction: Bool { liveRecords.allSatisfy { runtime.hostsAllowEviction(of: $0) } }
    var hasUnsavedScreens: Bool { liveRecords.contains { runtime.hasUnsavedScreens(in: $0) } }

    var hasStacksToPop: Bool {
        account.selected.flatMap { runtime.children[$0.id] }?.nested.contains(
            where: \.hasStacksToPop) == true
    }

    var hasScreensToPop: Bool {
        account.selected.map { SecondTap(runtime: runtime, record: $0).canPop } == true
    }

    func follow(_ visibility: Visibility) {
        // A link to the parent tab may have selected one of this coordinator's tabs from a
        // callback, so that the command still waits in the queue. Run it before the first
        // appearance, or the wrong tab would be built and shown first.
        if visibility.isShowing, !account.model.selection.isAwake { runtime.node.catchUp() }
        guard isLinked else { return }
        runtime.follow(parent: visibility)
        runtime.finishCommand()
    }

    func frontDidChange() {
        runtime.frontDidChange(of: account.model.selection.cleared)
        runtime.frontDidChange(of: .root)
    }

    func merge(_ archive: TabArchive) {
        snapshots.merge(archive, keeping: .children)
        runtime.finishCommand()
    }

    func reselect(_ actions: TabSecondTap?) {
        selection.reselect(inheriting: actions)
    }

    func relievePressure(isWarning: Bool) {
        memory.relievePressure(isWarning: isWarning)
        runtime.finishCommand()
    }

    func backgroundDidChange() {
        runtime.backgroundDidChange()
        runtime.signals.fire(.settings)
        runtime.finishCommand()
    }

    func askChildrenToSave() {
        snapshots.askChildrenToSave()
    }
}
