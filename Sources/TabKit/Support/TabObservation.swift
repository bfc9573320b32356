/// Keeps a listener running, until it is cancelled or dropped.
@MainActor
public final class TabObservation {
    private(set) var handler: (@MainActor (Any) -> Void)?

    init(_ handler: @escaping @MainActor (Any) -> Void) {
        self.handler = handler
    }

    /// Stops the listener. It hears nothing more, even of a change that is being announced.
    public func cancel() {
        swapOut(&handler, for: nil)
    }
}

/// The listeners for one kind of news, in the order of adding.
@MainActor
struct Listeners {
    private var observations: WeakList<TabObservation> = WeakList()

    var isEmpty: Bool { observations.isEmpty }

    mutating func add<News>(_ handler: @escaping @MainActor (News) -> Void) -> TabObservation {
        let observation = TabObservation { ($0 as? News).map { handler($0) } }
        observations.append(observation)
        return observation
    }

    func tell(_ news: Any) {
        observations.forEachAlive { $0.handler?(news) }
    }
}
