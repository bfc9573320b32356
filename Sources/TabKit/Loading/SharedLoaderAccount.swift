/// Resets a shared `TabLoader` at a change of account, so that the next account never sees the
/// value. The loader owns this object.
///
/// A shared loader is one that the app creates with `TabLoader.init`, and so belongs to no tab and
/// no coordinator. This object notes which children use the loader, and follows the accounts of
/// their coordinators.
@MainActor
final class SharedLoaderAccount {
    /// The node of the scope that the loader has created for itself, and in which its loads run. It
    /// is no coordinator's node.
    private let node: TreeNode?
    private let onChange: @MainActor () -> Void
    /// The coordinators whose children are known to have used the loader, and the coordinators that
    /// those are nested in.
    private var users: WeakList<TreeNode> = WeakList()
    /// What `AccountChangeCounter.count` was when the loader was created, or when its value was
    /// last erased.
    private var emptiedAt: Int = AccountChangeCounter.count
    private var observation: TabObservation?

    init(node: TreeNode?, onChange: @escaping @MainActor () -> Void) {
        self.node = node
        self.onChange = onChange
        observation = AccountChangeCounter.observe { [weak self] in self?.accountDidChange(at: $0) }
    }

    /// Called when code reads the loader. If that code is a child's callback or task, this notes
    /// the child's coordinator. A read from anywhere else can't be traced to a coordinator.
    func wasRead() {
        let reader = InputQueue.runningChild ?? ScopeTask.current?.node
        if reader !== node { wasUsed(byChildOf: reader) }
    }

    /// Makes the loader follow the changes of account of `user`, a coordinator's node, and of the
    /// coordinators around it. If one of them has changed its account since `emptiedAt`, the loader
    /// is reset at once.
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
        // it when any coordinator that is not nested changes its account. The exception is a loader
        // on a test clock that the coordinator does not share, since tests run in parallel and one
        // test's sign-out must not reset another test's loader.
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
