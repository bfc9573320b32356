/// Tracks one coordinator's inputs in the `InputQueue` that it shares with its whole tree.
/// `TreeNode` uses it to find those inputs without searching the whole queue.
struct OwnInputs {
    /// Whether one of this coordinator's inputs is running.
    var isRunning: Bool = false
    private var waitingCount: Int = 0
    private var firstPosition: Int = 0

    /// The queue position from which to search for this coordinator's inputs. Nil if none is
    /// waiting.
    var searchStart: Int? { waitingCount > 0 ? firstPosition : nil }

    mutating func inputWillWait(at position: Int) {
        if waitingCount == 0 { firstPosition = position }
        waitingCount += 1
    }

    mutating func inputDidStopWaiting() {
        waitingCount -= 1
    }

    /// Call this when the coordinator joins another tree. `firstPosition` refers to the old queue,
    /// so the next search must start at the beginning of the new one.
    mutating func queueDidChange() {
        firstPosition = 0
    }
}

// Shorthands that call the shared `InputQueue` for this node's coordinator.
extension TreeNode {
    @discardableResult
    func submit(
        _ role: InputRole, completion: RequestCompletion? = nil,
        _ work: @escaping @MainActor () -> Void
    ) -> Bool {
        queue.submit(role, for: self, completion: completion, work)
    }

    func holdingInputs<Result>(_ body: () -> Result) -> Result {
        queue.holdingInputs(for: self, body)
    }

    func asChild(_ body: () -> Void) {
        queue.asChild(of: self, body)
    }

    /// Runs this coordinator's waiting inputs that match `isDue` now, ahead of the rest of the
    /// queue.
    func catchUp(where isDue: (Input) -> Bool = { _ in true }) {
        guard let start = inputs.searchStart else { return }
        queue.runEarly(from: start) { $0.node === self && isDue($0) }
    }

    func dropInputs(where isStale: (Input) -> Bool) {
        guard let start = inputs.searchStart else { return }
        queue.drop(from: start) { $0.node === self && isStale($0) }
    }

    func whileRunning(_ work: () -> Void) {
        let wasRunning = exchange(&inputs.isRunning, with: true)
        work()
        inputs.isRunning = wasRunning
    }
}
