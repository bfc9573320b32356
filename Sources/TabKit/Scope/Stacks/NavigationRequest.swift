/// One attempt to change some stacks, which pop guards may refuse. `Link` makes a request for a
/// link, and `ScreenStack` makes one for a second tap or Back.
///
/// While the request is `running`, each `TabStack` records its changes in a `PathProposal` and
/// leaves its screens alone. The request then asks the guards of the screens that would be taken
/// off, and makes all the changes or none. So a link has the same result whether or not a guard had
/// to agree first.
@MainActor
final class NavigationRequest {
    private struct WeakGuard {
        weak var screen: ChildLifetime?
    }

    /// The request that is collecting changes just now. `TabStack` reads it to tell a link's
    /// changes from the changes that the app makes directly.
    private(set) static var running: NavigationRequest?

    let source: TabSelectionSource
    /// Whether the screens that the request takes off are parked. Otherwise they are closed.
    let parks: Bool
    /// Nil until the request has ended, and then whether it was allowed.
    private(set) var outcome: Bool?
    var onEnd: ((Bool) -> Void)?
    /// For a link, the stacks that no host has marked as sheets so far, but that may turn out to be
    /// sheets. If the link is allowed, each gets `StoredStack.precedesLink`, so that its sheets can
    /// still be dismissed for the link later.
    var possibleSheets: [StoredStack] = []
    private let node: TreeNode
    private var proposals: [any AnyPathProposal] = []
    private var guards: [WeakGuard] = []
    private var earlierValues: [(value: StoredValue, saved: SavedValue?)] = []

    init(source: TabSelectionSource, parks: Bool, node: TreeNode) {
        (self.source, self.parks, self.node) = (source, parks, node)
    }

    /// The running request, or nil if it belongs to another tree of coordinators than `node`, such
    /// as another window's.
    static func running(in node: TreeNode?) -> NavigationRequest? {
        running.flatMap { $0.node.root === node?.root ? $0 : nil }
    }

    /// Collects the changes that `propose` makes, and then asks the guards about them.
    ///
    /// If `propose` returns false, or no guard has to be asked, the request has ended on return.
    func run(_ propose: () -> Bool) {
        let outer = exchange(&Self.running, with: self)
        let isValid = propose()
        Self.running = nil
        defer { Self.running = outer }
        // Inner stacks change first, so that a new screen already has its own stacks when a host
        // shows it. At the same depth, sheets come before the pushed screens that they cover.
        proposals.sort { $0.order > $1.order }
        let leaving = proposals.flatMap(\.leavingScreens).flatMap(\.withInnerScreens)
        // If a screen must stay up according to its host (`isModalInPresentation`), refuse a link
        // or a second tap, which are the requests that park. Allow `requestPop()`, since the
        // screen's own Cancel button may call it.
        let isBlocked = parks && leaving.contains { $0.isProtectedByHost?() == true }
        guard isValid, !isBlocked else { return end(isAllowed: false) }
        var seen: Set<ObjectIdentifier> = []
        guards = leaving.filter { $0.popGuard.isSet && seen.insert(ObjectIdentifier($0)).inserted }
            .map { WeakGuard(screen: $0) }
        if !guards.isEmpty { for proposal in proposals { proposal.requestWillWait() } }
        askGuards(from: 0)
    }

    func proposal<Route>(for stack: TabStack<Route>) -> PathProposal<Route>? {
        proposals.lazy.compactMap { $0 as? PathProposal<Route> }.first { $0.stack === stack }
    }

    func add(_ proposal: any AnyPathProposal) {
        proposals.append(proposal)
    }

    /// Remembers what `value` holds before the link writes to it, so that `end` can put that back
    /// if the link is refused.
    ///
    /// `value` belongs to a screen that the link has proposed. That may be a parked screen, whose
    /// draft a refused link must leave as it was.
    func undoOnRefusal(_ value: StoredValue) {
        guard !earlierValues.contains(where: { $0.value === value }) else { return }
        earlierValues.append((value, value.encoded(.everything) { _ in }))
    }

    /// Ends the request as refused. If a guard answers afterwards, its answer changes nothing.
    func cancel() {
        end(isAllowed: false)
    }

    private func askGuards(from index: Int) {
        guard outcome == nil else { return }
        guard index < guards.count else {
            // If a stack whose path the request sets has changed while a guard was deciding, refuse
            // the request: the guard's answer was about other screens.
            return end(isAllowed: proposals.allSatisfy { $0.isCurrent || !$0.wasAskedFor })
        }
        guard let screen = guards[index].screen else { return askGuards(from: index + 1) }
        screen.askPopGuard(source: source) { [weak self] isAllowed in
            if isAllowed { self?.askGuards(from: index + 1) } else { self?.end(isAllowed: false) }
        }
    }

    private func end(isAllowed: Bool) {
        guard outcome == nil else { return }
        outcome = isAllowed
        let (proposals, outer) = (exchange(&proposals, with: []), Self.running.take())
        node.holdingInputs {
            if isAllowed {
                for screen in guards.compactMap(\.screen) { screen.popGuard.didAgree = true }
                for stack in possibleSheets { stack.precedesLink = true }
            }
            for proposal in proposals {
                if isAllowed, proposal.isCurrent { proposal.commit(for: self) }
                proposal.requestDidEnd(self)
            }
            if !isAllowed { for (value, saved) in earlierValues { value.replace(with: saved) } }
            (possibleSheets, earlierValues) = ([], [])
            onEnd.take()?(isAllowed)
        }
        Self.running = outer
    }
}
