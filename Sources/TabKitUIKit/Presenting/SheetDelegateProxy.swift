#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// The delegate of a `Sheet`'s presentation controller. It reports a dismissal to the `Sheet`, and
/// turns a swipe down on a guarded sheet into a question for the pop guard.
final class SheetDelegateProxy: DelegateProxy, UIAdaptivePresentationControllerDelegate {
    var isGuarded: () -> Bool = { false }
    var onAttempt: (() -> Void)?
    var onDismissal: (() -> Void)?
    private var observation: NSKeyValueObservation?

    init(for presentation: UIPresentationController) {
        super.init(
            read: { [weak presentation] in presentation?.delegate },
            write: { [weak presentation] in
                presentation?.delegate = $0 as? any UIAdaptivePresentationControllerDelegate
            })
        observation = presentation.observe(
            \.delegate, changeHandler: keyValueHandler { [weak self] in self?.delegateWasSet() })
    }

    // UIKit needs an answer at once, and a pop guard is asynchronous. So if the sheet has a pop
    // guard, return false here, and ask the guard in `presentationControllerDidAttemptToDismiss`.
    func presentationControllerShouldDismiss(_ presentation: UIPresentationController) -> Bool {
        appAllowsDismissal(of: presentation) && !isGuarded()
    }

    func presentationControllerDidAttemptToDismiss(_ presentation: UIPresentationController) {
        if isGuarded(), appAllowsDismissal(of: presentation) {
            onAttempt?()
            return
        }
        forward(#function, about: presentation) {
            let delegate = $0 as? any UIAdaptivePresentationControllerDelegate
            let didAttempt = delegate?.presentationControllerDidAttemptToDismiss(_:)
            didAttempt?(presentation)
        }
    }

    func presentationControllerDidDismiss(_ presentation: UIPresentationController) {
        // Tell the app's delegate first, since `onDismissal` ends the sheet's scope.
        forward(#function, about: presentation) {
            let delegate = $0 as? any UIAdaptivePresentationControllerDelegate
            let didDismiss = delegate?.presentationControllerDidDismiss(_:)
            didDismiss?(presentation)
        }
        onDismissal?()
    }

    private func appAllowsDismissal(of presentation: UIPresentationController) -> Bool {
        forward(#function, about: presentation) {
            let delegate = $0 as? any UIAdaptivePresentationControllerDelegate
            let shouldDismiss = delegate?.presentationControllerShouldDismiss(_:)
            return shouldDismiss?(presentation) ?? true
        }
    }
}
#endif
