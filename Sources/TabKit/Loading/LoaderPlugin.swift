/// The part of a `TabLoader` that the scope owns. It holds the app's closures, and passes the
/// child's lifecycle on to the loader.
@MainActor
final class LoaderPlugin<Value>: BackgroundObserver {
    // These closures may capture the child, and the child holds the `TabLoader`. Storing them in
    // the loader would form a cycle.
    private(set) var work: (@MainActor () async throws -> Value)?
    private(set) var id: (any AnyLoadID)?
    /// For a loader from `TabScope.loader(keeping:)`, stores each new value in the scope's state.
    /// Calling it with nil erases the stored value.
    private(set) var keep: (@MainActor (Value?) -> Void)?
    /// Whether the child is on screen. This starts as true for a scope that has no coordinator,
    /// such as the scope of a loader that belongs to no tab, since that scope may never hear an
    /// appearance phase.
    private(set) var isShown: Bool
    private weak var loader: TabLoader<Value>?
    private weak var scope: TabScope?

    init(
        work: @escaping @MainActor () async throws -> Value, id: (any AnyLoadID)?,
        keep: (@MainActor (Value?) -> Void)?, loader: TabLoader<Value>, scope: TabScope
    ) {
        (self.work, self.id, self.keep, isShown) = (work, id, keep, scope.lifetime?.owner == nil)
        self.scope = scope
        self.loader = loader
    }

    func tabAppearanceDidChange(_ phase: TabAppearancePhase) {
        if loader == nil { scope?.remove(self) }
        isShown = phase != .didDisappear
        if phase == .willAppear { loader?.reloadIfNeeded() }
    }

    func backgroundDidChange(to isInBackground: Bool) {
        if !isInBackground { loader?.reloadIfNeeded() }
    }

    func tabWillBeReleased() {
        _ = (work.take(), id.take(), keep.take())
        isShown = false
        loader?.childWillBeReleased()
    }
}

/// The plugin behind `TabLoader.onValue(in:_:)`. It holds the observation until the child is
/// released, and lets the loader refresh when the child appears or the app returns from the
/// background.
@MainActor
final class LoadSubscription: BackgroundObserver {
    var observation: TabObservation?
    private let onAppear: @MainActor () -> Void

    init(onAppear: @escaping @MainActor () -> Void) {
        self.onAppear = onAppear
    }

    func tabAppearanceDidChange(_ phase: TabAppearancePhase) {
        if phase == .willAppear { onAppear() }
    }

    func backgroundDidChange(to isInBackground: Bool) {
        if !isInBackground { onAppear() }
    }
}
