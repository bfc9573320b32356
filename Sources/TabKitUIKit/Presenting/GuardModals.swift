#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import UIKit

/// Tracks the modals that were presented over a host while its selection guard was waiting, such as
/// a sign-in screen. Each `ModalOwnership` has one, and a change of account leaves these modals up.
@MainActor final class GuardModals {
    /// The instances for all hosts. A guard's sign-in screen may change the account of another
    /// coordinator, such as the one that the guard's coordinator is nested in. The other
    /// coordinator's host must not dismiss that screen either.
    private static var instances: [Weak<GuardModals>] = []

    static var all: [UIViewController] { instances.flatMap { $0.value?.modals ?? [] } }

    private weak var host: UIViewController?
    /// The modals that were up already when the guard began to wait. Nil while no guard is waiting.
    private var beforeWait: [Weak<UIViewController>]?
    private var fromEarlierWaits: [Weak<UIViewController>] = []

    var modals: [UIViewController] {
        (host?.modalChain ?? []).filter { modal in
            fromEarlierWaits.contains { $0.value === modal }
                || beforeWait?.contains { $0.value === modal } == false
        }
    }

    func update(isWaiting: Bool, over host: UIViewController?) {
        guard isWaiting != (beforeWait != nil) else { return }
        self.host = host
        fromEarlierWaits = modals.map { Weak(value: $0) }
        beforeWait = isWaiting ? (host?.modalChain ?? []).map { Weak(value: $0) } : nil
        Self.instances.removeAll { $0.value == nil || $0.value === self }
        Self.instances.append(Weak(value: self))
    }
}
#endif
