/// The body of a snapshot: all that one coordinator saves, with each kind and value as JSON text.
/// `TabArchive` encodes to this form, and `SnapshotFormat` stores it.
struct SavedTabs: Equatable, Sendable {
    /// The tabs in bar order, followed by the others that are saved, such as closed tabs.
    var tabs: [SavedTab] = []
    /// An index into `tabs`.
    var selection: Int?
    /// Indexes into `tabs`, oldest first.
    var history: [Int] = []
    var habits: SavedHabits?
    /// The tabs that can be reopened, oldest first. Nil if there are none.
    var closed: [Closed]?

    /// The state of the root scope.
    var root: SavedState = SavedState()

    /// The state of each tab, and of the root scope.
    var states: [SavedState] { tabs.map(\.state) + [root] }

    struct Closed: Codable, Equatable, Sendable {
        /// An index into `tabs`.
        var tab: Int
        /// The position that the tab had in the bar.
        let position: Int
        /// True if a close guard allowed the close, as after "Don't Save". Only `reopen` brings
        /// such a tab's state back. Adding the tab in any other way erases that state.
        var discarded: Bool?
    }
}

/// One tab of a `SavedTabs`.
struct SavedTab: Equatable, Sendable {
    /// The kind's JSON text. It is empty in a placeholder, as for a kind that could not be encoded.
    /// A placeholder is there only so that the indexes of the later tabs stay right.
    var kind: String = ""
    /// The name of the kind's case, if the kind is saved as a number. See `CaseNames`.
    var name: String?
    var isListed: Bool = false
    var state: SavedState = SavedState()
}

extension SavedTabs: Codable {
    private enum CodingKeys: CodingKey {
        case tabs, selection, history, habits, closed, root
    }

    init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: CodingKeys.self)
        // Count the tabs before decoding them, since decoding millions would hold up the launch for
        // minutes.
        guard try container.nestedUnkeyedContainer(forKey: .tabs).count ?? 0 <= Limits.savedTabs
        else { throw TabSnapshotError.tooManyTabs }
        tabs = try container.decode([SavedTab].self, forKey: .tabs)
        selection = try container.decodeIfPresent(Int.self, forKey: .selection)
        history = try container.decode([Int].self, forKey: .history)
        habits = try container.decodeIfPresent(SavedHabits.self, forKey: .habits)
        closed = try container.decodeIfPresent([Closed].self, forKey: .closed)
        root = try container.decodeIfPresent(SavedState.self, forKey: .root) ?? SavedState()
    }

    func encode(to encoder: any Encoder) throws {
        // `init(from:)` would refuse this snapshot, so it must not replace a stored snapshot that
        // is readable.
        guard tabs.count <= Limits.savedTabs else { throw TabSnapshotError.tooManyTabs }
        var container = encoder.container(keyedBy: CodingKeys.self)
        try container.encode(tabs, forKey: .tabs)
        try container.encodeIfPresent(selection, forKey: .selection)
        try container.encode(history, forKey: .history)
        try container.encodeIfPresent(habits, forKey: .habits)
        try container.encodeIfPresent(closed, forKey: .closed)
        if !root.isEmpty { try container.encode(root, forKey: .root) }
    }
}

extension SavedTab: Codable {
    private enum Key: CodingKey {
        case kind, name, listed
    }

    init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: Key.self)
        kind = try container.decode(String.self, forKey: .kind)
        name = try container.decodeIfPresent(String.self, forKey: .name)
        isListed = try container.decode(Bool.self, forKey: .listed)
        state = try SavedState(from: decoder)
    }

    func encode(to encoder: any Encoder) throws {
        var container = encoder.container(keyedBy: Key.self)
        try container.encode(kind, forKey: .kind)
        try container.encodeIfPresent(name, forKey: .name)
        try container.encode(isListed, forKey: .listed)
        try state.encode(to: encoder)
    }
}
