/// Decides which child is released next, and for what reason. `TabModel` owns it, tells it what has
/// happened, and asks it for effects.
struct EvictionState {
    private(set) var live: LiveTabs = LiveTabs()
    private(set) var limits: MemoryLimits
    private(set) var pinned: Set<TabID>
    /// What the `.adaptive` ranking has learnt. It stays while the policy uses another ranking.
    private(set) var habits: AdaptiveRanking?
    private(set) var idle: IdleState = IdleState()

    private var lastVisit: TabID?
    /// Each tab's cost when it was last built, used as the estimate for its next child.
    private var buildCosts: [TabID: Int] = [:]
    /// The tab that was built last, until `effectsDidEnd()`. While it is set, a change of that
    /// tab's cost also updates `buildCosts`, as when a coordinator nested in the tab builds its
    /// pages.
    private var building: TabID?
    /// The releases that are not evictions, as for a removed tab or a stop, so that no pin, hold or
    /// host can prevent them. Each waits here until its child is off screen. These children are not
    /// in `live`, so they don't count against the limits.
    private var releases: Backlog<(tab: TabID, effect: Effect)> = Backlog()
    /// Evictions asked for by `evict(_:)`, memory pressure or the idle limit. `nextEffect` drops an
    /// entry if `mayEvict` is false for its tab when the entry's turn comes.
    private var requested: Backlog<(tab: TabID, reason: TabReleaseReason)> = Backlog()
    /// The tabs whose eviction the host has refused. They are not tried again until
    /// `effectsDidEnd()` has emptied this set.
    private var refused: Set<TabID> = []
    /// The tab that is being preloaded, and a copy of the `PreloadState` that asked for it. No
    /// other tab that `plan` wants is evicted to make room for this one.
    private var preload: (tab: TabID, plan: PreloadState)?

    init(limits: MemoryLimits = MemoryLimits(), pinned: Set<TabID> = []) {
        (self.limits, self.pinned) = (limits, pinned)
        idle.limitDidChange(to: limits.idle, live: [])
    }

    /// Whether a pin, an eviction hold or a pop guard prevents the tab's eviction. `lowestRanked`
    /// takes such tabs out of `live.candidates`, so code that ends the protection must call
    /// `live.returnToCandidates`.
    func isProtected(_ tab: TabID) -> Bool {
        live.weight(of: tab).isHeld || pinned.contains(tab)
    }

    // MARK: What happened

    mutating func policyDidChange(
        to limits: MemoryLimits, pinned: Set<TabID>, list: TabList, at now: Duration
    ) {
        let unpinned = self.pinned.subtracting(pinned)
        (self.limits, self.pinned) = (limits, pinned)
        for tab in unpinned { live.returnToCandidates(tab) }
        idle.limitDidChange(to: limits.idle, live: list.order.filter { live.contains($0) })
        idleTimerDidFire(at: now)
    }

    mutating func setPinned(_ isPinned: Bool, for tab: TabID) {
        if isPinned {
            pinned.insert(tab)
        } else if pinned.remove(tab) != nil {
            live.returnToCandidates(tab)
        }
    }

    mutating func tabWasSelected(_ tab: TabID) {
        live.touch(tab)
    }

    mutating func tabWasLeft(_ tab: TabID, at now: Duration) {
        if live.contains(tab) { idle.tabWasUsed(tab, at: now) }
    }

    mutating func selectionWillShow(_ tab: TabID) {
        guard tab != lastVisit else { return }
        lastVisit = tab
        guard limits.learns else { return }
        if habits == nil { habits = AdaptiveRanking() }
        // `capacity` is how many children the policy has room for. A cost limit gives no fixed
        // number, so use the number that are live.
        let count = max(live.count, 1)
        let capacity = limits.cost == nil ? limits.count ?? count : count
        habits?.recordVisit(to: tab, wasLive: live.contains(tab), capacity: capacity)
    }

    mutating func childWillBeBuilt(_ tab: TabID, isSelected: Bool) {
        live.admit(tab, asNewest: isSelected)
    }

    mutating func childWasBuilt(_ tab: TabID, taking duration: Duration?) {
        buildCosts[tab] = live.weight(of: tab).cost
        building = tab
        if let duration { habits?.recordBuild(of: tab, taking: duration) }
    }

    mutating func weightDidChange(of tab: TabID, to weight: Weight, at now: Duration) {
        let wasHeld = live.weight(of: tab).isHeld
        live.weigh(tab, weight)
        if tab == building { buildCosts[tab] = weight.cost }
        guard wasHeld, !weight.isHeld else { return }
        live.returnToCandidates(tab)
        if idle.hasExpired(tab, at: now) { requestEviction(of: tab, .idleLimit) }
    }

    mutating func hostDidRefuse(_ tab: TabID, at now: Duration) {
        refused.insert(tab)
        idle.hostDidRefuse(tab, at: now)
    }

    mutating func childWillBeReleased(_ tab: TabID, _ reason: TabReleaseReason) {
        live.remove(tab)
        idle.childWasReleased(tab)
        // The adaptive ranking chooses only the evictions for the count and cost limits. After any
        // other release, `RecencySafeguard` must not blame the ranking for the rebuild.
        if reason != .countLimit, reason != .costLimit { habits?.recordUnrankedEviction(of: tab) }
    }

    mutating func idleTimerDidFire(at now: Duration) {
        for tab in idle.sweep(at: now) { requestEviction(of: tab, .idleLimit) }
    }

    mutating func habitsWereRestored(_ habits: AdaptiveRanking?) {
        (self.habits, lastVisit, buildCosts) = (habits, nil, [:])
    }

    mutating func forget(_ tab: TabID) {
        buildCosts[tab] = nil
        pinned.remove(tab)
        habits?.forget(tab)
        if lastVisit == tab { lastVisit = nil }
    }

    mutating func effectsDidEnd() {
        (building, preload, refused) = (nil, nil, [])
    }

    // MARK: What is wanted

    mutating func requireRelease(of tab: TabID, _ reason: TabReleaseReason, savesState: Bool) {
        guard live.contains(tab) else { return }
        live.remove(tab)
        releases.append((tab, .release(tab, reason, savesState: savesState)))
    }

    mutating func requestEviction(of tab: TabID, _ reason: TabReleaseReason) {
        if live.contains(tab), !isProtected(tab) { requested.append((tab, reason)) }
    }

    mutating func willPreload(_ tab: TabID, in plan: PreloadState) {
        preload = (tab, plan)
    }

    // MARK: The next effect

    mutating func nextRelease(hiddenIn appearance: AppearanceState) -> Effect? {
        releases.takeFirst { !appearance.shows($0.tab) }?.effect
    }

    /// The next child to evict if a limit is exceeded, counting `newcomer` as if it were live
    /// already.
    mutating func victim(selection: TabID?, makingRoomFor newcomer: TabID?) -> (
        tab: TabID, reason: TabReleaseReason
    )? {
        var sum = live.sum
        if let newcomer { sum.replace(.nothing, with: Weight(cost: buildCosts[newcomer] ?? 1)) }
        guard let reason = limits.broken(byCount: live.count + (newcomer == nil ? 0 : 1), sum: sum)
        else { return nil }
        return lowestRanked(selection: selection, mustFreeCost: reason == .costLimit).map {
            ($0, reason)
        }
    }

    /// Whether `newcomer` would fit within the limits if every evictable child were evicted.
    func canMakeRoom(for newcomer: TabID, selection: TabID?) -> Bool {
        var (count, sum) = (live.count + 1, live.sum)
        sum.replace(.nothing, with: Weight(cost: buildCosts[newcomer] ?? 1))
        for tab in live.candidates.oldestFirst where mayEvict(tab, selection: selection) {
            if limits.broken(byCount: count, sum: sum) == nil { break }
            count -= 1
            sum.replace(live.weight(of: tab), with: .nothing)
        }
        return limits.broken(byCount: count, sum: sum) == nil
    }

    mutating func nextEffect(selection: TabID?, appearance: AppearanceState) -> Effect? {
        while let (tab, reason) = requested.takeFirst(where: {
            !appearance.shows($0.tab) || $0.tab == selection
        }) {
            if live.contains(tab), mayEvict(tab, selection: selection) {
                return .evict(tab, reason)
            }
        }
        if appearance.motion == .still,
            let (tab, reason) = victim(selection: selection, makingRoomFor: nil)
        {
            return .evict(tab, reason)
        }
        return idle.nextEffect()
    }

    private func mayEvict(_ tab: TabID, selection: TabID?) -> Bool {
        tab != selection && !isProtected(tab) && !refused.contains(tab)
            && (preload?.plan.wants(tab) != true || preload?.tab == tab)
    }

    private mutating func lowestRanked(selection: TabID?, mustFreeCost: Bool) -> TabID? {
        var candidates: [EvictionCandidate] = []
        var next = live.candidates.oldest
        while let tab = next, candidates.count < AdaptiveRanking.candidateLimit {
            next = live.candidates.newer(than: tab)
            if isProtected(tab) { live.removeFromCandidates(tab) }
            let cost = live.weight(of: tab).cost
            guard mayEvict(tab, selection: selection), cost > 0 || !mustFreeCost else { continue }
            guard limits.learns, habits != nil else { return tab }
            // If the count limit is the one exceeded, any eviction helps equally, so every cost is
            // 1.
            candidates.append(EvictionCandidate(tab: tab, cost: mustFreeCost ? cost : 1))
        }
        return habits?.victim(among: candidates)
    }
}
