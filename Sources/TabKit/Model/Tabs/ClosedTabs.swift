/// The tabs that can be reopened, and where each stood in the bar.
struct ClosedTabs {
    private(set) var order: RecencyList = RecencyList()
    private var positions: [TabID: Int] = [:]

    func position(of tab: TabID) -> Int? { positions[tab] }

    /// The tab to forget next, so that no more than `limit` are kept.
    func surplus(over limit: Int) -> TabID? { order.count > limit ? order.oldest : nil }

    mutating func add(_ tab: TabID, from position: Int) {
        order.makeNewest(tab)
        positions[tab] = position
    }

    mutating func remove(_ tab: TabID) {
        order.remove(tab)
        positions[tab] = nil
    }
}
