/// Counts the changes of account in all the coordinators of the process.
///
/// `ScopeTask` records `count` when a task begins, and `SharedLoaderAccount` when a loader is
/// empty. If a coordinator's `AccountStatus.lastChange` is later found to be higher, that task or
/// the loader's value belongs to an earlier account.
@MainActor
enum AccountChangeCounter {
    private(set) static var count: Int = 0
    private static var listeners: Listeners = Listeners()

    /// Calls `handler` with the node of each coordinator whose account changes, for as long as the
    /// caller keeps the returned observation.
    static func observe(_ handler: @escaping @MainActor (TreeNode) -> Void) -> TabObservation {
        listeners.add(handler)
    }

    /// Records a change of account at `node`. The tasks and loads that have begun so far, in that
    /// coordinator or in one nested in it, then belong to an earlier account.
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
    /// Makes a nested coordinator forget its account when an outer coordinator forgets its own. It
    /// is set only while the nested coordinator has no live parent tab to pass that change on, as
    /// after the tab's eviction.
    var onAncestorReset: (@MainActor () -> Void)?
}
