import Observation

/// What a tab may know about the customer.
@MainActor
protocol ReadOnlyCustomer: AnyObject {
    /// Nil until someone signs in.
    var name: String? { get }
    var cart: Cart { get }
    var filter: PriceFilter { get }
    /// The reviews that they have posted, by the product's name.
    var reviews: [String: String] { get }
}

/// The model that the parent owns and changes.
@MainActor @Observable
final class Customer: ReadOnlyCustomer {
    var name: String?
    var cart: Cart = Cart()
    var filter: PriceFilter = .all
    var reviews: [String: String] = [:]
}
