#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Forwards appearance to one controller by hand. Calls are derived from where the controller
/// stands, so they balance whatever is asked.
@MainActor final class AppearanceRelay {
    let controller: UIViewController
    private(set) var phase: TabAppearancePhase = .didDisappear

    init(_ controller: UIViewController) {
        self.controller = controller
    }

    func move(to target: TabAppearancePhase, animated: Bool) {
        // A reversal is a second begin with no end in between, or UIKit would report an
        // appearance that never completed.
        if phase.isShowing != target.isShowing {
            phase = target.isShowing ? .willAppear : .willDisappear
            controller.beginAppearanceTransition(target.isShowing, animated: animated)
        }
        // The controller's callback may have moved it again, so the phase is read afresh.
        if phase.isUnderWay, !target.isUnderWay, phase.isShowing == target.isShowing {
            phase = target
            controller.endAppearanceTransition()
        }
    }
}
#endif
