#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import UIKit

extension UIViewController {
    /// The modals that are presented over this controller, lowest first.
    var modalChain: [UIViewController] {
        Array(sequence(first: self) { $0.presentedViewController }.dropFirst())
    }

    /// Whether this is a search controller. UIKit presents an active search, but the person sees it
    /// as part of its screen, so TabKit does not treat it as a modal.
    var isSearch: Bool { self is UISearchController }

    /// This controller, unless it is a search controller. For a search controller, it is the modal
    /// that is presented over the search, or nil if there is none.
    var skippingSearch: UIViewController? { isSearch ? presentedViewController : self }

    /// The modals whose `presentingViewController` is this controller or one inside it, as with the
    /// `.currentContext` style.
    var modalsInOwnContext: [UIViewController] {
        let own = modalChain.prefix(1).filter { $0.presentingViewController === self }
        return own + children.flatMap { $0.modalsInOwnContext }
    }

    /// Whether a link must leave this modal up, because `isModalInPresentation` is set on it, on a
    /// modal above it, or on a screen inside one of those.
    var isProtected: Bool { ([self] + modalChain).contains { $0.holdsProtectedScreen } }

    /// Whether this controller or one inside it has `isModalInPresentation`. An alert does not
    /// count, since UIKit sets that property on alerts without the app's asking.
    private var holdsProtectedScreen: Bool {
        !(self is UIAlertController)
            && (isModalInPresentation || children.contains { $0.holdsProtectedScreen })
    }
}
#endif
