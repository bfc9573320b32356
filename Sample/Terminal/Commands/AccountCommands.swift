/// The commands that sign in, switch accounts and sign out.
@MainActor
struct AccountCommands {
    static let maximumCount: Int = 20

    let shop: Shop

    func signIn(as name: String) throws(Problem) -> String {
        if let current = shop.customer.name,
            SavedAccount.key(for: current) != SavedAccount.key(for: name)
        {
            throw Problem("\(current.quoted) is signed in. Use switch or sign-out.")
        }
        try checkRoom(for: name)
        shop.signIn(as: name)
        return "Signed in as \(shop.customer.name ?? name)."
    }

    func switchAccount(to name: String?) throws(Problem) -> String {
        if let name { try checkRoom(for: name) }
        shop.switchAccount(to: name)
        return shop.customer.name.map { "Switched to \($0)." } ?? "Nobody is signed in now."
    }

    func signOut() -> String {
        let name = shop.customer.name
        shop.signOut()
        return name.map { "Signed out. The cart and tabs of \($0) are erased." }
            ?? "Signed out. The cart and every tab's state are gone."
    }

    private func checkRoom(for name: String) throws(Problem) {
        let accounts = shop.store.accounts.filter { $0.customer != nil }
        guard accounts.count < Self.maximumCount || accounts.contains(where: { $0.isNamed(name) })
        else {
            throw Problem(
                "the shop keeps at most \(Self.maximumCount) accounts. Sign out of one first.")
        }
    }
}
