/// A coordinator of any kind of tab, as its autosave sees it.
@MainActor
protocol SaveSource: AnyObject {
    /// False for a coordinator that has never been shown or changed, such as a spare one.
    var isWorthSaving: Bool { get }

    /// The state to store, or nil if there must be no write just now.
    func collect(_ extent: SavePass.Extent) -> SavedTabs?
    /// The account and its state as they stand, with no callback.
    func lastState() -> (changes: any UnreadChanges, body: () -> SavedTabs)?
    /// What the storage holds once it has been erased.
    func blank() -> SavedTabs
    /// Takes up what the storage holds, or what an account that was here before still owes it.
    func merge(_ saved: SavedTabs?, owed: (any UnreadChanges)?, awaitsMore: Bool)
}

/// It holds the coordinator's parts weakly, since the app may keep the autosave for longer.
@MainActor
final class CoordinatorSource<Kind: TabKind & Codable>: SaveSource {
    private weak var selection: SelectionRequests<Kind>?

    init(_ selection: SelectionRequests<Kind>) {
        self.selection = selection
    }

    private var snapshots: Snapshots<Kind>? { selection.map { Snapshots(selection: $0) } }
    private var account: Account<Kind>? { selection?.runtime.account }

    var isWorthSaving: Bool {
        guard let account else { return false }
        return account.isTouched || account.model.selection.hasShown
            || account.model.selection.wasChosen
    }

    func collect(_ extent: SavePass.Extent) -> SavedTabs? { snapshots?.collect(extent) }

    func lastState() -> (changes: any UnreadChanges, body: () -> SavedTabs)? {
        guard let account, let snapshots else { return nil }
        return (account, { snapshots.encode(account, .everything) })
    }

    func blank() -> SavedTabs {
        // With a list that is the person's, no tabs at all would mean that they had closed them.
        guard let account, account.settings.restoresKinds else { return SavedTabs() }
        return account.blank.encoded(SavePass(.assigned) { _ in })
    }

    func merge(_ saved: SavedTabs?, owed: (any UnreadChanges)?, awaitsMore: Bool) {
        guard let account, let snapshots else { return }
        if let old = owed as? Account<Kind> {
            snapshots.merge(old.archive(), keeping: .writing)
            account.takeEdits(from: old)
        }
        if let saved { snapshots.merge(TabArchive(saved), keeping: .writing) }
        account.saved.awaitsRead = awaitsMore
        if saved != nil || owed != nil, !account.model.isSuspended { selection?.runtime.settle() }
    }
}
