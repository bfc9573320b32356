/// What an `Account` must remember about saving and merging, besides what its `TabRecord`s hold.
@MainActor
struct SavedRemainder<Kind: TabKind> {
    /// A tab that was transferred to another coordinator. This account goes on saving the tab until
    /// the other coordinator has stored it.
    struct Lent {
        let record: TabRecord<Kind>
        /// Becomes nil once the other coordinator's storage has the tab.
        weak var receipt: AnyObject?
    }

    /// The saved tabs whose kind this version of the app can't decode, oldest first.
    /// `Account.archive()` saves them again. If such a tab was closed, `closedAt` is the position
    /// that it had in the bar.
    var unreadable: [(entry: TabArchive.Entry, closedAt: Int?)] = []
    var lent: [Lent] = []
    /// The tabs that were in the bar of the restored snapshot, in order. While the app has listed
    /// no tabs, a save writes this order, so that the saved bar is not lost.
    var list: [TabID] = []
    /// The archive that was merged last, kept only until a child is built. If the app sets
    /// `restoresKinds` or raises `recentlyClosedLimit` in that time, `Snapshots.mergeAgain()`
    /// merges the archive again.
    var lastRestored: TabArchive?
    /// The tabs that were added to the list since the launch, the last `restore` or the last
    /// `snapshot()`. With `restoresKinds`, merging saved tabs keeps these listed, even if the saved
    /// list lacks them.
    var opened: Set<TabID> = []
    /// Whether a late read may still come. That is so if the storage has not been read yet, or was
    /// empty when it was read and may be filled later.
    var awaitsRead: Bool = false
    var hasReportedOverflow: Bool = false
    /// The tabs whose state was erased while `awaitsRead` or `lastRestored` was set. A late read,
    /// or merging `lastRestored` again, must not bring them back.
    private(set) var erased: Set<Kind> = []

    mutating func tabWasErased(_ kind: Kind) {
        if awaitsRead || lastRestored != nil { erased.insert(kind) }
    }

    mutating func forget(_ tab: TabID) {
        opened.remove(tab)
        list.removeAll { $0 == tab }
    }

    /// Call this when a child is built. It drops `lastRestored`, and also `erased` unless a late
    /// read may still come. Returns the dropped values, so that they are freed after this mutation
    /// ends: their `deinit` may call the coordinator.
    @discardableResult
    mutating func noMergeIsLeft() -> (TabArchive?, Set<Kind>) {
        (lastRestored.take(), awaitsRead ? [] : swapOut(&erased, for: []))
    }
}
