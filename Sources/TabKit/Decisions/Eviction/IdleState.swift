/// Tracks when each hidden child was last used, and when the timer for the policy's idle limit must
/// fire next. `EvictionState` owns it.
struct IdleState {
    /// The least wait before a host that has refused an eviction is asked again.
    private static let retryPause: Duration = .seconds(1)

    private var lastUses: [TabID: Duration] = [:]
    private var limit: Duration?
    /// The tabs that have not reached the idle limit, in order of last use. It is empty while there
    /// is no limit.
    private var watched: RecencyList = RecencyList()
    /// The tabs whose eviction the host has refused, and when to ask again. This is used only if
    /// `limit` is shorter than `retryPause`. With a longer limit, `hostDidRefuse` restarts the
    /// tab's idle time, which delays the next try for long enough.
    private var retry: (time: Duration, tabs: [TabID])?
    private var deadline: Duration?
    /// The deadline that the runtime's timer was last set to.
    private var armedDeadline: Duration?

    func hasExpired(_ tab: TabID, at now: Duration) -> Bool {
        limit.map { lastUse(of: tab) + $0 <= now } ?? false
    }

    private func lastUse(of tab: TabID) -> Duration { lastUses[tab] ?? .zero }

    mutating func limitDidChange(to limit: Duration?, live: [TabID]) {
        self.limit = limit
        (watched, retry, deadline) = (RecencyList(), nil, nil)
        guard limit != nil else { return }
        for tab in live.sorted(by: { lastUse(of: $0) < lastUse(of: $1) }) {
            watched.makeNewest(tab)
        }
    }

    mutating func tabWasUsed(_ tab: TabID, at now: Duration) {
        lastUses[tab] = now
        guard let limit else { return }
        watched.makeNewest(tab)
        deadline = min(deadline ?? now + limit, now + limit)
    }

    mutating func hostDidRefuse(_ tab: TabID, at now: Duration) {
        guard let limit, limit < Self.retryPause else { return tabWasUsed(tab, at: now) }
        let time = retry?.time ?? now + Self.retryPause
        if retry == nil { retry = (time, []) }
        retry?.tabs.append(tab)
        deadline = min(deadline ?? time, time)
    }

    mutating func childWasReleased(_ tab: TabID) {
        lastUses[tab] = nil
        watched.remove(tab)
    }

    /// Returns the tabs that have reached the idle limit and stops watching them. It also sets
    /// `deadline` to the time at which the next tab is due.
    mutating func sweep(at now: Duration) -> [TabID] {
        guard let limit else { return [] }
        var due = retry?.time ?? now <= now ? retry.take()?.tabs ?? [] : []
        while let tab = watched.oldest, hasExpired(tab, at: now) {
            watched.remove(tab)
            due.append(tab)
        }
        deadline = [watched.oldest.map { lastUse(of: $0) + limit }, retry?.time].compactMap(\.self)
            .min()
        return due.filter { hasExpired($0, at: now) }
    }

    mutating func nextEffect() -> Effect? {
        if watched.count == 0, retry == nil { deadline = nil }
        guard deadline != armedDeadline else { return nil }
        armedDeadline = deadline
        return .setIdleTimer(deadline)
    }
}
