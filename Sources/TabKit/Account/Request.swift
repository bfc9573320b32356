/// The link and the completion that come with a request for a tab. `SelectionRequests` passes them
/// to `GuardRunner`.
struct Request {
    /// The link to follow once the guard has allowed the tab.
    var link: Link?
    var completion: RequestCompletion?
    /// Whether this is a link that waited in `Account.earlyLinks` for tabs to be listed. Such a
    /// link is treated as if it came before the container first appeared, and so wins over a
    /// restored selection.
    var wasEarly: Bool = false

    var isEmpty: Bool { link == nil && completion == nil }
}

/// A search for a tab that the selection guard allows, with the requests that depend on its result.
///
/// `GuardRunner` works on it, and stores it in `Account.wait` while the guard waits.
@MainActor
struct PendingSelection {
    /// Set inside the task that runs the closure of the guard's `.wait`, to the `identity` of that
    /// wait. If that closure changes the account, as a sign-in does, `AccountChange` recognizes the
    /// wait by this value and does not cancel its requests.
    @TaskLocal static var running: Identity?

    final class Identity: Sendable {}

    var attempt: SelectionAttempt
    var requests: [(tab: TabID, request: Request)] = []
    /// The task that runs the closure of the guard's `.wait`.
    var task: OwnedTask?
    var identity: Identity?
    /// The swipe that started this wait. Cancelling that swipe cancels the wait. It becomes nil
    /// when the swipe finishes, or when something other than a swipe, such as a tap, requests the
    /// same tab.
    weak var swipe: AnyObject?

    func cancel(_ outcome: TabRequestOutcome) {
        task?.task.cancel()
        for (_, request) in requests { request.completion?.answer(outcome) }
    }
}
