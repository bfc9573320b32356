/// One pushed screen, for as long as it is on its stack.
@MainActor
final class StoredScreen {
    /// The route, in the form that is saved.
    var route: StoredValue
    private(set) var store: StateStore?

    init(route: StoredValue, store: StateStore? = nil) {
        self.route = route
        self.store = store
    }

    func makeStore() -> StateStore {
        let store = store ?? StateStore()
        self.store = store
        return store
    }
}

/// The screens of one stack, lowest first. It stays with the tab, as a `StateStore` does.
@MainActor
final class StoredStack {
    /// Tells the child that has it open that a late read has changed it.
    var onRestore: (@MainActor () -> Void)?

    private(set) var screens: [StoredScreen]
    /// The screens from the first that this version of the app can't read. They are saved again
    /// until the stack changes.
    private var unreadable: [StoredScreen] = []
    private var wasChanged: Bool = false

    init(_ saved: [SavedScreen]) {
        screens = saved.map {
            StoredScreen(
                route: StoredValue(text: $0.route),
                store: $0.state.isEmpty ? nil : StateStore($0.state))
        }
    }

    var isEmpty: Bool { screens.isEmpty && unreadable.isEmpty }
    var isWritten: Bool { wasChanged || screens.contains { $0.store?.isWritten == true } }

    /// The routes, up to the first that is no `Route`. That one is named.
    func open<Route: Codable>(as type: Route.Type) -> (routes: [Route], unreadable: String?) {
        let all = screens + unreadable
        var routes: [Route] = []
        for screen in all.prefix(Limits.stackDepth) {
            guard let route = screen.route.read(as: type) else { break }
            routes.append(route)
        }
        (screens, unreadable) = (Array(all[..<routes.count]), Array(all[routes.count...]))
        return (routes, unreadable.first?.route.name)
    }

    /// Returns the screens that went, so that the caller can choose when they are freed.
    func replaceScreens(from index: Int, with new: [StoredScreen]) -> [StoredScreen] {
        wasChanged = true
        defer { screens.replaceSubrange(index..., with: new) }
        return screens[index...] + swapOut(&unreadable, for: [])
    }

    /// Only the start that both paths share is the same screens.
    func merge(_ saved: StoredStack, keeping: Keeping) {
        let theirs = saved.screens + saved.unreadable
        let shared = zip(screens, theirs).prefix { $0.route.currentText == $1.route.currentText }
        for (own, other) in shared {
            own.makeStore().merge(other.store ?? StateStore(), keeping: keeping)
        }
        guard keeping == .nothing || isEmpty else { return }
        _ = replaceScreens(from: shared.count, with: Array(theirs[shared.count...]))
        wasChanged = false
        onRestore?()
    }

    /// The screens as text, up to the first whose route can't be encoded.
    func encoded(key: String, _ pass: SavePass) -> [SavedScreen] {
        var saved: [SavedScreen] = []
        for screen in screens + unreadable {
            let route = screen.route.encoded(pass.extent) {
                pass.report(.unsavedRoute(key: key, tab: pass.name(), $0))
            }
            guard let route else { break }
            let state = screen.store?.encoded(pass.entering(screen.route))
            saved.append(SavedScreen(route: route, state: state ?? SavedState()))
        }
        return saved
    }
}
