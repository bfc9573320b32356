/// Combines what decides whether the container is visible: the host's reports, the parent tab,
/// `start()` and `stop()`. `TabModel` owns it.
struct ContainerState {
    /// The visibility of the tab that this coordinator is nested in.
    private var parent: Visibility?
    /// The visibility that the host has reported, or that `start()` has assumed.
    private var own: Visibility = .hidden
    /// Whether a host has ever reported an appearance phase.
    private var isReported: Bool = false
    private(set) var isStopped: Bool = false
    /// Whether the person is on a tab that the app has put in the same bar without the coordinator.
    private(set) var showsOtherTab: Bool = false

    var visibility: Visibility { showsOtherTab ? .hidden : visibilityOnAnyTab }

    /// Like `visibility`, but it ignores `showsOtherTab`. The root scope follows this value, since
    /// the root scope stays visible while the person is on a tab that is not the coordinator's.
    var visibilityOnAnyTab: Visibility {
        guard !isStopped else { return .hidden }
        guard let parent else { return own }
        return isReported ? min(parent, own) : parent
    }

    mutating func follow(parent: Visibility?) {
        self.parent = parent
    }

    mutating func report(_ phase: TabAppearancePhase) {
        own = own.following(phase)
        isReported = true
    }

    /// Undoes `stop()`. It also makes the container visible, unless the visibility comes from a
    /// parent tab or from a host that reports its appearance.
    mutating func start(hasHost: Bool) {
        isStopped = false
        if parent == nil, !(hasHost && isReported) { own = .visible }
    }

    mutating func barDidMove(toOtherTab: Bool) {
        showsOtherTab = toOtherTab
    }

    mutating func stop() {
        isStopped = true
    }
}
