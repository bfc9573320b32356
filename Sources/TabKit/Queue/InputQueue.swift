/// Runs one input at a time, first in, first out, so that no callback can re-enter a coordinator.
///
/// All the coordinators of a tree share one. `runEarly` is the only way around its order.
@MainActor
final class InputQueue {
    // No access to these calls out, so none can overlap, and every switch would pay for the check.
    /// Whether a callback is running, so that a command would have to wait.
    @exclusivity(unchecked) private(set) var isBusy: Bool = false
    @exclusivity(unchecked) private(set) var cause: Input.Cause = Input.Cause()
    @exclusivity(unchecked) private var turnCount: Int = 0
    @exclusivity(unchecked) private var budget: FeedbackBudget = FeedbackBudget()

    private var waiting: Backlog<Input> = Backlog()
    private var cutRequests: [Completion] = []

    /// The position that the next input will get, to tell what was given after a moment.
    var endPosition: Int { waiting.endPosition }

    /// Runs `work` now, or after all that is waiting. Returns false if a cut dropped it.
    @discardableResult
    func submit(
        _ role: InputRole, for node: TreeNode, completion: Completion? = nil,
        _ work: @escaping @MainActor () -> Void
    ) -> Bool {
        guard isBusy else {
            node.runNow(work)
            return true
        }
        guard budget.admit(role, depth: cause.depth) else {
            if let completion { cutRequests.append(completion) }
            return false
        }
        node.inputWillWait(at: endPosition)
        waiting.append(
            Input(
                node: node, role: role, position: endPosition, cause: cause, completion: completion,
                work: work))
        return true
    }

    /// Runs `body` now, even inside a callback. Commands that it gives wait until it is over.
    func holdingInputs<Result>(for node: TreeNode, _ body: () -> Result) -> Result {
        guard !isBusy else { return body() }
        isBusy = true
        turnCount += 1
        cause.turn = turnCount
        let result = body()
        if !waiting.isEmpty || budget.isCut { drain(for: node) }
        budget = FeedbackBudget()
        isBusy = false
        return result
    }

    /// Runs the code of `node`'s child, so that a reset can tell the commands that it gives.
    func asChild(of node: TreeNode, _ body: () -> Void) {
        let previous = cause.child
        cause.child = node
        body()
        cause.child = previous
    }

    /// Runs the closure of `reset(whileEmpty:)`, whose commands are the next account's.
    func asPartOfReset(_ body: () -> Void) {
        let previous = cause
        (cause.child, cause.isPartOfReset) = (nil, true)
        body()
        cause = previous
    }

    /// Runs the waiting inputs that are due now, in their order, with any that they give.
    func runEarly(from start: Int = 0, where isDue: (Input) -> Bool) {
        var position = start
        while let input = take(from: &position, where: isDue) { run(input) }
    }

    /// Drops the waiting inputs that are stale, and any that their completions give.
    func drop(from start: Int = 0, where isStale: (Input) -> Bool) {
        var position = start
        while let input = take(from: &position, where: isStale) {
            within(input) { input.completion?.answer(.superseded) }
        }
    }

    private func take(from position: inout Int, where isDue: (Input) -> Bool) -> Input? {
        let input = waiting.take(from: &position, where: isDue)
        input?.node.inputDidStopWaiting()
        return input
    }

    private func run(_ input: Input) {
        guard input.node.queue === self else {
            // Its coordinator joined another tree while it waited.
            input.node.submit(input.role, completion: input.completion, input.work)
            return
        }
        within(input) { input.node.whileRunning(input.work) }
    }

    private func within(_ input: Input, _ body: () -> Void) {
        let previous = cause
        turnCount += 1
        cause = Input.Cause(turn: turnCount, depth: input.cause.depth + 1, child: input.cause.child)
        body()
        cause = previous
    }

    private func drain(for node: TreeNode) {
        runEarly { _ in true }
        guard budget.isCut else { return }
        node.root.reportFeedbackLoop()
        var isFirstRound = true
        repeat {
            for completion in exchange(&cutRequests, with: []) {
                if isFirstRound || budget.admitAfterCut() {
                    completion.answer(.superseded)
                } else {
                    completion.abandon()
                }
            }
            isFirstRound = false
            runEarly { _ in true }
        } while !cutRequests.isEmpty
    }
}
