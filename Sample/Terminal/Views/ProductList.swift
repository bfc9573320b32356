import TabKit

/// The products on a screen, and the one that the keys act on.
@MainActor
struct ProductList {
    let products: [Product]
    /// A name and not a row, so that it still means the same after the list has changed.
    private let highlight: TabState<String?>

    init?(on screen: (any ShopScreen)?) {
        guard screen?.product == nil else { return nil }
        switch screen {
        case let featured as FeaturedScreen:
            guard let page = featured.page else { return nil }
            (products, highlight) = (page.products.value ?? [], page.highlight)
        case let search as SearchScreen:
            (products, highlight) = (search.results, search.highlight)
        case let cart as CartScreen:
            (products, highlight) = (cart.customer.cart.products, cart.highlight)
        default:
            return nil
        }
    }

    var row: Int { products.firstIndex { $0.name == highlight.value } ?? 0 }
    var highlighted: Product? { products.isEmpty ? nil : products[row] }

    func moveHighlight(by step: Int) {
        if products.indices.contains(row + step) { highlight.value = products[row + step].name }
    }
}
