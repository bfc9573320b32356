/// A command or an event that waits its turn.
struct Input {
    /// The code that gives an input, and what led to it.
    struct Cause {
        /// The same for all that one call of the app's code gives.
        var callback: Int = 0
        /// How many inputs have led to this one.
        var depth: Int = 0
        /// The coordinator whose child's own code gave it.
        var child: TreeNode?
        /// Whether a child or a child's event led to it, however indirectly.
        var isLedByChild: Bool = false
        /// Whether it was given in the `whileEmpty` of a change of account.
        var isPartOfChange: Bool = false
    }

    let node: TreeNode
    let role: InputRole
    let position: Int
    let cause: Cause
    let completion: Completion?
    let work: @MainActor () -> Void
}

/// Calls a request's completion exactly once, even if the request is dropped unanswered.
@MainActor
final class Completion {
    private var handler: (@MainActor (TabRequestOutcome) -> Void)?

    init(_ handler: @escaping @MainActor (TabRequestOutcome) -> Void) {
        self.handler = handler
    }

    func answer(_ outcome: TabRequestOutcome) {
        let handler = handler.take()
        handler?(outcome)
    }

    /// Never answers, which is the only way to end a loop of completions that ask again.
    func abandon() {
        swapOut(&handler, for: nil)
    }

    deinit {
        if let handler { Task { @MainActor in handler(.superseded) } }
    }
}
