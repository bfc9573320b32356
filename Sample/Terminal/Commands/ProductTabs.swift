import TabKit

/// The commands that open, close and rename a product's tab. No two open tabs share a name.
@MainActor
struct ProductTabs {
    static let maximumCount: Int = 100
    static let maximumNameLength: Int = 24

    let tabs: TabCoordinator<ShopTab>

    func open(_ product: Product) throws(Problem) {
        var tab = ShopTab.product(ProductTab(product: product.name, title: product.name))
        var number = 1
        while let namesake = openTab(named: tab.description), namesake != tab {
            number += 1
            tab = .product(ProductTab(product: product.name, title: "\(product.name) \(number)"))
        }
        if !tabs.kinds.contains(tab) {
            try checkRoom()
            if tabs.recentlyClosed.contains(tab) { tabs.reopen(tab) } else { tabs.append(tab) }
        }
        if tabs.selection != tab { tabs.select(tab) }
    }

    func close(_ named: ShopTab?) throws(Problem) -> String {
        let tab = ShopTab.product(try productTab(named ?? tabs.selection, to: "close"))
        tabs.close(tab)
        return "Closed \(tab). Use undo to bring it back."
    }

    func undo() throws(Problem) -> String {
        guard let tab = tabs.recentlyClosed.first else {
            return "There is no closed tab to bring back."
        }
        guard openTab(named: tab.description) == nil else {
            throw Problem(
                "another tab is named \(tab.description.quoted) now. Rename that one first.")
        }
        try checkRoom()
        tabs.reopen(tab)
        return "Reopened \(tab)."
    }

    func rename(to name: String) throws(Problem) -> String {
        let current = try productTab(tabs.selection, to: "rename")
        let old = ShopTab.product(current)
        let new = ShopTab.product(ProductTab(product: current.product, title: name))
        guard 1...Self.maximumNameLength ~= name.count else {
            throw Problem("rename needs a name of 1 to \(Self.maximumNameLength) characters.")
        }
        guard new != old else { return "The tab is already named \(name)." }
        guard openTab(named: name) ?? old == old else {
            throw Problem("another tab is named \(name.quoted). Choose a different name.")
        }
        guard !tabs.recentlyClosed.contains(new) else {
            throw Problem("a closed tab, which undo can bring back, is named \(name.quoted).")
        }
        tabs.replace(old, with: new)
        return "Renamed \(old) to \(new)."
    }

    private func openTab(named name: String) -> ShopTab? {
        tabs.kinds.first { $0.isNamed(name) }
    }

    private func productTab(_ tab: ShopTab?, to verb: String) throws(Problem) -> ProductTab {
        guard case .product(let productTab) = tab else {
            throw Problem(
                "can't \(verb) \(tab?.description ?? "a tab"): only a product's tab can change.")
        }
        return productTab
    }

    private func checkRoom() throws(Problem) {
        guard tabs.kinds.count < ShopTab.fixed.count + Self.maximumCount else {
            throw Problem("at most \(Self.maximumCount) products can be open. Close one first.")
        }
    }
}
