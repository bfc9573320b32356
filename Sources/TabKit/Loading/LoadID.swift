import Observation

/// Reads and observes the app's `id` closure for a `TabLoader`. The id is whatever the loader's
/// value depends on, such as a filter. The loader's `LoaderPlugin` owns this object.
@MainActor
final class LoadID<ID: Equatable>: AnyLoadID {
    /// The id that the loader's value, or its running load, is for.
    private(set) var current: ID
    private let read: @MainActor () -> ID
    private let end: Signal = Signal()
    private var isWatching: Bool = false

    init(_ read: @escaping @MainActor () -> ID) {
        self.read = read
        current = read()
    }

    deinit {
        // Observation frees an `onChange` closure only when a tracked value changes. `watch` makes
        // it track `end`, so firing `end` here frees the closure.
        MainQueue.run { [end] in end.fire() }
    }

    var hasChanged: Bool { read() != current }

    func takeChange() -> Bool {
        let new = read()
        guard new != current else { return false }
        swapOut(&current, for: new)
        return true
    }

    func remember(in lifetime: ChildLifetime, forValue value: Any.Type) -> Bool {
        lifetime.store.attachments.object { LastLoadIDs() }
            .note(current, of: self, valueType: value, generation: lifetime.store.generation)
    }

    func watch(onChange: @escaping @MainActor () -> Void) {
        guard !exchange(&isWatching, with: true) else { return }
        let didChange: @MainActor () -> Void = { [weak self] in
            guard let self else { return }
            isWatching = false
            watch(onChange: onChange)
            onChange()
        }
        withObservationTracking {
            end.read()
            _ = read()
        } onChange: {
            // Observation calls `onChange` before the change is made, so read the new id later.
            Task { @MainActor in didChange() }
        }
    }
}

/// The latest `id` of each of one scope's loaders. When an id changes, the scope's scrolling lists
/// return to the top. `LoadID` attaches this object to the `StateStore`, which outlives the child,
/// so that a change during an eviction is noticed too.
@MainActor
private final class LastLoadIDs {
    private struct Entry {
        let id: Any
        let valueType: Any.Type
        /// The `LoadID` that noted the id. Nil once it has been freed with its child.
        weak var loader: AnyObject?
        let generation: Int
    }

    private var entries: [Entry] = []

    /// Records the id of `loader`. Returns whether the scope's list was last shown for another id.
    func note<ID: Equatable>(_ id: ID, of loader: AnyObject, valueType: Any.Type, generation: Int)
        -> Bool
    {
        // After an eviction, nothing says which of the old child's loaders a new loader replaces.
        // So consider every old entry that has the same types of id and value, and prefer one whose
        // id is equal.
        let earlier = entries.indices.filter {
            let entry = entries[$0]
            return entry.id is ID && entry.valueType == valueType
                && (entry.loader == nil || entry.generation != generation)
        }
        let index =
            entries.firstIndex { $0.loader === loader }
            ?? earlier.first { entries[$0].id as? ID == id } ?? earlier.first
        let new = Entry(id: id, valueType: valueType, loader: loader, generation: generation)
        guard let index else {
            entries.append(new)
            return false
        }
        return swapOut(&entries[index], for: new).id as? ID != id
    }
}

/// A `LoadID` without its type of id, so that `TabLoader` need not be generic over that type.
@MainActor
protocol AnyLoadID: AnyObject {
    /// Whether the app's closure gives a different id than `takeChange()` last stored.
    var hasChanged: Bool { get }

    /// Reads the id again and stores it. Returns whether it has changed.
    func takeChange() -> Bool
    /// Records the id with the scope's `StateStore`. Returns whether the scope's list was last
    /// shown for another id.
    func remember(in lifetime: ChildLifetime, forValue value: Any.Type) -> Bool
    func watch(onChange: @escaping @MainActor () -> Void)
}

extension TabScope {
    /// Starts loading a value that depends on an id, such as a filter that the person has chosen.
    ///
    /// ```swift
    /// let rows = scope.loader(id: { page.filter }) { filter in try await api.rows(for: filter) }
    /// ```
    ///
    /// TabKit observes whatever `id` reads. When the id changes, the loader erases its value, and
    /// this scope's lists return to the top. The new value is loaded at once, or when the tab next
    /// appears if it is hidden.
    public func loader<ID: Equatable, Value>(
        id: @escaping @MainActor () -> ID, options: TabLoadOptions = TabLoadOptions(),
        _ work: @escaping @MainActor (ID) async throws -> Value
    ) -> TabLoader<Value> {
        let id = LoadID(id)
        return TabLoader(in: self, options: options, id: id, work: id.bind(work))
    }
}

extension TabLoader {
    /// Creates a loader that belongs to no tab, and loads again whenever `id` changes.
    public convenience init<ID: Equatable>(
        id: @escaping @MainActor () -> ID, options: TabLoadOptions = TabLoadOptions(),
        clock: some Clock<Duration> = ContinuousClock(),
        _ work: @escaping @MainActor (ID) async throws -> Value
    ) {
        let id = LoadID(id)
        self.init(
            in: TabScope(clock: clock), isShared: true, options: options, id: id,
            work: id.bind(work))
    }
}

extension LoadID {
    func bind<Value>(_ work: @escaping @MainActor (ID) async throws -> Value)
        -> @MainActor () async throws -> Value
    {
        { try await work(self.current) }
    }
}
