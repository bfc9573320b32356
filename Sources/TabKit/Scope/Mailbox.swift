/// The parent's messages and links for one tab, until its child can take them.
@MainActor
final class Mailbox {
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

    func hold(_ message: Any, source: Source) {
        entries.append(Entry(message: message, source: source))
    }

    /// Returns whether this is the first loss since the messages were last taken.
    func messageWasDropped() -> Bool { !exchange(&hasOverflowed, with: true) }

    /// Returns the links that go with the refusal, for the caller to free.
    func guardDidRefuse() -> [Any] { take { $0.source == .unguardedLink } }

    /// Whether a link has come since the last call.
    fileprivate func takeNewsOfLink() -> Bool {
        defer { for index in entries.indices { entries[index].source = .message } }
        return holdsLink
    }

    fileprivate func takeLinks() -> [Link] {
        take { $0.message is Link }.compactMap { $0 as? Link }
    }

    func takeAll() -> [Any] {
        hasOverflowed = false
        return exchange(&entries, with: []).map(\.message)
    }

    private func take(where isDue: (Entry) -> Bool) -> [Any] {
        defer { entries.removeAll(where: isDue) }
        return entries.filter(isDue).map(\.message)
    }
}

extension ChildLifetime {
    func deliverMessages() {
        guard let mailbox, !mailbox.isEmpty else { return }
        node.asChild {
            followLinks()
            guard messageHandler != nil else { return }
            for message in mailbox.takeAll() { messageHandler?(message) }
        }
    }

    func followLinks() {
        guard let mailbox, !mailbox.isEmpty, let scope else { return }
        if mailbox.takeNewsOfLink() { store.linkDidArrive() }
        for link in mailbox.takeLinks() { link.follow(in: scope) }
    }
}
