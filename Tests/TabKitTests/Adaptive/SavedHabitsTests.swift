import Foundation
import Testing

@testable import TabKit

@Suite struct SavedHabitsTests {
    private func trainedRanking() -> AdaptiveRanking {
        var cache = RankedCache(limit: 3, buildTime: { .milliseconds(10 + $0) })
        cache.visit(VisitPattern.loop(over: 5, count: 50))
        return cache.ranking
    }

    @Test func habitsSurviveJSONAndPropertyLists() throws {
        let original = trainedRanking()
        let saved = original.savedByNumber

        let json = try JSONDecoder().decode(SavedHabits.self, from: JSONEncoder().encode(saved))
        let plist = try PropertyListDecoder().decode(
            SavedHabits.self, from: PropertyListEncoder().encode(saved))
        let restored = AdaptiveRanking(json) { TabID(number: $0) }

        #expect(plist == saved)
        #expect(restored.savedByNumber == saved)
        #expect(original.victim(among: [0, 1, 2]) == 2)
        #expect(restored.victim(among: [0, 1, 2]) == 2)
    }

    @Test func theStoredFormatIsRead() throws {
        let stored = """
            {"visits": [0, 1, 2, 0], "builds": [{"tab": 1, "seconds": 0.5}, {"tab": 2, "seconds": 2}],
             "trust": [0.125, 0.25, 0.5, 0.125], "debt": -3}
            """
        let saved = try JSONDecoder().decode(SavedHabits.self, from: Data(stored.utf8))

        let restored = AdaptiveRanking(saved) { $0 == 2 ? nil : TabID(number: $0 + 10) }

        #expect(
            restored.savedByNumber
                == SavedHabits(
                    visits: [10, 11, 10], builds: [.init(tab: 11, seconds: 0.5)],
                    trust: [0.125, 0.25, 0.5, 0.125], debt: -3))
    }

    @Test func aTabWithNoIndexIsLeftOut() {
        let saved = trainedRanking().saved { $0.number < 2 ? 1 - $0.number : nil }

        #expect(saved.visits == (0..<20).map { 1 - $0 % 2 })
        #expect(saved.builds.map(\.tab) == [0, 1])
    }

    @Test func habitsPayOffThroughFrequentRelaunches() {
        var cache = RankedCache(limit: 4)

        for _ in 0..<10 {
            cache.visit(VisitPattern.loop(over: 5, count: 20))
            cache.relaunch()
        }

        // Least-recently-used builds on all 200 visits.
        #expect(cache.builds < 120)
    }

    @Test(
        arguments: [.nan, .infinity, -.infinity, -1, 0, 1e-300, Double.greatestFiniteMagnitude],
        [0, 4, 9])
    func nonsenseIsRestoredAsSomethingUsable(number: Double, trustCount: Int) {
        let indexes =
            [.min, -1, .max] + VisitPattern.loop(over: 7, count: 1_000) + [-1, .max, 2, 2]
        let saved = SavedHabits(
            visits: indexes, builds: indexes.map { .init(tab: $0, seconds: number) },
            trust: Array(repeating: number, count: trustCount), debt: number)
        var cache = RankedCache(limit: 3)
        cache.ranking = AdaptiveRanking(saved) { $0 < 5 ? TabID(number: $0) : nil }

        cache.visit(VisitPattern.loop(over: 5, count: 10))

        let resaved = cache.ranking.savedByNumber
        #expect(cache.live.count == 3)
        #expect(resaved.visits.count <= VisitForecast.visitLimit)
        #expect(Set(resaved.visits) == Set(0..<5))
        #expect(Clues(resaved.trust) != nil)
        // The JSON encoder refuses a number that is not finite.
        #expect(throws: Never.self) { try JSONEncoder().encode(resaved) }
    }
}
