/// The state of one scope as a snapshot holds it, with each value and route as JSON text.
/// `StateStore` encodes itself to this form, and is restored from it.
struct SavedState: Equatable, Sendable {
    /// The state key for a list's scroll position, unless the app gives another key.
    static let scrollKey: String = "scrollPosition"

    var values: [String: SavedValue] = [:]
    var nested: [String: SavedTabs] = [:]
    var stacks: [String: SavedStack] = [:]
    /// Whether some of this state's parked screens were damaged in the file, and have been left
    /// out.
    private var lostParkedScreens: Bool = false

    init() {}

    var isEmpty: Bool { values.isEmpty && nested.isEmpty && stacks.isEmpty }

    /// Whether any value is writing, at any depth, parked screens included.
    var holdsWriting: Bool {
        values.values.contains(where: \.isWriting) || innerStates.contains(where: \.holdsWriting)
    }

    /// Whether parked screens were lost to damage, at any depth.
    var isDamaged: Bool { lostParkedScreens || innerStates.contains(where: \.isDamaged) }

    private var innerStates: [SavedState] {
        stacks.values.flatMap { $0.screens.map(\.state) + $0.parked.map(\.state) }
            + nested.values.flatMap(\.states)
    }
}

/// One value of a `SavedState`: the saved form of a `StoredValue`.
struct SavedValue: Equatable, Sendable {
    var text: JSONText
    /// Whether the value is writing. It is false for a scroll position, a loader's value, and a
    /// value that equals its default. The snapshot stores this flag, because a link at launch must
    /// decide which screens to park before any child has given a default to compare with.
    var isWriting: Bool
    /// Whether `text` is new only because properties from an app update were filled in. The person
    /// did not make that change, so `SnapshotMerge` must not let it replace what another window has
    /// written. The snapshot does not store this flag.
    var isOnlyFilled: Bool = false

    static func == (lhs: Self, rhs: Self) -> Bool {
        lhs.isWriting == rhs.isWriting && lhs.text == rhs.text
    }
}

/// One stack of a `SavedState`: the saved form of a `StoredStack`.
struct SavedStack: Equatable, Sendable {
    /// Lowest first.
    var screens: [SavedScreen] = []
    /// Oldest first.
    var parked: [SavedParkedScreen] = []

    var isEmpty: Bool { screens.isEmpty && parked.isEmpty }
}

/// One pushed screen or sheet of a `SavedStack`.
struct SavedScreen: Equatable, Sendable {
    var route: String
    var state: SavedState
}

/// One parked screen of a `SavedStack`.
struct SavedParkedScreen: Equatable, Sendable {
    /// The routes from the root up to the screen's own.
    var path: [String]
    var state: SavedState
}

// MARK: The stored format

// The `SavedState` of a tab or a screen has no JSON object of its own. Its keys are written into
// the object of that tab or screen, beside keys such as "kind" and "route".
extension SavedState: Codable {
    private enum Key: CodingKey {
        case state, notWriting, nested, stacks, parked
    }

    /// Decodes `Part`, or gives nil if it is damaged, so that the rest of the snapshot can still be
    /// read.
    private struct Lenient<Part: Decodable>: Decodable {
        let part: Part?

        init(from decoder: any Decoder) { part = try? Part(from: decoder) }
    }

    /// How many coordinators and stacks the state that is being decoded is nested in.
    @TaskLocal private static var depth: Int = 0

    init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: Key.self)
        if let texts = try container.decodeIfPresent([String: JSONText].self, forKey: .state) {
            values = texts.mapValues { SavedValue(text: $0, isWriting: true) }
            // Formats 1 and 2 have no `notWriting` list. In their files, only the value under
            // `scrollKey` is known not to be writing.
            let others = try? container.decodeIfPresent([String].self, forKey: .notWriting)
            for key in (others ?? []) + [Self.scrollKey] { values[key]?.isWriting = false }
        }
        guard [.nested, .stacks, .parked].contains(where: container.contains) else { return }
        // Check the depth before recursing, since decoding may run on a thread with a small stack.
        guard Self.depth < Limits.nestingDepth else { throw TabSnapshotError.tooDeep }
        try Self.$depth.withValue(Self.depth + 1) {
            nested = try container.decodeIfPresent([String: SavedTabs].self, forKey: .nested) ?? [:]
            let screens = try container.decodeIfPresent(
                [String: [SavedScreen]].self, forKey: .stacks)
            stacks = screens?.mapValues { SavedStack(screens: $0) } ?? [:]
            if container.contains(.parked) { readParkedScreens(from: container) }
        }
    }

    func encode(to encoder: any Encoder) throws {
        var container = encoder.container(keyedBy: Key.self)
        func encodeUnlessEmpty(_ part: some Collection & Encodable, _ key: Key) throws {
            if !part.isEmpty { try container.encode(part, forKey: key) }
        }
        try encodeUnlessEmpty(values.mapValues(\.text), .state)
        try encodeUnlessEmpty(values.filter { !$1.isWriting }.keys.sorted(), .notWriting)
        try encodeUnlessEmpty(nested, .nested)
        try encodeUnlessEmpty(stacks.mapValues(\.screens).filter { !$1.isEmpty }, .stacks)
        try encodeUnlessEmpty(stacks.mapValues(\.parked).filter { !$1.isEmpty }, .parked)
    }

    private mutating func readParkedScreens(from container: KeyedDecodingContainer<Key>) {
        let lists = try? container.decode(
            [String: Lenient<[Lenient<SavedParkedScreen>]>].self, forKey: .parked)
        lostParkedScreens = lists == nil
        for (key, list) in lists ?? [:] {
            let screens = list.part?.compactMap(\.part).filter { !$0.path.isEmpty } ?? []
            if screens.count != list.part?.count { lostParkedScreens = true }
            if !screens.isEmpty { stacks[key, default: SavedStack()].parked = screens }
        }
    }
}

extension SavedScreen: Codable {
    private enum Key: CodingKey {
        case route
    }

    init(from decoder: any Decoder) throws {
        route = try decoder.container(keyedBy: Key.self).decode(String.self, forKey: .route)
        state = try SavedState(from: decoder)
    }

    func encode(to encoder: any Encoder) throws {
        var container = encoder.container(keyedBy: Key.self)
        try container.encode(route, forKey: .route)
        try state.encode(to: encoder)
    }
}

extension SavedParkedScreen: Codable {
    private enum Key: CodingKey {
        case path
    }

    init(from decoder: any Decoder) throws {
        path = try decoder.container(keyedBy: Key.self).decode([String].self, forKey: .path)
        state = try SavedState(from: decoder)
    }

    func encode(to encoder: any Encoder) throws {
        var container = encoder.container(keyedBy: Key.self)
        try container.encode(path, forKey: .path)
        try state.encode(to: encoder)
    }
}
