import Testing

@testable import TabKit

@Suite struct RecencySafeguardTests {
    private let tab = TabID(number: 0)

    @Test(arguments: [3, 4], [10, 100]) func shiftingHabitsCostAtMostFifteenExtraBuilds(
        limit: Int, period: Int
    ) {
        let visits = VisitPattern.shifting(every: period, count: 2_000, seed: UInt64(limit))
        var adaptive = RankedCache(limit: limit)
        var recency = RankedCache(limit: limit, isAdaptive: false)

        adaptive.visit(visits)
        recency.visit(visits)

        #expect(adaptive.builds <= recency.builds + 15)
    }

    @Test func manyQuickRebuildsThatSpareASlowOneAreNoDebt() {
        let visits = VisitPattern.shifting(every: 10, count: 600, seed: 1)
        let buildTime: (Int) -> Duration = { .milliseconds($0 == 0 ? 500 : 1) }
        var adaptive = RankedCache(limit: 3, buildTime: buildTime)
        var recency = RankedCache(limit: 3, isAdaptive: false, buildTime: buildTime)

        adaptive.visit(visits)
        recency.visit(visits)

        #expect(adaptive.builds > recency.builds + 15)
        #expect(adaptive.timeSpent < recency.timeSpent / 2)
    }

    @Test func theForecastGetsAnotherTryAfterATakeover() {
        var safeguard = RecencySafeguard(debt: 8.5)
        #expect(safeguard.prefersRecency)

        for step in 0..<300 {
            safeguard.recordVisit(
                to: TabID(number: step % 2), wasLive: false, capacity: 1, stake: 1)
        }

        #expect(!safeguard.prefersRecency)
    }

    @Test(arguments: [true, false]) func onlyARankedEvictionIsHeldAgainstIt(isRanked: Bool) {
        var cache = RankedCache(limit: 3)
        cache.visit([0, 1])

        if !isRanked { cache.ranking.recordUnrankedEviction(of: tab) }
        cache.ranking.recordVisit(to: tab, wasLive: false, capacity: 3)

        #expect(cache.ranking.savedByNumber.debt.rounded() == (isRanked ? 1 : 0))
    }

    @Test func aLowerCapacityAppliesAtOnce() {
        var safeguard = RecencySafeguard()
        for number in 0..<10 {
            safeguard.recordVisit(to: TabID(number: number), wasLive: false, capacity: 10, stake: 1)
        }

        safeguard.recordVisit(to: tab, wasLive: true, capacity: 2, stake: 1)
        safeguard.recordVisit(to: TabID(number: 8), wasLive: true, capacity: 2, stake: 1)

        #expect(safeguard.debt == -1)
    }
}
