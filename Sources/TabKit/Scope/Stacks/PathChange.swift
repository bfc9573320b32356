/// Works out which screens of a stack keep their state when the stack gets a new path. `TabStack`
/// makes one for each push, pop or assignment of `routes`.
struct PathChange<Route: Equatable> {
    /// How many screens, counted from the root, stay where they are.
    let start: Int
    /// The new routes from `start` up. If a route keeps its existing screen, `oldIndex` is that
    /// screen's position in the old path. Otherwise `oldIndex` is nil.
    let rest: [(route: Route, oldIndex: Int?)]

    init(keeping start: Int, adding added: [Route] = []) {
        self.start = start
        rest = added.map { ($0, nil) }
    }

    /// Compares two paths. If `new` only removes screens, all that remain keep their state.
    ///
    /// If `new` adds any route, no screen above the first difference stays, since such a screen may
    /// have another meaning: the composer in `[ann, compose]` is not the composer in
    /// `[bob, compose]`.
    init(from old: [Route], to new: [Route]) {
        start = zip(old, new).prefix { $0 == $1 }.count
        var unmatched = old[start...]
        let matches = new[start...].map { route -> Int? in
            let index = unmatched.firstIndex(of: route)
            unmatched = index.map { unmatched[($0 + 1)...] } ?? []
            return index
        }
        let onlyRemoves = !matches.contains(nil)
        rest = zip(new[start...], matches).map { ($0, onlyRemoves ? $1 : nil) }
    }
}
