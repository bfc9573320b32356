import Foundation
import Observation

/// The customer, kept across launches, and the sign-in that asks for their name.
@MainActor @Observable
final class Account {
    let customer: Customer = Customer()
    /// The sign-in that is on screen. Setting it to nil cancels it.
    var signInRequest: SignInRequest? {
        didSet { oldValue?.finish(with: nil) }
    }

    private let nameKey: String
    private let cartKey: String

    init(profile: String) {
        nameKey = "\(profile).name"
        cartKey = "\(profile).cart"
        customer.name = UserDefaults.standard.string(forKey: nameKey)
        if let data = UserDefaults.standard.data(forKey: cartKey) {
            customer.cart = (try? JSONDecoder().decode(Cart.self, from: data)) ?? Cart()
        }
    }

    /// Puts the sign-in up, and returns nil if it is cancelled.
    func askForName() async -> String? {
        let request = SignInRequest()
        signInRequest = request
        // A link to another tab cancels this task, and so takes the sheet down.
        defer { if signInRequest === request { signInRequest = nil } }
        return await request.name()
    }

    func signIn(as name: String) {
        customer.name = name
        save()
    }

    func signOut() {
        customer.name = nil
        customer.cart = Cart()
        save()
    }

    func add(_ product: Product) {
        guard customer.cart.quantity(of: product) < Cart.maximumQuantity else { return }
        customer.cart.add(product)
        save()
    }

    func remove(_ product: Product) {
        customer.cart.remove(product)
        save()
    }

    private func save() {
        UserDefaults.standard.set(customer.name, forKey: nameKey)
        UserDefaults.standard.set(try? JSONEncoder().encode(customer.cart), forKey: cartKey)
    }
}
