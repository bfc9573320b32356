#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import UIKit

/// Receives the calls that a `DelegateProxy` would forward to the app's delegate, after that
/// delegate has been freed.
///
/// UIKit checks which optional methods a delegate has only when the delegate is set. So it goes on
/// sending the freed delegate's methods to the proxy, which would raise an exception if it had
/// nothing to forward them to.
@MainActor
final class DefaultDelegate: NSObject, UITabBarControllerDelegate, UINavigationControllerDelegate {
    func tabBarControllerSupportedInterfaceOrientations(_ bar: UITabBarController)
        -> UIInterfaceOrientationMask
    {
        bar.selectedViewController?.supportedInterfaceOrientations ?? .all
    }

    func tabBarControllerPreferredInterfaceOrientationForPresentation(_ bar: UITabBarController)
        -> UIInterfaceOrientation
    {
        bar.selectedViewController?.preferredInterfaceOrientationForPresentation ?? .portrait
    }

    func navigationControllerSupportedInterfaceOrientations(_ stack: UINavigationController)
        -> UIInterfaceOrientationMask
    {
        stack.topViewController?.supportedInterfaceOrientations ?? .all
    }

    func navigationControllerPreferredInterfaceOrientationForPresentation(
        _ stack: UINavigationController
    ) -> UIInterfaceOrientation {
        stack.topViewController?.preferredInterfaceOrientationForPresentation ?? .portrait
    }

    func navigationController(
        _ stack: UINavigationController,
        interactionControllerFor animation: any UIViewControllerAnimatedTransitioning
    ) -> (any UIViewControllerInteractiveTransitioning)? { nil }

    func navigationController(
        _ stack: UINavigationController,
        animationControllerFor operation: UINavigationController.Operation,
        from: UIViewController, to: UIViewController
    ) -> (any UIViewControllerAnimatedTransitioning)? { nil }
}
#endif
