import Foundation
import TabKit

/// One account's snapshot, beside the models that the parent owns.
struct SavedAccount: Codable {
    /// Nil for the shop as it is when nobody is signed in.
    var customer: String?
    var cart: Cart = Cart()
    var filter: PriceFilter = .all
    var reviews: [String: String] = [:]
    /// Nil until its tabs are first saved.
    var tabs: TabSnapshot<ShopTab>?

    func isNamed(_ name: String?) -> Bool { Self.key(for: customer) == Self.key(for: name) }

    /// Case and spacing make no difference, so that a command can reach any name in an edited file.
    static func key(for name: String?) -> [Substring] {
        name?.lowercased().split(whereSeparator: \.isBlank) ?? []
    }
}

/// Holds every account, with the one in use first, and saves them all in one write.
// @unchecked Sendable: writes come from another thread, and the lock guards all that changes.
final class AccountStore: @unchecked Sendable {
    typealias Save = @Sendable ([SavedAccount]) throws -> Void
    private typealias Entry = (id: UUID, account: SavedAccount)

    private let onSave: Save
    private let lock: NSLock = NSLock()
    private var entries: [Entry]

    init(_ accounts: [SavedAccount], onSave: @escaping Save) {
        entries = accounts.map { (UUID(), $0) }
        self.onSave = onSave
    }

    var accounts: [SavedAccount] { lock.withLock { entries.map(\.account) } }

    func account(_ id: UUID) -> SavedAccount? {
        lock.withLock { entries.first { $0.id == id }?.account }
    }

    /// For an account that has been erased, it does nothing.
    func update(_ id: UUID, _ change: (inout SavedAccount) -> Void) {
        lock.withLock {
            if let index = entries.firstIndex(where: { $0.id == id }) {
                change(&entries[index].account)
            }
        }
    }

    /// Puts the account with this name first, and makes it if there is none.
    ///
    /// Erasing is part of the same step, so that no write finds a third account in first place.
    func use(_ name: String?, erasing old: AccountStorage? = nil) -> AccountStorage {
        lock.withLock {
            entries.removeAll { $0.id == old?.id }
            let index = entries.firstIndex { $0.account.isNamed(name) }
            let entry: Entry =
                index.map { entries.remove(at: $0) } ?? (UUID(), SavedAccount(customer: name))
            entries.insert(entry, at: 0)
            return AccountStorage(id: entry.id, store: self)
        }
    }

    func save() throws {
        try onSave(accounts)
    }
}
