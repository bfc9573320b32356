import Testing

@testable import TabKit

@Suite struct AdaptiveRankingTests {
    /// Tabs 0, 1 and 2 were each visited once, in that order, and 3 is selected.
    private func ranking(buildTimes: [Int: Duration] = [:]) -> AdaptiveRanking {
        var cache = RankedCache(limit: 4, buildTime: { buildTimes[$0] ?? .zero })
        cache.visit(0...3)
        return cache.ranking
    }

    @Test func withNoHabitsTheLeastRecentlyUsedGoes() {
        #expect(AdaptiveRanking().victim(among: [Int]()) == nil)
        #expect(AdaptiveRanking().victim(among: [7, 2, 5]) == 7)
        #expect(ranking().victim(among: [0, 1, 2]) == 0)
    }

    @Test func aSlowTabIsKeptOverAQuickOne() {
        #expect(ranking(buildTimes: [0: .milliseconds(50)]).victim(among: [0, 1, 2]) == 1)
    }

    @Test func buildsUnderAMillisecondCountAsEqual() {
        let noisy = ranking(buildTimes: [
            0: .microseconds(999), 1: .nanoseconds(1), 2: .seconds(-1),
        ])

        #expect(noisy.savedByNumber == ranking().savedByNumber)
    }

    @Test(arguments: [20, Int.max]) func aHeavyTabGoesBeforeALightOne(cost: Int) {
        #expect(ranking().victim(among: [0, 1, 2], costs: [2: cost]) == 2)
    }

    @Test func aTabThatCostsNothingCanStillGo() {
        #expect(ranking().victim(among: [0, 1, 2], costs: [0: 0]) == 0)
    }

    @Test func aLoopIsRebuiltFarLessThanByRecency() {
        var adaptive = RankedCache(limit: 4)
        var recency = RankedCache(limit: 4, isAdaptive: false)

        adaptive.visit(VisitPattern.loop(over: 5, count: 300))
        recency.visit(VisitPattern.loop(over: 5, count: 300))

        #expect(recency.builds == 300)
        #expect(adaptive.builds < 120)
    }

    @Test func theRouteToATabTellsWhatComesNext() {
        var cache = RankedCache(limit: 4)
        for _ in 0..<20 { cache.visit([0, 1, 0, 2, 0, 3]) }

        cache.visit([0, 1, 0])

        #expect(cache.ranking.victim(among: [2, 3]) == 3)
    }

    @Test func whatIsLearntIsBoundedWhateverTheNumberOfTabs() {
        var cache = RankedCache(limit: 3)

        cache.visit(0..<700)

        let saved = cache.ranking.savedByNumber
        #expect(saved.visits == Array(444..<700))
        #expect(saved.builds.map(\.tab) == Array(444..<700))
    }

    @Test func buildTimesOfTabsNoLongerVisitedAreDropped() {
        var times = BuildTimes()

        for number in 0..<2_000 {
            times.record(1, for: TabID(number: number))
            times.trim(keeping: [TabID(number: 0)])
        }

        #expect(times[TabID(number: 0)] == 1)
        #expect((0..<2_000).compactMap { times[TabID(number: $0)] }.count <= 512)
    }

    @Test func aReusedSlotInheritsNothing() {
        var ranking = ranking(buildTimes: [2: .seconds(1)])

        ranking.forget(TabID(number: 2))
        #expect(ranking.victim(among: [0, 1, 2]) == 2)
        ranking.recordVisit(to: TabID(number: 2), wasLive: false, capacity: 4)

        #expect(ranking.savedByNumber.visits == [0, 1, 3, 2])
        #expect(ranking.savedByNumber.builds.map(\.tab) == [0, 1, 3])
        #expect(ranking.savedByNumber.debt == 0)
    }
}
