#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// The UIKit hosts of one coordinator, which keeps this object as an attachment. Through it,
/// `SheetBase` and `ModalDismisser` get from a view controller to a coordinator without knowing the
/// coordinator's `Kind`.
@MainActor final class CoordinatorHosts {
    private static var instances: [Weak<CoordinatorHosts>] = []

    /// The host that the coordinator is attached to, and that therefore shows its children.
    weak var current: UIViewController? {
        didSet {
            guard current !== oldValue else { return }
            for follower in followers { follower.value?.onHostChange?() }
        }
    }
    private var all: [Weak<UIViewController>] = []
    private var followers: [Weak<SheetBase>] = []
    private let cancelGuards: () -> Void

    static func of<Kind>(_ coordinator: TabCoordinator<Kind>) -> CoordinatorHosts {
        coordinator.attachment {
            CoordinatorHosts { [weak coordinator] in coordinator?.alertWasDismissed() }
        }
    }

    /// The group of hosts that `controller` is one of, or nil if `controller` is not a host.
    static func including(_ controller: UIViewController) -> CoordinatorHosts? {
        instances.compactMap { $0.value }.last { $0.all.contains { $0.value === controller } }
    }

    private init(cancelGuards: @escaping () -> Void) {
        self.cancelGuards = cancelGuards
        Self.instances = Self.instances.filter { $0.value != nil } + [Weak(value: self)]
    }

    func add(_ host: UIViewController?) {
        all = all.filter { $0.value != nil } + [Weak(value: host)]
    }

    /// Calls `base.onHostChange` after each change of `current`.
    func addFollower(_ base: SheetBase) {
        followers = followers.filter { $0.value != nil } + [Weak(value: base)]
    }

    /// Runs `dismiss`, which dismisses `modals`. If one of them may be a guard's alert, this then
    /// cancels every pop guard and close guard in their window that is waiting for an answer.
    ///
    /// A guard may ask its question with any view controller, so every modal is treated as a
    /// possible alert, with three exceptions. A search controller asks no question. The sheet of a
    /// `TabStack` is popped when it is dismissed, and the app hears of that. A modal that is
    /// already being dismissed has been answered.
    static func cancelGuards(waitingOn modals: [UIViewController], after dismiss: () -> Void) {
        let alert = modals.first { !$0.isSearch && $0.sheet == nil && !$0.isLeavingForGood }
        let root = alert?.windowRoot
        let affected = instances.compactMap { $0.value }.filter {
            root != nil && $0.current?.windowRoot === root
        }
        dismiss()
        for hosts in affected { hosts.cancelGuards() }
    }
}

extension UIViewController {
    /// The window's root controller, found by following parents and presenters.
    fileprivate var windowRoot: UIViewController? {
        Array(sequence(first: self) { $0.parent ?? $0.presentingViewController }).last
    }
}
#endif
