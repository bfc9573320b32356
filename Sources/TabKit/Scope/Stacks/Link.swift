/// What a deep link does in its tab's scope, once the selection guard has allowed it.
@MainActor
final class Link {
    /// The link whose closure is running, so that a stack can tell its changes from the app's own.
    private(set) static var running: Link?

    /// What is wrong with it, by all that is known of a tab whose child may not be built yet.
    let findProblem: @MainActor (StateStore) -> String?
    private let action: @MainActor (TabScope) -> Bool
    private var stacks: [any AnyTabStack] = []
    private var openQuestions: Int = 0
    private var isRefused: Bool = false
    private var onEnd: ((Bool) -> Void)?

    init(then action: @escaping @MainActor (TabScope) -> Void) {
        findProblem = { _ in nil }
        self.action = {
            action($0)
            return true
        }
    }

    init<Route: Hashable & Codable>(routes: [Route], key: String) {
        findProblem = { Self.problem(in: $0, key: key, type: Route.self) }
        action = { scope in
            guard let lifetime = scope.activeLifetime else { return false }
            let stored = lifetime.store.stacks[key]
            let isForeign =
                stored?.routeType == nil
                && stored?.screens.first?.saved.map { $0.read(as: Route.self) == nil } == true
            if let cause = isForeign
                ? Self.otherType(key) : Self.problem(in: lifetime.store, key: key, type: Route.self)
            {
                lifetime.node.report(.linkRefused(tab: scope.tabName, cause))
                return false
            }
            let isOpen = lifetime.stack(for: key).routes != nil
            // A view asks for its stack only when it is drawn, so an unknown key may yet be right.
            if !isOpen { scope.add(UnclaimedLinkCheck(key: key, scope: scope)) }
            scope.stack(
                key, coding: RouteCoding<Route>(),
                forLink: !isOpen || lifetime.stack(for: key).isOnlyLinked
            ).routes = routes
            return true
        }
    }

    /// Runs `body` as code that is not the link's, such as a host's.
    static func suspended(_ body: () -> Void) {
        let link = running.take()
        body()
        running = link
    }

    func follow(in scope: TabScope) {
        let outer = exchange(&Self.running, with: self)
        isRefused = !action(scope)
        Self.running = outer
        openQuestions = stacks.count
        for stack in swapOut(&stacks, for: []) {
            stack.finishLink { [self] isAllowed in
                (openQuestions, isRefused) = (openQuestions - 1, isRefused || !isAllowed)
                if openQuestions == 0 { onEnd.take()?(!isRefused) }
            }
        }
    }

    func didChange(_ stack: any AnyTabStack) {
        if !stacks.contains(where: { $0 === stack }) { stacks.append(stack) }
    }

    /// Tells whether it has been refused so far, once any pop guards have answered.
    func whenAnswered(_ handler: @escaping (_ isAllowed: Bool) -> Void) {
        if openQuestions > 0 { onEnd = handler } else { handler(!isRefused) }
    }

    private static func problem(in store: StateStore, key: String, type: Any.Type) -> String? {
        if let known = store.stacks[key]?.routeType { return known == type ? nil : otherType(key) }
        let others = store.stacks.filter { $0.value.routeType == type }.keys.sorted()
        guard store.stacks[key]?.isEmpty != false, !others.isEmpty else { return nil }
        return
            "it has no stack '\(TabDiagnostic.shortened(key))', and such routes go on '\(TabDiagnostic.shortened(others.joined(separator: "', '")))'"
    }

    private static func otherType(_ key: String) -> String {
        "its stack '\(TabDiagnostic.shortened(key))' has routes of another type"
    }
}

/// Reports a link's routes that are on a stack which the child has still not asked for, a second
/// after it has appeared.
@MainActor
private final class UnclaimedLinkCheck: TabLifecycleObserver {
    private let key: String
    private weak var scope: TabScope?
    private var timer: OwnedTask?

    init(key: String, scope: TabScope) {
        self.key = key
        self.scope = scope
    }

    func tabAppearanceDidChange(_ phase: TabAppearancePhase) {
        guard phase == .didAppear, let clock = scope?.clock else {
            timer = nil
            return
        }
        timer = OwnedTask(at: clock.elapsed + .seconds(1), on: clock) { [weak self] in
            guard let self, let scope, let lifetime = scope.activeLifetime else { return }
            scope.remove(self)
            guard lifetime.stack(for: key).isOnlyLinked else { return }
            let cause = "its child has not asked for a stack '\(TabDiagnostic.shortened(key))'"
            lifetime.node.report(.linkRefused(tab: scope.tabName, cause))
        }
    }
}
