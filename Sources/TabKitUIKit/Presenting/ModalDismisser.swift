#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import UIKit

/// Dismisses one modal as soon as UIKit will accept the call. `ModalOwnership`, `ScreenHolder` and
/// `Sheet` dismiss through it.
///
/// Unless the dismissal is animated, the modal and those above it are hidden until UIKit has
/// removed them, since they may show the previous account's data.
@MainActor final class ModalDismisser {
    private let modal: UIViewController
    private let spared: [UIViewController]
    private let isAnimated: Bool
    private let watcher: IdleWatcher = IdleWatcher()
    private var hiddenViews: [UIView] = []
    /// Whether a dismissal has begun that can't be cancelled.
    private var hasBegun: Bool = false

    /// Dismisses `modal` and all the modals above it. By default there is no animation, so that the
    /// caller can push or present at once.
    ///
    /// - Parameter spared: Modals that must stay up, such as a sign-in. If one of them is above
    ///   `modal`, the dismissal waits until that one has been dismissed.
    static func dismiss(
        _ modal: UIViewController, sparing spared: [UIViewController] = [], animated: Bool = false
    ) {
        // If one of the modals is a guard's alert, cancel the guard's wait at once, and not when
        // UIKit accepts the dismissal. By then a link may have asked the guard again, and that new
        // wait must not be cancelled.
        let chain = ([modal] + modal.modalChain).prefix { !spared.contains($0) }
        CoordinatorHosts.cancelGuards(waitingOn: Array(chain)) {
            ModalDismisser(modal, spared: spared, isAnimated: animated).proceed()
        }
    }

    private init(_ modal: UIViewController, spared: [UIViewController], isAnimated: Bool) {
        (self.modal, self.spared, self.isAnimated) = (modal, spared, isAnimated)
    }

    private func proceed() {
        // Stop if the modal has been dismissed. If `hasBegun` is true and the modal is presented
        // but not being dismissed, it was dismissed and then presented again, so it must stay.
        guard let presenter = modal.presentingViewController, !hasBegun || modal.isBeingDismissed
        else { return finish() }
        let chain = [modal] + modal.modalChain
        // UIKit can lose a dismissal that is made during another transition, so wait for any modal
        // in the chain that is being presented or dismissed. But if `modal` is not a stack's sheet,
        // don't wait for one above it that is being dismissed, such as an alert. The alert's button
        // may present the next screen at once, so `modal` must be dismissed first.
        let moving = chain.first {
            $0.isBeingPresented || ($0.isBeingDismissed && ($0 === modal || modal.sheet != nil))
        }
        if moving != nil || chain.contains(where: spared.contains) {
            hasBegun = modal.isLeavingForGood
            modal.sheet?.willBeTakenDown()
        } else {
            hasBegun = true
            for each in chain { each.sheet?.willBeTakenDown() }
            presenter.dismiss(animated: isAnimated) { self.finish() }
            guard modal.isBeingDismissed else {
                finish()
                // `modal` has been dismissed, but an alert above it may still be in the middle of
                // its own dismissal, and so still in view.
                for each in chain where each.isBeingDismissed { Self.dismiss(each) }
                return
            }
        }
        if !isAnimated { hide(chain.prefix { !spared.contains($0) }) }
        // The closure keeps this object alive, since nothing else holds it. The code that asked for
        // the dismissal may be freed first, as when a sheet's scope ends.
        watcher.wait(for: moving?.presentingViewController ?? presenter) { self.proceed() }
    }

    private func hide(_ modals: ArraySlice<UIViewController>) {
        let views = modals.compactMap { $0.viewIfLoaded }.filter { !$0.isHidden }
        for view in views { view.isHidden = true }
        hiddenViews += views
    }

    /// Stops waiting, and unhides the views, since their controllers may be presented again.
    private func finish() {
        watcher.cancel()
        for view in hiddenViews { view.isHidden = false }
        hiddenViews = []
    }
}

extension UIViewController {
    /// Whether this modal is being dismissed for certain. A swipe down does not count, since the
    /// person may still cancel it.
    var isLeavingForGood: Bool {
        isBeingDismissed && transitionCoordinator?.initiallyInteractive != true
    }
}
#endif
