/// The part of a loader that its scope owns. It keeps the closure, and hears the child's lifecycle.
@MainActor
final class LoaderPlugin<Value>: BackgroundObserver {
    private(set) var work: (@MainActor () async throws -> Value)?
    private weak var loader: TabLoader<Value>?
    private weak var scope: TabScope?

    init(
        work: @escaping @MainActor () async throws -> Value, loader: TabLoader<Value>,
        scope: TabScope
    ) {
        self.scope = scope
        self.work = work
        self.loader = loader
    }

    func tabAppearanceDidChange(_ phase: TabAppearancePhase) {
        if loader == nil { scope?.remove(self) }
        if phase == .willAppear { loader?.reloadIfNeeded() }
    }

    func backgroundDidChange(to isInBackground: Bool) {
        if !isInBackground { loader?.reloadIfNeeded() }
    }

    func tabWillBeReleased() {
        swapOut(&work, for: nil)
        loader?.childWillBeReleased()
    }
}

/// Ties one child's interest in a loader to that child's life.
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
