/// A list's scroll position, as it is stored in a scope's state. The hosts' `ScrollPositionKeeper`
/// and `ScrollTracker` write it, and restore it with a `ScrollRestoration`.
package struct ScrollPlace<Item: Hashable & Codable>: Hashable, Codable {
    /// The item at the top edge, if the list's items have identities.
    package let item: Item?
    /// How far the top edge was past the start of `item`, or of the content if there is no item.
    package let offset: Double
    /// Some items around `item`, nearest first, to scroll to if `item` is deleted. Nil if there are
    /// none.
    package let neighbors: [Item]?

    /// Creates the position of a list whose top edge is `offset` past the start of `item`.
    package init(item: Item, offset: Double = 0) {
        (self.item, self.offset, neighbors) = (item, offset.isFinite ? offset : 0, nil)
    }

    /// Creates the position of a list that is scrolled by `offset`, with `item` at its top edge if
    /// that is known.
    ///
    /// Returns nil for a list at the very top, so that the list starts at the top again and shows
    /// any newer items when the person returns. `neighbor(n)` gives the item `n` places after the
    /// top item, or before it if `n` is negative.
    package init?(
        offset: Double, item: (id: Item, start: Double)?, neighbor: (Int) -> Item? = { _ in nil }
    ) {
        guard offset.isFinite, offset >= Self.tolerance else { return nil }
        self.item = item?.id
        self.offset = offset - (item?.start ?? 0)
        // The distances double, so that a neighbour is likely to remain after several adjacent
        // items have been deleted.
        let found = item == nil ? [] : [1, -1, 2, -2, 4, -4, 8, -8].compactMap(neighbor)
        neighbors = found.isEmpty ? nil : found
    }

    /// Creates the position of a list that is measured in rows, with `items[index]` at its top
    /// edge.
    package init?(at index: Int, of items: [Item]) {
        self.init(offset: Double(index), item: (items[index], Double(index))) {
            items.indices.contains(index + $0) ? items[index + $0] : nil
        }
    }

    /// The items to scroll back to, best first.
    package var candidates: [Item] { item.map { [$0] + (neighbors ?? []) } ?? [] }

    /// The smallest difference between two offsets that is treated as a scroll. Smaller differences
    /// are ignored, since layout rounds offsets to pixels.
    static var tolerance: Double { 1 }
}

/// Lets `StateStore.forgetScrollPlaces()` recognize a `ScrollPlace` of any type of item.
protocol AnyScrollPlace: Incidental {}

extension ScrollPlace: AnyScrollPlace {}
