/// One pushed screen, for as long as it is on its stack.
@MainActor
final class StoredScreen {
    /// The route in the form that is saved. Nil if the app does not save this one.
    var saved: StoredValue?
    private(set) var store: StateStore?

    init(saved: StoredValue?, store: StateStore? = nil) {
        self.saved = saved
        self.store = store
    }

    func makeStore() -> StateStore {
        let store = store ?? StateStore()
        self.store = store
        return store
    }
}

/// How one stack's routes are saved and restored.
@MainActor
struct RouteCoding<Route> {
    enum Reading {
        case route(Route)
        /// The app has no route for it any more.
        case declined
        case unreadable
    }

    let save: @MainActor (Route) -> StoredValue?
    let read: @MainActor (StoredValue) -> Reading
    /// Whether a route's saved form can change while it is on the stack.
    let isLive: Bool
}

/// The screens of one stack, lowest first. It stays with the tab, as a `StateStore` does.
@MainActor
final class StoredStack {
    /// Tells the child that has it open that a late read has changed it.
    var onRestore: (@MainActor () -> Void)?
    /// Tells the child that shows it as sheets that a link has arrived.
    var onLink: (@MainActor () -> Void)?
    /// The type of route that a child has opened it with since the launch.
    var routeType: Any.Type?
    /// The array of routes, as it is, while no child has the stack open.
    var routes: Any?

    private(set) var screens: [StoredScreen]
    /// Whether a link has come since it last changed, which matters if it turns out to be sheets.
    private(set) var precedesLink: Bool = false
    /// The screens from the first that this version of the app can't read. They are saved again
    /// until the stack changes.
    private var unreadable: [StoredScreen] = []
    private var wasChanged: Bool = false

    init(_ saved: [SavedScreen]) {
        screens = saved.map {
            StoredScreen(
                saved: StoredValue(text: .string($0.route)),
                store: $0.state.isEmpty ? nil : StateStore($0.state))
        }
    }

    var isEmpty: Bool { screens.isEmpty && unreadable.isEmpty }
    var isWritten: Bool { wasChanged || screens.contains { $0.store?.isWritten == true } }

    /// Hands over the routes, up to the first that can't be restored. An unreadable one is named.
    func open<Route>(with coding: RouteCoding<Route>) -> (routes: [Route], unreadable: String?) {
        if let kept = routes.take() as? [Route], !kept.isEmpty { return (kept, nil) }
        let all = screens + unreadable
        var (found, isDeclined): ([Route], Bool) = ([], false)
        for screen in all.prefix(Limits.stackDepth) {
            let reading = screen.saved.map(coding.read) ?? .declined
            if case .declined = reading { isDeclined = true }
            guard case .route(let route) = reading else { break }
            found.append(route)
        }
        (screens, unreadable) = (
            Array(all[..<found.count]), isDeclined ? [] : Array(all[found.count...])
        )
        return (found, unreadable.first?.saved?.name)
    }

    /// Returns what it had there, so that the caller can choose when that is freed.
    func replaceScreens(from index: Int, with new: [StoredScreen]) -> [StoredScreen] {
        (wasChanged, precedesLink) = (true, false)
        defer { screens.replaceSubrange(index..., with: new) }
        return screens[index...] + swapOut(&unreadable, for: [])
    }

    func linkDidArrive() {
        precedesLink = true
        onLink?()
        for screen in screens { screen.store?.linkDidArrive() }
    }

    /// Only the start that both paths share is the same screens.
    func merge(_ saved: StoredStack, keeping: Keeping) {
        let theirs = saved.screens + saved.unreadable
        let shared = zip(screens, theirs).prefix { own, other in
            own.saved != nil && own.saved?.currentText == other.saved?.currentText
        }
        for (own, other) in shared {
            own.makeStore().merge(other.store ?? StateStore(), keeping: keeping)
        }
        guard keeping == .nothing || isEmpty else { return }
        _ = replaceScreens(from: shared.count, with: Array(theirs[shared.count...]))
        wasChanged = false
        swapOut(&routes, for: saved.routes)
        onRestore?()
    }

    /// The screens as text, up to the first whose route is not saved.
    func encoded(key: String, _ pass: SavePass) -> [SavedScreen] {
        var result: [SavedScreen] = []
        for screen in screens + unreadable {
            guard let saved = screen.saved else { break }
            let route = saved.encoded(pass.extent) {
                pass.report(.unsavedRoute(key: key, tab: pass.name(), $0))
            }
            guard let route else { break }
            let state = screen.store?.encoded(pass.entering(saved))
            result.append(SavedScreen(route: route.string, state: state ?? SavedState()))
        }
        return result
    }
}
