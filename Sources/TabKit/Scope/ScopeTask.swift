/// A task-local marker that records under which account a scope's task was started. `TaskBag` gives
/// a marker to each task that it starts.
///
/// A change of account cancels the old children's tasks, but a task may ignore its cancellation.
/// `Runtime` checks the marker and drops such a task's commands. So if Ann signs out during a
/// purchase and Bob signs in, her receipt never opens in his tabs.
@MainActor
final class ScopeTask {
    @TaskLocal static var current: ScopeTask?

    /// The coordinator whose child started the task.
    let node: TreeNode
    weak var bag: TaskBag?
    weak var task: OwnedTask?
    /// The `runningTaskID` of the task that `TaskBag` started. It tells that task from its child
    /// tasks, which inherit the same marker.
    var taskID: Int?
    /// `AccountChangeCounter.count` when the task began.
    private let start: Int = AccountChangeCounter.count
    /// Set if the task or one of its child tasks has changed the account, as a sign-in does.
    /// `changer.taskID` identifies the task that made the change, which belongs to the new account.
    /// `changer.start` is `AccountChangeCounter.count` after the change.
    private var changer: (taskID: Int?, start: Int)?

    init(under node: TreeNode) {
        self.node = node
    }

    /// Identifies the task that is running now.
    static var runningTaskID: Int? { withUnsafeCurrentTask { $0?.hashValue } }

    /// Whether the running task is left over from an earlier account of `target`, which must then
    /// ignore the task's commands.
    ///
    /// The answer is true only for a cancelled task. An unstructured `Task` that the app starts
    /// inside a scope's task inherits `current` but is not cancelled with that task, so its
    /// commands are still accepted.
    static func isOutdated(for target: TreeNode) -> Bool {
        guard let current, Task.isCancelled else { return false }
        let start = current.isChanger ? current.changer?.start ?? 0 : current.start
        let changed = current.node.lineage.last { $0.account.lastChange > start }
        // If only a nested coordinator has changed its account, the task may still command the
        // coordinators outside that nested coordinator.
        return changed.map { $0.parent == nil || target.descends(from: $0) } == true
    }

    /// Whether the running code is inside the task `handle`, and that task has changed the account
    /// itself. `TabLoader` asks, so that a change of account does not cancel the very load that
    /// made the change.
    static func isSpared(_ handle: Task<Void, Never>) -> Bool {
        current?.task?.task == handle && current?.changer?.taskID == current?.taskID
    }

    private var isChanger: Bool { changer != nil && changer?.taskID == Self.runningTaskID }

    /// Notes that the running task is beginning a change of account, and so belongs to the new
    /// account.
    ///
    /// If the running task is the task that `TaskBag` started, this method takes the task out of
    /// the bag, so that the child's release does not cancel it. The new account must keep the
    /// returned `OwnedTask`.
    ///
    /// For a child task, such as an `async let`, this returns nil, and the release cancels the
    /// child task with its parent task. Keeping the parent running would also keep the old
    /// account's other work running. The commands of the child task that made the change are still
    /// accepted.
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
