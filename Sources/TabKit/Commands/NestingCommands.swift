/// Makes a coordinator part of a tab. The tab's lifetime owns it, and it owns the coordinator.
@MainActor
final class NestingCommands<Kind: TabKind & Codable>: ScopePart {
    private let coordinator: AnyObject
    private let runtime: Runtime<Kind>
    private let nesting: Nesting

    init(_ coordinator: AnyObject, runtime: Runtime<Kind>, key: String) {
        self.coordinator = coordinator
        self.runtime = runtime
        nesting = Nesting(key: key)
    }

    deinit {
        // A parent that is dropped tells nobody, and the app may still hold this coordinator.
        Task { @MainActor [weak runtime] in
            runtime?.submit(.essential) { Self.leaveIfParentWasDropped($0) }
        }
    }

    // MARK: Joining

    /// Joins at once unless that would re-enter a callback, so that a factory's pager is ready.
    func submitJoin(_ scope: TabScope) {
        let node = runtime.node
        let isAtRest =
            runtime.nesting?.stage != .linked && node.queue === scope.lifetime?.node.queue
            && !([node] + node.descendants).contains(where: \.isRunning)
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
        guard lifetime.nested(at: nesting.key)?.isDetaching != true else {
            // The key, and the state under it, are about to come free.
            lifetime.node.submit(.essential) { self.join(scope) }
            return
        }
        node.holdingInputs {
            Self.leaveIfParentWasDropped(runtime)
            for case let old as NestingCommands in runtime.nesting?.lifetime?.nested ?? []
            where old.runtime === runtime {
                old.detach()
            }
        }
        lifetime.node.holdingInputs { link(to: lifetime, tabName: scope.tabName) }
    }

    private func link(to lifetime: ChildLifetime, tabName: String?) {
        let (wasReset, rival) = (
            runtime.nesting?.wasReset == true, lifetime.nested(at: nesting.key)
        )
        if rival != nil, let key = nesting.key {
            lifetime.node.report(.duplicateNestingKey(key, tab: tabName))
        }
        nesting.didJoin(lifetime, keyIsTaken: rival != nil)
        lifetime.nest(self, key: nesting.key)
        runtime.nestingDidChange(to: nesting)
        runtime.node.join(lifetime.node, stackLevels: lifetime.stackLevels)
        if let key = nesting.key {
            let held = lifetime.store.heldMessages.removeValue(forKey: key) ?? []
            if !wasReset, let archive = lifetime.store.nestedArchive(for: key) {
                RestoreCommands(runtime: runtime).restore(archive)
            }
            if !wasReset { take(held) }
            lifetime.store.setNested(SnapshotCommands(runtime: runtime).archive, for: key)
        }
        runtime.container.follow(parent: lifetime.observers.nestedVisibility)
        runtime.container.start()
        runtime.settle()
    }

    private func take(_ held: [HeldMessages]) {
        for entry in held {
            guard let kind = entry.kind as? Kind else { continue }
            let tab = runtime.directory.register(kind)
            for message in entry.messages + runtime.account.mailbox.take(for: tab) {
                runtime.hold(message, for: tab)
            }
            if let old = entry.store { runtime.account.makeStore(for: tab).takeMessages(from: old) }
        }
    }

    // MARK: Leaving

    var isDetaching: Bool { nesting.isDetaching }

    func submitDetach() {
        nesting.detachWasRequested()
        runtime.submit(.essential) { _ in self.detach() }
    }

    private func detach() {
        releaseChildren(.stop, savingState: true)
        leave(.stop, savingState: true)
    }

    func releaseChildren(_ reason: TabReleaseReason, savingState: Bool) {
        guard nesting.stage == .linked else { return }
        runtime.container.stop(reason, savingState: savingState)
        runtime.node.catchUp { $0.role == .event }
    }

    func leave(_ reason: TabReleaseReason, savingState: Bool) {
        // Waiting messages and selections belong in what the tab keeps.
        if savingState, nesting.lifetime?.isAlive == false { runtime.node.catchUp() }
        guard let lifetime = nesting.lifetime else { return }
        if let key = nesting.key {
            let isKept = !runtime.node.hasOwnResetPending
            if savingState, isKept {
                let left = Self.leftState(of: runtime)
                lifetime.store.setNested({ left.archive }, for: key)
                nesting.leftState = left
            } else {
                lifetime.store.setNested(nil, for: key)
            }
            if isKept, savingState || reason == .restore {
                giveMessages(to: lifetime.store, key: key)
            }
        }
        lifetime.unnest(self, key: nesting.key)
        Self.leave(runtime, afterSaving: savingState)
    }

    private static func leftState(of runtime: Runtime<Kind>) -> LeftState {
        LeftState(SnapshotCommands(runtime: runtime).archive()) { [weak runtime] archive, edit in
            guard let runtime else { return archive }
            RestoreCommands(runtime: runtime).restore(archive)
            edit()
            let edited = SnapshotCommands(runtime: runtime).archive()
            // The state is the tab's again, and must not follow this coordinator to another.
            runtime.account.stateWasRestored(SlotTable(blank: nil), list: [])
            runtime.account.listIsAccountedFor()
            runtime.listing.forgetUnlistedTabs { runtime.account.mailbox.holdsMessages(for: $0) }
            return edited
        }
    }

    private func giveMessages(to store: StateStore, key: String) {
        let held = runtime.directory.allTabs.compactMap { tab -> HeldMessages? in
            let messages = runtime.account.mailbox.take(for: tab)
            let inner = runtime.account.store(of: tab).flatMap { $0.holdsMessages ? $0 : nil }
            guard !messages.isEmpty || inner != nil else { return nil }
            return HeldMessages(kind: runtime.directory[tab], messages: messages, store: inner)
        }
        if !held.isEmpty { store.heldMessages[key] = held }
    }

    private static func leaveIfParentWasDropped(_ runtime: Runtime<Kind>) {
        guard runtime.nesting?.stage == .linked, runtime.nesting?.lifetime == nil else { return }
        leave(runtime, afterSaving: false)
    }

    /// Stops it, and makes it forget what belonged to its tab.
    private static func leave(_ runtime: Runtime<Kind>, afterSaving: Bool) {
        runtime.container.stop(.stop, savingState: false)
        runtime.node.catchUp { $0.role == .event }
        runtime.container.follow(parent: nil)
        if afterSaving {
            runtime.resetting.startOver(with: runtime.account.keepingBadgesAndEvents())
        } else {
            runtime.resetting.forgetEverything()
            runtime.node.dropInputs {
                ($0.role == .request || $0.role == .edit) && $0.cause.child != nil
            }
        }
        runtime.resetting.settleQuietly()
        runtime.nesting?.didLeave()
        runtime.node.onAncestorReset = { [weak runtime] in runtime?.resetting.followReset() }
    }

    // MARK: What the tab passes on

    var hostsAllowEviction: Bool {
        runtime.liveChildren.allSatisfy { runtime.hostsAllowEviction(of: $0.tab) }
    }

    var hasUnsavedScreens: Bool {
        runtime.liveChildren.contains { runtime.hasUnsavedScreens(in: $0.tab) }
    }

    var hasScreensToPop: Bool {
        runtime.model.selection.current.flatMap(runtime.observers)?.hasScreensToPop == true
    }

    func follow(_ visibility: Visibility) {
        // A link into a new child selects its page from a callback. Left to wait its turn, that
        // would come after the wrong page had been built and shown.
        if visibility.isShowing, !runtime.model.selection.isAwake { runtime.node.catchUp() }
        guard nesting.stage == .linked else { return }
        runtime.container.follow(parent: visibility)
        runtime.settle()
    }

    func reselect() {
        runtime.selecting.reselect()
    }

    func relievePressure() {
        runtime.memory.relievePressure()
        runtime.settle()
    }

    func backgroundDidChange() {
        runtime.container.backgroundDidChange()
        runtime.signals.fire(.settings)
        runtime.settle()
    }

    func fillGaps(from archive: TabArchive) {
        RestoreCommands(runtime: runtime).restore(archive, keepingAll: true)
        runtime.settle()
    }

    func askChildrenToSave() {
        SnapshotCommands(runtime: runtime).askChildrenToSave()
    }
}
