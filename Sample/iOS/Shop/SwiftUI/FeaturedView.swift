import SwiftUI
import TabKit
import TabKitSwiftUI

/// The shop window under a filter. A new filter loads its own rows, and starts at the top.
struct FeaturedView: View {
    private let scope: TabScope
    private let page: TabState<FeaturedPage?>
    private let products: TabLoader<[Product]>

    /// Starts a load, so it is called by the tab's factory and not in a `body`.
    init(shop: ShopContext) {
        let page = shop.tab.state("page", default: FeaturedPage?.none)
        scope = shop.tab
        self.page = page
        products = shop.tab.loader(id: { page.value }) { page in
            try await shop.warehouse.products().filter { page == nil || $0.page == page }
        }
    }

    var body: some View {
        VStack {
            Picker("Filter", selection: page.binding) {
                Text("All").tag(FeaturedPage?.none)
                ForEach(FeaturedPage.allCases, id: \.self) { Text($0.rawValue).tag(Optional($0)) }
            }
            .pickerStyle(.segmented)
            // Tall rows, so that the nine products have a scroll position to come back to.
            TabLoadingView(products) { ProductList(products: $0, scope: scope, rowHeight: 140) }
        }
    }
}
