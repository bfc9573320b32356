import TabKit

/// The shop's tabs, and all that passes between them and their parent.
enum ShopTab: TabKind {
    case featured, search, cart, account
    /// A tab that the person opened, and can close or rename.
    case product(ProductTab)

    enum Event {
        case added(Product)
        case removed(Product)
        case reviewed(product: String, text: String)
    }

    /// Where a deep link leads, inside its tab.
    enum Message: Equatable {
        case anywhere
        case page(FeaturedPage)
        case query(String)
    }

    /// The tabs that are always there.
    static let fixed: [ShopTab] = [.featured, .search, .cart, .account]
}

struct ProductTab: Hashable, Codable {
    let product: String
    let title: String
}

extension ShopTab: CustomStringConvertible {
    /// The name in the bar.
    var description: String {
        switch self {
        case .featured: "featured"
        case .search: "search"
        case .cart: "cart"
        case .account: "account"
        case .product(let tab): tab.title
        }
    }

    func isNamed(_ name: String) -> Bool { description.lowercased() == name.lowercased() }
}

// Written out, because state files hold a fixed tab as its bare name.
extension ShopTab: Codable {
    init(from decoder: any Decoder) throws {
        let name = try? String(from: decoder)
        self =
            try Self.fixed.first { $0.description == name } ?? .product(ProductTab(from: decoder))
    }

    func encode(to encoder: any Encoder) throws {
        guard case .product(let tab) = self else { return try description.encode(to: encoder) }
        try tab.encode(to: encoder)
    }
}

// The tabs of the pager inside the featured tab.
extension FeaturedPage: TabKind {}
