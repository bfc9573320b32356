#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// The navigation controller that a host supplies when the app gives it none.
final class NavigationSlot: UINavigationController {
    private(set) lazy var supplied: SuppliedStack = SuppliedStack(on: self)
    var onPhase: ((TabAppearancePhase) -> Void)?
    var onResize: ((any UIViewControllerTransitionCoordinator) -> Void)?
    var onItemChange: (() -> Void)?
    /// Takes the app's pushes, while this controller only holds it and hides its own bar.
    weak var inner: UINavigationController?
    /// Set before the screens hear of it, since their callbacks may switch tabs again.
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
        // Before super, so that a root built now is there for the start of the appearance.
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

    // UIKit copies the root's title here, and from here over the title in the tab bar.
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
