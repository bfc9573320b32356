extension TabScope {
    /// The key of the stack that most tabs push their screens on.
    static let pathKey: String = "path"
    /// The key of the stack that most scopes present their sheets from.
    static let sheetsKey: String = "sheets"

    /// Returns a stack of screens or sheets that outlives the child. It comes back after an
    /// eviction, and after a relaunch if the app restores a snapshot.
    ///
    /// Asking again for the same key gives the same object. If a stored route can't be read as a
    /// `Route`, you get a diagnostic, and the stack has only the screens beneath that route.
    public func stack<Route: Hashable & Codable>(_ key: String, of type: Route.Type) -> TabStack<
        Route
    > {
        stack(key, coding: RouteCoding())
    }

    /// Returns a stack of screens or sheets whose routes are not `Codable`, such as routes that
    /// hold a model object.
    ///
    /// ```swift
    /// scope.stack("path", of: Route.self, save: { $0.id }, restore: { store.route(for: $0) })
    /// ```
    ///
    /// `save` gives a `Codable` value to store for a route, and `restore` turns that value into a
    /// route again after a relaunch. If either closure returns nil for a route, the restored stack
    /// has only the screens beneath that route.
    ///
    /// After an eviction, the routes come back as they were. The scope keeps both closures until
    /// the child is released.
    public func stack<Route: Hashable, Saved: Codable>(
        _ key: String, of type: Route.Type, save: @escaping @MainActor (Route) -> Saved?,
        restore: @escaping @MainActor (Saved) -> Route?
    ) -> TabStack<Route> {
        let coding = RouteCoding<Route>(
            save: { route in save(route).map { .saved(StoredIdentifier($0)) } ?? .unsaved(route) },
            read: { stored in
                guard let saved = stored.read(as: Saved.self) else { return .unreadable }
                return restore(saved).map { .route($0) } ?? .declined
            },
            identify: { stored in
                guard let saved = stored.read(as: Saved.self) else { return nil }
                if !(Saved.self is AnyClass), let value = saved as? AnyHashable { return value }
                return (try? ValueCoding.encode(saved))?.string
            }, isLive: true)
        return stack(key, coding: coding)
    }

    /// Decides whether the person or a link may take this screen or sheet off its stack.
    ///
    /// ```swift
    /// scope.popGuard = { _ in await confirmDiscard() }
    /// ```
    ///
    /// The argument says what is asking, such as `.back`, `.link`, or `.tap` for a tap on the
    /// selected tab. Return true to close the screen, which erases its state even if a link asked.
    /// Further attempts that come while the guard is deciding get the same answer, without another
    /// call. ``TabStack/pop()`` does not ask the guard.
    ///
    /// While a guard is set, the tab is not evicted and the person can't swipe the screen away. So
    /// set it only while there is something to lose.
    public var popGuard: (@MainActor (TabSelectionSource) async -> Bool)? {
        get { activeLifetime?.popGuard.decide }
        set { activeLifetime?.setPopGuard(newValue) }
    }

    /// Takes this screen or sheet off its stack, along with all screens above it, if their pop
    /// guards allow that.
    ///
    /// The system's Back button does the same. Call this method from a Back or Cancel button of
    /// your own.
    public func requestPop(source: TabSelectionSource = .back) {
        guard let lifetime = activeLifetime else { return access.closeParkedScreen() }
        guard let stack = lifetime.owner as? ScreenStack else {
            return lifetime.node.report(.notOnAStack(tab: tabName))
        }
        if let index = stack.index(of: lifetime) { stack.requestPop(to: index, source: source) }
    }

    /// Opens the stack under `key`, or returns the `TabStack` that is open already.
    ///
    /// `forLink` is true if a link opens the stack before the child has asked for it. When the
    /// child does ask, it gets a new `TabStack` with its own `coding`, which takes over the link's
    /// routes.
    func stack<Route>(_ key: String, coding: RouteCoding<Route>, forLink: Bool = false) -> TabStack<
        Route
    > {
        guard let lifetime = activeLifetime else {
            let stack = TabStack<Route>(key: key, owner: self, access: access)
            stack.readParked(with: coding)
            return stack
        }
        guard lifetime.node.depth + lifetime.stackLevels < Limits.nestingDepth else {
            return refuseStack(key, "would be nested more than \(Limits.nestingDepth) deep")
        }
        let screens = lifetime.stack(for: key)
        let followsLink = screens.isOnlyLinked && !forLink
        if let known = screens.routes, !followsLink {
            return known as? TabStack<Route> ?? refuseStack(key, "has routes of another type")
        }
        screens.routes?.close(forgettingRoutes: false)
        let stack = TabStack<Route>(key: key, screens: screens, owner: self, access: access)
        screens.didOpen(as: stack, coding: coding, isOnlyLinked: forLink)
        if !forLink { screens.stored.routeType = Route.self }
        screens.stored.onRestore = { [weak stack] in stack?.read() }
        stack.read()
        if followsLink {
            // The child's coding may save routes differently from the link's, for example if the
            // child gives a `save:` closure. Save and read the link's routes again with the child's
            // coding, so that `read()` finds any screen that was parked under that form of the
            // path.
            stack.saveRoutes(evenIfFixed: true)
            stack.read()
        }
        if screens.stored.isSheets { screens.becomeSheets() }
        return stack
    }

    private func refuseStack<Route>(_ key: String, _ cause: String) -> TabStack<Route> {
        lifetime?.node.report(.stackRefused(key, tab: tabName, cause))
        return TabStack(key: key, owner: self)
    }
}

extension RouteCoding where Route: Hashable & Codable {
    /// Creates a coding that saves each route as it is.
    init() {
        self.init(
            save: { .saved(StoredIdentifier($0)) },
            read: { $0.read(as: Route.self).map { .route($0) } ?? .unreadable },
            identify: { $0.read(as: Route.self) }, isLive: false)
    }
}
