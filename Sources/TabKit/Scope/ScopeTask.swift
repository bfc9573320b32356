/// A task-local marker that says which account a scope's task works for. `TaskBag` gives a marker
/// to each task that it starts.
///
/// A change of account cancels the old children's tasks, but a task may ignore that. `Runtime`
/// checks the marker and drops such a task's commands, so that Ann's receipt never opens in Bob's
/// tabs.
@MainActor
final class ScopeTask {
    @TaskLocal static var current: ScopeTask?

    /// The coordinator whose child started the task.
    let node: TreeNode
    weak var bag: TaskBag?
    weak var task: OwnedTask?
    /// Identifies the task that `TaskBag` started, since its child tasks inherit the same marker.
    var taskID: Int?
    /// `AccountChangeCounter.count` when the task began.
    private let start: Int = AccountChangeCounter.count
    /// Set if the task or one of its child tasks has changed the account. `taskID` identifies that
    /// task, which belongs to the new account, and `start` is `AccountChangeCounter.count` after the
    /// change.
    private var changer: (taskID: Int?, start: Int)?

    init(under node: TreeNode) {
        self.node = node
    }

    /// Identifies the task that is running now.
    static var runningTaskID: Int? { withUnsafeCurrentTask { $0?.hashValue } }

    /// Whether the running task works for an earlier account of `target`, which must then ignore
    /// the task's commands.
    ///
    /// Only a cancelled task can be outdated. An unstructured `Task` that the app starts inside a
    /// scope's task inherits the marker but not the cancellation, so its commands still count.
    static func isOutdated(for target: TreeNode) -> Bool {
        guard let current, Task.isCancelled else { return false }
        let start = current.isChanger ? current.changer?.start ?? 0 : current.start
        let changed = current.node.lineage.last { $0.account.lastChange > start }
        // If only a nested coordinator has changed its account, the task may still command the
        // coordinators outside that nested coordinator.
        return changed.map { $0.parent == nil || target.descends(from: $0) } == true
    }

    /// Whether `handle` is the running task, and that task has changed the account itself.
    /// `TabLoader` asks, so that the change does not cancel the load that made it.
    static func isSpared(_ handle: Task<Void, Never>) -> Bool {
        current?.task?.task == handle && current?.changer?.taskID == current?.taskID
    }

    private var isChanger: Bool { changer != nil && changer?.taskID == Self.runningTaskID }

    /// Notes that the running task is beginning a change of account, and so belongs to the new
    /// account.
    ///
    /// If the running task is the task that `TaskBag` started, this takes it out of the bag, so
    /// that the child's release does not cancel it. The new account must keep the returned
    /// `OwnedTask`.
    ///
    /// For a child task, this returns nil and the task is cancelled: sparing its parent would also
    /// spare the old account's other work. The child task's commands count all the same.
    func willChangeAccount() -> OwnedTask? {
        changer = (Self.runningTaskID, .max)
        guard Self.runningTaskID == taskID, let task else { return nil }
        bag?.remove(task)
        return task
    }

    func didChangeAccount() {
        changer?.start = AccountChangeCounter.count
    }
}
