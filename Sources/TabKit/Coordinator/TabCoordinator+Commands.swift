// Each command only enqueues. The family of commands that it names does the work.
extension TabCoordinator {
    // MARK: Running

    /// Shows the selected tab, for an app or a test without a host, or resumes after ``stop()``.
    public func start() {
        runtime.submitChange(.essential) { $0.container.start() }
    }

    /// Releases every child and keeps its state. Nothing is built again until ``start()``.
    public func stop() {
        runtime.submitChange(.essential) {
            $0.container.stop(.stop, savingState: true)
            $0.container.saveSoon()
        }
    }

    /// Connects a host, in place of any other, and replays the current state to it.
    ///
    /// The host is held weakly.
    public func attach(_ host: some TabHost<Kind>) {
        runtime.submit(.essential) { $0.container.attach(host) }
    }

    /// Tells the coordinator how its host's view is appearing. Stray and repeated reports are safe.
    public func containerAppearanceDidChange(_ phase: TabAppearancePhase) {
        runtime.submit(.essential) { $0.container.report(phase) }
    }

    // MARK: Selecting

    /// Selects a tab from code. For the selected tab it does nothing.
    public func select(_ kind: Kind) {
        select(kind, animated: true)
    }

    /// Selects a tab from code, with or without the host's animation.
    public func select(_ kind: Kind, animated: Bool) {
        runtime.selecting.submit(kind, source: .code, animated: animated)
    }

    /// Selects a tab from code, and calls `completion` exactly once with how that ended.
    public func select(_ kind: Kind, completion: @escaping @MainActor (TabRequestOutcome) -> Void) {
        runtime.selecting.submit(
            kind, source: .code, animated: true, completion: Completion(completion))
    }

    /// Selects a tab from code, and returns how that ended, once the guard has answered.
    @discardableResult
    public func request(_ kind: Kind) async -> TabRequestOutcome {
        await withCheckedContinuation { caller in select(kind) { caller.resume(returning: $0) } }
    }

    /// Follows a deep link, and returns how that ended, once the guard has answered.
    @discardableResult
    public func request(_ kind: Kind, with message: Kind.Message) async -> TabRequestOutcome {
        await withCheckedContinuation { caller in
            open(kind, with: message) { caller.resume(returning: $0) }
        }
    }

    /// Follows a deep link to a screen, and returns how that ended, once the guard has answered.
    @discardableResult
    public func request<Route: Hashable & Codable>(_ kind: Kind, stack key: String, routes: [Route])
        async -> TabRequestOutcome
    {
        await withCheckedContinuation { caller in
            open(kind, stack: key, routes: routes) { caller.resume(returning: $0) }
        }
    }

    /// Passes on the person's tap in the bar.
    ///
    /// On the selected tab it is a reselection, which pops the tab's stack or scrolls to the top.
    public func tap(_ kind: Kind) {
        runtime.selecting.submit(kind, source: .tap, animated: true)
    }

    /// Follows a deep link: selects the tab and, if the guard allows that, delivers `message`.
    ///
    /// While the list is empty, the link waits for it.
    public func open(_ kind: Kind, with message: Kind.Message) {
        open(kind, Request(message: .some(message)))
    }

    /// Follows a deep link, and calls `completion` exactly once with how that ended.
    public func open(
        _ kind: Kind, with message: Kind.Message,
        completion: @escaping @MainActor (TabRequestOutcome) -> Void
    ) {
        open(kind, Request(message: .some(message), completion: Completion(completion)))
    }

    /// Follows a deep link to a screen: selects the tab and, if the guard allows that, sets the
    /// routes of its stack under `key`.
    ///
    /// ```swift
    /// coordinator.open(.shop, stack: "path", routes: [Route.product(id: 7)])
    /// ```
    public func open<Route: Hashable & Codable>(_ kind: Kind, stack key: String, routes: [Route]) {
        open(kind, Request(message: StackPath(routes, key: key)))
    }

    /// Follows a deep link to a screen, and calls `completion` exactly once with how that ended.
    public func open<Route: Hashable & Codable>(
        _ kind: Kind, stack key: String, routes: [Route],
        completion: @escaping @MainActor (TabRequestOutcome) -> Void
    ) {
        open(
            kind, Request(message: StackPath(routes, key: key), completion: Completion(completion)))
    }

    /// Selects the most recent tab in the history that the guard allows.
    public func goBack() {
        runtime.submitChange(.request) { $0.selecting.goBack() }
    }

    /// Starts a swipe. Both children are on screen until it is finished or cancelled.
    ///
    /// The guard is asked now. Unless it allows the tab at once, the transition is never active.
    public func beginTransition(to kind: Kind) -> TabTransition<Kind> {
        let swipe = runtime.transitions.makeTransition(to: kind, isInteractive: true)
        runtime.submitChange(.request) { $0.selecting.beginSwipe(swipe) }
        return swipe
    }

    /// Asks the guard about the selected tab again, as when a sign-in expires.
    ///
    /// If it is refused, the selection falls back to a tab that the guard allows.
    public func recheckSelection() {
        runtime.submitChange(.essential) { $0.fallback.recheck() }
    }

    // MARK: Tabs

    /// Replaces the list of tabs. All about a removed tab is forgotten.
    public func setKinds(_ kinds: [Kind]) {
        setKinds(kinds, keepingStateOf: [])
    }

    /// Replaces the list of tabs. A removed tab in `kept` finds its state again when it returns.
    public func setKinds(_ kinds: [Kind], keepingStateOf kept: Set<Kind>) {
        // A list that is the person's belongs to their account, as their edits do.
        if runtime.settings.restoresKinds {
            runtime.submitEdit { $0.listing.setKinds(kinds, keepingStateOf: kept) }
        } else {
            runtime.submitChange(.listChange) { $0.listing.setKinds(kinds, keepingStateOf: kept) }
        }
    }

    /// Sets or clears a tab's badge. It builds nothing, and outlasts the tab's children.
    public func setBadge(_ badge: TabBadge?, for kind: Kind) {
        runtime.submit(.request) { $0.listing.setBadge(badge, for: kind) }
    }

    /// Gives a tab a message: now if its child has a handler, or else when it is next selected.
    ///
    /// It builds nothing. Up to 1,000 messages are held for a tab.
    public func send(_ message: Kind.Message, to kind: Kind) {
        runtime.submit(.request) { $0.selecting.send(message, to: kind) }
    }

    // MARK: Memory

    /// Releases a tab's child and keeps its state, unless it is selected, pinned or held.
    public func evict(_ kind: Kind) {
        runtime.submit(.request) { $0.memory.evict(kind) }
    }

    /// Replaces a tab's child and keeps its state: at once if it is on screen, or else on next use.
    public func rebuild(_ kind: Kind) {
        runtime.submit(.request) { $0.memory.rebuild(kind) }
    }

    /// Builds a tab's child ahead of use, once the screen is at rest, if the policy has room.
    ///
    /// The child does not appear. The guard is asked, and anything but `.allow` skips the tab.
    public func preload(_ kind: Kind) {
        runtime.submit(.request) { $0.memory.preload(kind) }
    }

    /// Evicts every child that is not selected, pinned or held, in nested coordinators too.
    public func handleMemoryPressure() {
        runtime.submit(.essential) { $0.memory.relievePressure() }
    }

    // MARK: Signing out

    /// Releases every child, forgets everything, and returns to the first selection.
    ///
    /// Requests that are still waiting are dropped, as are those that the old children or their
    /// events give after this call. Give the next account's in ``reset(whileEmpty:)``.
    public func reset() {
        reset {}
    }

    /// Resets, and runs `whileEmpty` between the old account and the new one.
    ///
    /// Its commands apply before anything is built.
    public func reset(whileEmpty: @escaping @MainActor () -> Void) {
        runtime.resetting.submitReset(whileEmpty: whileEmpty)
    }

    func open(_ kind: Kind, _ request: Request) {
        runtime.submitChange(.request, completion: request.completion) {
            $0.selecting.open(kind, request)
        }
    }
}

extension TabCoordinator where Kind: Codable {
    /// The selection, history, tab order and every tab's state, live or not.
    ///
    /// Live children hear `tabWillSaveState` first. While a reset is waiting, it is empty.
    public func snapshot() -> TabSnapshot<Kind> {
        SnapshotCommands(runtime: runtime).snapshot()
    }

    /// Replaces the selection, history and state with a snapshot's, and rebuilds live children.
    ///
    /// It works at any time. It leaves the list alone, unless ``restoresKinds`` is true.
    public func restore(_ snapshot: TabSnapshot<Kind>) {
        runtime.submitChange(.request) {
            RestoreCommands(runtime: $0).restore(TabArchive(snapshot.body))
        }
    }

    /// Makes this coordinator part of the tab that `scope` belongs to, as for a pager in a tab.
    ///
    /// It follows the tab's appearance, and its state is saved under `key` with the tab's. When the
    /// tab's child is released, it stops and hands all its state to the tab.
    @discardableResult
    public func nest(in scope: TabScope, key: String) -> TabNesting {
        let link = NestingCommands(self, runtime: runtime, key: key)
        link.submitJoin(scope)
        return TabNesting { [weak link] in link?.submitDetach() }
    }
}
