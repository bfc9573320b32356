/// The screens that left one stack without being closed, and that hold writing. The stack's
/// `StoredStack` owns this list.
///
/// A link may take off a screen that has no scope yet, as just after a relaunch, and so has no pop
/// guard to ask. So that no draft is lost, each screen that a link or a second tap takes off is
/// *parked* here under its whole path. The stack takes the screen back when that path is made
/// again.
@MainActor
struct ParkedScreens {
    struct Entry {
        /// The routes from the root up to the screen's own.
        let path: [StoredRoute]
        let screen: StoredScreen
    }

    /// Oldest first. If two entries have the same path, the newer entry comes back first.
    private(set) var entries: [Entry] = [] {
        didSet { lastRoutes = nil }
    }
    /// An index of `entries`, built on first use: for each length of path, the hashes of the last
    /// routes. Most pushes find no parked screen, and the index tells them so without a search.
    private var lastRoutes: [Int: Set<Int>]?

    init(_ saved: [SavedParkedScreen] = []) {
        entries = saved.compactMap { parked in
            guard let route = parked.path.last else { return nil }
            let screen = StoredScreen(route: route, state: parked.state)
            screen.isParked = true
            let path = parked.path.map { StoredRoute.saved(StoredIdentifier(text: $0)) }
            return Entry(path: path, screen: screen)
        }
    }

    var stores: [StateStore] { entries.compactMap(\.screen.store) }

    /// Parks `screen` if it holds writing, and erases the part of its state that is not writing.
    /// The screen's lifetime must have ended.
    mutating func park(_ screen: StoredScreen, at path: some Sequence<StoredRoute>) {
        guard screen.holdsWriting, !screen.isParked else { return }
        screen.store?.keepOnlyWriting()
        screen.isParked = true
        entries.append(Entry(path: Array(path), screen: screen))
    }

    /// Handles a `screen` that the person or the app has closed. Its own state is erased, but any
    /// screens that are parked inside it stay parked under `path`.
    mutating func parkRemainder(of screen: StoredScreen, at path: some Sequence<StoredRoute>) {
        guard let remainder = screen.store?.remainderAfterClosing() else { return }
        park(StoredScreen(route: screen.route, store: remainder), at: path)
    }

    /// Closes a screen that is parked, which erases its writing.
    mutating func close(_ screen: StoredScreen) {
        if let entry = remove(screen) { parkRemainder(of: screen, at: entry.path) }
    }

    @discardableResult
    mutating func remove(_ screen: StoredScreen) -> Entry? {
        guard screen.isParked, let index = entries.firstIndex(where: { $0.screen === screen })
        else { return nil }
        screen.isParked = false
        return entries.remove(at: index)
    }

    /// Adds the parked screens from a snapshot, as older than those that were parked since the
    /// launch.
    mutating func addOlder(_ older: ParkedScreens) {
        let known = Set(entries.map { ObjectIdentifier($0.screen) })
        entries = older.entries.filter { !known.contains(ObjectIdentifier($0.screen)) } + entries
    }

    /// Discards `lastRoutes`. Call this when the stack is opened, since another `RouteCoding` gives
    /// other hashes.
    mutating func codingDidChange() {
        lastRoutes = nil
    }

    /// The newest screen that is parked under a path. The path has `length` routes, and `route`
    /// returns the route at an index.
    mutating func screen<Route>(
        atPathOfLength length: Int, coding: RouteCoding<Route>, route: (Int) -> StoredRoute
    ) -> StoredScreen? {
        guard !entries.isEmpty else { return nil }
        if lastRoutes == nil {
            lastRoutes = entries.reduce(into: [:]) { hashes, entry in
                guard let last = entry.path.last.flatMap(coding.identity) else { return }
                hashes[entry.path.count, default: []].insert(last.hashValue)
            }
        }
        guard let hashes = lastRoutes?[length], let last = coding.identity(of: route(length - 1)),
            hashes.contains(last.hashValue)
        else { return nil }
        let wanted = (0..<length).map { coding.identity(of: route($0)) }
        guard !wanted.contains(nil) else { return nil }
        return entries.last {
            $0.path.count == length && $0.path.lazy.map(coding.identity).elementsEqual(wanted)
        }?.screen
    }

    /// Removes the oldest screens that are over the limit. Returns the removed entries that still
    /// held writing.
    mutating func trim() -> [Entry] {
        guard entries.count > Limits.parkedScreens else { return [] }
        // First remove the screens with no writing left, since the app may have cleared a draft
        // after its screen was parked.
        entries.removeAll { !$0.screen.holdsWriting }
        let dropped = Array(entries.dropLast(Limits.parkedScreens))
        entries.removeFirst(dropped.count)
        return dropped
    }

    /// The parked screens as text. It leaves out a screen that has no writing left, or whose path
    /// has a route that can't be saved.
    func encoded(key: String, _ pass: SavePass) -> [SavedParkedScreen] {
        entries.compactMap { entry in
            let path = entry.path.compactMap {
                $0.saved?.encoded(.assigned) {
                    pass.report(.unsavedRoute(key: key, tab: pass.name(), $0))
                }
            }
            guard path.count == entry.path.count, let route = entry.path.last?.saved,
                let state = entry.screen.store?.encoded(pass.entering(route)), state.holdsWriting
            else { return nil }
            return SavedParkedScreen(path: path, state: state)
        }
    }
}
