/// Stores the parent's messages and links for one tab, until the tab's child can take them.
///
/// The tab's `TabRecord` owns the mailbox, so its contents outlast an eviction.
@MainActor
final class Mailbox {
    private struct Entry {
        /// The app's message, or a `Link`.
        let item: Any
        /// Whether the item is a link that came before the container's first appearance, while
        /// there was no selection guard. If the app sets a guard before that appearance, the guard
        /// may still refuse the link.
        let isUnguarded: Bool
    }

    private var entries: [Entry] = []
    private var hasOverflowed: Bool = false

    var isEmpty: Bool { entries.isEmpty }

    var isFull: Bool { entries.count >= Limits.heldMessages }

    var holdsNewLink: Bool { !newLinks.isEmpty }

    var items: [Any] { entries.map(\.item) }

    func hold(_ item: Any, isUnguarded: Bool) {
        entries.append(Entry(item: item, isUnguarded: isUnguarded))
    }

    /// Notes that the mailbox was too full for a message. Returns true only for the first such loss
    /// since `takeAll()`, so that an overflow gives a single diagnostic.
    func messageWasDropped() -> Bool { !exchange(&hasOverflowed, with: true) }

    /// Called when the selection guard has refused the tab. Removes the links that are marked
    /// `isUnguarded` and have not run yet, and returns them for the caller to free.
    func guardDidRefuse() -> [Any] {
        take { $0.isUnguarded && ($0.item as? Link)?.hasArrived == false }
    }

    func takeAll() -> [Any] {
        hasOverflowed = false
        return exchange(&entries, with: []).map(\.item)
    }

    fileprivate var newLinks: [Link] { items.compactMap { $0 as? Link }.filter { !$0.hasArrived } }

    /// Removes and returns the links that carry routes or a closure, and so need no message
    /// handler.
    fileprivate func takeActions() -> [Link] {
        take { ($0.item as? Link)?.isMessage == false }.compactMap { $0 as? Link }
    }

    private func take(where isDue: (Entry) -> Bool) -> [Any] {
        defer { entries.removeAll(where: isDue) }
        return entries.filter(isDue).map(\.item)
    }
}

extension ChildLifetime {
    /// Runs the links that wait in the mailbox, and delivers the messages if the child has a
    /// handler.
    func deliverMessages() {
        guard let mailbox, !mailbox.isEmpty else { return }
        node.asChild {
            followLinks()
            guard messageHandler != nil else {
                // With no handler, a link's message stays in the mailbox. The link has still
                // selected the tab, so follow it anyway, to dismiss the covering sheets that have
                // nothing to lose.
                for link in mailbox.newLinks { link.follow(in: self) }
                return
            }
            for item in mailbox.takeAll() {
                if let link = item as? Link { link.follow(in: self) } else { messageHandler?(item) }
            }
        }
    }

    /// Runs the waiting links that carry routes or a closure. Links that carry a message stay.
    func followLinks() {
        guard let mailbox, !mailbox.isEmpty else { return }
        for link in mailbox.takeActions() { link.follow(in: self) }
    }
}
