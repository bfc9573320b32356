/// What the memory policy must know of one child: the sum of its own `memoryCost`, its holds
/// against eviction, and the weights of the screens and coordinators inside it. `ChildLifetime`
/// owns this value, and reports each change of `total` to its `ScopeOwner`.
struct ChildWeight {
    private(set) var ownCost: Int = 0
    private var sum: WeightSum = WeightSum()

    init(ownCost: Int) {
        setOwnCost(ownCost)
    }

    var total: Weight { sum.total }

    mutating func setOwnCost(_ cost: Int) {
        sum.replace(Weight(cost: exchange(&ownCost, with: cost)), with: Weight(cost: cost))
    }

    mutating func replacePart(_ old: Weight, with new: Weight) {
        sum.replace(old, with: new)
    }
}
