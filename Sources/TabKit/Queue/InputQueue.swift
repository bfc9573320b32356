/// Runs one command or event at a time, first in, first out, so that no callback can re-enter a
/// coordinator.
///
/// A coordinator and all that are nested in it share one queue, which they reach through their
/// `TreeNode`s. Only `runEarly` runs a waiting input out of order.
@MainActor
final class InputQueue {
    /// While a child's code is running, the node of that child's coordinator. It is static, so that
    /// code with no node at hand, such as a shared loader, can tell which coordinator's child is
    /// calling.
    private(set) static var runningChild: TreeNode?

    /// Whether an input or a callback is running, so that a new command would wait in the queue.
    private(set) var isBusy: Bool = false
    private(set) var cause: Input.Cause = Input.Cause()
    private var callbackCount: Int = 0
    private var budget: FeedbackBudget = FeedbackBudget()

    private var waiting: Backlog<Input> = Backlog()
    /// The completions of the requests that were dropped to stop a feedback loop. `drain` answers
    /// them.
    private var cutRequests: [RequestCompletion] = []

    /// The position that the next input will get. Pass it later to `runEarly` or `drop`, to
    /// consider only the inputs that were submitted in between.
    var endPosition: Int { waiting.endPosition }

    /// Runs `work` now if the queue is idle, and otherwise after the inputs that are waiting.
    /// Returns false if `work` was dropped to stop a feedback loop.
    @discardableResult
    func submit(
        _ role: InputRole, for node: TreeNode, completion: RequestCompletion? = nil,
        _ work: @escaping @MainActor () -> Void
    ) -> Bool {
        guard isBusy else {
            holdingInputs(for: node) { node.whileRunning(work) }
            return true
        }
        guard budget.admit(role, depth: cause.depth) else {
            if let completion { cutRequests.append(completion) }
            return false
        }
        node.inputs.inputWillWait(at: endPosition)
        waiting.append(
            Input(
                node: node, role: role, position: endPosition, cause: cause, completion: completion,
                work: work))
        return true
    }

    /// Runs `body` now, even inside a callback. The commands that `body` submits wait in the queue
    /// at least until `body` returns.
    func holdingInputs<Result>(for node: TreeNode, _ body: () -> Result) -> Result {
        let isOutermost = beginHolding()
        defer { if isOutermost { endHolding(for: node) } }
        return body()
    }

    /// Makes new commands wait. Returns true if the queue was idle, and then the caller must call
    /// `endHolding(for:)` to run them.
    func beginHolding() -> Bool {
        guard !isBusy else { return false }
        isBusy = true
        cause.callback = nextCallback()
        return true
    }

    func endHolding(for node: TreeNode) {
        drain(for: node)
        (budget, isBusy) = (FeedbackBudget(), false)
    }

    /// Runs `body`, which calls the code of one of `node`'s children. The inputs that it submits
    /// get `node` as their `Cause.child`, so that a change of account can drop the old children's
    /// commands.
    func asChild(of node: TreeNode, _ body: () -> Void) {
        let outer = exchange(&Self.runningChild, with: node)
        with(Input.Cause(depth: cause.depth, child: node, isLedByChild: true), body)
        Self.runningChild = outer
    }

    /// Runs `body`, which calls a closure of the app's. Pass true for `forEvent` if that closure is
    /// `onEvent`, so that the inputs that it submits have `Cause.isLedByChild` set.
    func asApp<Result>(forEvent: Bool = false, _ body: () -> Result) -> Result {
        with(Input.Cause(depth: cause.depth, isLedByChild: forEvent || cause.isLedByChild), body)
    }

    /// Runs `body`, which calls the `whileEmpty` closure of a change of account. The inputs that it
    /// submits have `Cause.isPartOfChange` set, and so apply to the new account.
    func asPartOfChange(_ body: () -> Void) {
        with(Input.Cause(depth: cause.depth, isPartOfChange: true), body)
    }

    /// Runs the waiting inputs that match `isDue` now, in order, ahead of the others. That includes
    /// matching inputs that are added meanwhile.
    func runEarly(from start: Int = 0, where isDue: (Input) -> Bool) {
        var position = start
        while let input = take(from: &position, where: isDue) { run(input) }
    }

    /// Drops the waiting inputs that match `isStale`, and answers their completions with
    /// `.superseded`. If a completion handler submits another matching input, that one is also
    /// dropped.
    func drop(from start: Int = 0, where isStale: (Input) -> Bool) {
        var position = start
        while let input = take(from: &position, where: isStale) {
            within(input) { input.completion?.answer(.superseded) }
        }
    }

    private func take(from position: inout Int, where isDue: (Input) -> Bool) -> Input? {
        let input = waiting.take(from: &position, where: isDue)
        input?.node.inputs.inputDidStopWaiting()
        return input
    }

    private func run(_ input: Input) {
        guard input.node.queue === self else {
            // While the input waited here, its coordinator was nested in another tree, which has
            // its own queue. Move the input to that queue.
            input.node.submit(input.role, completion: input.completion, input.work)
            return
        }
        within(input) { input.node.whileRunning(input.work) }
    }

    private func within(_ input: Input, _ body: () -> Void) {
        with(
            Input.Cause(depth: input.cause.depth + 1, isLedByChild: input.cause.isLedByChild), body)
    }

    private func with<Result>(_ new: Input.Cause, _ body: () -> Result) -> Result {
        let previous = exchange(&cause, with: new)
        defer { cause = previous }
        cause.callback = nextCallback()
        return body()
    }

    private func nextCallback() -> Int {
        callbackCount += 1
        return callbackCount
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
