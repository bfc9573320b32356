/// A nested coordinator's connection to the tab that it is, or was, nested in. `NestedCoordinator`
/// creates it, and the nested coordinator's `Runtime` holds it.
@MainActor
final class ParentLink {
    enum Status {
        case linked
        /// The parent tab's child was released, or the coordinator was detached. The coordinator
        /// still uses the account that is stored in that tab's state.
        case away
        /// The coordinator has left the tab, and has started a new account of its own.
        case unattached
    }

    private(set) var status: Status = .linked
    private(set) weak var lifetime: ChildLifetime?
    /// The place in the parent tab's state that holds the coordinator's account. Nil once the tab
    /// has erased that state, or has given its key to another coordinator.
    private(set) weak var state: NestedState?
    private var weight: Weight = .nothing

    init(_ lifetime: ChildLifetime, state: NestedState?) {
        self.lifetime = lifetime
        self.state = state
    }

    /// Whether `status` is `.away`, and the parent tab has since dropped from its state the account
    /// that the coordinator still uses.
    var hasLostState: Bool { status == .away && state == nil }

    func weightDidChange(to new: Weight) {
        guard new != weight else { return }
        lifetime?.partDidChange(from: exchange(&weight, with: new), to: new)
    }

    func didLeave() {
        weightDidChange(to: .nothing)
        lifetime?.stateDidChange()
        (lifetime, status) = (nil, .away)
        state?.borrower = nil
    }

    /// Disconnects from the parent tab's state, so that nothing that the coordinator does next
    /// changes the account stored there.
    func giveUpState() {
        (state, status) = (nil, .unattached)
    }
}
