/// Holds one coordinator's account and children, and performs the effects that make the children
/// and the host match the account.
///
/// `TabCoordinator` owns it, and shares it with the features, such as `SelectionRequests` and
/// `ListEditor`. A feature changes the account inside `endingTransition`, `applyingAtOnce` or
/// `withChildrenReleased`. Nothing that the runtime owns retains it, so freeing it frees
/// everything.
@MainActor
final class Runtime<Kind: TabKind> {
    let node: TreeNode
    let reporter: Reporter = Reporter()
    let signals: Signals = Signals()
    let host: HostLink<Kind>
    var callbacks: Callbacks<Kind>
    var parent: ParentLink?
    /// The lifetime of each live child, from its factory call until its release.
    var children: [TabID: ChildLifetime] = [:]
    /// The lifetime of the root scope. Nil until that scope is first used.
    var root: ChildLifetime?
    private(set) var account: Account<Kind>
    /// The changes of settings that wait in the queue, oldest first. `account.settings` has the
    /// values that are in force.
    var waitingSettings: [SettingChange<Kind>] = []
    /// The value of `TabModel.frontTab` at the last `.publish` effect. When the two differ,
    /// `perform` calls `frontDidChange(of:)` for both tabs.
    var front: TabID?
    /// The value of `rootHasSheet` when `sheetsDidChange(of:)` last told the selected tab to
    /// present or hide its own sheets.
    private var wasCoveredByRoot: Bool = false
    private(set) var isPerformingEffects: Bool = false

    // `finishCommand` calls these two. `GuardRunner` sets the first and `MemoryManager` the second,
    // so that `Runtime` need not name those types.
    var answerOpenQuestion: @MainActor () -> Void = {}
    var schedulePreload: @MainActor () -> Void = {}

    init(settings: Settings<Kind>, callbacks: Callbacks<Kind>, clock: TabClock) {
        self.callbacks = callbacks
        node = TreeNode(clock: clock)
        account = Account(settings: settings, node: node)
        host = HostLink(node: node)
        node.reporter = reporter
        reporter.selectedTab = { [weak self] in self?.account.selected.map { "\($0.kind)" } }
    }

    // MARK: Reading

    var now: Duration { node.clock.elapsed }

    /// The value that the app last gave a setting, even if that change still waits in the queue.
    func setting<Value>(_ key: KeyPath<Settings<Kind>, Value>) -> Value {
        (waitingSettings.last { $0.key == key }?.settings ?? account.settings)[keyPath: key]
    }

    /// The lifetimes of the live children, in bar order.
    var liveChildren: [ChildLifetime] { account.model.list.order.compactMap { children[$0] } }

    /// `liveChildren`, followed by the root scope's lifetime, whose sheets are above all the tabs.
    var liveLifetimes: [ChildLifetime] { liveChildren + [root].compactMap(\.self) }

    /// The lifetimes of the selected tab and the root scope: what the person sees while the
    /// container is on screen.
    var frontLifetimes: [ChildLifetime] {
        [account.model.frontTab.flatMap { children[$0] }, root].compactMap(\.self)
    }

    func child(of tab: TabID) -> (any TabChild<Kind>)? {
        children[tab]?.observers.child as? any TabChild<Kind>
    }

    func hostsAllowEviction(of record: TabRecord<Kind>) -> Bool {
        host.host?.canEvictChild(for: record.kind) != false
            && children[record.id]?.nested.allSatisfy { $0.hostsAllowEviction } != false
    }

    func hasUnsavedScreens(in record: TabRecord<Kind>) -> Bool {
        host.host?.hasUnsavedScreens(in: record.kind) == true
            || children[record.id]?.nested.contains { $0.hasUnsavedScreens } == true
    }

    // MARK: Commands

    /// Returns false, and reports a diagnostic, if the caller is a cancelled task that is left over
    /// from before a change of account. See `ScopeTask.isOutdated(for:)`.
    func acceptsCommands() -> Bool {
        // Inside a callback, the command that led to the callback has passed this check already.
        guard !node.queue.isBusy, ScopeTask.isOutdated(for: node) else { return true }
        node.report(.commandFromOldAccount)
        return false
    }

    /// Runs `command` and then `finishCommand()`, now or after waiting in the queue. Returns false
    /// if the command was dropped.
    @discardableResult
    func submit(
        _ role: InputRole, completion: RequestCompletion? = nil,
        _ command: @escaping @MainActor () -> Void
    ) -> Bool {
        guard role == .essential || acceptsCommands() else {
            completion?.answer(.superseded)
            return false
        }
        return node.submit(role, completion: completion) {
            if self.parent?.hasLostState == true { self.leaveAccountToTab() }
            command()
            self.finishCommand()
        }
    }

    /// Like `submit`, for a command that may change the selection. It first clears
    /// `SelectionState.echo`, so that a later `select` of the current tab is not ignored: that
    /// `select` may be needed to undo this command.
    @discardableResult
    func submitAffectingSelection(
        _ role: InputRole, completion: RequestCompletion? = nil,
        _ command: @escaping @MainActor () -> Void
    ) -> Bool {
        account.model.selection.endEcho()
        return submit(role, completion: completion, command)
    }

    /// Cancels any swipe or finishes any animation, and then runs `edit`. The effects of `edit` are
    /// performed later, at the latest in `finishCommand()`.
    func endingTransition(_ edit: () -> Void) {
        interrupt()
        edit()
    }

    /// Runs `edit`, and performs its effects before returning. A swipe or animation is not
    /// interrupted.
    func applyingAtOnce(_ edit: () -> Void) {
        edit()
        performEffects()
    }

    /// Releases the children of `tabs`, even those on screen, and runs `body` before any is built
    /// again.
    ///
    /// The model is suspended during `body` if one of `tabs` was on screen, or if `hidingSelection`
    /// is true. No tab is shown in that time, and the app is not told of a change of selection.
    func withChildrenReleased(
        _ tabs: [TabID], _ reason: TabReleaseReason, savingState: Bool,
        hidingSelection: Bool = false,
        _ body: () -> Void = {}
    ) {
        guard hidingSelection || tabs.contains(where: account.model.appearance.shows) else {
            release(tabs, reason, savingState: savingState)
            return body()
        }
        releaseChildrenAndSuspend(tabs, reason, savingState: savingState)
        body()
        account.model.resume()
    }

    /// Releases the children of `tabs`. Until the caller calls `TabModel.resume()`, no tab is
    /// shown, and the app is not told of a change of selection.
    func releaseChildrenAndSuspend(_ tabs: [TabID], _ reason: TabReleaseReason, savingState: Bool) {
        interrupt()
        account.model.suspend()
        release(tabs, reason, savingState: savingState)
    }

    private func release(_ tabs: [TabID], _ reason: TabReleaseReason, savingState: Bool) {
        for tab in tabs {
            account.model.memory.requireRelease(of: tab, reason, savesState: savingState)
        }
        performEffects()
    }

    /// Completes a command: asks the selection guard if `SelectionState.question` is open, performs
    /// all effects, and schedules the next preload.
    func finishCommand() {
        if account.model.selection.question != nil { answerOpenQuestion() }
        performEffects()
        account.model.selection.endEcho()
        if !account.model.preloads.isIdle { schedulePreload() }
    }

    // MARK: Accounts

    /// Replaces the account with a fresh one, and returns the old one. Release every child first.
    @discardableResult
    func replaceAccount() -> Account<Kind> {
        // A root scope can exist here even after a stop, if the app has read a nested coordinator's
        // `rootScope` while the parent tab was evicted. That scope belongs to the old account.
        releaseRootScope(.reset, savingState: false)
        let old = swapOut(&account, for: Account(after: account))
        parent?.state?.account = account as? any AnyAccount
        host.listDidChange()
        return old
    }

    /// Gives a nested coordinator a fresh account. The old account stays in the parent tab's state,
    /// unless that tab has dropped it.
    func leaveAccountToTab(keepingBadges: Bool = true) {
        parent?.giveUpState()
        let old = replaceAccount()
        if keepingBadges { account.takeBadgesAndEvents(from: old) }
        returnToFirstTabUnannounced()
    }

    /// Selects the starting tab of a fresh account without calling `onSelectionChange`, since the
    /// person did not switch tabs.
    func returnToFirstTabUnannounced() {
        applyingAtOnce {
            answerOpenQuestion()
            _ = account.model.selection.takeAnnouncement()
            swapOut(&account.announced, for: account.selected?.kind)
        }
    }

    /// Tells observers and autosave that something that a snapshot holds has changed. The
    /// coordinators that this one is nested in are also told, since their snapshots include this
    /// one's.
    func snapshotDidChange() {
        signals.fire(.values)
        node.observers.tell(.changeState)
        guard let parent else { return }
        parent.lifetime?.stateDidChange()
        guard parent.status == .away else { return }
        node.parent?.tellLineage(.changeState)
    }

    /// Cancels any swipe or finishes any animation.
    private func interrupt() {
        guard account.model.appearance.motion != .still else { return }
        applyingAtOnce { endTransition(finishing: false) }
    }

    /// Performs the model's effects until there is none.
    private func performEffects() {
        isPerformingEffects = true
        while let effect = account.model.nextEffect() { perform(effect) }
        isPerformingEffects = false
        updateRootScope()
        parent?.weightDidChange(to: weight)
    }

    /// The total weight of the live children and the root scope. For a nested coordinator, it is
    /// added to the weight of the parent tab.
    private var weight: Weight {
        var sum = account.model.memory.live.sum
        if let root { sum.replace(.nothing, with: root.weight.total) }
        return sum.total
    }
}

extension Runtime: TabOwner {
    var hasBuiltInHost: Bool { host.host is any SecondTapHost<Kind> }

    var outerLifetime: ChildLifetime? { parent?.lifetime }

    func store(of tab: TabID) -> StateStore? {
        tab == .root ? account.rootStore : account[tab]?.store
    }

    func name(of tab: TabID) -> String? {
        tab == .root ? "rootScope" : account[tab].map { "\($0.kind)" }
    }

    func sheetsDidChange(of tab: TabID) {
        guard tab == .root, rootHasSheet != wasCoveredByRoot else { return }
        wasCoveredByRoot.toggle()
        frontDidChange(of: front)
    }

    func stateDidChange(of tab: TabID) {
        children[tab]?.store.mayHaveChangedSinceSave = true
        account.wasEdited = true
        snapshotDidChange()
    }

    func weightDidChange(of tab: TabID, from _: Weight, to weight: Weight) {
        account.model.memory.weightDidChange(of: tab, to: weight, at: now)
        parent?.weightDidChange(to: self.weight)
        if !isPerformingEffects { node.submit(.essential) { self.performEffects() } }
    }

    func isFrontmost(_ tab: TabID) -> Bool {
        let isInFront =
            tab == .root
            ? !account.model.container.isStopped : tab == account.model.frontTab && !rootHasSheet
        return isInFront && parent?.lifetime?.isFrontmost != false
    }

    func messageHandlerDidChange(for tab: TabID) {
        guard account[tab]?.mailbox.isEmpty == false else { return }
        node.submit(.essential) { [self] in
            if account.model.appearance.shows(tab) { children[tab]?.deliverMessages() }
        }
    }
}
