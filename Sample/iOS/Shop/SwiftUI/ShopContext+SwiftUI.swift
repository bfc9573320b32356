import SwiftUI
import TabKit
import TabKitSwiftUI

extension ShopContext {
    /// Builds a tab. Its screens and sheets come back with it, after an eviction or a relaunch.
    func makeSwiftUIChild() -> any TabChild<ShopTab> {
        if tab.kind == .search { followSearchLinks() }
        let root = makeRoot()
        let sheets = tab.stack("sheets", of: ShopSheet.self)
        return TabScreen(tab) {
            TabNavigationStack(stack) {
                root.navigationTitle(tab.kind.title)
            } destination: { route, _ in
                RouteView(route: route, shop: self, sheets: sheets)
            }
            .sheets(sheets) { sheet, scope in
                switch sheet {
                case .review(let product):
                    ReviewComposer(product: product, model: ReviewComposerModel(scope: scope)) {
                        sheets.pop()
                    }
                }
            }
        }
    }

    @ViewBuilder
    private func makeRoot() -> some View {
        switch tab.kind {
        case .featured: FeaturedView(shop: self)
        case .search: SearchView(shop: self)
        case .cart: CartView(shop: self)
        case .account: AccountView(shop: self)
        }
    }
}
