/// An `Account` without its type of kind, so that `NestedState` can hold a nested coordinator's
/// account.
@MainActor
protocol AnyAccount: AnyObject {
    /// Whether the person or the app has asked for a tab since the launch.
    var wasChosen: Bool { get }
    /// The state of each of the account's tabs, and of its root scope.
    var stores: [StateStore] { get }
    /// Whether a reset of the account's coordinator is waiting or under way. The account is about
    /// to be erased, so `NestedState` leaves it out of any save.
    var isDoomed: Bool { get }

    func archive() -> TabArchive
    /// Merges `archive` into an account that has no live children. `archive` is nil if nothing was
    /// saved.
    func mergeAlone(_ archive: TabArchive?, keeping: Keeping)
}

/// The `NestedCoordinator` that is using a `NestedState`. It may have live children, so a merge
/// must go through it and not straight to the account.
@MainActor
protocol Borrower: AnyObject {
    func merge(_ archive: TabArchive)
}

/// The state of one nested coordinator, as part of the `StateStore` of the tab or screen around it.
///
/// The store owns this object, and the coordinator only borrows it, so the state outlives the
/// coordinator.
@MainActor
final class NestedState {
    /// Nil while the state exists only in `saved`, until a coordinator is nested under this key.
    var account: (any AnyAccount)?
    /// The coordinator that is using `account` at present, and so may have live children.
    weak var borrower: (any Borrower)?
    private let saved: TabArchive?

    init(saved: TabArchive) {
        self.saved = saved
    }

    init(_ account: any AnyAccount) {
        (self.account, saved) = (account, nil)
    }

    var archive: TabArchive? { account?.isDoomed == true ? nil : account?.archive() ?? saved }

    /// The state of each of the nested coordinator's tabs, and of its root scope.
    var stores: [StateStore] {
        account?.stores ?? saved.map { ($0.tabs.map(\.store) + [$0.root]).compactMap(\.self) } ?? []
    }

    /// The state to keep when the screen around the coordinator is closed: only the screens that
    /// are parked in the coordinator's tabs. Nil if there are none.
    func remainderAfterClosing() -> NestedState? {
        guard stores.contains(where: \.hasParkedScreens), var archive else { return nil }
        (archive.outline, archive.root) = (SavedTabs(), archive.root?.remainderAfterClosing())
        for index in archive.tabs.indices {
            archive.tabs[index].store = archive.tabs[index].store?.remainderAfterClosing()
            archive.tabs[index].messages = []
        }
        return NestedState(saved: archive)
    }

    func merge(_ archive: TabArchive?, keeping: Keeping) {
        guard let borrower, let archive else {
            account?.mergeAlone(archive, keeping: keeping == .nothing ? .nothing : .writing)
            return
        }
        borrower.merge(archive)
    }

    /// Returns this state with whatever it lacks taken from `other`. This is the merge for a state
    /// that has no `account`, such as a guest's pager that has not been opened since the launch.
    func filled(from other: NestedState?) -> NestedState {
        let pass = SavePass(.assigned) { _ in }
        guard let theirs = other?.encoded(pass) else { return self }
        let merged = encoded(pass).map {
            SnapshotMerge().merge(base: SavedTabs(), mine: $0, theirs: theirs)
        }
        return NestedState(saved: TabArchive(merged ?? theirs))
    }

    /// The state as text. Nil if it is the same as a new coordinator's, so that the entries of
    /// unused coordinators don't pile up in the snapshot.
    func encoded(_ pass: SavePass) -> SavedTabs? {
        guard let archive else { return nil }
        let body = archive.encoded(pass)
        return archive.hasInitialListAndSelection && body.states.allSatisfy(\.isEmpty) ? nil : body
    }
}
