/// A plugin of TabKit's own that also hears when the app enters or leaves the background.
/// `ChildObservers` calls `backgroundDidChange` only while the plugin's child is on screen.
@MainActor
protocol BackgroundObserver: TabLifecycleObserver, BuiltInObserver {
    func backgroundDidChange(to isInBackground: Bool)
}

/// The plugin behind `TabScope.taskWhileVisible`. It runs a task for as long as its child is on
/// screen and the app is not in the background.
@MainActor
final class VisibleTask: BackgroundObserver {
    private weak var scope: TabScope?
    private let work: @MainActor () async throws -> Void
    private var task: Task<Void, Never>?
    private var isOnScreen: Bool = false

    init(scope: TabScope, work: @escaping @MainActor () async throws -> Void) {
        self.scope = scope
        self.work = work
    }

    func tabAppearanceDidChange(_ phase: TabAppearancePhase) {
        isOnScreen = phase != .didDisappear
        backgroundDidChange(to: scope?.lifetime?.node.isInBackground == true)
    }

    func backgroundDidChange(to isInBackground: Bool) {
        guard isOnScreen, !isInBackground else {
            task.take()?.cancel()
            return
        }
        if task == nil { task = scope?.task(work) }
    }
}
