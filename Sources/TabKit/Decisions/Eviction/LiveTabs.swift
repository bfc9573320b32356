/// The tabs that have a child, in order of use, with the `Weight` of each. `EvictionState` owns it.
struct LiveTabs {
    private struct Entry {
        var weight: Weight = Weight()
        /// Higher for a later use.
        var rank: Int = 0
    }

    /// The live tabs to consider for eviction. When `EvictionState` finds a tab here that is pinned
    /// or has an eviction hold, it calls `removeFromCandidates`, so that later searches need not
    /// skip that tab again.
    private(set) var candidates: RecencyList = RecencyList()
    private(set) var sum: WeightSum = WeightSum()
    private var entries: [TabID: Entry] = [:]
    private var latestRank: Int = 0

    var count: Int { entries.count }

    func contains(_ tab: TabID) -> Bool { entries[tab] != nil }
    func weight(of tab: TabID) -> Weight { entries[tab]?.weight ?? .nothing }

    mutating func admit(_ tab: TabID, asNewest: Bool) {
        latestRank += 1
        entries[tab] = Entry(rank: asNewest ? latestRank : -latestRank)
        candidates.insert(tab, before: asNewest ? nil : candidates.oldest)
        sum.replace(.nothing, with: Weight())
    }

    mutating func touch(_ tab: TabID) {
        guard let index = entries.index(forKey: tab) else { return }
        latestRank += 1
        entries.values[index].rank = latestRank
        candidates.makeNewest(tab)
    }

    mutating func weigh(_ tab: TabID, _ weight: Weight) {
        guard let old = entries[tab]?.weight else { return }
        sum.replace(old, with: weight)
        entries[tab]?.weight = weight
    }

    mutating func remove(_ tab: TabID) {
        guard let entry = entries.removeValue(forKey: tab) else { return }
        sum.replace(entry.weight, with: .nothing)
        candidates.remove(tab)
    }

    mutating func removeFromCandidates(_ tab: TabID) {
        candidates.remove(tab)
    }

    /// Undoes `removeFromCandidates`. The tab's position in `candidates` depends on its last use.
    mutating func returnToCandidates(_ tab: TabID) {
        guard let rank = entries[tab]?.rank, !candidates.contains(tab) else { return }
        let isNewest = candidates.newest.flatMap { entries[$0]?.rank } ?? .min < rank
        let newer = isNewest ? nil : candidates.oldestFirst.first { entries[$0]?.rank ?? 0 > rank }
        candidates.insert(tab, before: newer)
    }
}
