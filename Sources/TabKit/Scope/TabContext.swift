/// Lets a child send events to its parent and receive messages from it.
///
/// ```swift
/// context.send(.addedToCart(product))
/// context.onMessage { message in self.show(message) }
/// ```
///
/// A coordinator passes a context to its factory for each child. A context is a ``TabScope`` that
/// also knows the app's type of tab.
public final class TabContext<Kind: TabKind>: TabScope {
    private var latestKind: Kind
    private let post: @MainActor (Kind, Kind.Event) -> Void
    /// Fires when the app lists a kind that equals a tab's present kind but has other contents,
    /// such as a new title. All of a coordinator's contexts share this signal.
    private let signal: Signal?

    /// The tab that the child is built for.
    ///
    /// If your kinds compare only an ID, this is the latest value that you listed for that ID, so
    /// it has the newest title. The property is observable.
    public var kind: Kind {
        signal?.read()
        return latestKind
    }

    override var tabName: String? { String(describing: latestKind) }

    /// Creates a free-standing context, which belongs to no coordinator, for testing a child alone.
    public init(
        kind: Kind, clock: some Clock<Duration> = ContinuousClock(),
        onEvent: @escaping @MainActor (Kind.Event) -> Void = { _ in }
    ) {
        latestKind = kind
        (post, signal) = ({ onEvent($1) }, nil)
        super.init(ChildLifetime(node: TreeNode(clock: TabClock(clock))), isFreeStanding: true)
    }

    init(
        kind: Kind, lifetime: ChildLifetime, signal: Signal,
        post: @escaping @MainActor (Kind, Kind.Event) -> Void
    ) {
        latestKind = kind
        self.signal = signal
        self.post = post
        super.init(lifetime, isFreeStanding: false)
    }

    /// Creates a context for a preview. Like ``TabScope/preview``, it counts as on screen and is
    /// never freed.
    public static func preview(_ kind: Kind) -> TabContext {
        TabContext(kind: kind).preparedForPreview()
    }

    /// Sends `event` to the parent, which receives it exactly once.
    ///
    /// An event that is sent after the child's release is dropped.
    public func send(_ event: Kind.Event) {
        guard activeLifetime != nil else { return access.reportDropped("its event") }
        post(latestKind, event)
    }

    /// Sets the handler for the parent's messages, in place of any earlier handler.
    ///
    /// If you set the handler in the child's initializer, a link's message arrives before the child
    /// appears.
    public func onMessage(_ handler: @escaping @MainActor (Kind.Message) -> Void) {
        activeLifetime?.setMessageHandler {
            if let message = $0 as? Kind.Message { handler(message) }
        }
    }

    func kindWasListed(_ kind: Kind) {
        swapOut(&latestKind, for: kind)
    }
}
