/// A coordinator's tabs and selection, in the form between an `Account` and a snapshot's
/// `SavedTabs`. `Account.archive()` makes an archive, and `Snapshots` encodes it or merges it into
/// an account.
///
/// An archive holds the app's own values and not only their text, so handing it to another
/// coordinator loses nothing, even if a value can't be encoded.
@MainActor
struct TabArchive {
    struct Entry {
        let kind: StoredIdentifier
        /// The name of the kind's case, if the kind is saved as a number. See `CaseNames`.
        let name: String?
        let isListed: Bool
        var store: StateStore?
        /// The messages that wait for the tab. They are never encoded.
        var messages: [Any] = []
        /// Whether the tab has moved to another coordinator that has not saved it yet. Such entries
        /// come last, so leaving them out shifts none of the indexes in `outline`.
        var isTransferred: Bool = false
    }

    var tabs: [Entry] = []
    /// The state of the root scope.
    var root: StateStore?
    /// The selection, the history and all else that refers to `tabs` by index. `outline.tabs` and
    /// `outline.root` stay empty.
    var outline: SavedTabs = SavedTabs()
    /// Whether the list, the selection and the history are the same as a new coordinator's.
    var hasInitialListAndSelection: Bool = false
    /// Whether some parked screens were damaged in the file, and have been left out.
    var isDamaged: Bool = false

    /// The archive as text, without whatever can't be encoded.
    func encoded(_ pass: SavePass) -> SavedTabs {
        var saved = outline
        saved.tabs = tabs.filter { pass.includesTransferredTabs || !$0.isTransferred }.map {
            entry in
            var pass = pass.entering(entry.kind)
            let kind = entry.kind.encoded(.objects) { pass.report(.unsavedTab(pass.name(), $0)) }
            guard let kind else { return SavedTab() }
            if pass.extent == .objects, entry.store?.mayHaveChangedSinceSave == false {
                pass.extent = .assigned
            }
            entry.store?.mayHaveChangedSinceSave = false
            let state = entry.store?.encoded(pass) ?? SavedState()
            return SavedTab(kind: kind, name: entry.name, isListed: entry.isListed, state: state)
        }
        saved.root = root?.encoded(pass.entering(name: "rootScope")) ?? SavedState()
        return saved
    }
}

extension TabArchive {
    /// Creates an archive that lists `kinds`, with no state.
    init(listing kinds: [some TabKind & Codable]) {
        tabs = kinds.map {
            Entry(
                kind: StoredIdentifier($0), name: CaseNames.name(of: $0), isListed: true, store: nil
            )
        }
    }

    /// Creates an archive from a snapshot's body. No value is decoded until something asks for it.
    init(_ saved: SavedTabs) {
        tabs = saved.tabs.map {
            Entry(
                kind: StoredIdentifier(text: $0.kind), name: $0.name, isListed: $0.isListed,
                store: $0.state.isEmpty ? nil : StateStore($0.state))
        }
        (outline, isDamaged) = (saved, saved.states.contains(where: \.isDamaged))
        root = saved.root.isEmpty ? nil : StateStore(saved.root)
        (outline.tabs, outline.root) = ([], SavedState())
    }
}
