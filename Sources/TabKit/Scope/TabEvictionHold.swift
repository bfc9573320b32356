/// Keeps one child from being evicted, for example during an upload, until ``end()``.
///
/// Dropping it does not end it. Removing the tab, a rebuild, a restore, a stop and a reset still
/// release the child.
@MainActor
public final class TabEvictionHold {
    private weak var lifetime: ChildLifetime?

    init(on lifetime: ChildLifetime?) {
        self.lifetime = lifetime
        lifetime?.partDidChange(from: .nothing, to: .hold)
    }

    /// Lets the child be evicted again. A second call does nothing.
    public func end() {
        let held = lifetime
        lifetime = nil
        held?.partDidChange(from: .hold, to: .nothing)
    }
}
