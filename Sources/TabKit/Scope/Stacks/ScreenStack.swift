/// A `TabStack` without its type of route, so that `ScreenStack` can call it.
@MainActor
protocol AnyTabStack: AnyObject {
    var key: String { get }
    func didChange()
    /// Takes off the screens from `count` up, without asking their guards.
    func pop(to count: Int, parking: Bool)
    /// Returns a closure that sets the stack's routes back to what they are at this call.
    func makeRestorer() -> @MainActor () -> Void
    /// Adds a pop to the running `NavigationRequest`. `ofEmptySheets` is true if the link did not
    /// ask for the pop, which comes from `ScreenStack.takeDownEmptySheets()`.
    func proposePop(to count: Int, ofEmptySheets: Bool)
    /// Brings the saved form of each route up to date. Unless `evenIfFixed` is set, this does
    /// nothing for a stack whose routes always keep the same saved form (see `RouteCoding.isLive`).
    func saveRoutes(evenIfFixed: Bool)
    /// Hands the routes back to the `StoredStack`, and disconnects the `TabStack` from its screens.
    /// With `forgettingRoutes`, as at a change of account, the `TabStack` reads as empty
    /// afterwards.
    func close(forgettingRoutes: Bool)
}

/// Owns the lifetimes of one stack's screens, and delivers their lifecycle calls. A `ChildLifetime`
/// has a `ScreenStack` for each stack that its child has opened.
///
/// A change of routes takes effect at once, but the screens' lifecycle calls wait in the queue. So
/// a screen's callback can safely push or pop, and can even pop its own screen.
@MainActor
final class ScreenStack {
    /// A screen that has left the stack, and whose lifetime has yet to end.
    struct Departure {
        let screen: StoredScreen
        /// The routes from the root up to the screen's own, under which the screen is parked. It
        /// may be nil if the screen is being closed and has no parked screens inside it.
        var path: ArraySlice<StoredRoute>?
        var isParked: Bool = false
        fileprivate var lifetime: ChildLifetime?

        init(_ screen: StoredScreen, path: ArraySlice<StoredRoute>? = nil, isParked: Bool = false) {
            (self.screen, self.path, self.isParked) = (screen, path, isParked)
        }
    }

    let stored: StoredStack
    /// The stack's `RouteCoding`. Its closures may capture the child, and the child may hold the
    /// `TabStack`, so storing it in the `TabStack` would form a cycle.
    private(set) var coding: Any?
    /// Whether only a link has asked for the stack, and the child has not yet.
    private(set) var isOnlyLinked: Bool = false
    /// Whether one of the stack's sheets fills the screen, so that the container has disappeared.
    var coversTab: Bool = false {
        didSet { if coversTab != oldValue { updateScreensSoon() } }
    }
    /// While a link waits for a pop guard, how many sheets stay presented, counted from the lowest.
    /// The others are dismissed so that the guard's alert can show. Nil if every sheet stays.
    var sheetsKeptUp: Int?
    /// The request that wants to change the stack, and may be waiting for a guard.
    var request: NavigationRequest?
    /// The screens that `popUndecided()` has parked, and a closure that puts their routes back. It
    /// is set until it is known whether SwiftUI's pop was Back or a second tap.
    var undecidedPop: (screens: [StoredScreen], undo: @MainActor () -> Void)?
    private(set) weak var lifetime: ChildLifetime?
    private(set) var routes: (any AnyTabStack)?
    let presenterCheck: UnpresentedSheetCheck = UnpresentedSheetCheck()
    private var observers: [@MainActor () -> Void] = []
    /// The lifetimes, by the identity of their `StoredScreen`. A screen has no lifetime until
    /// something asks for its scope.
    private var lifetimes: [ObjectIdentifier: ChildLifetime] = [:]
    private var departures: [Departure] = []
    /// The pushed screen that was on top at the last `updateScreens()`, and so follows the stack's
    /// `visibility`.
    private var shown: ChildLifetime?
    private var visibility: Visibility
    private var isUpdatePlanned: Bool = false

    init(in lifetime: ChildLifetime, stored: StoredStack) {
        (self.lifetime, self.stored) = (lifetime, stored)
        visibility = lifetime.observers.nestedVisibility
        stored.opener = self
    }

    var isActive: Bool { lifetime?.hasEnded == false }

    /// Whether this is a stack of sheets, and at least one sheet is up.
    var hasSheetUp: Bool { stored.isSheets && !stored.screens.isEmpty && sheetsKeptUp != 0 }

    var top: ChildLifetime? { stored.screens.last.flatMap(lifetime(of:)) }

    private var nested: [any ScopePart] { liveScreens.flatMap(\.nested) }

    func didOpen(as routes: any AnyTabStack, coding: Any, isOnlyLinked: Bool) {
        (self.routes, self.coding, self.isOnlyLinked) = (routes, coding, isOnlyLinked)
    }

    func addObserver(_ observer: @escaping @MainActor () -> Void) {
        observers.append(observer)
    }

    /// Tells the views and the hosts of a change at once. The screens' lifecycle calls wait in the
    /// queue.
    func announceChange() {
        routes?.didChange()
        // Tell the coordinator before this stack's hosts. If this is the root scope's stack, the
        // selected tab's sheet is then dismissed before the root scope's sheet is presented.
        if stored.isSheets, let lifetime { lifetime.owner?.sheetsDidChange(of: lifetime.tab) }
        for observer in observers { observer() }
        presenterCheck.sheetsDidChange(in: self)
        updateScreensSoon()
    }

    // MARK: Screens

    func lifetime(of screen: StoredScreen) -> ChildLifetime? {
        lifetimes[ObjectIdentifier(screen)]
    }

    func index(of screen: ChildLifetime) -> Int? {
        stored.screens.lastIndex { $0.store === screen.store }
    }

    /// The scope of a screen that is on the stack, or that the running request wants to put there.
    func scope(of screen: StoredScreen) -> TabScope? {
        if let known = lifetime(of: screen) { return known.scope }
        guard let lifetime, lifetime.isAlive else { return nil }
        let new = ChildLifetime(
            node: lifetime.node, store: screen.makeStore(), owner: self,
            stackLevels: lifetime.stackLevels + 1)
        let scope = TabScope(new, under: lifetime.scope)
        new.observers.keepAlive(scope)
        lifetimes[ObjectIdentifier(screen)] = new
        updateScreensSoon()
        return scope
    }

    /// Notes screens that have left the stack, given from the top down. The next `updateScreens()`
    /// ends their lifetimes, and parks what must be parked.
    func screensDidLeave(_ leaving: [Departure]) {
        for var departure in leaving {
            departure.lifetime = lifetimes.removeValue(forKey: ObjectIdentifier(departure.screen))
            if departure.lifetime != nil || departure.path != nil { departures.append(departure) }
        }
    }

    // MARK: Lifecycle

    /// Ends the lifetimes of the screens that have left, and brings the appearance of the remaining
    /// screens up to date.
    func updateScreens() {
        if shown !== top, !stored.isSheets { shown.take()?.observers.move(toward: .hidden) }
        endDepartedScreens()
        guard !stored.isSheets else {
            shown = nil
            return showSheets()
        }
        // A lifecycle callback that ran earlier in this method may have pushed or popped. In that
        // case another call of this method waits in the queue, and will show the new top screen.
        guard let top, shown == nil || shown === top else { return }
        shown = top
        top.observers.move(toward: visibility)
    }

    private func updateScreensSoon() {
        guard !isUpdatePlanned, stored.isSheets || !departures.isEmpty || shown !== top,
            let node = lifetime?.node
        else { return }
        isUpdatePlanned = true
        let wasAccepted = node.submit(.essential) {
            self.isUpdatePlanned = false
            self.updateScreens()
        }
        if !wasAccepted { isUpdatePlanned = false }
    }

    private func endDepartedScreens() {
        guard !departures.isEmpty else { return }
        let departed = exchange(&departures, with: [])
        for departure in departed {
            guard let screen = departure.lifetime, screen.isAlive else { continue }
            screen.observers.move(toward: .hidden)
            let (weight, wasGuarded) = (screen.weight.total, screen.isGuarded)
            screen.end(.removed, savingState: departure.isParked)
            lifetime?.partDidChange(from: weight, to: .nothing)
            if wasGuarded { lifetime?.guardsDidChange() }
        }
        guard departed.contains(where: { $0.path != nil }) else { return }
        // Park only after the lifetimes have ended, since a screen's last callbacks may write
        // state. Change a copy of `parked`: checking for writing runs the app's `encode(to:)`,
        // which may read this stack.
        var parked = stored.parked
        for departure in departed.reversed() {
            guard let path = departure.path else { continue }
            if departure.isParked {
                parked.park(departure.screen, at: path)
            } else {
                parked.parkRemainder(of: departure.screen, at: path)
            }
        }
        stored.parked = parked
        parkedScreensDidChange()
    }

    func parkedScreensDidChange() {
        lifetime?.stateDidChange()
        // Don't enforce the limit on parked screens while `undecidedPop` is set. If that pop turns
        // out to be Back, its screens are closed, and an older parked screen would have been erased
        // for nothing.
        guard undecidedPop == nil, let key = routes?.key,
            let loss = stored.trimParkedScreens(key: key, tab: lifetime?.scope?.tabName)
        else { return }
        lifetime?.node.report(loss)
    }

    /// Updates the sheets' appearance. A sheet stays visible for as long as it is presented, even
    /// if the sheet hides the container, or if another screen covers the screen that presents the
    /// sheet.
    private func showSheets() {
        let lineage = lifetime?.lineage ?? []
        let isContainerVisible =
            coversTab || lineage.last?.observers.nestedVisibility == .visible
            || lineage.contains { ($0.owner as? ScreenStack)?.coversTab == true }
        let target = isContainerVisible && lifetime?.isFrontmost == true ? .visible : visibility
        // While the root scope presents a sheet, the tab's own sheets are dismissed, although the
        // tab stays visible.
        let isCovered = target == .visible && lifetime?.isFrontmost != true
        let sheets = stored.screens.enumerated()
        for (index, sheet) in target.isShowing ? Array(sheets) : sheets.reversed() {
            let isUp = !isCovered && index < sheetsKeptUp ?? .max
            lifetime(of: sheet)?.observers.move(toward: isUp ? target : .hidden)
        }
    }
}

extension ScreenStack: ScopeOwner {
    var outerLifetime: ChildLifetime? { lifetime }

    func weightDidChange(of tab: TabID, from old: Weight, to new: Weight) {
        lifetime?.partDidChange(from: old, to: new)
    }

    func stateDidChange(of tab: TabID) {
        lifetime?.stateDidChange()
    }

    func sheetsDidChange(of tab: TabID) {}

    func messageHandlerDidChange(for tab: TabID) {}

    func isFrontmost(_ tab: TabID) -> Bool { lifetime?.isFrontmost == true }
}

extension ScreenStack: ScopePart {
    var liveScreens: [ChildLifetime] { stored.screens.compactMap { lifetime(of: $0) } }

    var isDetaching: Bool { false }

    var hostsAllowEviction: Bool { nested.allSatisfy(\.hostsAllowEviction) }

    var hasUnsavedScreens: Bool { nested.contains(where: \.hasUnsavedScreens) }

    var hasScreensToPop: Bool { hasStacksToPop }

    var hasStacksToPop: Bool {
        !stored.isSheets && (!stored.screens.isEmpty || undecidedPop != nil)
    }

    func follow(_ visibility: Visibility) {
        self.visibility = visibility
        updateScreens()
        // `updateScreens()` reaches only the top pushed screen. A covered screen stays hidden, but
        // any sheets that it presents must still appear and disappear with the tab.
        guard lifetimes.count > (top == nil ? 0 : 1) || top?.nested.isEmpty == false else { return }
        for screen in liveScreens.flatMap(\.withInnerScreens) {
            for case let inner as ScreenStack in screen.nested where inner.stored.isSheets {
                inner.updateScreens()
            }
        }
    }

    func frontDidChange() {
        if stored.isSheets {
            // A sheet is dismissed when another tab is selected, along with any alert that its pop
            // guard is showing. The guard would never answer, so cancel the question, and let the
            // next pop ask again.
            for sheet in liveScreens.flatMap(\.withInnerScreens) where !sheet.isFrontmost {
                sheet.cancelPopQuestion()
            }
            announceChange()
            if coversTab { updateScreens() }
        }
        for inner in nested { inner.frontDidChange() }
    }

    func reselect(_ actions: TabSecondTap?) {}

    func relievePressure(isWarning: Bool) {
        for inner in nested { inner.relievePressure(isWarning: isWarning) }
    }

    func backgroundDidChange() {
        for screen in liveScreens { screen.observers.backgroundDidChange() }
    }

    func askChildrenToSave() {
        routes?.saveRoutes(evenIfFixed: false)
        for screen in liveScreens { screen.saveAllState() }
    }

    func releaseChildren(_ reason: TabReleaseReason, savingState: Bool) {
        request?.cancel()
        undecidedPopWasBack()
        // A link may be parking the scope that owns this stack. If the person has agreed in a pop
        // guard to discard one of the stack's screens, close that screen, so that it is not parked
        // along with the scope.
        if let index = stored.screens.firstIndex(where: { didGuardAgree($0) }) {
            routes?.pop(to: index, parking: false)
        }
        follow(.hidden)
        for screen in liveScreens.reversed() where screen.isAlive {
            screen.end(reason, savingState: savingState)
        }
    }

    func leave(_ reason: TabReleaseReason, savingState: Bool) {
        // Cancel and clean up once more, since the child's last callbacks may have popped a screen
        // or called `requestPop()` after `releaseChildren`.
        request?.cancel()
        endDepartedScreens()
        if savingState { routes?.saveRoutes(evenIfFixed: false) }
        routes?.close(forgettingRoutes: reason == .reset)
        stored.opener = nil
        let old = (lifetimes, observers, routes, coding)
        (lifetimes, observers, routes, coding, shown, lifetime) = ([:], [], nil, nil, nil, nil)
        withExtendedLifetime(old) {}
    }
}
