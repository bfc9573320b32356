/// A sheet that a tab can present. Like a route, it names its product, so that it is small to store.
enum ShopSheet: Hashable, Codable {
    /// The composer for a review.
    case review(product: String)
}
