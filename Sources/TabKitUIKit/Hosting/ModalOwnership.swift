#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import UIKit

/// Remembers which tab a modal came from.
///
/// UIKit hands most presentations to the root controller, and then every tab reports the same
/// `presentedViewController`. So such a modal is put down to the tab selected when it went up.
@MainActor struct ModalOwnership<Kind: Hashable> {
    var dismissesForLinks: Bool = true
    private weak var modal: UIViewController?
    private var owner: Kind?

    /// Call before the selection changes, and before asking `isPresenting`.
    mutating func update(host: UIViewController, selection: Kind?) {
        guard host.presentedViewController !== modal else { return }
        modal = host.presentedViewController
        owner = modal == nil ? nil : selection
    }

    func isPresenting(_ kind: Kind, in slot: UIViewController) -> Bool {
        kind == owner || slot.innerPresenter != nil
    }

    /// Dismisses what would hide the tab that a link opens. There is no animation, so that the
    /// link's handler can push or present at once.
    func dismissForLink(host: UIViewController, slot: UIViewController?) {
        guard dismissesForLinks else { return }
        let modals = [host.presentedViewController, slot?.innerPresenter?.presentedViewController]
        for case let modal? in modals where !modal.isBeingDismissed {
            let chain = Array(sequence(first: modal) { $0.presentedViewController })
            // An alert counts as modal in this sense without the app having said so.
            guard !chain.contains(where: { $0.isModalInPresentation && !($0 is UIAlertController) })
            else { continue }
            modal.presentingViewController?.dismiss(animated: false)
        }
    }
}

extension UIViewController {
    /// A modal presented in a child's own context would be stranded when the child goes.
    func dismissInnerModal() {
        innerPresenter?.dismiss(animated: false)
    }

    /// The controller at or below this one that presents a modal in its own context.
    fileprivate var innerPresenter: UIViewController? {
        if presentedViewController?.presentingViewController === self { return self }
        return children.compactMap { $0.innerPresenter }.first
    }
}
#endif
