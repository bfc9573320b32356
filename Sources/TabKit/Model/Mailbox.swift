/// The parent's messages and links for one tab, until its child can take them.
struct Mailbox {
    enum Source {
        case message
        case link
        /// A link from before the first appearance, which a guard that is set later may refuse.
        case unguardedLink
    }

    private struct Entry {
        let message: Any
        var source: Source
    }

    private var entries: [Entry] = []
    private var hasOverflowed: Bool = false

    var isEmpty: Bool { entries.isEmpty }
    var isFull: Bool { entries.count >= Limits.heldMessages }
    var holdsLink: Bool { entries.contains { $0.source != .message } }
    var messages: [Any] { entries.map(\.message) }

    mutating func hold(_ message: Any, source: Source) {
        entries.append(Entry(message: message, source: source))
    }

    /// Returns whether this is the first loss since the messages were last taken.
    mutating func messageWasDropped() -> Bool { !exchange(&hasOverflowed, with: true) }

    /// Returns the links that go with the refusal, for the caller to free.
    mutating func guardDidRefuse() -> [Any] { take { $0.source == .unguardedLink } }

    /// Whether a link has come since the last call.
    mutating func takeNewsOfLink() -> Bool {
        defer { for index in entries.indices { entries[index].source = .message } }
        return holdsLink
    }

    mutating func take<Message>(_ type: Message.Type) -> [Message] {
        take { $0.message is Message }.compactMap { $0 as? Message }
    }

    mutating func takeAll() -> [Any] { exchange(&self, with: Mailbox()).messages }

    private mutating func take(where isDue: (Entry) -> Bool) -> [Any] {
        defer { entries.removeAll(where: isDue) }
        return entries.filter(isDue).map(\.message)
    }
}
