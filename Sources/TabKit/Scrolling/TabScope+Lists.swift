// Tells a scope's lists when a loader's id has changed. The lists then show different rows, and not
// a refresh of the same rows, so they must return to the top.
extension TabScope {
    /// Calls `handler` when a loader's id has changed, for as long as the caller holds the result.
    /// The stored scroll positions have been erased by the time of the call.
    package func observeListChange(_ handler: @escaping @MainActor () -> Void) -> TabObservation {
        attachment { ListChanges() }.listeners.add { (_: Void) in handler() }
    }

    func scrollListsToTop() {
        guard let lifetime = activeLifetime else { return }
        lifetime.store.forgetScrollPlaces()
        lifetime.stateDidChange()
        attachment { ListChanges() }.listeners.tell(())
    }
}

/// The handlers from `observeListChange`, as an attachment of their `TabScope`.
@MainActor
private final class ListChanges {
    var listeners: Listeners = Listeners()
}
