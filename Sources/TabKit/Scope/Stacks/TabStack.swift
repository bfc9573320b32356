import Observation

/// The screens that are pushed in a tab, or its sheets. They come back after an eviction and a
/// relaunch.
///
/// ```swift
/// let stack = scope.stack("path", of: Route.self)
/// stack.push(.product(id: 7))
/// let draft = stack.scope(at: 0)?.state("draft", default: "")
/// ```
///
/// It holds up to 1,000 screens. Once its scope has ended, it changes nothing.
@MainActor
public final class TabStack<Route: Hashable>: Observable {
    private let key: String
    private let signal: Signal = Signal()
    private var storage: [Route] = []
    /// The path that the running link wants, once that would take a guarded screen off.
    private var proposal: [Route]?
    // Weak, so that a child that keeps its stack forms no cycle with what its screens keep.
    private(set) weak var screens: ScreenStack?
    /// The scope that it was made on.
    package private(set) weak var owner: TabScope?
    /// How often a link has set the path, after which nothing may cover its top screen.
    package private(set) var linkCount: Int = 0

    init(key: String, screens: ScreenStack? = nil, owner: TabScope) {
        self.key = key
        self.screens = screens
        self.owner = owner
    }

    /// The pushed screens, lowest first. The root is not among them.
    ///
    /// A new path keeps the screens, and their state, of the start that it shares with the old one.
    /// If it only removes screens, all the others stay.
    public var routes: [Route] {
        get {
            signal.read()
            return proposal ?? storage
        }
        set {
            guard proposal == nil else {
                proposal = newValue
                return
            }
            make(PathChange(from: storage, to: newValue), updating: newValue)
        }
    }

    /// Puts a screen on top.
    public func push(_ route: Route) {
        guard proposal == nil else { return routes.append(route) }
        make(PathChange(keeping: storage.count, adding: [route]))
    }

    /// Takes the top screen off, which ends its scope and forgets its state. The root stays.
    ///
    /// It does not ask the screen's ``TabScope/popGuard``. ``TabScope/requestPop(source:)`` does.
    public func pop() {
        guard proposal == nil else {
            routes = routes.dropLast()
            return
        }
        make(PathChange(keeping: max(storage.count - 1, 0)))
    }

    /// Takes every pushed screen off.
    public func popToRoot() {
        routes = []
    }

    /// The scope of the screen for `routes[index]`, or nil if there is no such screen.
    ///
    /// It is the same object for as long as the screen is on the stack and its tab is alive.
    public func scope(at index: Int) -> TabScope? {
        signal.read()
        // A link must not write in a screen that it wants to replace.
        let stays = proposal.map { index < PathChange(from: storage, to: $0).start } ?? true
        return stays ? screens?.scope(at: index) : nil
    }

    /// Says that the screens are shown as sheets. The UIKit and SwiftUI hosts call it for you.
    ///
    /// A second tap leaves sheets alone. A link into their tab pops them, down to the first that has
    /// a pop guard or state that the app wrote.
    public func treatAsSheets() {
        screens?.becomeSheets()
    }

    // MARK: For hosts

    /// Calls `handler` at once after each change of the routes, the guards, `linkCount` or
    /// `presentsSheets`, until the stack's scope ends.
    package func addObserver(_ handler: @escaping @MainActor () -> Void) {
        screens?.addObserver(handler)
    }

    /// Whether taking the screen at `index` off would ask a guard, its own or one inside it.
    package func isPopGuarded(at index: Int) -> Bool {
        signal.read()
        return screens?.guards(at: [index]).isEmpty == false
    }

    /// Whether its sheets should be up: their tab is selected, at every level of nesting.
    package var presentsSheets: Bool {
        signal.read()
        return screens?.lifetime?.isFrontmost == true
    }

    /// Set while a sheet hides the tab's container, so that the sheet itself still counts as shown.
    package func setCoversTab(_ coversTab: Bool) {
        screens?.coversTab = coversTab
    }

    // MARK: Changing

    private func make(_ change: PathChange<Route>, updating new: [Route] = []) {
        guard let link = Link.running else { return apply(change, updating: new) }
        link.didChange(self)
        guard screens?.guards(at: change.removedIndexes(of: storage.count)).isEmpty == false else {
            return Link.suspended { apply(change, updating: new) }
        }
        proposal = storage[..<change.start] + change.rest.map(\.route)
    }

    /// Asks the guards of the screens that would go, and then takes the path.
    private func request(
        _ path: [Route], source: TabSelectionSource, then done: @escaping (Bool) -> Void
    ) {
        guard let screens else { return done(false) }
        let change = PathChange(from: storage, to: path)
        screens.ask(about: change.removedIndexes(of: storage.count), source: source) {
            [self] isAllowed in
            if isAllowed { apply(change, updating: path) }
            done(isAllowed)
        }
    }

    private func apply(_ change: PathChange<Route>, updating new: [Route]) {
        guard let screens, let node = screens.lifetime?.node, screens.isActive, let coding else {
            return
        }
        guard change.start + change.rest.count <= Limits.stackDepth else {
            node.report(.stackTooDeep(key, tab: owner?.tabName))
            // A view that has already pushed must take that back.
            return signal.fire()
        }
        // Routes that are equal by ID take their newest payload.
        for (index, route) in new.prefix(change.start).enumerated() {
            swapOut(&storage[index], for: route)
            swapOut(&screens.stored.screens[index].saved, for: coding.save(route))
        }
        guard change.start < storage.count || !change.rest.isEmpty else {
            if !new.isEmpty { screens.lifetime?.stateDidChange() }
            return
        }
        node.holdingInputs {
            let removed = change.removedIndexes(of: storage.count).map {
                screens.stored.screens[$0]
            }
            let rest = change.rest.map { route, oldIndex in
                let screen = oldIndex.map { screens.stored.screens[$0] } ?? StoredScreen(saved: nil)
                swapOut(&screen.saved, for: coding.save(route))
                return screen
            }
            let old = (
                screens.stored.replaceScreens(from: change.start, with: rest),
                Array(storage[change.start...])
            )
            // Freed once both lists agree, in case a `deinit` uses the stack.
            withExtendedLifetime(old) {
                storage.replaceSubrange(change.start..., with: change.rest.map(\.route))
                screens.screensDidLeave(removed)
            }
            screens.announceChange()
        }
    }

    private var coding: RouteCoding<Route>? { screens?.coding as? RouteCoding<Route> }

    /// Takes up the stored routes.
    func read() {
        guard let screens, screens.isActive, let coding else { return }
        let (routes, unreadable) = screens.stored.open(with: coding)
        swapOut(&storage, for: routes)
        if let unreadable {
            screens.lifetime?.node.report(
                .unreadableRoute(unreadable, key: key, tab: owner?.tabName))
        }
        screens.announceChange()
    }
}

extension TabStack: AnyTabStack {
    func didChange() {
        signal.fire()
    }

    func pop(to count: Int) {
        apply(PathChange(keeping: count), updating: [])
    }

    func requestPop(to count: Int, source: TabSelectionSource) {
        request(Array(storage.prefix(count)), source: source) { _ in }
    }

    func finishLink(then done: @escaping (Bool) -> Void) {
        request(proposal.take() ?? storage, source: .link) { [self] isAllowed in
            if isAllowed { linkCount += 1 }
            screens?.announceChange()
            done(isAllowed)
        }
    }

    func saveRoutes(evenIfFixed: Bool) {
        guard let coding, coding.isLive || evenIfFixed else { return }
        for (screen, route) in zip(screens?.stored.screens ?? [], storage) {
            swapOut(&screen.saved, for: coding.save(route))
        }
    }

    func close(forgettingRoutes: Bool) {
        if let stored = screens?.stored { swapOut(&stored.routes, for: storage) }
        screens = nil
        guard forgettingRoutes else { return }
        swapOut(&storage, for: [])
        signal.fire()
    }
}
