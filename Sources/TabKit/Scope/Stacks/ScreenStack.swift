/// A `TabStack` of any route, as its screens' owner sees it.
@MainActor
protocol AnyTabStack: AnyObject {
    func didChange()
    /// Pops without asking.
    func pop(to count: Int)
    func requestPop(to count: Int, source: TabSelectionSource)
    /// Takes the path that a link has proposed, if the guards allow it.
    func finishLink(then done: @escaping (Bool) -> Void)
    /// Brings the saved form of each route up to date.
    func saveRoutes(evenIfFixed: Bool)
    /// Hands its routes back to the tab, and changes nothing from then on.
    func close(forgettingRoutes: Bool)
}

/// Owns the scopes of one stack's screens, and tells them their lifecycle.
///
/// The routes change at once. What the screens hear of it waits its turn in the queue, so that a
/// callback can push or pop, even its own screen.
@MainActor
final class ScreenStack {
    /// A change that waits for the guards of the screens that it would take off.
    private final class PopRequest {
        let screens: [StoredScreen]
        let answer: (Bool) -> Void

        init(screens: [StoredScreen], answer: @escaping (Bool) -> Void) {
            self.screens = screens
            self.answer = answer
        }
    }

    let stored: StoredStack
    /// A `RouteCoding`. It is here and not in the stack, since its closures may capture the child.
    private(set) var coding: Any?
    /// Whether only a link has asked for it.
    private(set) var isOnlyLinked: Bool = false
    var coversTab: Bool = false {
        didSet { if coversTab != oldValue { settleSoon(evenIfSame: true) } }
    }
    private var isSheets: Bool = false
    private var request: PopRequest?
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
    private var live: [ChildLifetime] { stored.screens.compactMap { lifetime(of: $0) } }
    private var top: ChildLifetime? { stored.screens.last.flatMap(lifetime(of:)) }
    private var nested: [any ScopePart] { live.flatMap(\.nested) }

    func didOpen(as routes: any AnyTabStack, coding: Any, isOnlyLinked: Bool) {
        (self.routes, self.coding, self.isOnlyLinked) = (routes, coding, isOnlyLinked)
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

    /// They come from the top down.
    func screensDidLeave(_ screens: [StoredScreen]) {
        popped += screens.compactMap {
            lifetimes.removeValue(forKey: ObjectIdentifier($0))
        }
        lifetime?.stateDidChange()
    }

    func announceChange() {
        routes?.didChange()
        for observer in observers { observer() }
        settleSoon()
    }

    // MARK: Popping

    /// Returns whether there was anything to pop.
    func popForSecondTap() -> Bool {
        guard hasScreensToPop else { return false }
        routes?.requestPop(to: 0, source: .tap)
        return true
    }

    func requestPop(of screen: ChildLifetime, source: TabSelectionSource) {
        guard let index = stored.screens.lastIndex(where: { lifetime(of: $0) === screen }) else {
            return
        }
        routes?.requestPop(to: index, source: source)
    }

    func guards(at indexes: [Int]) -> [ChildLifetime] {
        indexes.filter(stored.screens.indices.contains).flatMap {
            lifetime(of: stored.screens[$0])?.guardedScreens ?? []
        }
    }

    func guardsDidChange() {
        announceChange()
        // What is guarded inside a screen counts for the stack that the screen is on.
        (lifetime?.owner as? ScreenStack)?.guardsDidChange()
    }

    /// Asks one guard after another, in place of any earlier request. With none, it answers at once.
    func ask(
        about indexes: [Int], source: TabSelectionSource, then answer: @escaping (Bool) -> Void
    ) {
        request.take()?.answer(false)
        let guards = guards(at: indexes)
        guard !guards.isEmpty else { return answer(true) }
        let new = PopRequest(screens: stored.screens, answer: answer)
        request = new
        ask(guards[...], for: new, source: source)
    }

    private func ask(
        _ guards: ArraySlice<ChildLifetime>, for asking: PopRequest, source: TabSelectionSource
    ) {
        guard let first = guards.first else {
            // An answer that comes late must not pop screens that it was not about.
            request.take()?.answer(asking.screens.elementsEqual(stored.screens, by: ===))
            return
        }
        let rest = Array(guards.dropFirst())
        first.askPopGuard(source: source) { [weak self, weak asking] isAllowed in
            guard let self, let asking, request === asking else { return }
            if isAllowed {
                ask(rest[...], for: asking, source: source)
            } else {
                request.take()?.answer(false)
            }
        }
    }

    // MARK: Sheets

    func becomeSheets() {
        guard !exchange(&isSheets, with: true) else { return }
        stored.onLink = { [weak self] in self?.popSheetsForLink() }
        if stored.precedesLink { popSheetsForLink() }
    }

    private func popSheetsForLink() {
        let last = stored.screens.indices.last {
            stored.screens[$0].store?.holdsWriting == true || !guards(at: [$0]).isEmpty
        }
        routes?.pop(to: last.map { $0 + 1 } ?? 0)
    }

    // MARK: Lifecycle

    private func lifetime(of screen: StoredScreen) -> ChildLifetime? {
        lifetimes[ObjectIdentifier(screen)]
    }

    private func settleSoon(evenIfSame: Bool = false) {
        guard !isSettleDue, evenIfSame || !popped.isEmpty || shown !== top,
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
            let (weight, wasGuarded) = (screen.totalWeight, !screen.guardedScreens.isEmpty)
            screen.end(.removed, savingState: false)
            lifetime?.partDidChange(from: weight, to: .nothing)
            if wasGuarded { (lifetime?.owner as? ScreenStack)?.guardsDidChange() }
        }
        guard let top, shown == nil || shown === top else { return }
        shown = top
        top.observers.move(
            toward: coversTab && lifetime?.isFrontmost == true ? .visible : visibility)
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

    func isFrontmost(_ tab: TabID) -> Bool { lifetime?.isFrontmost == true }
}

extension ScreenStack: ScopePart {
    var isDetaching: Bool { false }
    var hostsAllowEviction: Bool { nested.allSatisfy(\.hostsAllowEviction) }
    var hasUnsavedScreens: Bool { nested.contains(where: \.hasUnsavedScreens) }
    var hasScreensToPop: Bool { !isSheets && !stored.screens.isEmpty }

    func follow(_ visibility: Visibility) {
        self.visibility = visibility
        settle()
    }

    func frontDidChange() {
        if isSheets, lifetime?.isFrontmost != true {
            // An alert goes down with its sheet unanswered, so the next attempt must ask afresh.
            for screen in live.flatMap(\.guardedScreens) { screen.popGuard.isAsking = false }
        }
        if isSheets { announceChange() }
        if coversTab { settle() }
        for inner in nested { inner.frontDidChange() }
    }

    func reselect() {}

    func relievePressure(isWarning: Bool) {
        for inner in nested { inner.relievePressure(isWarning: isWarning) }
    }

    func backgroundDidChange() {
        for screen in live { screen.observers.backgroundDidChange() }
    }

    func askChildrenToSave() {
        routes?.saveRoutes(evenIfFixed: false)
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
        if savingState { routes?.saveRoutes(evenIfFixed: false) }
        routes?.close(forgettingRoutes: reason == .reset)
        request.take()?.answer(false)
        let old = (lifetimes, observers, routes, coding)
        (lifetimes, observers, routes, coding, shown, lifetime) = ([:], [], nil, nil, nil, nil)
        withExtendedLifetime(old) {}
    }
}
