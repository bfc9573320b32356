/// The two facts about a child that the memory policy needs: its cost, and whether an eviction hold
/// or a pop guard prevents its eviction.
///
/// A child's weight includes those of its screens, sheets and nested coordinators. `ChildLifetime`
/// reports the weight, and `LiveTabs` records it.
struct Weight: Equatable {
    static let nothing: Weight = Weight(cost: 0)
    /// What an eviction hold or a pop guard adds to a child's weight.
    static let hold: Weight = Weight(cost: 0, isHeld: true)

    var cost: Int = 1
    var isHeld: Bool = false
}

/// A running total of `Weight`s, for `LiveTabs` and `ChildWeight`. The cost is stored in two
/// machine words, `low` and `high`, so that it stays exact even above `Int.max`.
struct WeightSum {
    private var low: UInt = 0
    private var high: Int = 0
    private var heldCount: Int = 0

    var total: Weight { Weight(cost: high > 0 ? .max : Int(clamping: low), isHeld: heldCount > 0) }

    func exceeds(_ limit: Int) -> Bool { high > 0 || low > UInt(limit) }

    mutating func replace(_ old: Weight, with new: Weight) {
        let (difference, borrows) = low.subtractingReportingOverflow(UInt(old.cost))
        let (sum, carries) = difference.addingReportingOverflow(UInt(new.cost))
        low = sum
        high += (carries ? 1 : 0) - (borrows ? 1 : 0)
        heldCount += (new.isHeld ? 1 : 0) - (old.isHeld ? 1 : 0)
    }
}
