/// Tracks the one or two children on screen, and decides which appearance phase each hears next.
///
/// `TabModel` owns it. In a switch, `outgoing` is the tab being left and `incoming` the tab being
/// shown. Outside a switch, only `incoming` is set.
struct AppearanceState {
    /// The animation or swipe of a switch, if there is one. The children hear `didAppear` and
    /// `didDisappear` only after it has ended.
    enum Motion: Equatable {
        case still
        /// The host is to animate this switch, and has not been told to start yet.
        case animationDue
        case animating
        case swiping(to: TabID)
    }

    private struct Role {
        let tab: TabID
        var visibility: Visibility = .hidden
    }

    private(set) var container: Visibility = .hidden
    private(set) var motion: Motion = .still
    private var incoming: Role?
    private var outgoing: Role?

    var swipeTarget: TabID? {
        if case .swiping(let tab) = motion { tab } else { nil }
    }

    /// The tab that needs a child, because that tab is on screen or about to be.
    var tabToShow: TabID? { container.isShowing ? incoming?.tab : nil }

    var front: (tab: TabID, visibility: Visibility)? { incoming.map { ($0.tab, $0.visibility) } }

    /// Whether a child is fully visible and no swipe or animation is under way. A new swipe or
    /// animation, or a preload, starts only while this is true.
    var isAtRest: Bool { motion == .still && incoming?.visibility == .visible }

    func shows(_ tab: TabID) -> Bool {
        outgoing?.tab == tab || (incoming?.tab == tab && incoming?.visibility != .hidden)
    }

    mutating func containerDidChange(to visibility: Visibility) {
        container = visibility
    }

    mutating func motionDidChange(to motion: Motion) {
        self.motion = motion
    }

    /// Makes `tab` the incoming child, and the child that was showing the outgoing one.
    ///
    /// If `tab` is the outgoing child, as when a swipe is cancelled, the two children swap roles.
    /// If another child is still outgoing, nothing changes until that child has heard
    /// `didDisappear`.
    mutating func turn(to tab: TabID?) {
        guard incoming?.tab != tab else { return }
        if let outgoing, outgoing.tab != tab { return }
        let leaving = incoming?.visibility == .hidden ? nil : incoming
        incoming = outgoing ?? tab.map { Role(tab: $0) }
        outgoing = leaving
    }

    mutating func nextWillPhase() -> Effect? {
        if let tab = outgoing?.tab, let phase = outgoing?.visibility.begin(toward: .hidden) {
            return .play(phase, tab)
        }
        if let tab = incoming?.tab, let phase = incoming?.visibility.begin(toward: container) {
            return .play(phase, tab)
        }
        return nil
    }

    mutating func nextDidPhase() -> Effect? {
        guard motion == .still else { return nil }
        if let tab = outgoing?.tab {
            outgoing = nil
            return .play(.didDisappear, tab)
        }
        if let tab = incoming?.tab, let phase = incoming?.visibility.end(toward: container) {
            return .play(phase, tab)
        }
        return nil
    }
}
