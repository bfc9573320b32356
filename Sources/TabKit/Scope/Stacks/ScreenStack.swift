/// A `TabStack` of any route, as its screens' owner sees it.
@MainActor
protocol AnyTabStack: AnyObject {
    var isEmpty: Bool { get }
    func popToRoot()
    /// Drops the routes of a stack whose scope has ended.
    func forgetRoutes()
}

/// Owns the scopes of one stack's screens, and tells them their lifecycle.
///
/// The routes change at once. What the screens hear of it waits its turn in the queue, so that a
/// callback can push or pop, even its own screen.
@MainActor
final class ScreenStack {
    let stored: StoredStack
    private(set) weak var lifetime: ChildLifetime?
    private(set) var routes: (any AnyTabStack)?
    private var observers: [@MainActor () -> Void] = []

    /// A screen has no lifetime until somebody asks for its scope.
    private var lifetimes: [ObjectIdentifier: ChildLifetime] = [:]
    private var popped: [ChildLifetime] = []
    private var shown: ChildLifetime?
    private var visibility: Visibility
    private var isSettleDue: Bool = false

    init(in lifetime: ChildLifetime, stored: StoredStack) {
        (self.lifetime, self.stored) = (lifetime, stored)
        visibility = lifetime.observers.nestedVisibility
    }

    var isActive: Bool { lifetime?.hasEnded == false }
    private var live: [ChildLifetime] { stored.screens.compactMap(lifetime(of:)) }
    private var top: ChildLifetime? { stored.screens.last.flatMap(lifetime(of:)) }
    private var nested: [any ScopePart] { live.flatMap(\.nested) }

    func didOpen(as routes: any AnyTabStack) {
        self.routes = routes
    }

    func addObserver(_ observer: @escaping @MainActor () -> Void) {
        observers.append(observer)
    }

    func scope(at index: Int) -> TabScope? {
        guard stored.screens.indices.contains(index) else { return nil }
        let place = stored.screens[index]
        if let screen = lifetime(of: place) { return screen.scope }
        guard let lifetime, lifetime.isAlive else { return nil }
        let screen = ChildLifetime(
            node: lifetime.node, store: place.makeStore(), owner: self,
            stackLevels: lifetime.stackLevels + 1)
        let scope = TabScope(screen, under: lifetime.scope)
        screen.observers.keepAlive(scope)
        lifetimes[ObjectIdentifier(place)] = screen
        if place === stored.screens.last { settleSoon() }
        return scope
    }

    func screensDidLeave(_ screens: [StoredScreen]) {
        popped += screens.reversed().compactMap {
            lifetimes.removeValue(forKey: ObjectIdentifier($0))
        }
        lifetime?.stateDidChange()
    }

    func announceChange() {
        for observer in observers { observer() }
        settleSoon()
    }

    /// Returns whether there was anything to pop.
    func popToRoot() -> Bool {
        guard hasScreensToPop else { return false }
        routes?.popToRoot()
        return true
    }

    private func lifetime(of screen: StoredScreen) -> ChildLifetime? {
        lifetimes[ObjectIdentifier(screen)]
    }

    private func settleSoon() {
        guard !isSettleDue, !popped.isEmpty || shown !== top,
            let node = lifetime?.node
        else { return }
        isSettleDue = true
        let wasAccepted = node.submit(.essential) {
            self.isSettleDue = false
            self.settle()
        }
        if !wasAccepted { isSettleDue = false }
    }

    private func settle() {
        if shown !== top { shown.take()?.observers.move(toward: .hidden) }
        // The callbacks above may have pushed or popped, so each step looks afresh.
        for screen in exchange(&popped, with: []) where screen.isAlive {
            screen.observers.move(toward: .hidden)
            let weight = screen.totalWeight
            screen.end(.removed, savingState: false)
            lifetime?.partDidChange(from: weight, to: .nothing)
        }
        guard let top, shown == nil || shown === top else { return }
        shown = top
        top.observers.move(toward: visibility)
    }
}

extension ScreenStack: ScopeOwner {
    func weightDidChange(of tab: TabID, from old: Weight, to new: Weight) {
        lifetime?.partDidChange(from: old, to: new)
    }

    func stateDidChange(of tab: TabID) {
        lifetime?.stateDidChange()
    }

    func messageHandlerDidChange(for tab: TabID) {}
}

extension ScreenStack: ScopePart {
    var isDetaching: Bool { false }
    var hostsAllowEviction: Bool { nested.allSatisfy(\.hostsAllowEviction) }
    var hasUnsavedScreens: Bool { nested.contains(where: \.hasUnsavedScreens) }
    var hasScreensToPop: Bool { routes?.isEmpty == false }

    func follow(_ visibility: Visibility) {
        self.visibility = visibility
        settle()
    }

    func reselect() {}

    func relievePressure(isWarning: Bool) {
        for inner in nested { inner.relievePressure(isWarning: isWarning) }
    }

    func backgroundDidChange() {
        for screen in live { screen.observers.backgroundDidChange() }
    }

    func askChildrenToSave() {
        for screen in live { screen.saveAllState() }
    }

    func releaseChildren(_ reason: TabReleaseReason, savingState: Bool) {
        follow(.hidden)
        for screen in live.reversed() where screen.isAlive {
            screen.end(reason, savingState: savingState)
        }
    }

    func leave(_ reason: TabReleaseReason, savingState: Bool) {
        // The child's last callbacks may have popped a screen that was still alive.
        for screen in exchange(&popped, with: []) where screen.isAlive {
            screen.end(.removed, savingState: false)
        }
        let old = (lifetimes, observers, routes)
        (lifetimes, observers, routes, shown, lifetime) = ([:], [], nil, nil, nil)
        if reason == .reset { old.2?.forgetRoutes() }
        withExtendedLifetime(old) {}
    }
}
