/// The state machine of one `TabLoader`. It decides which load's result is accepted, what to show,
/// and when to load again.
struct LoadState {
    /// What the loader shows: a `TabLoadDisplay` with attempt numbers in place of the value and the
    /// error. If two faces are equal, nothing needs drawing again.
    enum Face: Equatable {
        case nothing
        case spinner
        case error(attempt: Int)
        case content(attempt: Int)
    }

    private enum Activity: Equatable {
        /// A load is needed: none has begun, the last load was cancelled, or the value was erased.
        /// The tab's next appearance starts a load.
        case interrupted
        case loading(isSlow: Bool)
        case failed
        case loaded
    }

    /// The number of the latest load. The results of earlier loads are ignored.
    private(set) var attempt: Int = 0
    private var activity: Activity = .interrupted
    private var content: (attempt: Int, time: Duration)?

    var isLoading: Bool {
        if case .loading = activity { true } else { false }
    }

    var face: Face {
        if let content { return .content(attempt: content.attempt) }
        if activity == .failed { return .error(attempt: attempt) }
        return activity == .loading(isSlow: true) ? .spinner : .nothing
    }

    func awaits(_ attempt: Int) -> Bool { isLoading && attempt == self.attempt }

    func needsLoad(at now: Duration, maximumAge: Duration?) -> Bool {
        if activity == .interrupted { return true }
        guard !isLoading, let content, let maximumAge else { return false }
        return now - content.time > maximumAge
    }

    /// Begins a load. If it replaces a running load, the spinner stays, so that it doesn't blink.
    mutating func start() {
        attempt += 1
        if !isLoading { activity = .loading(isSlow: false) }
    }

    mutating func becomeSlow() {
        if isLoading { activity = .loading(isSlow: true) }
    }

    mutating func succeed(at now: Duration) {
        activity = .loaded
        content = (attempt, now)
    }

    /// Starts with the value that `TabScope.loader(keeping:)` stored for an earlier child. With a
    /// maximum age, the value's age decides whether to load again. With none, the value is always
    /// loaded again.
    mutating func resume(withValueFrom time: Duration, hasMaximumAge: Bool) {
        content = (attempt, time)
        if hasMaximumAge { activity = .loaded }
    }

    mutating func forget() {
        activity = .interrupted
        content = nil
    }

    mutating func fail() {
        activity = .failed
    }

    mutating func interrupt() {
        if isLoading { activity = .interrupted }
    }
}
