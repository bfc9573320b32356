/// An `Account` of any kind of tab, as the tab that it is nested in sees it.
@MainActor
protocol AnyAccount: AnyObject {
    /// Whether the person has chosen or written anything.
    var isWritten: Bool { get }
    /// Whether its coordinator has a reset waiting, after which none of it may be stored.
    var isDoomed: Bool { get }

    func archive() -> TabArchive
    /// Merges while it has no children. With nil, nothing was saved.
    func mergeAlone(_ archive: TabArchive?, keeping: Keeping)
}

/// The part of a tab's state that is a nested coordinator's. The coordinator only borrows it.
@MainActor
final class NestedState {
    /// Nil until a coordinator has taken up what was saved.
    var account: (any AnyAccount)?
    /// Merges through the coordinator, while one is nested here and may have children.
    var mergeLive: (@MainActor (TabArchive) -> Void)?
    private let saved: TabArchive?

    init(saved: TabArchive) {
        self.saved = saved
    }

    init(_ account: any AnyAccount) {
        (self.account, saved) = (account, nil)
    }

    var archive: TabArchive? { account?.isDoomed == true ? nil : account?.archive() ?? saved }

    func merge(_ archive: TabArchive?, keeping: Keeping) {
        guard let mergeLive, let archive else {
            account?.mergeAlone(archive, keeping: keeping == .nothing ? .nothing : .writing)
            return
        }
        mergeLive(archive)
    }

    /// Nil if a new coordinator would be the same, so that unused ones don't pile up in the file.
    func encoded(_ pass: SavePass) -> SavedTabs? {
        guard let archive else { return nil }
        let body = archive.encoded(pass)
        return archive.isAsNew && body.tabs.allSatisfy(\.state.isEmpty) ? nil : body
    }
}
