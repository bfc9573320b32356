import TabKit

/// A tab with a pager inside it.
final class FeaturedScreen: ShopScreen {
    let context: TabContext<ShopTab>
    let pager: TabCoordinator<FeaturedPage>

    init(
        _ context: TabContext<ShopTab>, customer: any ReadOnlyCustomer, warehouse: Warehouse,
        log: ActivityLog
    ) {
        self.context = context
        pager = TabCoordinator(policy: .keep(1)) {
            PageScreen($0, customer: customer, warehouse: warehouse)
        }
        pager.onActivity = { log.record(page: $0) }
        // From here on the pager appears, is evicted and is saved with this tab.
        pager.nest(in: context, key: "pager")
        context.onMessage { message in
            guard case .page(let page) = message else { return }
            self.stack.popToRoot()
            self.pager.select(page)
        }
    }

    var page: PageScreen? { pager.selection.flatMap { pager.child(for: $0) } as? PageScreen }
}

/// One page of the pager: a list that follows the parent's filter.
final class PageScreen: TabChild {
    let tabKind: FeaturedPage
    let highlight: TabState<String?>
    let products: TabLoader<[Product]>

    init(_ context: TabContext<FeaturedPage>, customer: any ReadOnlyCustomer, warehouse: Warehouse)
    {
        tabKind = context.kind
        highlight = context.state("highlight", default: nil)
        // When the filter changes, the old rows go. A hidden page loads when it is next shown.
        products = context.loader(id: { customer.filter }) { filter in
            try await warehouse.products(on: context.kind, filter: filter)
        }
    }
}
