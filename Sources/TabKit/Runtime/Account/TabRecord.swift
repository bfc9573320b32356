/// All that an account holds for one tab, whether it is listed, closed or only kept.
@MainActor
final class TabRecord<Kind: TabKind> {
    let id: TabID
    /// With the payload that the list was last given.
    private(set) var kind: Kind
    var store: StateStore?
    let mailbox: Mailbox = Mailbox()
    /// The context of its live child, which hears of a new payload.
    weak var context: TabContext<Kind>?
    /// The close guard's open question.
    var closing: Closing?
    /// Rises with each tab that leaves the list, so that the oldest can go first.
    var departure: Int = 0
    private var storedKind: StoredValue?

    init(_ kind: Kind, id: TabID) {
        self.id = id
        self.kind = kind
    }

    func makeStore() -> StateStore {
        let store = store ?? StateStore()
        self.store = store
        return store
    }

    /// Returns what it replaces, for the caller to free.
    func kindDidChange(to new: Kind) -> (Kind, StoredValue?) {
        (swapOut(&kind, for: new), storedKind.take())
    }
}

extension TabRecord where Kind: Codable {
    /// Its kind keeps its text from one snapshot to the next.
    func entry(isListed: Bool) -> TabArchive.Entry {
        let stored = storedKind ?? StoredValue(kind)
        storedKind = stored
        return TabArchive.Entry(
            kind: stored, isListed: isListed, store: store, messages: mailbox.messages
        )
    }
}
