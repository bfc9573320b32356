/// Keeps `AdaptiveRanking` from doing much worse than least-recently-used (LRU) eviction.
///
/// It simulates LRU beside the real evictions. While `VisitForecast`'s choices have wasted clearly
/// more rebuild time than LRU would have, `prefersRecency` is true and the ranking evicts by LRU.
///
/// With equal build times and a count limit of up to 5, any 2,000 visits cause at most 15 more
/// rebuilds than LRU would. Fewer than 8 of those come before LRU takes over, and up to 4 more
/// until the same tabs are live as under LRU. The last 4 are what `forgivenPerVisit` takes off
/// `debt` in 2,000 visits.
struct RecencySafeguard {
    /// LRU takes over once the ranking has wasted this many typical builds more than LRU would
    /// have.
    private static let tolerance: Double = 8
    /// `debt` is clamped to this range. The lower bound keeps a long run of good forecasts from
    /// excusing a long run of bad ones. The upper bound keeps one very slow rebuild from disabling
    /// the forecast for good.
    private static let debtRange: ClosedRange<Double> = -16...12
    /// How much a positive `debt` shrinks at each visit. Once LRU has taken over, the real and the
    /// simulated evictions are the same, so without this `debt` would never fall and the forecast
    /// would never be used again.
    private static let forgivenPerVisit: Double = 0.002

    /// How much more rebuild time the ranking has wasted than LRU would have, in multiples of the
    /// typical build time. It is negative if the ranking has done better than LRU.
    private(set) var debt: Double = 0
    /// The tabs that would be live under least-recently-used.
    private var shadow: RecencyList = RecencyList()

    var prefersRecency: Bool { debt >= Self.tolerance }

    init(debt: Double = 0) {
        if debt.isFinite { addDebt(debt) }
    }

    /// Updates `debt` for one visit. `stake` is the tab's build time as a multiple of the typical
    /// one. It is added if only LRU would have kept the tab live, and subtracted if only the
    /// ranking did.
    mutating func recordVisit(to tab: TabID, wasLive: Bool, capacity: Int, stake: Double) {
        if wasLive != shadow.contains(tab) { addDebt(wasLive ? -stake : stake) }
        if debt > 0 { debt = max(debt - Self.forgivenPerVisit, 0) }
        shadow.makeNewest(tab)
        while shadow.count > capacity, let oldest = shadow.oldest { shadow.remove(oldest) }
    }

    mutating func remove(_ tab: TabID) {
        shadow.remove(tab)
    }

    private mutating func addDebt(_ amount: Double) {
        debt = min(max(debt + amount, Self.debtRange.lowerBound), Self.debtRange.upperBound)
    }
}
