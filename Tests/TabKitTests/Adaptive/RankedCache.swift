@testable import TabKit

/// A count-limited cache that drives a ranking in the order that the coordinator does.
struct RankedCache {
    var limit: Int
    var isAdaptive = true
    var buildTime: (Int) -> Duration = { _ in .zero }
    var ranking = AdaptiveRanking()
    private(set) var builds = 0
    private(set) var timeSpent = Duration.zero
    var live: [TabID] = []

    mutating func visit(_ numbers: some Sequence<Int>) {
        for number in numbers where number != live.last?.number {
            let tab = TabID(number: number)
            let wasLive = live.contains(tab)
            if isAdaptive { ranking.recordVisit(to: tab, wasLive: wasLive, capacity: limit) }
            live.removeAll { $0 == tab }
            if live.count == limit {
                let victim = isAdaptive ? ranking.victim(among: live.map(\.number)) : live[0].number
                live.removeAll { $0.number == victim }
            }
            live.append(tab)
            if wasLive { continue }
            builds += 1
            timeSpent += buildTime(number)
            ranking.recordBuild(of: tab, taking: buildTime(number))
        }
    }

    mutating func relaunch() {
        live = []
        ranking = AdaptiveRanking(ranking.savedByNumber) { TabID(number: $0) }
    }
}

extension AdaptiveRanking {
    var savedByNumber: SavedHabits { saved { $0.number } }

    func victim(among numbers: [Int], costs: [Int: Int] = [:]) -> Int? {
        let candidates = numbers.map {
            EvictionCandidate(tab: TabID(number: $0), cost: costs[$0] ?? 1)
        }
        return victim(among: candidates)?.number
    }
}

/// Sequences of visits, by number.
enum VisitPattern {
    static func loop(over tabs: Int, count: Int) -> [Int] {
        (0..<count).map { $0 % tabs }
    }

    /// Seeded random visits among three tabs, which give way to three others every `period` visits.
    static func shifting(every period: Int, count: Int, seed: UInt64) -> [Int] {
        var state = seed
        var place = 0
        return (0..<count).map { step in
            state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            place = (place + 1 + Int(state >> 63)) % 3
            return step / period % 4 * 3 + place
        }
    }
}
