/// What one call of `TabCoordinator.open` does inside its tab: set routes, run a closure or deliver
/// a message.
///
/// `GuardRunner` puts the link in the tab's `Mailbox`, where it waits until the tab has a child.
/// Every form of link then runs as a `NavigationRequest`, so pop guards are asked and the screens
/// that it takes off are parked.
@MainActor
final class Link {
    private enum Content {
        /// Sets routes or runs the app's closure. Returns false if the link does not fit the tab.
        case action(@MainActor (TabScope) -> Bool)
        case message(Any)
    }

    /// Returns why the link can't apply to a tab with this state, or nil if no problem is found.
    /// `SelectionRequests` calls this before it selects the tab, so the tab may have no child yet.
    let findProblem: @MainActor (StateStore) -> String?
    /// Whether `follow(in:)` has run. The link's message may still be waiting for a handler.
    private(set) var hasArrived: Bool = false
    private let content: Content
    /// The request that `follow(in:)` made. It is weak, since the `ScreenStack`s that the request
    /// would change own it while it waits for a pop guard.
    private weak var waitingRequest: NavigationRequest?
    private var wasRefused: Bool = false

    init(message: Any) {
        (findProblem, content) = ({ _ in nil }, .message(message))
    }

    init(
        findProblem: @escaping @MainActor (StateStore) -> String? = { _ in nil },
        action: @escaping @MainActor (TabScope) -> Bool
    ) {
        (self.findProblem, content) = (findProblem, .action(action))
    }

    var isMessage: Bool {
        if case .message = content { true } else { false }
    }

    /// Forgets the result of an earlier run. The same link runs twice if the app gives it with a
    /// reset and then changes the storage in the same run-loop pass.
    func willBePosted() {
        (hasArrived, wasRefused, waitingRequest) = (false, false, nil)
    }

    /// Runs the link in its tab. If the link carries a message and the child has no handler, this
    /// only dismisses the sheets that have nothing to lose.
    func follow(in lifetime: ChildLifetime) {
        guard let scope = lifetime.scope else { return }
        let request = NavigationRequest(source: .link, parks: true, node: lifetime.node)
        request.run {
            if !exchange(&hasArrived, with: true) { takeDownSheets(over: lifetime, in: request) }
            switch content {
            case .action(let action): return action(scope)
            case .message(let message): lifetime.messageHandler?(message)
            }
            return true
        }
        (waitingRequest, wasRefused) = (request, request.outcome == false)
    }

    /// Calls `handler` with whether the link was allowed, once any pop guards have answered. If the
    /// link has not run because its tab has no child yet, `handler` gets true at once.
    func whenAnswered(_ handler: @escaping (_ isAllowed: Bool) -> Void) {
        guard let waitingRequest, waitingRequest.outcome == nil else { return handler(!wasRefused) }
        waitingRequest.onEnd = handler
    }

    /// Dismisses the sheets of the tab and of the root scope that have nothing to lose, so that
    /// they don't cover the screen that the link leads to. Every other stack goes into
    /// `request.possibleSheets`, since a host may yet show it as sheets.
    private func takeDownSheets(over tab: ChildLifetime, in request: NavigationRequest) {
        let root = (tab.owner as? any TabOwner)?.store(of: .root)
        for stack in tab.store.allStacks + (root?.allStacks ?? []) {
            if stack.isSheets, let sheets = stack.opener as? ScreenStack {
                sheets.takeDownEmptySheets()
            } else {
                request.possibleSheets.append(stack)
            }
        }
    }
}
