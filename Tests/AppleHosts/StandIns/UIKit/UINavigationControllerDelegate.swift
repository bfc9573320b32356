// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// Source: uikit/uinavigationcontrollerdelegate. Every method is optional there.

@MainActor public protocol UINavigationControllerDelegate: NSObjectProtocol {
    func navigationController(
        _ navigationController: UINavigationController, willShow viewController: UIViewController,
        animated: Bool)
    func navigationController(
        _ navigationController: UINavigationController, didShow viewController: UIViewController,
        animated: Bool)
    func navigationControllerSupportedInterfaceOrientations(
        _ navigationController: UINavigationController
    ) -> UIInterfaceOrientationMask
    func navigationControllerPreferredInterfaceOrientationForPresentation(
        _ navigationController: UINavigationController
    ) -> UIInterfaceOrientation
    func navigationController(
        _ navigationController: UINavigationController,
        interactionControllerFor animationController: any UIViewControllerAnimatedTransitioning
    ) -> (any UIViewControllerInteractiveTransitioning)?
    func navigationController(
        _ navigationController: UINavigationController,
        animationControllerFor operation: UINavigationController.Operation,
        from fromVC: UIViewController, to toVC: UIViewController
    ) -> (any UIViewControllerAnimatedTransitioning)?
}

extension UINavigationControllerDelegate {
    private var target: (any UINavigationControllerDelegate)? {
        forwarded((any UINavigationControllerDelegate).self)
    }

    public func navigationController(
        _ stack: UINavigationController, willShow screen: UIViewController, animated: Bool
    ) { target?.navigationController(stack, willShow: screen, animated: animated) }

    public func navigationController(
        _ stack: UINavigationController, didShow screen: UIViewController, animated: Bool
    ) { target?.navigationController(stack, didShow: screen, animated: animated) }

    public func navigationControllerSupportedInterfaceOrientations(_ stack: UINavigationController)
        -> UIInterfaceOrientationMask
    {
        target?.navigationControllerSupportedInterfaceOrientations(stack)
            ?? stack.topViewController?.supportedInterfaceOrientations ?? .allButUpsideDown
    }

    public func navigationControllerPreferredInterfaceOrientationForPresentation(
        _ stack: UINavigationController
    ) -> UIInterfaceOrientation {
        target?.navigationControllerPreferredInterfaceOrientationForPresentation(stack) ?? .unknown
    }

    public func navigationController(
        _ stack: UINavigationController,
        interactionControllerFor animation: any UIViewControllerAnimatedTransitioning
    ) -> (any UIViewControllerInteractiveTransitioning)? {
        target?.navigationController(stack, interactionControllerFor: animation)
    }

    public func navigationController(
        _ stack: UINavigationController,
        animationControllerFor operation: UINavigationController.Operation,
        from: UIViewController, to: UIViewController
    ) -> (any UIViewControllerAnimatedTransitioning)? {
        target?.navigationController(stack, animationControllerFor: operation, from: from, to: to)
    }
}
