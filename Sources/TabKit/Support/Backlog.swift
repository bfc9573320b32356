/// A first-in, first-out queue that can also take an item from the middle. `InputQueue` keeps its
/// waiting commands in one, and it also serves for waiting events, evictions and closes.
///
/// Each item has a position, which counts the items appended before it and does not change when
/// others are removed. So a caller can resume a search at the position where it stopped.
struct Backlog<Item> {
    private var slots: [Item?] = []
    /// The position of `slots[0]`.
    private var base: Int = 0
    private var head: Int = 0
    private(set) var count: Int = 0

    var isEmpty: Bool { count == 0 }
    /// The position that the next item will get.
    var endPosition: Int { base + slots.count }

    mutating func append(_ item: Item) {
        slots.append(item)
        count += 1
    }

    mutating func popFirst() -> Item? { takeFirst { _ in true } }

    mutating func takeFirst(where isDue: (Item) -> Bool) -> Item? {
        var position = 0
        return isEmpty ? nil : take(from: &position, where: isDue)
    }

    /// Removes the first item at or after `position` that `isDue` accepts, and moves `position`
    /// past that item.
    mutating func take(from position: inout Int, where isDue: (Item) -> Bool) -> Item? {
        var index = max(position - base, head)
        while index < slots.count, slots[index].map(isDue) != true { index += 1 }
        guard index < slots.count else { return nil }
        position = base + index + 1
        count -= 1
        defer { trim() }
        return slots[index].take()
    }

    private mutating func trim() {
        while head < slots.count, slots[head] == nil { head += 1 }
        guard head * 2 > slots.count else { return }
        slots.removeFirst(head)
        (base, head) = (base + head, 0)
    }
}
