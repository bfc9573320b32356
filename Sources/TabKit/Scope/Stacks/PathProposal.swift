/// A `PathProposal` without its type of route, so that a `NavigationRequest` can hold the proposals
/// of several stacks.
@MainActor
protocol AnyPathProposal: AnyObject {
    /// Sorts a request's proposals. The proposal with the highest order has its guards asked first,
    /// and is committed first.
    var order: Int { get }
    /// Whether the request has pushed, popped or set this stack's routes. False if the proposal
    /// comes only from `ScreenStack.takeDownEmptySheets()`, which clears the way for a link.
    var wasAskedFor: Bool { get }
    /// Whether the stack still has the screens that it had when the proposal began.
    var isCurrent: Bool { get }
    /// The lifetimes of the screens that the proposal would take off, from the top down.
    var leavingScreens: [ChildLifetime] { get }
    func requestWillWait()
    func commit(for request: NavigationRequest)
    func requestDidEnd(_ request: NavigationRequest)
}

/// The path that a `NavigationRequest` wants for one `TabStack`, with a screen for each route.
///
/// A link can write state in the proposed screens, or push their sheets, before those screens are
/// on the stack.
@MainActor
final class PathProposal<Route: Hashable>: AnyPathProposal {
    let stack: TabStack<Route>
    private(set) var routes: [Route]
    private(set) var screens: [StoredScreen]
    private(set) var wasAskedFor: Bool = false
    private let old: (routes: [Route], screens: [StoredScreen])
    /// The screens that this proposal has created, or found among the parked screens. A screen
    /// stays in this array even if the link pops it again, so that `requestDidEnd` can end its
    /// lifetime.
    private var added: [StoredScreen] = []
    /// How many sheets stay presented while a guard is asked. Nil unless `dropEmptySheets` was
    /// called.
    private var sheetsToKeepUp: Int?

    init(for stack: TabStack<Route>, routes: [Route], screens: [StoredScreen]) {
        (self.stack, self.routes, self.screens) = (stack, routes, screens)
        old = (routes, screens)
    }

    var order: Int {
        guard let screens = stack.screens, let lifetime = screens.lifetime else { return 0 }
        return (lifetime.node.depth + lifetime.stackLevels) * 2 + (screens.stored.isSheets ? 1 : 0)
    }

    var isCurrent: Bool {
        stack.screens?.stored.screens.elementsEqual(old.screens, by: ===) == true
    }

    var leavingScreens: [ChildLifetime] {
        let staying = Set(screens.map(ObjectIdentifier.init))
        return old.screens.reversed().filter { !staying.contains(ObjectIdentifier($0)) }
            .compactMap { stack.screens?.lifetime(of: $0) }
    }

    /// Removes the sheets from `count` up, which have nothing to lose and would cover the link's
    /// result.
    func dropEmptySheets(from count: Int) {
        (routes, screens) = (Array(routes.prefix(count)), Array(screens.prefix(count)))
        sheetsToKeepUp = count
    }

    /// Records a change. `path` is the whole new path, since a route that equals an old route may
    /// still have newer contents.
    func apply(_ change: PathChange<Route>, path: [Route]) {
        let before = exchange(&screens, with: Array(screens[..<change.start]))
        (routes, wasAskedFor) = (path, true)
        for (_, oldIndex) in change.rest {
            screens.append(nextScreen(movedDown: oldIndex.map { before[$0] }))
        }
    }

    func requestWillWait() {
        // Have the host dismiss the sheets that `dropEmptySheets` removed before the guards are
        // asked, since a guard's alert could not show beneath a sheet.
        stack.screens?.sheetsKeptUp = sheetsToKeepUp
        // A host may have read the proposed routes. It must show the real routes until the guards
        // have answered.
        stack.screens?.announceChange()
    }

    func commit(for request: NavigationRequest) {
        stack.take(routes, screens: screens, parking: request.parks)
        if request.source == .link, wasAskedFor { stack.linkDidSetPath() }
    }

    func requestDidEnd(_ request: NavigationRequest) {
        stack.screens?.requestDidEnd(request, leavingUnused: added)
    }

    /// Chooses the screen for the next proposed route, `routes[screens.count]`: a screen from the
    /// stack, a parked screen or a new screen.
    ///
    /// `moved` is the screen that the route already has, if the change only removes screens beneath
    /// that one. If another screen is parked under the new path, the parked screen replaces
    /// `moved`, but only if `moved` has nothing to lose.
    private func nextScreen(movedDown moved: StoredScreen?) -> StoredScreen {
        let path = routes[...screens.count]
        // A link that pops a screen and pushes its route again leaves that screen where it is.
        if moved == nil, old.routes.starts(with: path) {
            let same = old.screens[screens.count]
            if !screens.contains(where: { $0 === same }) { return same }
        }
        let parked = stack.parkedScreen(at: path).flatMap { found in
            screens.contains { $0 === found } ? nil : found
        }
        if let moved, parked == nil || stack.screens?.hasSomethingToLose(moved) == true {
            return moved
        }
        let screen = parked ?? StoredScreen(route: .unsaved(path[path.endIndex - 1]))
        added.append(screen)
        return screen
    }
}
