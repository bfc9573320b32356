/// The limits of a `TabMemoryPolicy`, clamped to valid values, for `EvictionState`.
struct MemoryLimits {
    var count: Int?
    var cost: Int?
    var idle: Duration?
    var learns: Bool = false

    var hasAny: Bool { count != nil || cost != nil || idle != nil }

    /// The limit, if any, that is exceeded by `children` children whose weights add up to `sum`.
    func broken(byCount children: Int, sum: WeightSum) -> TabReleaseReason? {
        if let count, children > count { return .countLimit }
        if let cost, sum.exceeds(cost) { return .costLimit }
        return nil
    }
}

extension MemoryLimits {
    init(_ policy: TabMemoryPolicy<some TabKind>) {
        count = policy.countLimit.map { max($0, 1) }
        cost = policy.costLimit.map { max($0, 1) }
        idle = policy.idleLimit.map { min(max($0, .zero), Limits.delay) }
        learns = policy.ranking.learns
    }
}

extension TabReleaseReason {
    /// Whether the child was released to free memory.
    var isEviction: Bool {
        [.countLimit, .costLimit, .idleLimit, .memoryPressure, .requested].contains(self)
    }

    /// Whether an eviction for this reason is skipped if the tab has pushed screens that are on no
    /// stack, and so would be lost. The app chose its limits and its calls of `evict`, so those go
    /// ahead, but memory pressure is no reason to lose the person's place.
    var sparesUnsavedScreens: Bool { self == .memoryPressure }
}
