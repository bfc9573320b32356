import Foundation
import TabKit

/// The parent. It owns the coordinator and all that the tabs share, and knows no UI framework.
@MainActor
final class Shop {
    let tabs: TabCoordinator<ShopTab>
    let account: Account
    private let guestFile: URL
    /// One file serves every customer, since signing out erases it.
    private let customerFile: URL
    private var autosave: TabAutosave?

    init(profile: String, makeChild: @escaping @MainActor (ShopContext) -> any TabChild<ShopTab>) {
        let account = Account(profile: profile)
        let warehouse = Warehouse(delay: .milliseconds(600))
        let catalogue = TabLoader { try await warehouse.products() }
        let folder = URL.applicationSupportDirectory.appending(path: profile)
        self.account = account
        guestFile = folder.appending(path: "guest.json")
        customerFile = folder.appending(path: "customer.json")

        // Two of four, so that evictions are easy to see.
        tabs = TabCoordinator(policy: .keep(2)) {
            makeChild(
                ShopContext(
                    tab: $0, customer: account.customer, catalogue: catalogue, warehouse: warehouse)
            )
        }
        autosave = tabs.autosave(to: account.customer.name == nil ? guestFile : customerFile)

        // Weak, because the coordinator keeps its callbacks for as long as it lives.
        tabs.selectionGuard = { [weak self] in self?.decide($0) ?? .deny }
        tabs.onEvent = { [weak self] _, event in self?.handle(event) }
        updateBadge()
    }

    func open(_ link: ShopLink) {
        switch link {
        case .tab(let kind): tabs.open(kind, stack: ShopContext.stackKey, routes: [ShopRoute]())
        case .screens(let routes): tabs.open(.featured, stack: ShopContext.stackKey, routes: routes)
        case .search(let text): tabs.open(.search, with: .query(text))
        }
    }

    /// Saves and lets go of the file, so that another `Shop` can take over.
    func close() {
        autosave?.stop()
        tabs.stop()
    }

    private func decide(_ request: TabSelectionRequest<ShopTab>) -> TabDecision<ShopTab> {
        guard request.to == .account, account.customer.name == nil else { return .allow }
        // A restore or a fallback is not the person's doing, so it puts up no sheet.
        guard request.source == .tap || request.source == .link else { return .deny }
        return .wait { [weak self, account] in
            guard let name = await account.askForName(), let self else { return .deny }
            // The tap or the link that is waiting goes on in the new account.
            autosave = tabs.autosave(to: customerFile) {
                account.signIn(as: name)
                self.updateBadge()
            }
            return .allow
        }
    }

    private func handle(_ event: ShopTab.Event) {
        switch event {
        case .added(let product):
            account.add(product)
            updateBadge()
        case .removed(let product):
            account.remove(product)
            updateBadge()
        case .signOut:
            tabs.reset { [account] in account.signOut() }
            autosave = tabs.autosave(to: guestFile)
        }
    }

    private func updateBadge() {
        let count = account.customer.cart.count
        tabs.setBadge(.count(count, accessibilityValue: count.counting("item")), for: .cart)
    }
}
