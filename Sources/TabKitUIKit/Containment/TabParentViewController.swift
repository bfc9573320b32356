#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// The superclass of TabKit's own container view controllers. It lets the visible child decide the
/// status bar, the home indicator, the system gestures, the orientations and the content scroll
/// view.
public class TabParentViewController: UIViewController {
    /// This controller's appearance phase, as UIKit last reported it.
    private(set) var appearancePhase: TabAppearancePhase = .didDisappear

    weak var frontChild: UIViewController? {
        didSet { if frontChild !== oldValue { setNeedsUpdateOfChildPreferences() } }
    }

    init() {
        super.init(nibName: nil, bundle: nil)
    }

    /// Storyboards are not supported.
    @available(*, unavailable)
    public required init?(coder: NSCoder) { nil }

    /// Called after each change of `appearancePhase`. A subclass overrides it to forward the phase
    /// to its children, since automatic forwarding is off.
    func appearanceDidChange(animated: Bool) {}

    public override var shouldAutomaticallyForwardAppearanceMethods: Bool { false }
    public override var childForStatusBarStyle: UIViewController? { frontChild }
    public override var childForStatusBarHidden: UIViewController? { frontChild }
    public override var childForHomeIndicatorAutoHidden: UIViewController? { frontChild }
    public override var childForScreenEdgesDeferringSystemGestures: UIViewController? { frontChild }
    public override var childViewControllerForPointerLock: UIViewController? { frontChild }

    public override var supportedInterfaceOrientations: UIInterfaceOrientationMask {
        frontChild?.supportedInterfaceOrientations ?? super.supportedInterfaceOrientations
    }

    public override func contentScrollView(for edge: NSDirectionalRectEdge) -> UIScrollView? {
        // Search the front child's views for the scroll view, because UIKit's own search could stop
        // at a pager's scroll view, or miss one that is inside another container.
        frontChild?.contentScrollView(for: edge) ?? frontChild?.viewIfLoaded?.mainScrollView
            ?? super.contentScrollView(for: edge)
    }

    public override func viewWillAppear(_ animated: Bool) {
        super.viewWillAppear(animated)
        enter(.willAppear, animated: animated)
    }

    public override func viewDidAppear(_ animated: Bool) {
        super.viewDidAppear(animated)
        enter(.didAppear, animated: animated)
    }

    public override func viewWillDisappear(_ animated: Bool) {
        super.viewWillDisappear(animated)
        enter(.willDisappear, animated: animated)
    }

    public override func viewDidDisappear(_ animated: Bool) {
        super.viewDidDisappear(animated)
        enter(.didDisappear, animated: animated)
    }

    private func enter(_ phase: TabAppearancePhase, animated: Bool) {
        appearancePhase = phase
        appearanceDidChange(animated: animated)
    }
}

extension UIViewController {
    func setNeedsUpdateOfChildPreferences() {
        setNeedsStatusBarAppearanceUpdate()
        setNeedsUpdateOfHomeIndicatorAutoHidden()
        setNeedsUpdateOfScreenEdgesDeferringSystemGestures()
        setNeedsUpdateOfPrefersPointerLocked()
        setNeedsUpdateOfSupportedInterfaceOrientations()
    }
}

extension UIView {
    /// The outermost visible scroll view that a tap on the status bar would scroll.
    var mainScrollView: UIScrollView? {
        var level = [self]
        while !level.isEmpty {
            let visible = level.filter { !$0.isHidden }
            let scrollViews = visible.compactMap { $0 as? UIScrollView }
            if let found = scrollViews.first(where: { $0.scrollsToTop && $0.isScrollEnabled }) {
                return found
            }
            level = visible.flatMap { $0.subviews }
        }
        return nil
    }
}
#endif
