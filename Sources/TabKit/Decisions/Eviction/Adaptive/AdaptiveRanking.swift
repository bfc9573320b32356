/// Implements `TabEvictionRanking.adaptive` for `EvictionState`. It picks the tab whose eviction is
/// expected to waste the least rebuild time for the memory that it frees.
struct AdaptiveRanking {
    /// The most candidates to pass to `victim(among:)`, so that it stays fast with any number of
    /// tabs.
    static let candidateLimit: Int = 16

    private var forecast: VisitForecast = VisitForecast()
    private var buildTimes: BuildTimes = BuildTimes()
    private var safeguard: RecencySafeguard = RecencySafeguard()

    /// Learns from a change of selection. Call it before any `victim(among:)` for that switch.
    ///
    /// - Parameters:
    ///   - tab: The tab being selected.
    ///   - wasLive: Whether its child existed.
    ///   - capacity: How many children the policy has room for, the selected one included.
    mutating func recordVisit(to tab: TabID, wasLive: Bool, capacity: Int) {
        safeguard.recordVisit(
            to: tab, wasLive: wasLive, capacity: capacity, stake: buildTimes.relativeTime(of: tab))
        forecast.recordVisit(to: tab)
    }

    mutating func recordBuild(of tab: TabID, taking duration: Duration) {
        buildTimes.record(duration / .seconds(1), for: tab)
        buildTimes.trim(keeping: forecast.visits)
    }

    /// Notes a release that the ranking did not choose, such as one under memory pressure, so that
    /// `RecencySafeguard` does not blame the forecast for the rebuild.
    mutating func recordUnrankedEviction(of tab: TabID) {
        safeguard.remove(tab)
    }

    /// The tab to evict. `candidates` come least recently used first, and ties go to the first.
    func victim(among candidates: [EvictionCandidate]) -> TabID? {
        if safeguard.prefersRecency { return candidates.first?.tab }
        return candidates.lazy
            .map { (tab: $0.tab, worth: worth(of: $0)) }
            .min { $0.worth < $1.worth }?.tab
    }

    /// Erases what was learnt about a tab that has been forgotten.
    mutating func forget(_ tab: TabID) {
        forecast.forget(tab)
        buildTimes.forget(tab)
        safeguard.remove(tab)
    }

    private func worth(of candidate: EvictionCandidate) -> Double {
        // A cost of zero counts as one, to avoid a division by zero.
        forecast.demand(for: candidate.tab) * buildTimes.relativeTime(of: candidate.tab)
            / Double(max(candidate.cost, 1))
    }
}

extension AdaptiveRanking {
    /// Restores what a snapshot has stored. `tab` maps an index in the snapshot to its tab, or to
    /// nil if the app has no such tab any more.
    init(_ saved: SavedHabits, tab: (Int) -> TabID?) {
        func existingTab(at index: Int) -> TabID? { index < 0 ? nil : tab(index) }

        forecast = VisitForecast(
            visits: saved.visits.suffix(VisitForecast.visitLimit).compactMap(existingTab),
            trust: Clues(saved.trust))
        for build in saved.builds.prefix(VisitForecast.visitLimit) {
            guard let built = existingTab(at: build.tab) else { continue }
            buildTimes.record(build.seconds, for: built)
        }
        safeguard = RecencySafeguard(debt: saved.debt)
    }

    /// Returns what has been learnt, in the form that a snapshot stores. `index` gives a tab's
    /// index in the snapshot, or nil to leave the tab out.
    func saved(index: (TabID) -> Int?) -> SavedHabits {
        let builds: [SavedHabits.Build] = Set(forecast.visits).compactMap { tab in
            guard let index = index(tab), let seconds = buildTimes[tab] else { return nil }
            return SavedHabits.Build(tab: index, seconds: seconds)
        }
        return SavedHabits(
            visits: forecast.visits.compactMap(index), builds: builds.sorted { $0.tab < $1.tab },
            trust: forecast.trust.values, debt: safeguard.debt)
    }
}
