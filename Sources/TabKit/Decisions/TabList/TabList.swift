/// The tabs in the bar, in order, and which of them are actions and so can't be selected.
/// `TabModel` owns it.
struct TabList {
    private struct Entry {
        /// A sort key that increases along the bar. An inserted tab gets a rank between those of
        /// its neighbours, so that no other entry has to change.
        var rank: Double
        let isSelectable: Bool
    }

    private(set) var order: [TabID]
    private var entries: [TabID: Entry] = [:]

    init(_ order: [TabID] = [], actions: Set<TabID> = []) {
        self.order = order
        for (position, tab) in order.enumerated() {
            entries[tab] = Entry(rank: Double(position), isSelectable: !actions.contains(tab))
        }
    }

    var firstSelectable: TabID? { order.first(where: canSelect) }

    func contains(_ tab: TabID) -> Bool { entries[tab] != nil }
    func canSelect(_ tab: TabID) -> Bool { entries[tab]?.isSelectable == true }
    func precedes(_ first: TabID, _ second: TabID) -> Bool { rank(of: first) < rank(of: second) }

    func position(of tab: TabID) -> Int? {
        contains(tab) ? order.firstIndex(sortedBy: { !precedes($0, tab) }) : nil
    }

    /// The tabs beside `tab` that can be selected, the next one first.
    func neighbors(of tab: TabID) -> [TabID] {
        guard let position = position(of: tab) else { return [] }
        let next = order[(position + 1)...].first(where: canSelect)
        let previous = order[..<position].last(where: canSelect)
        return [next, previous].compactMap(\.self)
    }

    /// Adds `tab`, which must not be in the list. Returns its position: `index`, clamped to the
    /// list.
    mutating func insert(_ tab: TabID, at index: Int, isSelectable: Bool) -> Int {
        let position = min(max(index, 0), order.count)
        let before = position > 0 ? rank(of: order[position - 1]) : nil
        let after = position < order.count ? rank(of: order[position]) : nil
        let (low, high) = (before ?? (after ?? 1) - 2, after ?? (before ?? -1) + 2)
        let rank = (low + high) / 2
        order.insert(tab, at: position)
        entries[tab] = Entry(rank: rank, isSelectable: isSelectable)
        // Each insertion at one spot halves the gap, until no `Double` is left between the two
        // neighbours' ranks. Renumber all the tabs when that happens.
        if rank == low || rank == high {
            for (position, tab) in order.enumerated() { entries[tab]?.rank = Double(position) }
        }
        return position
    }

    mutating func remove(_ tab: TabID) -> Int? {
        guard let position = position(of: tab) else { return nil }
        order.remove(at: position)
        entries[tab] = nil
        return position
    }

    private func rank(of tab: TabID) -> Double { entries[tab]?.rank ?? .infinity }
}

extension Array {
    /// Finds by binary search the first index at which `isReached` is true, or else returns
    /// `count`. `isReached` must also be true for every later element.
    func firstIndex(sortedBy isReached: (Element) -> Bool) -> Int {
        var (low, high) = (0, count)
        while low < high {
            let middle = (low + high) / 2
            if isReached(self[middle]) { high = middle } else { low = middle + 1 }
        }
        return low
    }
}
