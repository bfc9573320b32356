import Foundation

/// A task that is cancelled when this object is freed, so that no task outlives its owner.
/// `TaskBag` uses it for a scope's tasks, and `Account` and autosave use it for their timers.
final class OwnedTask {
    let task: Task<Void, Never>
    private var isOwned: Bool = true

    @MainActor
    init(_ work: @escaping @MainActor () async -> Void) {
        task = Task { await work() }
    }

    /// Creates a timer that calls `fire` when `clock.elapsed` reaches `time`. The deadline does not
    /// depend on when the task first gets to run.
    @MainActor
    convenience init(at time: Duration, on clock: TabClock, _ fire: @escaping @MainActor () -> Void)
    {
        self.init {
            try? await clock.sleep(until: TabClock.Instant(offset: time))
            if !Task.isCancelled { fire() }
        }
    }

    /// Keeps `deinit` from cancelling the task. Call it for a task that must run on without its
    /// owner, or for one that has finished and must not have `isCancelled` become true.
    func disown() {
        isOwned = false
    }

    deinit {
        if isOwned { task.cancel() }
    }
}

extension Error {
    /// Whether the error means that the work was cancelled. `URLSession` throws a `URLError` for
    /// that, and not a `CancellationError`.
    var isCancellation: Bool {
        self is CancellationError || (self as? URLError)?.code == .cancelled
    }
}
