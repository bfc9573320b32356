// The link that sets a stack's routes, and its checks for a wrong key or a wrong type of route.
extension Link {
    convenience init<Route: Hashable>(routes: [Route], key: String, coding: RouteCoding<Route>) {
        self.init {
            Self.problem(in: $0, key: key, type: Route.self)
        } action: { scope in
            guard let lifetime = scope.activeLifetime else { return false }
            if let cause = Self.problem(in: lifetime.store, key: key, type: Route.self) {
                lifetime.node.report(.linkRefused(tab: scope.tabName, cause))
                return false
            }
            let screens = lifetime.stack(for: key)
            // If no child has opened the stack since the launch, its type of route is unknown. In
            // that case, refuse the link if the first saved route can't be read as the link's type.
            if screens.stored.routeType == nil, coding.isCodable,
                let first = screens.stored.screens.first?.route.saved,
                coding.identify(first) == nil
            {
                lifetime.node.report(.linkRefused(tab: scope.tabName, Self.otherType(key)))
                return false
            }
            let isOpen = screens.routes != nil
            // A view asks for its stack only when it is drawn, so a key that the child has not used
            // yet may still be right. Check again after the tab has appeared.
            if !isOpen { scope.add(UnclaimedLinkCheck(key: key, scope: scope)) }
            scope.stack(key, coding: coding, forLink: !isOpen || screens.isOnlyLinked).routes =
                routes
            return true
        }
    }

    /// Why routes of `type` don't fit the stack under `key`, or nil if they may fit.
    ///
    /// An unknown key is a problem only if the tab has a stack of `type` under another key, which
    /// the link probably meant.
    private static func problem(in store: StateStore, key: String, type: Any.Type) -> String? {
        if let known = store.stacks[key]?.routeType { return known == type ? nil : otherType(key) }
        guard store.stacks[key]?.hasMoreThanDefaults != true else { return nil }
        // A view may still ask for the link's stack later: under any key if the tab has not been
        // shown yet, and under "path" or "sheets" at any time. In those cases, refuse the link only
        // if its key differs from a known key in capitalization alone.
        let mayComeLater = !store.wasShown || [TabScope.pathKey, TabScope.sheetsKey].contains(key)
        let others = store.stacks.filter { otherKey, stack in
            stack.routeType == type
                && (otherKey.lowercased() == key.lowercased() || !(mayComeLater || stack.isSheets))
        }
        guard !others.isEmpty else { return nil }
        let names = TabDiagnostic.shortened(others.keys.sorted().joined(separator: "', '"))
        return "it has no stack '\(TabDiagnostic.shortened(key))', and such routes go on '\(names)'"
    }

    private static func otherType(_ key: String) -> String {
        "its stack '\(TabDiagnostic.shortened(key))' has routes of another type"
    }
}

/// A plugin that finds a link with a wrong key. A `Link` adds it after setting the routes of a
/// stack that the child has not asked for. It gives a diagnostic if the child has still not asked
/// for that stack a second after appearing.
@MainActor
private final class UnclaimedLinkCheck: TabLifecycleObserver, BuiltInObserver {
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
