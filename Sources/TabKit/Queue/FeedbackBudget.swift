/// Detects a feedback loop for `InputQueue`, by counting the commands and events that one call from
/// outside the queue sets off.
struct FeedbackBudget {
    /// Whether `Limits.followUps` or `Limits.chain` was reached, so that new inputs are being
    /// dropped to stop the loop.
    private(set) var isCut: Bool = false
    private var spent: Int = 0
    private var spentAfterCut: Int = 0
    /// The resets that were submitted after the loop was stopped. They are counted apart from
    /// `spentAfterCut`, so that other commands can't use up the allowance and get a sign-out
    /// dropped.
    private var resetsAfterCut: Int = 0

    /// Counts an input, and returns whether it may be queued. `depth` is the length of the chain of
    /// inputs that led to it.
    mutating func admit(_ role: InputRole, depth: Int) -> Bool {
        spent += 1
        if spent > Limits.followUps || depth >= Limits.chain { isCut = true }
        guard isCut else { return true }
        switch role {
        case .event, .request:
            return false
        case .edit, .listChange, .essential:
            return admitAfterCut()
        case .reset:
            resetsAfterCut += 1
            return resetsAfterCut <= Limits.followUpsAfterCut
        }
    }

    /// Counts a command or a completion handler that comes after the loop was stopped, and returns
    /// whether it may still run. Their number is limited because they can form a loop of their own.
    mutating func admitAfterCut() -> Bool {
        spentAfterCut += 1
        return spentAfterCut <= Limits.followUpsAfterCut
    }
}

/// The category of an `Input`, which decides whether the input is dropped when a feedback loop is
/// stopped (`FeedbackBudget`) or the account changes (`AccountChange.isStale`).
///
/// A feedback loop is a chain of callbacks that keep giving commands. Once it is stopped, the
/// inputs whose role is not dropped still run, up to `Limits.followUpsAfterCut` of them.
enum InputRole {
    /// A child's event. It is dropped when a feedback loop is stopped. At a change of account, it
    /// is delivered before the old account is forgotten.
    case event
    /// A request such as `select`, `open` or `send`. It is dropped when a feedback loop is stopped.
    /// It is also dropped at a change of account, unless the app made the request in the same
    /// callback that asked for the change.
    case request
    /// An edit of the list, such as `insert` or `close`. It still runs after a feedback loop is
    /// stopped. A change of account drops it by the same rule as a `.request`.
    case edit
    /// A `setKinds` while `restoresKinds` is false, so that the list is the app's and not the
    /// person's. It still runs after a feedback loop is stopped. A change of account drops it only
    /// if it was submitted after the release of the old children began.
    case listChange
    /// A setting, a host's report or TabKit's own work. It still runs after a feedback loop is
    /// stopped, and after a change of account.
    case essential
    /// A reset or a change of storage. It still runs after a feedback loop is stopped, and after
    /// another change of account.
    case reset
}
