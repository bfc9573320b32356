/// Stands in for the shop's server.
@MainActor
final class Warehouse {
    struct Unreachable: Error, CustomStringConvertible {
        let description: String = "the shop is offline"
    }

    var isOnline: Bool = true
    private(set) var requestCount: Int = 0
    private(set) var listRequestCount: Int = 0
    private let delay: Duration

    init(delay: Duration) {
        self.delay = delay
    }

    func products() async throws -> [Product] {
        requestCount += 1
        if delay > .zero { try await Task.sleep(for: delay) }
        guard isOnline else { throw Unreachable() }
        return Product.catalogue
    }

    /// One featured list, which comes sooner than the whole catalogue.
    func products(on page: FeaturedPage, filter: PriceFilter) async throws -> [Product] {
        listRequestCount += 1
        if delay > .zero { try await Task.sleep(for: delay / 4) }
        guard isOnline else { throw Unreachable() }
        return Product.catalogue.filter { $0.page == page && filter.includes($0) }
    }
}
