#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Sends appearance calls to one child view controller, for `ContentHolder` and
/// `ContainerPresenter`, whose containers turn off UIKit's automatic forwarding.
///
/// It works out which calls to send by comparing the new phase with `phase`, so the calls stay
/// balanced even if a caller repeats or skips a phase.
@MainActor final class AppearanceRelay {
    let controller: UIViewController
    private(set) var phase: TabAppearancePhase = .didDisappear

    init(_ controller: UIViewController) {
        self.controller = controller
    }

    func move(to target: TabAppearancePhase, animated: Bool) {
        // To reverse a transition, begin the opposite one without ending the first. Ending it would
        // make UIKit report an appearance that never completed.
        if phase.isShowing != target.isShowing {
            phase = target.isShowing ? .willAppear : .willDisappear
            controller.beginAppearanceTransition(target.isShowing, animated: animated)
        }
        // The controller's `viewWillAppear` or `viewWillDisappear` may have called `move` again, so
        // check the current `phase` before ending the transition.
        if phase.isUnderWay, !target.isUnderWay, phase.isShowing == target.isShowing {
            phase = target
            controller.endAppearanceTransition()
        }
    }
}
#endif
