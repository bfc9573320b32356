/// A command or an event that waits in the `InputQueue`.
struct Input {
    /// Which code submitted an input. A change of account uses this to tell whether the input is
    /// for the old account or the new one, and `FeedbackBudget` uses `depth` to detect a loop.
    struct Cause {
        /// Identifies one call of a callback. All the inputs that are submitted during that call
        /// have the same number.
        var callback: Int = 0
        /// How many inputs have led to this one.
        var depth: Int = 0
        /// If a child's code submitted the input, the node of that child's coordinator.
        var child: TreeNode?
        /// Whether a child's code or event led to the input, directly or through other inputs.
        var isLedByChild: Bool = false
        /// Whether the input was submitted inside the `whileEmpty` closure of a change of account.
        var isPartOfChange: Bool = false
    }

    let node: TreeNode
    let role: InputRole
    let position: Int
    let cause: Cause
    let completion: RequestCompletion?
    let work: @MainActor () -> Void
}
