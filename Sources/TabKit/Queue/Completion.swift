/// The completion handler of a request for a tab. If the request is dropped, the handler gets
/// `.superseded`.
typealias RequestCompletion = Completion<TabRequestOutcome>

/// Wraps a completion handler of the app's, for a request for a tab or for `requestClose`, so that
/// the handler is called once. If this object is freed unanswered, the handler gets
/// `outcomeIfDropped`.
@MainActor
final class Completion<Outcome: Sendable> {
    private var handler: (@MainActor (Outcome) -> Void)?
    private let outcomeIfDropped: Outcome

    init(ifDropped outcome: Outcome, _ handler: @escaping @MainActor (Outcome) -> Void) {
        (outcomeIfDropped, self.handler) = (outcome, handler)
    }

    convenience init(_ handler: @escaping @MainActor (Outcome) -> Void)
    where Outcome == TabRequestOutcome {
        self.init(ifDropped: .superseded, handler)
    }

    func answer(_ outcome: Outcome) {
        let handler = handler.take()
        handler?(outcome)
    }

    /// Drops the handler without calling it. `InputQueue` does this to stop a feedback loop in
    /// which each completion makes another request.
    func abandon() {
        swapOut(&handler, for: nil)
    }

    deinit {
        if let handler { Task { @MainActor [outcomeIfDropped] in handler(outcomeIfDropped) } }
    }
}
