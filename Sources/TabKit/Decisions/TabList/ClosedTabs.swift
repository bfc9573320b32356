/// The tabs that can be reopened, and the position in the bar of each. `TabModel` owns it.
///
/// A stored position is where the tab would go if every tab that was closed after it were reopened
/// first. Each edit of the list updates the positions to keep that true. So the tabs return to
/// their old order, in whatever order they are reopened.
struct ClosedTabs {
    /// Oldest first.
    private(set) var entries: [(tab: TabID, position: Int)] = []
    private var members: Set<TabID> = []

    func contains(_ tab: TabID) -> Bool { members.contains(tab) }

    /// The oldest closed tab if there are more than `limit`, for the caller to forget.
    func surplus(over limit: Int) -> TabID? { entries.count > limit ? entries.first?.tab : nil }

    /// Records a closed tab and the position that it had. Call this after removing the tab from the
    /// list.
    mutating func add(_ tab: TabID, from position: Int) {
        remove(tab)
        members.insert(tab)
        // A position from a snapshot can be any number. Clamp it, so that later sums can't
        // overflow.
        entries.append((tab, min(max(position, 0), .max / 2)))
    }

    /// Removes `tab` from the closed tabs, and returns its position in the present list.
    mutating func reopen(_ tab: TabID) -> Int? {
        guard members.remove(tab) != nil, let index = entries.lastIndex(where: { $0.tab == tab })
        else { return nil }
        var position = entries.remove(at: index).position
        for newer in index..<entries.count {
            if entries[newer].position < position {
                position -= 1
            } else {
                entries[newer].position += 1
            }
        }
        return position
    }

    mutating func remove(_ tab: TabID) {
        guard members.remove(tab) != nil, let index = entries.firstIndex(where: { $0.tab == tab })
        else { return }
        shift(entries[..<index].indices, by: -1, around: entries.remove(at: index).position)
    }

    /// Updates the stored positions after a tab was inserted in the list. A closed tab that stood
    /// at the same position will reopen before the inserted tab.
    mutating func listDidInsert(at position: Int) {
        shift(entries.indices, by: 1, around: position)
    }

    /// Updates the stored positions after a tab has left `position` without being closed, as in a
    /// move or a transfer.
    mutating func listDidRemove(at position: Int) {
        shift(entries.indices, by: -1, around: position)
    }

    private mutating func shift(_ range: Range<Int>, by step: Int, around start: Int) {
        var position = start
        for index in range.reversed() {
            if position < entries[index].position {
                entries[index].position += step
            } else {
                position += 1
            }
        }
    }
}
