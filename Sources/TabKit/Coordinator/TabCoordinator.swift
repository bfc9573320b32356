import Foundation
import Observation

/// Builds each tab's child on first use, keeps or evicts it, and hands its events to the parent.
///
/// ```swift
/// let coordinator = TabCoordinator<AppTab>(policy: .keep(3)) { context in
///     switch context.kind {
///     case .featured: FeaturedScreen(context)
///     case .search: SearchScreen(context)
///     }
/// }
/// coordinator.onEvent = { kind, event in ... }
/// ```
///
/// A command given inside any callback waits its turn, and has run when the outermost call
/// returns. Reads never wait, so inside a callback they don't yet show a command just given.
@MainActor
public final class TabCoordinator<Kind: TabKind>: Observable {
    let runtime: Runtime<Kind>
    /// Where memory warnings, and the news that the app will quit, come from.
    var notificationCenter: NotificationCenter = .default
    private var pressureMonitor: SystemPressureMonitor?

    /// Creates a coordinator. Nothing is built until its container appears or ``start()`` is called.
    ///
    /// - Parameters:
    ///   - kinds: The tabs in bar order. The list may be empty and arrive later.
    ///   - selection: The tab to start on, and to return to after a reset. Nil means the first.
    ///   - policy: Which children to keep alive.
    ///   - clock: The source of all timing, for the coordinator and its children.
    ///   - makeChild: Builds the child for `context.kind`.
    public init(
        _ kinds: [Kind], selection: Kind? = nil, policy: TabMemoryPolicy<Kind> = .keepAll,
        clock: some Clock<Duration> = ContinuousClock(),
        makeChild: @escaping @MainActor (TabContext<Kind>) -> any TabChild<Kind>
    ) {
        runtime = Runtime(
            settings: Settings(firstKinds: kinds, firstSelection: selection, policy: policy),
            callbacks: Callbacks(makeChild: makeChild), clock: TabClock(clock))
        runtime.reporter.holding {
            runtime.memory.apply(policy)
            runtime.submit(.listChange) { $0.listing.setFirstKinds() }
            if let selection, !kinds.isEmpty { _ = runtime.listedTab(selection, to: "start on") }
        }
        respondsToSystemMemoryPressure = true
    }

    /// Creates a coordinator with a tab for every case of `Kind`.
    public convenience init(
        selection: Kind? = nil, policy: TabMemoryPolicy<Kind> = .keepAll,
        clock: some Clock<Duration> = ContinuousClock(),
        makeChild: @escaping @MainActor (TabContext<Kind>) -> any TabChild<Kind>
    ) where Kind: CaseIterable {
        self.init(
            Array(Kind.allCases), selection: selection, policy: policy, clock: clock,
            makeChild: makeChild)
    }

    // MARK: Reading

    /// The tabs, in bar order.
    public var kinds: [Kind] { observing(.list).directory.listed }

    /// The selected tab, or nil if no tab can be selected.
    public var selection: Kind? { observing(.selection).selectedKind }

    /// The tabs that have a child, in bar order.
    public var liveKinds: [Kind] {
        observing(.children).liveChildren.filter { $0.observers.child != nil }.map {
            runtime.directory[$0.tab]
        }
    }

    /// Whether the history has a tab to go back to. The guard is asked only by ``goBack()``.
    public var canGoBack: Bool { observing(.history).model.previousTab != nil }

    /// The tab's child, if it has one. It never builds.
    public func child(for kind: Kind) -> (any TabChild<Kind>)? {
        observing(.children).directory.id(of: kind).flatMap { runtime.child(of: $0) }
    }

    /// The tab's badge.
    public func badge(for kind: Kind) -> TabBadge? {
        observing(.badges).account.badges.badges[kind]
    }

    func observing(_ part: Changes) -> Runtime<Kind> {
        runtime.signals.signal(for: part).read()
        return runtime
    }

    // MARK: Settings

    /// Which children to keep alive. A change applies at once.
    public var policy: TabMemoryPolicy<Kind> {
        get { observing(.settings).settings.policy }
        set {
            runtime.settings.policy = newValue
            applySetting { $0.memory.apply(newValue) }
        }
    }

    /// Tabs that are buttons, such as Compose. A request for one calls ``onAction`` instead.
    public var actionKinds: Set<Kind> {
        get { observing(.settings).settings.actionKinds }
        set {
            runtime.settings.actionKinds = newValue
            applySetting { $0.listing.setActionKinds(newValue) }
        }
    }

    /// Whether the tabs on both sides of the selection are preloaded, as a pager wants.
    public var preloadsNeighbors: Bool {
        get { observing(.settings).settings.preloadsNeighbors }
        set {
            runtime.settings.preloadsNeighbors = newValue
            applySetting { $0.memory.setPreloadsNeighbors(newValue) }
        }
    }

    /// Whether the app, or this coordinator's window, is in the background. Hosts set it.
    ///
    /// While it is true, `taskWhileVisible` and preloading pause, in nested coordinators too, and
    /// no child hears an appearance phase for it. Setting it makes `autosave` store at once.
    public var isInBackground: Bool {
        get {
            observing(.settings).settings.isInBackground
                || runtime.node.parent?.isInBackground == true
        }
        set {
            guard newValue != runtime.settings.isInBackground else { return }
            runtime.settings.isInBackground = newValue
            applySetting { $0.container.setInBackground(newValue) }
        }
    }

    /// Whether the system's memory warnings call ``handleMemoryPressure()``. It starts out true.
    public var respondsToSystemMemoryPressure: Bool {
        get { pressureMonitor != nil }
        set {
            guard newValue != respondsToSystemMemoryPressure else { return }
            pressureMonitor = newValue ? makePressureMonitor() : nil
        }
    }

    func applySetting(_ change: @escaping @MainActor (Runtime<Kind>) -> Void) {
        runtime.submit(.essential) {
            change($0)
            $0.signals.fire(.settings)
        }
    }

    private func makePressureMonitor() -> SystemPressureMonitor {
        SystemPressureMonitor(center: notificationCenter) { [weak self] in
            // A nested coordinator hears of pressure from its parent, or not at all.
            guard let self, respondsToSystemMemoryPressure, runtime.nesting?.lifetime == nil else {
                return
            }
            handleMemoryPressure()
        }
    }

    // MARK: Callbacks

    /// Hears each child event exactly once, in order. Events are held until it is set.
    public var onEvent: ((Kind, Kind.Event) -> Void)? {
        get { runtime.callbacks.onEvent }
        set {
            runtime.callbacks.onEvent = newValue
            if runtime.account.holdsEvents { runtime.submit(.essential) { $0.deliverHeldEvents() } }
        }
    }

    /// Hears a request for one of the ``actionKinds``.
    public var onAction: ((Kind) -> Void)? {
        get { runtime.callbacks.onAction }
        set { runtime.callbacks.onAction = newValue }
    }

    /// Hears each change of selection, between the will phases and the did phases.
    public var onSelectionChange: ((TabSelectionChange<Kind>) -> Void)? {
        get { runtime.callbacks.onSelectionChange }
        set { runtime.callbacks.onSelectionChange = newValue }
    }

    /// Hears a tap on the selected tab, after its child has.
    public var onReselect: ((Kind) -> Void)? {
        get { runtime.callbacks.onReselect }
        set { runtime.callbacks.onReselect = newValue }
    }

    /// Decides whether a tab may be selected, whatever asks for it.
    public var selectionGuard: ((TabSelectionRequest<Kind>) -> TabDecision<Kind>)? {
        get { runtime.callbacks.selectionGuard }
        set { runtime.callbacks.selectionGuard = newValue }
    }

    /// Hears each build, appearance phase and release exactly once.
    public var onActivity: ((TabActivity<Kind>) -> Void)? {
        get { runtime.callbacks.onActivity }
        set { runtime.callbacks.onActivity = newValue }
    }

    /// Adds a listener that hears what ``onSelectionChange`` does, for as long as the result is kept.
    public func observeSelection(
        _ handler: @escaping @MainActor (TabSelectionChange<Kind>) -> Void
    ) -> TabObservation {
        runtime.callbacks.selectionListeners.add(handler)
    }

    /// Adds a listener that hears what ``onActivity`` does, for as long as the result is kept.
    public func observeActivity(_ handler: @escaping @MainActor (TabActivity<Kind>) -> Void)
        -> TabObservation
    {
        runtime.callbacks.activityListeners.add(handler)
    }

    /// Hears of mistakes and losses. Unset, they go to the parent coordinator's, or to the log.
    public var onDiagnostic: ((TabDiagnostic) -> Void)? {
        get { runtime.reporter.handler }
        set {
            runtime.reporter.handler = newValue
            runtime.node.reportHeldDiagnostics()
        }
    }
}
