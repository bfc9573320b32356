import TabKit

/// Draws a product or its reviews, under the path that leads to them.
@MainActor
struct ProductView {
    let screen: any ShopScreen
    let name: String
    /// Nil until the catalogue has loaded.
    let catalogue: [Product]?
    let ownReview: String?

    var path: [Line] {
        let titles = screen.stack.routes.map { " > \($0.title)" }
        return titles.isEmpty ? [] : [Line("\(screen.tabKind)" + titles.joined(), .faint)]
    }

    var body: [Line] {
        guard let catalogue else { return [] }
        guard let product = catalogue.first(where: { $0.name == name }) else {
            return [Line("The shop no longer sells \(name.quoted).")]
        }
        let own = ownReview.map { [Line("  Yours: \($0)")] } ?? []
        guard let row = screen.reviewRow?.value else {
            return [
                Line("Product: ") + Line(product.name, .bold),
                Line("  \(product.cents.asPrice.padded(to: 8))\(product.summary)"),
                Line("  \(product.reviews.count.counting("review"))"),
            ] + own
        }
        return [Line("Reviews: ") + Line(product.name, .bold)]
            + product.reviews.enumerated().map { index, review in
                let text = "\(review.stars)/5  \(review.text)"
                return index == row ? Line("> \(text)", .bold) : Line("  \(text)")
            } + own
    }
}
