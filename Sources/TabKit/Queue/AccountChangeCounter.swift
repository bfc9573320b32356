/// Counts the changes of account in all the coordinators of the process.
///
/// `ScopeTask` and `SharedLoaderAccount` note `count` when work begins. They compare it later with
/// `AccountStatus.lastChange`, to tell whether that work belongs to an earlier account.
@MainActor
enum AccountChangeCounter {
    private(set) static var count: Int = 0
    private static var listeners: Listeners = Listeners()

    /// Calls `handler` with the node of each coordinator whose account changes, until the result is
    /// released.
    static func observe(_ handler: @escaping @MainActor (TreeNode) -> Void) -> TabObservation {
        listeners.add(handler)
    }

    /// Makes all the work that has begun under `node` so far belong to an earlier account.
    static func outdateWork(under node: TreeNode) {
        count += 1
        node.account.lastChange = count
    }

    static func announce(at node: TreeNode) {
        listeners.tell(node)
    }
}

/// One coordinator's record of its changes of account. It is stored on the `TreeNode`, so that
/// nested coordinators and scopes can read it without knowing the coordinator's `Kind`.
struct AccountStatus {
    /// How many of the coordinator's own resets are waiting or under way.
    var pendingResets: Int = 0
    /// What `AccountChangeCounter.count` was after the coordinator's last change of account.
    var lastChange: Int = 0
    /// Set while a coordinator that was nested is not linked to a tab, as when that tab is evicted.
    /// It is called when an outer coordinator changes its account, so that this one forgets the old
    /// account too.
    var onAncestorReset: (@MainActor () -> Void)?
}
