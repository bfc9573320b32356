/// What one person has written, as the check expects to find it. The empty text stands for none.
struct Ledger {
    private struct Entry {
        /// What the app must show. After a kill there may be several, until one is seen.
        var shown: Set<String> = [""]
        /// What a kill may leave in the storage.
        var stored: Set<String> = [""]
    }

    static let feedSuffix = " feed>"

    private var entries: [Place: Entry] = [:]
    /// The newest feed, if it is known which one the storage must have.
    private var feed: String?
    /// Whether the storage has had the time to catch up with all of it.
    private(set) var isStored = true

    func allows(_ text: String, at place: Place) -> Bool {
        entries[place, default: Entry()].shown.contains(text)
    }

    /// What is wrong with a storage that holds these marks, once it has caught up.
    func fault(in marks: Set<String>) -> String? {
        if let feed, !marks.contains(feed) { return "\(feed) is not stored" }
        let marks = marks.filter { !$0.hasSuffix(Self.feedSuffix) }
        if let stale = marks.subtracting(entries.values.flatMap(\.shown)).min() {
            return "\(stale) was erased or replaced, and is still stored"
        }
        let lost = entries.values.filter {
            !$0.shown.contains("") && $0.shown.isDisjoint(with: marks)
        }
        return lost.flatMap(\.shown).min().map { "\($0) is not stored" }
    }

    mutating func didWrite(_ text: String, at place: Place) {
        entries[place, default: Entry()].shown = [text]
        entries[place]?.stored.insert(text)
        isStored = false
    }

    /// The texts at `place`, unless the storage is known to have them.
    func unstoredTexts(at place: Place) -> Set<String> {
        entries[place].map { $0.stored.count > 1 ? $0.shown : [] } ?? []
    }

    /// Allows `texts` at `place` too, since two windows have different texts there and either may win.
    mutating func mayAlsoShow(_ texts: Set<String>, at place: Place) {
        entries[place, default: Entry()].shown.formUnion(texts)
        entries[place]?.stored.formUnion(texts)
    }

    func texts(at place: Place) -> Set<String> { entries[place]?.shown ?? [] }

    mutating func didLoadFeed(_ mark: String?) {
        (feed, isStored) = (mark, false)
    }

    /// A kill or a late read may bring back the stored feed in place of a newer one that is not stored yet.
    mutating func feedIsInDoubt() {
        if !isStored { feed = nil }
    }

    /// The one text at each place, or nil if a kill has left some in doubt.
    var certainTexts: [Place: String]? {
        entries.values.allSatisfy { $0.shown.count == 1 }
            ? entries.compactMapValues(\.shown.first) : nil
    }

    mutating func didErase() {
        for place in entries.keys { didWrite("", at: place) }
        feed = nil
    }

    mutating func didStore() {
        entries = entries.mapValues { Entry(shown: $0.shown, stored: $0.shown) }
        isStored = true
    }

    mutating func appWasKilled() {
        feedIsInDoubt()
        entries = entries.mapValues { Entry(shown: $0.stored, stored: $0.stored) }
    }
}
