/// Narrows the featured lists by price.
enum PriceFilter: String, CaseIterable, Codable, Sendable {
    case all
    case under20 = "under-20"
    case from20 = "from-20"

    var title: String {
        switch self {
        case .all: "all prices"
        case .under20: "under $20"
        case .from20: "$20 and up"
        }
    }

    func includes(_ product: Product) -> Bool {
        switch self {
        case .all: true
        case .under20: product.cents < 2000
        case .from20: product.cents >= 2000
        }
    }
}
