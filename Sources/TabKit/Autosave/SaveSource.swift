/// What a `TabAutosave` needs from its coordinator, without the coordinator's `Kind`.
/// `CoordinatorSource` implements it.
@MainActor
protocol SaveSource: AnyObject {
    var node: TreeNode { get }
    /// Nil once the coordinator has been freed.
    var changer: (any AnyAccountChanger)? { get }
    /// The account in use. The `Writer` keeps it if the autosave stops before the storage could be
    /// read.
    var account: (any UnreadChanges)? { get }
    /// False until the container has appeared, a tab has been chosen or the account has been
    /// edited. It stays false for a coordinator that SwiftUI makes for a `@State` and never uses.
    var wasShownOrEdited: Bool { get }
    /// Whether something on screen can change without TabKit being told, so that autosave must
    /// check it at intervals.
    var canChangeUnnoticed: Bool { get }
    /// Returns a key that is equal for two saved entries of the same tab. Their encoded kinds may
    /// differ, for example if the kind includes a title.
    nonisolated func identify(_ tab: SavedTab) -> AnyHashable
    /// Asks the children to save, and returns the state to store. Returns nil if nothing may be
    /// written, as while a reset is pending.
    func collect(_ extent: SavePass.Extent, onUnfinishedEncoding: (() -> Void)?) -> SavedTabs?
    /// Encodes the account as it is, without asking the children to save.
    func encodeAccount(includingTransferredTabs: Bool) -> SavedTabs?
    /// The snapshot that a reset writes in order to erase the storage.
    func blank() -> SavedTabs
    /// Merges the changes of the `earlier` accounts into the account, and then `saved`, which is
    /// what the storage holds. `awaitsMore` says whether a late read may still come.
    func merge(_ saved: SavedTabs?, after earlier: [EarlierAccount], awaitsMore: Bool)
    /// Queues a reset of this coordinator, because another window's reset has erased the storage
    /// that they share. The reset is skipped if `isDue` returns false when its turn comes.
    func followReset(if isDue: @escaping @MainActor () -> Bool)
}

/// An account whose changes `TabAutosave` merges into a new account, ahead of the new account's
/// saved tabs.
enum EarlierAccount {
    /// The same person's earlier account, which was replaced or freed before the storage could be
    /// read.
    case unread(any UnreadChanges)
    /// A guest who has signed in with `carryingOver`. If the guest has used other windows too,
    /// `state` is carried over in place of the account's own state.
    case guest(any UnreadChanges, state: SavedTabs?)
}

/// The `SaveSource` of a `TabAutosave`. It holds the coordinator's parts weakly, since the app may
/// keep the autosave after it has released the coordinator.
@MainActor
final class CoordinatorSource<Kind: TabKind & Codable>: SaveSource {
    let node: TreeNode
    private weak var accounts: AccountChanger<Kind>?

    init(_ accounts: AccountChanger<Kind>) {
        (self.accounts, node) = (accounts, accounts.node)
    }

    private var runtime: Runtime<Kind>? { accounts?.selection.runtime }

    private var snapshots: Snapshots<Kind>? { accounts.map { Snapshots(selection: $0.selection) } }

    var changer: (any AnyAccountChanger)? { accounts }

    var account: (any UnreadChanges)? { runtime?.account }

    var wasShownOrEdited: Bool {
        guard let account = runtime?.account else { return false }
        return account.wasEdited || account.model.selection.hasShown
            || account.model.selection.wasChosen
    }

    var canChangeUnnoticed: Bool {
        let screens = runtime?.frontLifetimes.flatMap(\.withInnerScreens) ?? []
        return screens.contains(where: \.observers.isOnScreen)
            && screens.contains { $0.states.holdsObject || $0.observers.mayWriteWhenAskedToSave }
    }

    nonisolated func identify(_ tab: SavedTab) -> AnyHashable {
        SavedTabs(tabs: [tab]).kinds(as: Kind.self).first.flatMap { $0 } ?? AnyHashable(tab.kind)
    }

    func collect(_ extent: SavePass.Extent, onUnfinishedEncoding: (() -> Void)?) -> SavedTabs? {
        snapshots?.collect(extent, onUnfinishedEncoding: onUnfinishedEncoding)
    }

    func encodeAccount(includingTransferredTabs: Bool) -> SavedTabs? {
        var pass = SavePass(includingTransferredTabs ? .everything : .assigned) { [node] in
            node.report($0)
        }
        pass.includesTransferredTabs = includingTransferredTabs
        return runtime?.account.archive().encoded(pass)
    }

    func blank() -> SavedTabs {
        // With `restoresKinds`, an empty snapshot would mean that the person had closed every tab.
        // So store the list that the coordinator starts with.
        guard let settings = runtime?.account.settings, settings.restoresKinds else {
            return SavedTabs()
        }
        return TabArchive(listing: settings.firstKinds).encoded(SavePass(.assigned) { _ in })
    }

    func merge(_ saved: SavedTabs?, after earlier: [EarlierAccount], awaitsMore: Bool) {
        guard let runtime, let snapshots else { return }
        for account in earlier {
            switch account {
            case .unread(let old as Account<Kind>):
                snapshots.merge(old.archive(), keeping: .writing)
                runtime.account.takeEdits(from: old)
            case .guest(let old as Account<Kind>, let state):
                snapshots.carryOver(from: old, state: state, expectingSavedTabs: saved != nil)
            case .unread, .guest:
                break
            }
        }
        if let saved { snapshots.merge(TabArchive(saved), keeping: .writing) }
        runtime.account.saved.awaitsRead = awaitsMore
        if saved != nil || !earlier.isEmpty, !runtime.account.model.isSuspended {
            runtime.finishCommand()
        }
    }

    func followReset(if isDue: @escaping @MainActor () -> Bool) {
        guard let accounts else { return }
        runtime?.submitAffectingSelection(.essential) {
            if isDue() { accounts.change([accounts.makeFollowingReset()]) {} }
        }
    }
}

extension Account: UnreadChanges where Kind: Codable {
    func body(mergedWith saved: SavedTabs?) -> SavedTabs {
        if let saved { mergeAlone(TabArchive(saved), keeping: .writing) }
        return archive().encoded(SavePass(.everything) { _ in })
    }
}
