/// The tabs that are to be built ahead of use: those given to `preload(_:)`, and the neighbours of
/// the selection. `TabModel` owns it, and `MemoryManager` takes the tabs from it one at a time.
struct PreloadState {
    private(set) var includesNeighbors: Bool
    private var waiting: RecencyList = RecencyList()
    /// The tabs given to `preload(_:)` since `waiting` was last empty, whether or not they have
    /// been built. The app wants them all, so none is evicted to make room for another.
    private var group: Set<TabID> = []
    private var neighbors: [TabID] = []
    private var waitingNeighbors: [TabID] = []
    /// The selection that `neighbors` was worked out for.
    private var center: TabID?

    init(includesNeighbors: Bool = false) {
        self.includesNeighbors = includesNeighbors
    }

    var isIdle: Bool { !includesNeighbors && waiting.count == 0 }
    var hasWork: Bool { waiting.count > 0 || !waitingNeighbors.isEmpty }

    func wants(_ tab: TabID) -> Bool { group.contains(tab) || neighbors.contains(tab) }

    mutating func setIncludesNeighbors(_ isOn: Bool) {
        includesNeighbors = isOn
        listDidChange()
    }

    mutating func add(_ tab: TabID) {
        if waiting.count == 0 { group = [] }
        group.insert(tab)
        if !waiting.contains(tab) { waiting.makeNewest(tab) }
    }

    mutating func selectionDidRest(on tab: TabID, in list: TabList) {
        guard includesNeighbors, tab != center else { return }
        neighbors = list.neighbors(of: tab)
        (center, waitingNeighbors) = (tab, neighbors)
    }

    mutating func listDidChange() {
        (neighbors, waitingNeighbors, center) = ([], [], nil)
    }

    mutating func forget(_ tab: TabID) {
        waiting.remove(tab)
        group.remove(tab)
    }

    /// Cancels every waiting preload. Neighbours are preloaded again after the selection changes.
    mutating func cancel() {
        (waiting, group, neighbors, waitingNeighbors) = (RecencyList(), [], [], [])
    }

    mutating func next() -> TabID? {
        if let tab = waiting.oldest {
            waiting.remove(tab)
            return tab
        }
        group = []
        return waitingNeighbors.isEmpty ? nil : waitingNeighbors.removeFirst()
    }
}
