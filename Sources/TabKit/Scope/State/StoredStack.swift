/// The screens of one stack, lowest first, and the screens that were parked from it.
///
/// A `StateStore` owns this object, so it outlives the children that use it. While a child has the
/// stack open, a `ScreenStack` runs the screens' lifecycles and a `TabStack` holds their routes.
@MainActor
final class StoredStack {
    /// Called after a merge, such as a late read, so that the open `TabStack` reads its routes
    /// again.
    var onRestore: (@MainActor () -> Void)?
    /// The `ScreenStack` of the child that has the stack open.
    weak var opener: AnyObject?
    /// The type of route that a child has opened the stack with since the launch.
    var routeType: Any.Type?
    /// The app's own `[Route]`, stored here while no child has the stack open. So the routes
    /// outlive an eviction even if they can't be saved.
    var routes: Any?
    /// Whether `treatAsSheets()` or `TabScope.sheets(of:)` has marked the stack as a stack of
    /// sheets since the launch.
    var isSheets: Bool = false
    /// Whether a link has left this stack alone because it was not yet known to be a stack of
    /// sheets, as at a cold launch. If the stack turns out to be sheets,
    /// `ScreenStack.becomeSheets()` dismisses those with nothing to lose on that link's behalf. Any
    /// push or pop clears the flag.
    var precedesLink: Bool = false
    /// Whether a link has set the path since the launch. A late read must not replace such a path,
    /// even if it is empty.
    var wasSetByLink: Bool = false
    var parked: ParkedScreens
    private(set) var screens: [StoredScreen]
    /// Whether a screen has been pushed or popped since the stack was restored.
    private(set) var wasChanged: Bool = false
    /// The first screen whose route this version of the app can't read, and the screens above it.
    /// Each save writes them after `screens`, until the stack is changed. At that change, those
    /// that hold writing are parked and the rest are erased.
    private var unreadable: [StoredScreen] = []
    /// The type of route, if that type is not `Codable` and `encoded` has not yet given the
    /// diagnostic about it.
    private var unreportedType: Any.Type?
    private var hasReportedType: Bool = false

    init(_ saved: SavedStack = SavedStack()) {
        screens = saved.screens.map { StoredScreen(route: $0.route, state: $0.state) }
        parked = ParkedScreens(saved.parked)
    }

    var hasScreens: Bool { !screens.isEmpty || !unreadable.isEmpty }

    var hasMoreThanDefaults: Bool { hasScreens || !parked.entries.isEmpty }

    /// The stores of `screens` and `unreadable`. Parked screens are left out.
    var stores: [StateStore] { (screens + unreadable).compactMap(\.store) }

    // MARK: Opening

    /// Returns the routes for a `TabStack`, up to the first route that can't be restored. If that
    /// route is unreadable, the result also has its name, for a diagnostic.
    func open<Route>(with coding: RouteCoding<Route>) -> (routes: [Route], unreadable: String?) {
        parked.codingDidChange()
        unreportedType = coding.isCodable || hasReportedType ? nil : Route.self
        defer { takeBackParkedWriting(coding: coding) }
        if let kept = routes.take() as? [Route], !kept.isEmpty { return (kept, nil) }
        let all = screens + unreadable
        var (found, isDeclined): ([Route], Bool) = ([], false)
        for screen in all.prefix(Limits.stackDepth) {
            let reading = screen.route.saved.map(coding.read) ?? .declined
            if case .declined = reading { isDeclined = true }
            guard case .route(let route) = reading else { break }
            found.append(route)
        }
        (screens, unreadable) = (Array(all[..<found.count]), Array(all[found.count...]))
        if isDeclined { parkUnreadableScreens() }
        return (found, unreadable.first?.route.saved?.name)
    }

    /// The newest screen that is parked under a path. The path has `length` routes, and `route`
    /// returns the route at an index.
    func parkedScreen<Route>(
        atPathOfLength length: Int, coding: RouteCoding<Route>, route: (Int) -> StoredRoute
    ) -> StoredScreen? {
        // Search a copy, since `route` runs the app's `save:` closure, which may read this stack.
        var lookup = parked
        let screen = lookup.screen(atPathOfLength: length, coding: coding, route: route)
        parked = lookup
        return screen
    }

    /// Gives each screen that has no writing the state of a screen that is parked under the same
    /// path. The two can exist together if a link makes the path first, and a late read brings in
    /// the parked screen afterwards.
    private func takeBackParkedWriting<Route>(coding: RouteCoding<Route>) {
        for (index, screen) in screens.enumerated() where !parked.entries.isEmpty {
            let found = parkedScreen(atPathOfLength: index + 1, coding: coding) {
                screens[$0].route
            }
            guard let found, let store = found.store, !screen.holdsWriting else { continue }
            parked.remove(found)
            screen.makeStore().merge(store, keeping: .writing)
        }
    }

    // MARK: Changing

    /// Puts `new` in place of the screens from `index` up. A parked screen in `new` stops being
    /// parked.
    ///
    /// The caller must keep the old screens alive, and decides which are closed and which are
    /// parked.
    func replaceScreens(from index: Int, with new: [StoredScreen]) {
        (wasChanged, precedesLink) = (true, false)
        parkUnreadableScreens()
        for screen in new where parked.remove(screen) != nil { screen.store?.revokeAccess() }
        screens.replaceSubrange(index..., with: new)
    }

    /// Closes the screens from `index` up, in a stack that no child has open.
    func closeScreens(from index: Int) {
        let path = screens.map(\.route)
        for (position, screen) in screens.enumerated().dropFirst(index) {
            parked.parkRemainder(of: screen, at: path[...position])
        }
        dropScreens(from: index)
    }

    /// Removes the screens above the last screen that holds writing. This is for a stack inside a
    /// screen that is being parked, since parking stores only writing and the routes that lead to
    /// it.
    func dropScreensAboveWriting() {
        parkUnreadableScreens()
        dropScreens(from: screens.lastIndex(where: \.holdsWriting).map { $0 + 1 } ?? 0)
    }

    /// The stack to keep when the screen that owns it is closed. It has only parked screens.
    func remainderAfterClosing() -> StoredStack {
        let remainder = StoredStack()
        (remainder.screens, remainder.parked) = (screens + unreadable, parked)
        remainder.closeScreens(from: 0)
        return remainder
    }

    /// Merges a saved stack into this stack.
    ///
    /// From the root up to the first difference between the two paths, each screen merges the state
    /// of the matching saved screen. The remaining saved screens replace the rest of the path if
    /// `keeping` is `.nothing`, or if this stack is empty and no link has set it. Otherwise the
    /// path stays, and the remaining saved screens that hold writing are parked.
    func merge(_ saved: StoredStack, keeping: Keeping) {
        let theirs = saved.screens + saved.unreadable
        let shared = zip(screens, theirs).prefix { $0.route.isSaved(as: $1.route) }
        for (own, other) in shared {
            own.makeStore().merge(other.store ?? StateStore(), keeping: keeping)
        }
        if keeping == .nothing { (parked, unreadable) = (ParkedScreens(), []) }
        parked.addOlder(saved.parked)
        if keeping == .nothing || !(hasScreens || wasSetByLink) {
            withExtendedLifetime(screens) {
                replaceScreens(from: shared.count, with: Array(theirs[shared.count...]))
            }
            wasChanged = false
            swapOut(&routes, for: saved.routes)
        } else {
            park(theirs, from: shared.count)
        }
        onRestore?()
    }

    private func parkUnreadableScreens() {
        guard !unreadable.isEmpty else { return }
        park(screens + swapOut(&unreadable, for: []), from: screens.count)
    }

    private func park(_ all: [StoredScreen], from start: Int) {
        let path = all.map(\.route)
        var updated = parked
        for index in start..<all.count { updated.park(all[index], at: path[...index]) }
        parked = updated
    }

    private func dropScreens(from index: Int) {
        guard index < screens.count else { return }
        swapOut(&screens, for: Array(screens[..<index]))
        swapOut(&routes, for: (routes as? [Any]).map { Array($0.prefix(index)) })
    }

    // MARK: Saving

    /// Erases the oldest parked screens that are over the limit. Returns a diagnostic if writing
    /// was lost.
    func trimParkedScreens(key: String, tab: @autoclosure () -> String?) -> TabDiagnostic? {
        var updated = parked
        let dropped = updated.trim()
        swapOut(&parked, for: updated)
        return dropped.isEmpty ? nil : .tooManyParkedScreens(key: key, tab: tab())
    }

    /// The stack as text: its screens up to the first route that can't be saved, and its parked
    /// screens.
    func encoded(key: String, _ pass: SavePass) -> SavedStack {
        if opener == nil { trimParkedScreens(key: key, tab: pass.name()).map(pass.report) }
        if let type = unreportedType,
            (screens + parked.entries.map(\.screen)).contains(where: {
                $0.route.saved == nil && $0.holdsWriting
            })
        {
            (unreportedType, hasReportedType) = (nil, true)
            pass.report(.routeIsNotCodable(type, key: key, tab: pass.name()))
        }
        var result = SavedStack(parked: parked.encoded(key: key, pass))
        for screen in screens + unreadable {
            guard let saved = screen.route.saved else { break }
            let route = saved.encoded(pass.extent) {
                pass.report(.unsavedRoute(key: key, tab: pass.name(), $0))
            }
            guard let route else { break }
            let state = screen.store?.encoded(pass.entering(saved))
            result.screens.append(SavedScreen(route: route, state: state ?? SavedState()))
        }
        return result
    }
}
