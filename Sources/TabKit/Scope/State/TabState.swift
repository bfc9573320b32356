import Observation

/// Holds a value that outlives its child, such as a draft or a search query.
///
/// Get a state from ``TabScope/state(_:default:)``.
///
/// You can still write the value after the child has been evicted. Such a write is dropped if it
/// comes from a cancelled task, or if the tab has a newer child by then. A parked screen's state
/// can be written until the screen comes back, even from a cancelled task.
@MainActor
public final class TabState<Value>: Observable {
    private(set) var storage: Value
    private let signal: Signal = Signal()
    private let fallback: Value
    private weak var lifetime: ChildLifetime?
    private let onWrite: @MainActor (TabState) -> Void

    /// Creates a value that belongs to no tab, for a preview or a test.
    public convenience init(_ value: Value) {
        self.init(value, fallback: value, lifetime: nil) { _ in }
    }

    init(
        _ value: Value, fallback: Value, lifetime: ChildLifetime?,
        onWrite: @escaping @MainActor (TabState) -> Void
    ) {
        (storage, self.fallback, self.lifetime, self.onWrite) = (value, fallback, lifetime, onWrite)
    }

    /// The current value.
    ///
    /// If you change the value in place, as with a mutating method, and that code gives a command
    /// or sends an event, the command or event waits until the value has been stored.
    public var value: Value {
        get {
            signal.read()
            return storage
        }
        set {
            withExtendedLifetime(swapOut(&storage, for: newValue)) {
                onWrite(self)
                signal.fire()
            }
        }
        _modify {
            let node = lifetime?.node
            let heldQueue = node?.queue.beginHolding() == true ? node?.queue : nil
            // Yield a copy, so that the mutating code can read `value` without an overlapping
            // access.
            var copy = storage
            defer {
                value = copy
                if let node { heldQueue?.endHolding(for: node) }
            }
            yield &copy
        }
    }
}

/// A `TabState` without its type of value, so that `OpenStates` can hold all of a child's states.
@MainActor
protocol AnyTabState: AnyObject {
    var valueType: Any.Type { get }
    /// Reads the value from `stored` again, after something other than this `TabState`, such as a
    /// late read, has changed `stored`.
    func reload(from stored: StoredValue) -> StoredValue.News?
    func showDefault(of stored: StoredValue)
}

extension TabState: AnyTabState where Value: Codable {
    var valueType: Any.Type { Value.self }

    func showDefault(of stored: StoredValue) {
        // Decode a fresh default. If `fallback` is an object, the app may have changed it in place.
        swapOut(&storage, for: stored.copyOfDefault(as: Value.self) ?? fallback)
        signal.fire()
    }

    func reload(from stored: StoredValue) -> StoredValue.News? {
        let (value, news) = stored.open(default: fallback)
        swapOut(&storage, for: value)
        signal.fire()
        return news
    }
}
