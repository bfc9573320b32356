/// Decides how to scroll a rebuilt list back to its stored position. It waits until the content has
/// loaded, and gives up if the person scrolls first. The hosts' `ScrollPositionKeeper` and
/// `ScrollTracker` each own one.
///
/// While `isWaiting` is true, a host must not overwrite the stored position, since the list has not
/// reached that position yet. If the stored item is missing, it may have been deleted or may load
/// later. So the list scrolls to a neighbouring item, and `isWaiting` stays true.
package struct ScrollRestoration<Item: Hashable & Codable> {
    /// The position that the list has yet to reach.
    package private(set) var pending: ScrollPlace<Item>?
    /// The offset that the list should have, unless the person or the app has scrolled it.
    private var expectedOffset: Double = 0
    /// Set while the stored item is missing: the neighbouring row that `nextRow` returned in its
    /// place, and whether `listDidReport` has accepted a top row since.
    private var neighbor: (row: Item, wasReported: Bool)?

    /// Starts out waiting to reach `place`. With nil, there is nothing to wait for.
    package init(to place: ScrollPlace<Item>?) {
        pending = place
    }

    /// Whether the list has yet to reach its stored position.
    package var isWaiting: Bool { pending != nil }

    /// Stops waiting, because the person has scrolled or the list has reached its stored position.
    package mutating func end() {
        pending = nil
    }

    // MARK: A list that reports its offset

    /// Stops waiting if something else has scrolled the list, such as VoiceOver or the app's own
    /// code. `limit` is the greatest offset that the content allows.
    package mutating func listDidMove(to offset: Double, limit: Double) {
        // When the content shrinks, the list's offset drops to `limit`. Expect that drop, so that
        // it is not mistaken for a scroll.
        let expected = max(min(expectedOffset, limit), 0)
        if abs(max(offset, 0) - expected) >= ScrollPlace<Item>.tolerance { end() }
        expectedOffset = expected
    }

    /// The offset to scroll to now, or nil to stay.
    ///
    /// - Parameters:
    ///   - itemStart: Where the pending item starts, or nil if it is not in the list.
    ///   - isNeighbor: Whether `itemStart` is that of a neighbour instead.
    ///   - limit: The greatest offset that the content allows.
    package mutating func nextOffset(itemStart: Double?, isNeighbor: Bool = false, limit: Double)
        -> Double?
    {
        guard let place = pending, let start = place.item == nil ? 0 : itemStart else { return nil }
        let wanted = isNeighbor ? start : start + place.offset
        let offset = max(min(wanted, limit), 0)
        // If only an offset was stored and the content is still too short, scroll to its end and go
        // on waiting. A list that loads in pages then loads its next page.
        let isReached = place.item != nil || wanted - offset < ScrollPlace<Item>.tolerance
        if isReached, !isNeighbor { end() }
        expectedOffset = offset
        return offset
    }

    // MARK: A list that reports its top row

    /// The row to scroll to, or nil to stay. The wait goes on until `listDidReport` confirms the
    /// position, since SwiftUI may ignore the scroll.
    package mutating func nextRow(among items: [Item]) -> Item? {
        guard let row = pending?.candidates.first(where: items.contains) else { return nil }
        if row != neighbor?.row { neighbor = row == pending?.item ? nil : (row, false) }
        return row
    }

    /// Handles the list's report that `row` is at the top edge. Stops waiting if `row` is the
    /// stored item, or if the report shows that the person has scrolled. `isFirst` says whether
    /// `row` is the list's first item.
    package mutating func listDidReport(_ row: Item, isFirst: Bool) {
        if row == pending?.item { return end() }
        // Layout can report the first row even though another row was asked for, so such a report
        // does not show that the person has scrolled.
        guard !isFirst else { return }
        // A neighbour near the end of the list can't scroll to the top edge. So the first report
        // after a scroll to a neighbour may name any row, and does not end the wait.
        if let neighbor, !neighbor.wasReported || row == neighbor.row {
            self.neighbor = (neighbor.row, true)
        } else {
            end()
        }
    }
}
