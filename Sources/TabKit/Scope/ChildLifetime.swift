/// Owns one child and all that is tied to it, from the factory call until the release: its plugins,
/// tasks, `TabState`s, stacks and nested coordinators. `TabScope` is its public interface.
///
/// `Runtime` owns a lifetime for each live tab and for the root scope. `ScreenStack` owns a
/// lifetime for each pushed screen or sheet that is *built*, which means that something has asked
/// for the screen's scope. Only a tab's lifetime has a child object.
@MainActor
final class ChildLifetime {
    private enum Age {
        case alive, releasing, ended
    }

    let tab: TabID
    let node: TreeNode
    let store: StateStore
    /// The tab's waiting messages and links. Nil for any scope that is not a tab's.
    let mailbox: Mailbox?
    let observers: ChildObservers
    /// How deep a pushed screen or a sheet is inside its tab: 1 on the tab's own stack, 2 on a
    /// stack of such a screen, and so on. It is 0 for a tab or a root scope.
    let stackLevels: Int
    private(set) weak var owner: (any ScopeOwner)?
    private(set) var messageHandler: (@MainActor (Any) -> Void)?
    private(set) var weight: ChildWeight
    /// Whether `tabWillSaveState` is running, in this child or in anything nested in it.
    private(set) var isSaving: Bool = false
    private(set) lazy var attachments: Attachments = Attachments()
    private(set) lazy var access: StateAccess = StateAccess(self)
    private(set) lazy var states: OpenStates = OpenStates(of: self)
    var popGuard: PopGuard = PopGuard()
    /// Asks the host whether this sheet must stay up, as one with `isModalInPresentation` must.
    var isProtectedByHost: (@MainActor () -> Bool)?

    private var age: Age = .alive
    private var nestedByKey: [String: any ScopePart] = [:]
    private var stacks: [String: ScreenStack] = [:]
    private var tasks: TaskBag?

    init(
        tab: TabID = TabID(number: 0), node: TreeNode, store: StateStore = StateStore(),
        mailbox: Mailbox? = nil, owner: (any ScopeOwner)? = nil, stackLevels: Int = 0
    ) {
        (self.tab, self.node, self.store, self.stackLevels) = (tab, node, store, stackLevels)
        (self.mailbox, self.owner, observers) = (mailbox, owner, ChildObservers(node: node))
        // A tab costs 1 by default. A screen, a sheet or a root scope costs 0 until the app sets
        // its `memoryCost`, so that a push does not evict another tab.
        weight = ChildWeight(ownCost: stackLevels == 0 && tab != .root ? 1 : 0)
        store.revokeAccess()
    }

    var isAlive: Bool { age == .alive }
    var hasEnded: Bool { age == .ended }
    var isFrontmost: Bool { isAlive && owner?.isFrontmost(tab) != false }
    var scope: TabScope? { observers.scope }
    var nested: [any ScopePart] { observers.nested }

    // MARK: Stacks, tasks, weight and nesting

    func stateDidChange() {
        owner?.stateDidChange(of: tab)
    }

    func stack(for key: String) -> ScreenStack {
        if let known = stacks[key] { return known }
        let stack = ScreenStack(in: self, stored: store.stack(for: key))
        stacks[key] = stack
        observers.nest(stack)
        return stack
    }

    func setMessageHandler(_ handler: @escaping @MainActor (Any) -> Void) {
        swapOut(&messageHandler, for: handler)
        owner?.messageHandlerDidChange(for: tab)
    }

    func startTask(_ work: @escaping @MainActor () async throws -> Void) -> Task<Void, Never> {
        let bag = tasks ?? TaskBag()
        tasks = bag
        return bag.start(under: node, work) { [weak node, weak scope] in
            node?.report(.taskFailed($0, tab: scope?.tabName))
        }
    }

    func setCost(_ cost: Int) {
        changeWeight { $0.setOwnCost(cost) }
    }

    /// Updates the child's weight when an eviction hold or a pop guard begins or ends, or when the
    /// weight of a nested coordinator or of a screen changes.
    func partDidChange(from old: Weight, to new: Weight) {
        changeWeight { $0.replacePart(old, with: new) }
    }

    private func changeWeight(_ change: (inout ChildWeight) -> Void) {
        let before = weight.total
        change(&weight)
        guard isAlive, weight.total != before else { return }
        owner?.weightDidChange(of: tab, from: before, to: weight.total)
    }

    func nested(at key: String?) -> (any ScopePart)? { key.flatMap { nestedByKey[$0] } }

    func nest(_ coordinator: any ScopePart, key: String?) {
        observers.nest(coordinator)
        if let key { nestedByKey[key] = coordinator }
    }

    func unnest(_ coordinator: any ScopePart, key: String?) {
        if let key { nestedByKey[key] = nil }
        // During the release, `end` removes all nested stacks and coordinators at once. Removing
        // them one by one here would search the list again for each.
        if isAlive { observers.unnest(coordinator) }
    }

    // MARK: Saving and release

    /// Calls `tabWillSaveState` on the child, its plugins and all that is nested in it, so that
    /// they write what they have not yet put in their state.
    func saveAllState() {
        guard isAlive else { return }
        saveState()
        isSaving = true
        for inner in nested { inner.askChildrenToSave() }
        isSaving = false
    }

    private func saveState() {
        isSaving = true
        observers.askToSave()
        isSaving = false
    }

    /// Releases the child and all that is nested in it. With `savingState`, they are first asked to
    /// save.
    func end(_ reason: TabReleaseReason, savingState: Bool) {
        age = .releasing
        if savingState { saveState() }
        // Nested children are released first, while this child can still send their last events to
        // its own parent.
        for inner in nested { inner.releaseChildren(reason, savingState: savingState) }
        observers.tell { $0.tabWillBeReleased() }
        for inner in nested { inner.leave(reason, savingState: savingState) }
        age = .ended
        // A tab of a nested coordinator can have a pop guard too. If the person has agreed there to
        // discard what they wrote, erase the tab's state here. A tab is on no stack, so no pop will
        // erase that state.
        if popGuard.didAgree, !(owner is ScreenStack) {
            store.merge(store.remainderAfterClosing() ?? StateStore(), keeping: .nothing)
        }
        access.childWasReleased(reason, keepingState: savingState && !popGuard.didAgree)
        // Cancelling tasks and freeing values run the app's code, which may use the scope. So the
        // fields are emptied first, and their old contents are freed last.
        node.asChild {
            cancelPopQuestion()
            // The app may hold a `TabState` of the root scope in an object that outlives the
            // account. That state must not go on showing the old account's value.
            if reason == .reset, isInRootScope { states.showDefaults() }
            let old = (
                observers.removeAll(), states.removeAll(), exchange(&stacks, with: [:]),
                popGuard.decide.take(), isProtectedByHost.take()
            )
            tasks?.cancelAll()
            withExtendedLifetime(old) { @Sendable in }
        }
    }
}
