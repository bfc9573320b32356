import TabKit

/// Finds children that are still in memory after their coordinator has released them.
///
/// ```swift
/// let leaks = TabLeakCheck<AppTab>()
/// let coordinator = TabCoordinator(makeChild: leaks.watching(makeScreen))
/// ...
/// #expect(leaks.leakedKinds == [])
/// ```
@MainActor
public final class TabLeakCheck<Kind: TabKind> {
    /// Tells `TabLeakCheck` whether a child has been released. Only the child's scope keeps the
    /// lease alive, so `Entry.lease` becomes nil when the child is released.
    private final class Lease: TabLifecycleObserver, BuiltInObserver {}

    private struct Entry {
        let kind: Kind
        weak var child: AnyObject?
        weak var lease: Lease?
    }

    private var entries: [Entry] = []

    /// Creates a check that watches nothing yet.
    public init() {}

    /// The tab of each released child that is still in memory, in the order in which the children
    /// were built.
    ///
    /// A cancelled task frees what it captured only when it next runs, so call
    /// ``ManualClock/settle()`` first.
    public var leakedKinds: [Kind] {
        entries.filter { $0.child != nil && $0.lease == nil }.map(\.kind)
    }

    /// Wraps a factory, so that every child it builds is watched.
    public func watching(
        _ makeChild: @escaping @MainActor (TabContext<Kind>) -> any TabChild<Kind>
    ) -> @MainActor (TabContext<Kind>) -> any TabChild<Kind> {
        { [self] context in
            let (child, lease) = (makeChild(context), Lease())
            context.add(lease)
            entries.append(Entry(kind: context.kind, child: child, lease: lease))
            return child
        }
    }
}
