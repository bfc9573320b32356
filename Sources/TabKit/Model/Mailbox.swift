/// The parent's messages and links for one tab, until its child can take them.
struct Mailbox {
    private struct Entry {
        let message: Any
        /// A link from before the first appearance, which a guard that is set later may refuse.
        let isUnguarded: Bool
    }

    private var entries: [Entry] = []
    private var hasOverflowed: Bool = false

    var isEmpty: Bool { entries.isEmpty }
    var isFull: Bool { entries.count >= Limits.heldMessages }
    var messages: [Any] { entries.map(\.message) }

    mutating func hold(_ message: Any, isUnguarded: Bool = false) {
        entries.append(Entry(message: message, isUnguarded: isUnguarded))
    }

    /// Returns whether this is the first loss since the messages were last taken.
    mutating func messageWasDropped() -> Bool { !exchange(&hasOverflowed, with: true) }

    /// Returns the links that go with the refusal, for the caller to free.
    mutating func guardDidRefuse() -> [Any] { take(where: \.isUnguarded) }

    mutating func take<Message>(_ type: Message.Type) -> [Message] {
        take { $0.message is Message }.compactMap { $0 as? Message }
    }

    mutating func takeAll() -> [Any] { exchange(&self, with: Mailbox()).messages }

    private mutating func take(where isDue: (Entry) -> Bool) -> [Any] {
        defer { entries.removeAll(where: isDue) }
        return entries.filter(isDue).map(\.message)
    }
}
