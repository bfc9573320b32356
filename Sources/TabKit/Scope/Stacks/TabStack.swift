import Observation

/// The screens that are pushed in a tab. They come back after an eviction and a relaunch.
///
/// ```swift
/// let stack = scope.stack("path", of: Route.self)
/// stack.push(.product(id: 7))
/// let draft = stack.scope(at: 0)?.state("draft", default: "")
/// ```
///
/// It holds up to 1,000 screens. Once its scope has ended, it changes nothing.
@MainActor
public final class TabStack<Route: Hashable & Codable>: Observable {
    private let key: String
    private let signal: Signal = Signal()
    private var storage: [Route] = []
    // Weak, so that a child that keeps its stack forms no cycle with what its screens keep.
    private weak var screens: ScreenStack?
    /// The scope that it was made on.
    package private(set) weak var owner: TabScope?

    fileprivate init(key: String, screens: ScreenStack? = nil, owner: TabScope) {
        self.key = key
        self.screens = screens
        self.owner = owner
    }

    /// The pushed screens, lowest first. The root is not among them.
    ///
    /// A new path keeps the screens, and their state, of the start that it shares with the old one.
    public var routes: [Route] {
        get {
            signal.read()
            return storage
        }
        set {
            let shared = zip(storage, newValue).prefix { $0 == $1 }.count
            change(keeping: shared, adding: newValue[shared...], updating: newValue[..<shared])
        }
    }

    /// Puts a screen on top.
    public func push(_ route: Route) {
        change(keeping: storage.count, adding: CollectionOfOne(route))
    }

    /// Takes the top screen off, which ends its scope and forgets its state. The root stays.
    public func pop() {
        change(keeping: max(storage.count - 1, 0), adding: EmptyCollection())
    }

    /// Takes every pushed screen off.
    public func popToRoot() {
        change(keeping: 0, adding: EmptyCollection())
    }

    /// The scope of the screen for `routes[index]`, or nil if there is no such screen.
    ///
    /// It is the same object for as long as the screen is on the stack and its tab is alive.
    public func scope(at index: Int) -> TabScope? {
        signal.read()
        return screens?.scope(at: index)
    }

    /// Calls `handler` at once after each change, until the stack's scope ends.
    package func addObserver(_ handler: @escaping @MainActor () -> Void) {
        screens?.addObserver(handler)
    }

    private func change(
        keeping count: Int, adding added: some Collection<Route>,
        updating kept: ArraySlice<Route> = []
    ) {
        guard let screens, let node = screens.lifetime?.node, screens.isActive else { return }
        guard count + added.count <= Limits.stackDepth else {
            node.report(.stackTooDeep(key, tab: owner?.tabName))
            // A view that has already pushed must take that back.
            return signal.fire()
        }
        // Routes that are equal by ID take their newest payload.
        for (index, route) in kept.enumerated() {
            swapOut(&storage[index], for: route)
            swapOut(&screens.stored.screens[index].route, for: StoredValue(route))
        }
        guard count < storage.count || !added.isEmpty else {
            if !kept.isEmpty { screens.lifetime?.stateDidChange() }
            return
        }
        node.holdingInputs {
            let new = added.map { StoredScreen(route: StoredValue($0)) }
            let gone = screens.stored.replaceScreens(from: count, with: new)
            // Freed once both lists agree, in case a `deinit` uses the stack.
            withExtendedLifetime(gone) {
                storage.replaceSubrange(count..., with: added)
                screens.screensDidLeave(gone)
            }
            signal.fire()
            screens.announceChange()
        }
    }

    /// Takes up the stored routes.
    fileprivate func read() {
        guard let screens, screens.isActive else { return }
        let (routes, unreadable) = screens.stored.open(as: Route.self)
        swapOut(&storage, for: routes)
        if let unreadable {
            screens.lifetime?.node.report(
                .unreadableRoute(unreadable, key: key, tab: owner?.tabName))
        }
        signal.fire()
        screens.announceChange()
    }
}

extension TabStack: AnyTabStack {
    var isEmpty: Bool { storage.isEmpty }

    func forgetRoutes() {
        swapOut(&storage, for: [])
        signal.fire()
    }
}

extension TabScope {
    /// A stack of pushed screens that outlives eviction and, through a snapshot, relaunch.
    ///
    /// Asking again for a key gives the same object. A stored route that can't be read as a `Route`
    /// is reported, and the stack ends beneath it.
    public func stack<Route: Hashable & Codable>(_ key: String, of type: Route.Type) -> TabStack<
        Route
    > {
        guard let lifetime = activeLifetime else { return TabStack(key: key, owner: self) }
        guard lifetime.node.depth + lifetime.stackLevels < Limits.nestingDepth else {
            return refuseStack(key, "would be nested more than \(Limits.nestingDepth) deep")
        }
        let screens = lifetime.stack(for: key)
        if let known = screens.routes {
            return known as? TabStack<Route> ?? refuseStack(key, "has routes of another type")
        }
        let stack = TabStack<Route>(key: key, screens: screens, owner: self)
        screens.didOpen(as: stack)
        screens.stored.onRestore = { [weak stack] in stack?.read() }
        stack.read()
        return stack
    }

    private func refuseStack<Route>(_ key: String, _ cause: String) -> TabStack<Route> {
        lifetime?.node.report(.stackRefused(key, tab: tabName, cause))
        return TabStack(key: key, owner: self)
    }
}

/// A deep link's path, on its way to a tab's stack.
@MainActor
struct StackPath {
    let apply: @MainActor (TabScope) -> Void

    init<Route: Hashable & Codable>(_ routes: [Route], key: String) {
        apply = { $0.stack(key, of: Route.self).routes = routes }
    }
}
