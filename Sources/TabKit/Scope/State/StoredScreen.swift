/// The route and the state of one pushed screen or sheet. A `StoredStack` owns it, so it outlives
/// the screen's `ChildLifetime`.
@MainActor
final class StoredScreen {
    var route: StoredRoute
    /// Whether the screen is in a `ParkedScreens` list. The list sets this flag, so that its
    /// `remove` need not search for a screen that is not parked.
    var isParked: Bool = false
    private(set) var store: StateStore?

    init(route: StoredRoute, store: StateStore? = nil) {
        self.route = route
        self.store = store
    }

    convenience init(route: String, state: SavedState) {
        self.init(
            route: .saved(StoredIdentifier(text: route)),
            store: state.isEmpty ? nil : StateStore(state))
    }

    var holdsWriting: Bool { store?.holdsWriting == true }

    func makeStore() -> StateStore {
        let store = store ?? StateStore()
        self.store = store
        return store
    }
}

/// A screen's route without its type, as `StoredScreen` and `ParkedScreens` hold it.
@MainActor
enum StoredRoute {
    /// What is saved for the route: the route itself, or what the app's `save:` closure gave.
    case saved(StoredIdentifier)
    /// A route that can't outlive a relaunch, since it is not `Codable` or `save:` answered nil.
    case unsaved(AnyHashable)

    var saved: StoredIdentifier? {
        if case .saved(let identifier) = self { identifier } else { nil }
    }

    /// Whether both routes would be saved as the same text. A merge compares routes in this way,
    /// since it has no `RouteCoding`.
    func isSaved(as other: StoredRoute) -> Bool {
        saved?.currentText.map { $0 == other.saved?.currentText } == true
    }
}

/// How one stack's routes are saved, restored and compared with the routes of parked screens. The
/// `TabScope` method or the link that opens a stack chooses its coding.
@MainActor
struct RouteCoding<Route> {
    enum Reading {
        case route(Route)
        /// The app's `restore:` closure answered nil.
        case declined
        case unreadable
    }

    let save: @MainActor (Route) -> StoredRoute
    let read: @MainActor (StoredIdentifier) -> Reading
    /// Returns a value that is equal for routes that lead to the same screen, or nil if the saved
    /// route can't be read.
    let identify: @MainActor (StoredIdentifier) -> AnyHashable?
    /// Whether a route's saved form can change while the route is on the stack, as the result of
    /// the app's `save:` closure can.
    let isLive: Bool
    /// False if `Route` is not `Codable` and has no `save:` closure, so that no route is saved. The
    /// app may not intend that, so a save gives a diagnostic if it leaves out a screen that holds
    /// writing.
    var isCodable: Bool = true

    func identity(of route: StoredRoute) -> AnyHashable? {
        switch route {
        case .saved(let identifier): identify(identifier)
        case .unsaved(let value): value
        }
    }
}
