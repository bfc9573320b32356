import TabKit

/// What the coordinator holds just now, for `status` and the inspector.
@MainActor
struct Inspection {
    enum Residence: String {
        case unbuilt, live, pinned, evicted
    }

    let session: Session

    private var tabs: TabCoordinator<ShopTab> { session.shop.tabs }

    var budget: String {
        "\(tabs.liveKinds.count) of \(tabs.policy.countLimit ?? tabs.kinds.count)"
    }

    var status: [String] {
        let customer = session.shop.customer
        return [
            "selected: \(tabs.selection?.description ?? "none")",
            "live: \(names(tabs.liveKinds))",
            "evicted: \(names(tabs.kinds.filter { residence(of: $0) == .evicted }))",
            "unbuilt: \(names(tabs.kinds.filter { residence(of: $0) == .unbuilt }))",
            "pinned: \(names(tabs.kinds.filter(tabs.policy.pinned.contains)))",
            "budget: \(budget)",
            "cart: \(customer.cart.summary)",
            "customer: \(customer.name ?? "signed out")",
            "network: \(session.warehouse.isOnline ? "online" : "offline")",
            "catalogue: \(catalogue), \(session.warehouse.requestCount.counting("request"))",
            "lists: \(customer.filter.title), \(session.warehouse.listRequestCount.counting("request"))",
        ] + extras
    }

    /// The lines that are left out while they have nothing to say.
    private var extras: [String] {
        let screens = session.host.visibleScreen?.stack.routes.map(\.title) ?? []
        let others = session.shop.store.accounts.dropFirst().compactMap(\.customer)
        return (screens.isEmpty ? [] : ["screens: \(screens.joined(separator: " > "))"])
            + (tabs.recentlyClosed.isEmpty ? [] : ["closed: \(names(tabs.recentlyClosed))"])
            + (others.isEmpty ? [] : ["other accounts: \(others.joined(separator: ", "))"])
    }

    private var catalogue: String {
        let loader = session.shop.catalogue
        return loader.isLoading ? "loading" : loader.error == nil ? "loaded" : "failed"
    }

    func residence(of tab: ShopTab) -> Residence {
        guard tabs.liveKinds.contains(tab) else {
            return session.log.everEvicted.contains(tab) ? .evicted : .unbuilt
        }
        return tabs.policy.pinned.contains(tab) ? .pinned : .live
    }

    private func names(_ tabs: [ShopTab]) -> String {
        tabs.isEmpty ? "none" : tabs.map(\.description).joined(separator: ", ")
    }
}
