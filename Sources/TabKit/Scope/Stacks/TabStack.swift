import Observation

/// Holds the screens that are pushed in a tab, or its sheets, and brings them back after an
/// eviction or a relaunch.
///
/// ```swift
/// let stack = scope.stack("path", of: Route.self)
/// stack.push(.product(id: 7))
/// let draft = stack.scope(at: 0)?.state("draft", default: "")
/// ```
///
/// A screen that your code takes off is closed, which erases its state. A screen that a link or a
/// second tap takes off is *parked* instead: TabKit stores what the person wrote in it, and gives
/// that back when the same path is made again.
///
/// A stack holds up to 1,000 screens, and stores up to 50 parked screens.
@MainActor
public final class TabStack<Route: Hashable>: Observable {
    let key: String
    let signal: Signal = Signal()
    /// The routes of the screens that are really on the stack, whatever a link has proposed.
    private(set) var storage: [Route] = []
    // Weak, since the child may hold this `TabStack`, and the screens' closures may capture the
    // child.
    private(set) weak var screens: ScreenStack?
    /// The scope that the stack belongs to.
    package private(set) weak var owner: TabScope?
    /// How many times a link has set the path. When the count rises, the UIKit host removes any
    /// screen that the app pushed by hand over the stack's top screen.
    package private(set) var linkCount: Int = 0
    /// Decides which changes are still accepted after the child's release. Nil for the empty
    /// `TabStack` that the app gets when TabKit refuses its request for a stack. That stack ignores
    /// every change.
    private let access: StateAccess?

    init(key: String, screens: ScreenStack? = nil, owner: TabScope, access: StateAccess? = nil) {
        (self.key, self.screens, self.owner, self.access) = (key, screens, owner, access)
    }

    /// The routes of the pushed screens, lowest first. The root is not among them.
    ///
    /// When you set a new path, screens keep their state up to the first route that differs, and
    /// the screens after it start fresh. If the new path only removes screens, all that remain keep
    /// their state.
    public var routes: [Route] {
        get {
            signal.read()
            return proposal?.routes ?? storage
        }
        set { make(PathChange(from: proposal?.routes ?? storage, to: newValue), path: newValue) }
    }

    /// Puts a screen for `route` on top of the stack.
    public func push(_ route: Route) {
        make(PathChange(keeping: count, adding: [route]))
    }

    /// Closes the top screen, which ends its scope and erases its state. At the root, it does
    /// nothing.
    ///
    /// This method does not ask the screen's ``TabScope/popGuard``. To ask the guard, call
    /// ``TabScope/requestPop(source:)``.
    ///
    /// If you pop from a link's closure or message handler, the pop is part of that link, so the
    /// guard is asked and the screen is parked.
    public func pop() {
        make(PathChange(keeping: max(count - 1, 0)))
    }

    /// Takes every pushed screen off, as if you had called ``pop()`` for each.
    public func popToRoot() {
        routes = []
    }

    /// Returns the scope of the screen for `routes[index]`, or nil if there is no such screen.
    ///
    /// You get the same object until the screen leaves the stack or the tab's child is released.
    public func scope(at index: Int) -> TabScope? {
        signal.read()
        guard let screens else { return nil }
        let all = proposal?.screens ?? screens.stored.screens
        return all.indices.contains(index) ? screens.scope(of: all[index]) : nil
    }

    /// Tells TabKit that you show this stack's screens as sheets. The UIKit and SwiftUI hosts call
    /// it for you.
    ///
    /// A second tap leaves sheets alone. A link into their tab dismisses them from the top down,
    /// and stops at the first sheet that has a pop guard or something that the person wrote.
    public func treatAsSheets() {
        screens?.presenterCheck.presenterWasFound()
        screens?.becomeSheets()
    }

    // MARK: Changing

    private var coding: RouteCoding<Route>? { screens?.coding as? RouteCoding<Route> }

    /// The changes that the running `NavigationRequest` has proposed for this stack so far.
    private var proposal: PathProposal<Route>? { NavigationRequest.running?.proposal(for: self) }

    private var count: Int { (proposal?.routes ?? storage).count }

    /// Makes a change, or adds it to the proposal if a `NavigationRequest` is running.
    ///
    /// `path` is the whole new path, if the app assigned `routes`. `change` leaves out the routes
    /// that equal the old ones, but those may still have newer contents, such as a title.
    private func make(_ change: PathChange<Route>, path: [Route]? = nil) {
        guard let screens, screens.isActive, let node = screens.lifetime?.node else {
            return makeAfterRelease(change)
        }
        guard screens.lifetime?.acceptsChanges() == true else { return }
        guard change.start + change.rest.count <= Limits.stackDepth else {
            node.report(.stackTooDeep(key, tab: owner?.tabName))
            // SwiftUI may already have pushed the refused screen. Fire the signal, so that the view
            // reads the unchanged routes again.
            return signal.fire()
        }
        screens.undecidedPopWasBack()
        let added = change.rest.map(\.route)
        if let proposal = makeProposal() {
            return proposal.apply(change, path: path ?? proposal.routes[..<change.start] + added)
        }
        let rest = change.rest.enumerated().map { offset, step in
            step.oldIndex.map { screens.stored.screens[$0] }
                ?? parkedScreen(atPathOfLength: change.start + offset + 1) {
                    $0 < change.start ? storage[$0] : added[$0 - change.start]
                } ?? StoredScreen(route: .unsaved(step.route))
        }
        updatePayloads(path?.prefix(change.start) ?? [])
        replace(from: change.start, with: added, screens: rest, parking: false)
    }

    /// Handles a change that comes after the child's release. The only change that is still
    /// accepted is a pop from a stack inside a parked screen, as when a composer that has just
    /// posted closes its own sheet.
    private func makeAfterRelease(_ change: PathChange<Route>) {
        guard change.start < storage.count || !change.rest.isEmpty else { return }
        guard change.rest.isEmpty, let stored = access?.parkedStore?.stacks[key] else {
            access?.reportDropped("its change to the stack '\(TabDiagnostic.shortened(key))'")
            return
        }
        stored.closeScreens(from: change.start)
        swapOut(&storage, for: Array(storage[..<change.start]))
        signal.fire()
        access?.lateChangeWasMade()
    }

    /// The running request's proposal for this stack, or nil if no request is running. Creating the
    /// proposal cancels any earlier request that still waits to change this stack.
    private func makeProposal() -> PathProposal<Route>? {
        guard let screens, let request = NavigationRequest.running(in: screens.lifetime?.node)
        else { return nil }
        if let proposal { return proposal }
        screens.request?.cancel()
        let new = PathProposal(for: self, routes: storage, screens: screens.stored.screens)
        screens.request = request
        request.add(new)
        return new
    }

    /// Replaces the first routes with the equal routes in `start`. An app's `==` may compare only
    /// IDs, so the new routes may have newer contents, such as a title.
    private func updatePayloads(_ start: ArraySlice<Route>) {
        guard let screens, let coding, !start.isEmpty else { return }
        for (index, route) in start.enumerated() {
            swapOut(&storage[index], for: route)
            swapOut(&screens.stored.screens[index].route, for: coding.save(route))
        }
        screens.lifetime?.stateDidChange()
    }

    /// The one place where screens join or leave the stack.
    private func replace(
        from start: Int, with routes: [Route], screens new: [StoredScreen], parking: Bool
    ) {
        guard let screens, let coding, start < storage.count || !new.isEmpty else { return }
        screens.lifetime?.node.holdingInputs {
            if parking { saveRoutes(evenIfFixed: false) }
            let leaving = departures(from: start, except: new, parking: parking)
            for (screen, route) in zip(new, routes) {
                swapOut(&screen.route, for: coding.save(route))
            }
            // Free the old routes only after `storage` and the stored screens agree again, since a
            // route's `deinit` may use the stack.
            withExtendedLifetime(Array(storage[start...])) {
                screens.stored.replaceScreens(from: start, with: new)
                storage.replaceSubrange(start..., with: routes)
                screens.sheetsKeptUp = nil
                screens.screensDidLeave(leaving)
                screens.lifetime?.stateDidChange()
            }
            screens.announceChange()
            // Park the screens without waiting for the queue, so that the very next push can find
            // them.
            if parking { screens.updateScreens() }
        }
    }

    /// The screens that leave the stack, from the top down. Even with `parking`, a screen is closed
    /// if its pop guard has agreed to the pop, and so are the screens above it.
    private func departures(from start: Int, except new: [StoredScreen], parking: Bool)
        -> [ScreenStack.Departure]
    {
        guard let screens, start < screens.stored.screens.count else { return [] }
        let (all, staying) = (screens.stored.screens, Set(new.map(ObjectIdentifier.init)))
        let indexes = (start..<all.count).filter { !staying.contains(ObjectIdentifier(all[$0])) }
        let firstClosed = parking ? indexes.first { screens.didGuardAgree(all[$0]) } ?? .max : 0
        let needsPaths = parking || indexes.contains { all[$0].store?.hasParkedScreens == true }
        let path = needsPaths ? all.map(\.route) : nil
        return indexes.reversed().map {
            ScreenStack.Departure(all[$0], path: path?[...$0], isParked: $0 < firstClosed)
        }
    }

    private func parkedScreen(atPathOfLength length: Int, route: (Int) -> Route) -> StoredScreen? {
        guard let stored = screens?.stored, !stored.parked.entries.isEmpty, let coding else {
            return nil
        }
        return stored.parkedScreen(atPathOfLength: length, coding: coding) {
            coding.save(route($0))
        }
    }

    // MARK: For a proposal

    func parkedScreen(at path: ArraySlice<Route>) -> StoredScreen? {
        parkedScreen(atPathOfLength: path.count) { path[$0] }
    }

    /// Commits a proposed path that the guards have allowed.
    func take(_ routes: [Route], screens new: [StoredScreen], parking: Bool) {
        let start = zip(screens?.stored.screens ?? [], new).prefix { $0 === $1 }.count
        updatePayloads(routes[..<start])
        replace(
            from: start, with: Array(routes[start...]), screens: Array(new[start...]),
            parking: parking)
    }

    func linkDidSetPath() {
        linkCount += 1
        screens?.stored.wasSetByLink = true
        screens?.stored.precedesLink = false
    }

    // MARK: Opening

    /// Loads the routes from the `StoredStack`, when the stack is opened and after each merge.
    func read() {
        guard let screens, screens.isActive, let coding else { return }
        // If a merge, such as a late read, has left the path as it was, hand the routes in
        // `storage` back to the `StoredStack`. `open` then returns those same values, and does not
        // restore new ones from their saved forms.
        if screens.stored.routes == nil, !storage.isEmpty,
            storage.count == screens.stored.screens.count
        {
            screens.stored.routes = storage
        }
        let (routes, unreadable) = screens.stored.open(with: coding)
        swapOut(&storage, for: routes)
        if let unreadable {
            screens.lifetime?.node.report(
                .unreadableRoute(unreadable, key: key, tab: owner?.tabName))
        }
        let emptied = screens.stored.screens.flatMap {
            $0.route.saved?.takeEmptiedProperties() ?? []
        }
        if !emptied.isEmpty {
            screens.lifetime?.node.report(
                .emptiedProperties(
                    Set(emptied).sorted(), in: .routes(stack: key), tab: owner?.tabName))
        }
        screens.stored.trimParkedScreens(key: key, tab: owner?.tabName)
            .map { screens.lifetime?.node.report($0) }
        screens.announceChange()
    }

    /// Loads the routes of a parked screen's stack, for a child that asks for the stack only after
    /// its release.
    func readParked(with coding: RouteCoding<Route>) {
        guard let stored = access?.parkedStore?.stacks[key] else { return }
        storage = stored.open(with: coding).routes
        stored.routes = storage
    }
}

extension TabStack: AnyTabStack {
    func didChange() {
        signal.fire()
    }

    func pop(to count: Int, parking: Bool) {
        replace(from: count, with: [], screens: [], parking: parking)
    }

    func makeRestorer() -> @MainActor () -> Void {
        { [weak self, storage] in self?.routes = storage }
    }

    func proposePop(to count: Int, ofEmptySheets: Bool) {
        guard ofEmptySheets else { return make(PathChange(keeping: min(count, self.count))) }
        makeProposal()?.dropEmptySheets(from: count)
    }

    func saveRoutes(evenIfFixed: Bool) {
        guard let coding, coding.isLive || evenIfFixed else { return }
        for (screen, route) in zip(screens?.stored.screens ?? [], storage) {
            swapOut(&screen.route, for: coding.save(route))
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
