/// All that an `Account` holds for one tab, whether the tab is listed, closed, or unlisted with its
/// state retained.
@MainActor
final class TabRecord<Kind: TabKind> {
    let id: TabID
    /// The tab's kind, with the latest payload that the app has given. The payload is whatever `==`
    /// ignores, such as a document's title. See `Account.takePayload(of:)`.
    private(set) var kind: Kind
    var store: StateStore?
    let mailbox: Mailbox = Mailbox()
    /// The context of the tab's live child. It has its own copy of the kind, which
    /// `Account.takePayload(of:)` must update.
    weak var context: TabContext<Kind>?
    /// The request to close this tab, until the close guard has answered.
    var closing: Closing?
    /// A serial number, set when the tab leaves the list. If there are too many unlisted tabs to
    /// save, those with the lowest numbers are left out.
    var departure: Int = 0
    /// Whether the tab's state was restored and no child has been built from it yet. `setKinds`
    /// must not erase such state, since the app may not have had the chance to list the tab.
    var isUnbuiltSinceRestore: Bool = false
    /// Whether the tab was closed with the close guard's consent, as after "Don't Save". Only
    /// `reopen` brings back the state of such a tab.
    var wasDiscarded: Bool = false
    /// The kind under which the app listed the tab, if `replace` has renamed it since. A change of
    /// account restores that kind.
    var originalKind: Kind?
    private var storedKind: StoredIdentifier?

    init(_ kind: Kind, id: TabID) {
        self.id = id
        self.kind = kind
    }

    /// Whether the tab's state holds more than its defaults. Unlike
    /// `StateStore.hasMoreThanDefaults`, this encodes the values, and so also finds a default
    /// object that was changed in place.
    var hasAnythingToLose: Bool {
        store?.hasMoreThanDefaults == true || store?.holdsWriting == true
    }

    /// Whether the person has written or navigated in the tab. If that is true of any tab, a late
    /// read does not move the selection.
    var wasWrittenOrNavigated: Bool { store?.holdsWriting == true || store?.wasNavigated == true }

    /// Whether the tab's child stays alive through a late read.
    ///
    /// A late read usually rebuilds a child, so that the new child sees the saved state. A child
    /// with writing or a pop guard is not rebuilt. The exception is a child that holds its own copy
    /// of a value, and at its next save would write that copy over the restored value.
    var keepsChildThroughLateRead: Bool {
        (store?.holdsWriting == true || context?.lifetime?.isGuarded == true)
            && store?.childWouldOverwriteLateRead == false
    }

    func makeStore() -> StateStore {
        let store = store ?? StateStore()
        self.store = store
        return store
    }

    /// Sets `kind`, and clears the cached `storedKind`. Returns the old values, so that they are
    /// freed after this mutation ends: their `deinit` may call the coordinator.
    func kindDidChange(to new: Kind) -> (Kind, StoredIdentifier?) {
        (swapOut(&kind, for: new), storedKind.take())
    }
}

extension TabRecord where Kind: Codable {
    /// The tab's entry in an archive. `storedKind` is reused, so that the encoded kind is cached
    /// from one save to the next.
    func entry(isListed: Bool) -> TabArchive.Entry {
        let stored = storedKind ?? StoredIdentifier(kind)
        storedKind = stored
        return TabArchive.Entry(
            kind: stored, name: CaseNames.name(of: kind), isListed: isListed, store: store,
            messages: mailbox.items
        )
    }
}
