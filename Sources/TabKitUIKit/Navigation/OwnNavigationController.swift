#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// TabKit's own navigation controller. `NavigationBarSlot` puts one in the tab bar if the app gives
/// no navigation controller, and has one inside each `Wrapper`. `ContentSlot` uses one for screens
/// that a child pushed in its previous host.
final class OwnNavigationController: UINavigationController {
    private(set) lazy var supplied: SuppliedStack = SuppliedStack(on: self)
    var onPhase: ((TabAppearancePhase) -> Void)?
    var onResize: ((any UIViewControllerTransitionCoordinator) -> Void)?
    var onItemChange: (() -> Void)?
    /// The wrapper's navigation controller, while this controller holds a
    /// `NavigationBarSlot.Wrapper`. Whatever the app pushes on this controller is then pushed on
    /// `inner`.
    weak var inner: UINavigationController?
    /// This controller's appearance phase. Each appearance method sets it before calling `super`,
    /// since `super` runs the screens' callbacks, which may switch tabs again.
    private(set) var phase: TabAppearancePhase = .didDisappear

    override var tabBarItem: UITabBarItem! {
        didSet { onItemChange?() }
    }

    override func pushViewController(_ screen: UIViewController, animated: Bool) {
        guard let inner, !inner.lineage.contains(screen) else {
            return super.pushViewController(screen, animated: animated)
        }
        inner.pushViewController(screen, animated: animated)
    }

    override func viewWillAppear(_ animated: Bool) {
        phase = .willAppear
        // `onPhase` may make the coordinator build the tab's child. Call it before `super`, so that
        // the child is already the root screen when `super` tells the top screen that it will
        // appear.
        onPhase?(.willAppear)
        super.viewWillAppear(animated)
    }

    override func viewDidAppear(_ animated: Bool) {
        phase = .didAppear
        super.viewDidAppear(animated)
        supplied.navigationDidAppear()
        onPhase?(.didAppear)
    }

    override func viewWillDisappear(_ animated: Bool) {
        phase = .willDisappear
        super.viewWillDisappear(animated)
        onPhase?(.willDisappear)
    }

    override func viewDidDisappear(_ animated: Bool) {
        phase = .didDisappear
        super.viewDidDisappear(animated)
        onPhase?(.didDisappear)
    }

    override func willTransition(
        to traits: UITraitCollection, with coordinator: any UIViewControllerTransitionCoordinator
    ) {
        onResize?(coordinator)
        super.willTransition(to: traits, with: coordinator)
    }

    override func viewWillTransition(
        to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator
    ) {
        onResize?(coordinator)
        super.viewWillTransition(to: size, with: coordinator)
    }

    // Ignore the title. UIKit would copy the root screen's title to this property, and setting this
    // property would overwrite the title of the tab bar item.
    override var title: String? {
        get { nil }
        set {}
    }

    override var childForStatusBarStyle: UIViewController? { topViewController }
    override var childForStatusBarHidden: UIViewController? { topViewController }
    override var childForHomeIndicatorAutoHidden: UIViewController? { topViewController }
    override var childForScreenEdgesDeferringSystemGestures: UIViewController? { topViewController }
    override var childViewControllerForPointerLock: UIViewController? { topViewController }

    override var supportedInterfaceOrientations: UIInterfaceOrientationMask {
        let askDelegate = delegate?.navigationControllerSupportedInterfaceOrientations(_:)
        return askDelegate?(self) ?? topViewController?.supportedInterfaceOrientations
            ?? super.supportedInterfaceOrientations
    }

    override func contentScrollView(for edge: NSDirectionalRectEdge) -> UIScrollView? {
        topViewController?.contentScrollView(for: edge) ?? super.contentScrollView(for: edge)
    }
}
#endif
