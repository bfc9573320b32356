// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// Source: uikit/uitabbarcontrollerdelegate, all 18 methods. Every one is optional there.

@MainActor public protocol UIDropSession: NSObjectProtocol {}
public enum UIDropOperation: UInt, Sendable { case cancel, forbidden, copy, move }

@MainActor public protocol UITabBarControllerDelegate: NSObjectProtocol {
    func tabBarController(
        _ tabBarController: UITabBarController, shouldSelect viewController: UIViewController
    ) -> Bool
    func tabBarController(
        _ tabBarController: UITabBarController, didSelect viewController: UIViewController)
    func tabBarController(
        _ tabBarController: UITabBarController,
        willBeginCustomizing viewControllers: [UIViewController])
    func tabBarController(
        _ tabBarController: UITabBarController,
        willEndCustomizing viewControllers: [UIViewController], changed: Bool)
    func tabBarController(
        _ tabBarController: UITabBarController,
        didEndCustomizing viewControllers: [UIViewController], changed: Bool)
    func tabBarControllerSupportedInterfaceOrientations(_ tabBarController: UITabBarController)
        -> UIInterfaceOrientationMask
    func tabBarControllerPreferredInterfaceOrientationForPresentation(
        _ tabBarController: UITabBarController
    ) -> UIInterfaceOrientation
    func tabBarController(
        _ tabBarController: UITabBarController,
        interactionControllerFor animationController: any UIViewControllerAnimatedTransitioning
    ) -> (any UIViewControllerInteractiveTransitioning)?
    func tabBarController(
        _ tabBarController: UITabBarController,
        animationControllerForTransitionFrom fromVC: UIViewController, to toVC: UIViewController
    ) -> (any UIViewControllerAnimatedTransitioning)?
    @available(iOS 18, *)
    func tabBarController(_ tabBarController: UITabBarController, shouldSelectTab tab: UITab)
        -> Bool
    @available(iOS 18, *)
    func tabBarController(
        _ tabBarController: UITabBarController, didSelectTab selectedTab: UITab, previousTab: UITab?
    )
    @available(iOS 18, *)
    func tabBarController(
        _ tabBarController: UITabBarController, tab: UITab,
        operationForAcceptingItemsFrom session: any UIDropSession
    ) -> UIDropOperation
    @available(iOS 18, *)
    func tabBarController(
        _ tabBarController: UITabBarController, tab: UITab,
        acceptItemsFrom session: any UIDropSession)
    @available(iOS 18, *)
    func tabBarControllerWillBeginEditing(_ tabBarController: UITabBarController)
    @available(iOS 18, *)
    func tabBarControllerDidEndEditing(_ tabBarController: UITabBarController)
    @available(iOS 18, *)
    func tabBarController(
        _ tabBarController: UITabBarController, visibilityDidChangeFor tabs: [UITab])
    @available(iOS 18, *)
    func tabBarController(
        _ tabBarController: UITabBarController, displayOrderDidChangeFor group: UITabGroup)
    @available(iOS 18, *)
    func tabBarController(
        _ tabBarController: UITabBarController, displayedViewControllersFor tab: UITab,
        proposedViewControllers: [UIViewController]
    ) -> [UIViewController]
}

extension UITabBarControllerDelegate {
    private var target: (any UITabBarControllerDelegate)? {
        forwarded((any UITabBarControllerDelegate).self)
    }

    public func tabBarController(
        _ bar: UITabBarController, shouldSelect viewController: UIViewController
    ) -> Bool { target?.tabBarController(bar, shouldSelect: viewController) ?? true }

    public func tabBarController(
        _ bar: UITabBarController, didSelect viewController: UIViewController
    ) { target?.tabBarController(bar, didSelect: viewController) }

    public func tabBarController(
        _ bar: UITabBarController, willBeginCustomizing viewControllers: [UIViewController]
    ) { target?.tabBarController(bar, willBeginCustomizing: viewControllers) }

    public func tabBarController(
        _ bar: UITabBarController, willEndCustomizing viewControllers: [UIViewController],
        changed: Bool
    ) { target?.tabBarController(bar, willEndCustomizing: viewControllers, changed: changed) }

    public func tabBarController(
        _ bar: UITabBarController, didEndCustomizing viewControllers: [UIViewController],
        changed: Bool
    ) { target?.tabBarController(bar, didEndCustomizing: viewControllers, changed: changed) }

    public func tabBarControllerSupportedInterfaceOrientations(_ bar: UITabBarController)
        -> UIInterfaceOrientationMask
    {
        // A method can't be absent here, so a delegate without it has no opinion of its own.
        target?.tabBarControllerSupportedInterfaceOrientations(bar)
            ?? bar.selectedViewController?.supportedInterfaceOrientations ?? .allButUpsideDown
    }

    public func tabBarControllerPreferredInterfaceOrientationForPresentation(
        _ bar: UITabBarController
    ) -> UIInterfaceOrientation {
        target?.tabBarControllerPreferredInterfaceOrientationForPresentation(bar) ?? .unknown
    }

    public func tabBarController(
        _ bar: UITabBarController,
        interactionControllerFor animationController: any UIViewControllerAnimatedTransitioning
    ) -> (any UIViewControllerInteractiveTransitioning)? {
        target?.tabBarController(bar, interactionControllerFor: animationController)
    }

    public func tabBarController(
        _ bar: UITabBarController, animationControllerForTransitionFrom fromVC: UIViewController,
        to toVC: UIViewController
    ) -> (any UIViewControllerAnimatedTransitioning)? {
        target?.tabBarController(bar, animationControllerForTransitionFrom: fromVC, to: toVC)
    }

    @available(iOS 18, *)
    public func tabBarController(_ bar: UITabBarController, shouldSelectTab tab: UITab) -> Bool {
        target?.tabBarController(bar, shouldSelectTab: tab) ?? true
    }

    @available(iOS 18, *)
    public func tabBarController(
        _ bar: UITabBarController, didSelectTab selectedTab: UITab, previousTab: UITab?
    ) { target?.tabBarController(bar, didSelectTab: selectedTab, previousTab: previousTab) }

    @available(iOS 18, *)
    public func tabBarController(
        _ bar: UITabBarController, tab: UITab,
        operationForAcceptingItemsFrom session: any UIDropSession
    ) -> UIDropOperation {
        target?.tabBarController(bar, tab: tab, operationForAcceptingItemsFrom: session) ?? .cancel
    }

    @available(iOS 18, *)
    public func tabBarController(
        _ bar: UITabBarController, tab: UITab, acceptItemsFrom session: any UIDropSession
    ) { target?.tabBarController(bar, tab: tab, acceptItemsFrom: session) }

    @available(iOS 18, *)
    public func tabBarControllerWillBeginEditing(_ bar: UITabBarController) {
        target?.tabBarControllerWillBeginEditing(bar)
    }

    @available(iOS 18, *)
    public func tabBarControllerDidEndEditing(_ bar: UITabBarController) {
        target?.tabBarControllerDidEndEditing(bar)
    }

    @available(iOS 18, *)
    public func tabBarController(_ bar: UITabBarController, visibilityDidChangeFor tabs: [UITab]) {
        target?.tabBarController(bar, visibilityDidChangeFor: tabs)
    }

    @available(iOS 18, *)
    public func tabBarController(
        _ bar: UITabBarController, displayOrderDidChangeFor group: UITabGroup
    ) { target?.tabBarController(bar, displayOrderDidChangeFor: group) }

    @available(iOS 18, *)
    public func tabBarController(
        _ bar: UITabBarController, displayedViewControllersFor tab: UITab,
        proposedViewControllers: [UIViewController]
    ) -> [UIViewController] {
        target?.tabBarController(
            bar, displayedViewControllersFor: tab, proposedViewControllers: proposedViewControllers)
            ?? proposedViewControllers
    }
}
