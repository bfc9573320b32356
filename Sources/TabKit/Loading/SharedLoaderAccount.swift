/// Resets a shared `TabLoader` at a change of account, so that the next account never sees the
/// value. The loader owns this object.
///
/// A shared loader belongs to no coordinator, so this object works out which coordinators' accounts
/// matter from the children that use the loader.
@MainActor
final class SharedLoaderAccount {
    /// The node of the loader's own free-standing scope, under which its loads run.
    private let node: TreeNode?
    private let onChange: @MainActor () -> Void
    /// The coordinators whose children are known to have used the loader, and the coordinators that
    /// those are nested in.
    private var users: WeakList<TreeNode> = WeakList()
    /// `AccountChangeCounter.count` when the loader last had no value.
    private var emptiedAt: Int = AccountChangeCounter.count
    private var observation: TabObservation?

    init(node: TreeNode?, onChange: @escaping @MainActor () -> Void) {
        self.node = node
        self.onChange = onChange
        observation = AccountChangeCounter.observe { [weak self] in self?.accountDidChange(at: $0) }
    }

    /// Notes the reader's coordinator, if the read comes from a child's callback or task. A read
    /// from anywhere else can't be traced to a coordinator.
    func wasRead() {
        let reader = InputQueue.runningChild ?? ScopeTask.current?.node
        if reader !== node { wasUsed(byChildOf: reader) }
    }

    /// Makes the loader follow `user`'s changes of account. If `user` has changed its account since
    /// the loader was last emptied, the loader is reset at once.
    func wasUsed(byChildOf user: TreeNode?) {
        for user in user?.lineage ?? [] {
            users.append(user)
            if user.account.lastChange > emptiedAt { empty() }
        }
    }

    func wasEmptied() {
        emptiedAt = AccountChangeCounter.count
    }

    private func accountDidChange(at changed: TreeNode) {
        let known = users.elements.filter(\.isCoordinator)
        guard known.isEmpty else {
            if known.contains(where: { $0 === changed }) { empty() }
            return
        }
        // No child is known to have used the loader, so its value may belong to any account: reset
        // it for any coordinator that is not nested. The exception is a coordinator on another test
        // clock, since tests run in parallel and one test's sign-out must not reset another's
        // loader.
        let testClock = node?.clock.workTracker
        let isAnotherTest = testClock != nil && testClock !== changed.clock.workTracker
        if changed.parent == nil, !isAnotherTest { empty() }
    }

    private func empty() {
        if let node { AccountChangeCounter.outdateWork(under: node) }
        wasEmptied()
        onChange()
    }
}
