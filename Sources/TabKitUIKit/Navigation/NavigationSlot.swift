#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// A navigation controller that a host supplies. It lasts, and its screens come and go.
class NavigationSlot: UINavigationController {
    /// Its screens are those of this scope's child.
    weak var scope: TabScope?

    var isConcealed: Bool = false {
        didSet { updateVisibility() }
    }

    /// Keeps the screens off the stack, since a navigation controller can't be stopped from telling
    /// its top screen that it appears.
    var isWithholding: Bool = false {
        didSet { if isWithholding != oldValue { setScreens(screens) } }
    }

    /// The bottom of the stack as UIKit last accepted it.
    private weak var placedRoot: UIViewController?
    /// The stack that UIKit has yet to accept.
    private var pending: [UIViewController]?
    private let updater: NavigationUpdater = NavigationUpdater()
    private var held: TabScreens = TabScreens()

    /// The first of its screens, if More has taken them. A change may have landed just before.
    var rootInMore: UIViewController? {
        [placedRoot, viewControllers.isEmpty ? pending?.first : nil].compactMap { $0 }.first {
            $0.parent is UINavigationController && !($0.parent is NavigationSlot)
        }
    }

    var isEmptiedByMore: Bool { rootInMore != nil }

    var screens: TabScreens {
        let inMore = rootInMore?.navigationController?.viewControllers.dropFirst()
        let stack = pending ?? inMore.map { Array($0) } ?? viewControllers
        return TabScreens(root: held.root, pushed: held.pushed + stack.dropFirst())
    }

    func setScreens(_ screens: TabScreens) {
        held = isWithholding ? screens : TabScreens(root: screens.root)
        let shown = isWithholding ? TabScreens() : screens
        pending = [shown.root ?? UIViewController()] + shown.pushed
        update()
    }

    override func viewDidAppear(_ animated: Bool) {
        super.viewDidAppear(animated)
        // UIKit may have refused a change for a reason whose end nothing announces.
        if pending != nil { update() }
    }

    private func update() {
        updater.perform(on: self) { [weak self] in self?.applyPending() ?? true }
        updateVisibility()
    }

    private func applyPending() -> Bool {
        guard let wanted = pending else { return true }
        // More would put the old screens back over these.
        guard !isEmptiedByMore else { return false }
        for screen in wanted where screen.parent !== self {
            screen.unembed()
            // A navigation controller can keep the view of a screen that has left it.
            screen.viewIfLoaded?.removeFromSuperview()
        }
        let before = viewControllers
        setViewControllers(wanted, animated: false)
        // The screens' own callbacks may have pushed more, or replaced them all.
        guard pending == wanted else { return pending == nil }
        guard viewControllers.first === wanted.first, viewControllers != before || before == wanted
        else { return false }
        (pending, placedRoot) = (nil, wanted.first)
        updateVisibility()
        setNeedsUpdateOfChildPreferences()
        scope?.navigation.update()
        return true
    }

    /// Screens that should have gone may be another account's, so they wait out of sight.
    private func updateVisibility() {
        viewIfLoaded?.isHidden = isConcealed || pending != nil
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
