#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Shows a coordinator's tabs on the system tab bar.
///
///     window.rootViewController = TabBarHost(coordinator) { kind in
///         UITabBarItem(title: kind.title, image: kind.image, tag: 0)
///     }
///
/// The host sets `viewControllers`, so change the tabs through the coordinator. To set the tabs
/// yourself, use a ``TabBarAdapter``.
///
/// The content's own `tabBarItem` is ignored. More has no Edit button, since the coordinator
/// decides the order of the tabs. While the More list shows, the selected tab counts as having
/// disappeared. If the host's delegate gives the supported orientations, they override the selected
/// child's.
public final class TabBarHost<Kind: TabKind>: UITabBarController {
    /// The coordinator, which the host keeps alive.
    public let coordinator: TabCoordinator<Kind>
    private var adapter: TabBarAdapter<Kind>?
    private var items: BarItems<Kind>

    /// Creates a host and attaches it to `coordinator`. No child is built until the host appears.
    ///
    /// - Parameters:
    ///   - coordinator: The coordinator to show.
    ///   - usesNavigation: Returns whether TabKit should put a tab's content in a navigation
    ///     controller, as its root. It is called once for each tab.
    ///   - navigation: Makes a navigation controller of your own for a tab, with no screens in it.
    ///     It is called once for each tab. If it returns nil, `usesNavigation` decides.
    ///   - item: Makes a tab's bar item, which needs no child. It is called again when the list of
    ///     tabs changes, in case the kind has a new title or image.
    public init(
        _ coordinator: TabCoordinator<Kind>,
        usesNavigation: @escaping @MainActor (Kind) -> Bool = { _ in false },
        navigation: @escaping @MainActor (Kind) -> UINavigationController? = { _ in nil },
        item: @escaping @MainActor (Kind) -> UITabBarItem
    ) {
        self.coordinator = coordinator
        items = BarItems(makeItem: item)
        super.init(nibName: nil, bundle: nil)
        let adapter = TabBarAdapter(
            coordinator, for: self, usesNavigation: usesNavigation, navigation: navigation)
        self.adapter = adapter
        adapter.onKindsChange = { [weak self] in self?.setKinds($0) }
        catchUp()
    }

    /// Storyboards are not supported.
    @available(*, unavailable)
    public required init?(coder: NSCoder) { nil }

    /// Returns the tab that contains `viewController`, at any depth. For a modal, it returns nil.
    public func kind(containing viewController: UIViewController) -> Kind? {
        adapter?.kind(containing: viewController)
    }

    /// Returns a tab's bar item, so that you can change its title or image. To set a badge, use the
    /// coordinator.
    public func item(for kind: Kind) -> UITabBarItem? {
        adapter?.presenter.slots[kind]?.controller.tabBarItem
    }

    /// Whether a link dismisses a modal that you presented yourself, if it would hide the link's
    /// tab. The default is true.
    ///
    /// A link never dismisses a modal on which you have set `isModalInPresentation`, unless that
    /// modal is an alert. This setting does not apply to the sheets of a `TabStack`.
    public var dismissesModalsForLinks: Bool {
        get { adapter?.dismissesModalsForLinks ?? true }
        set { adapter?.dismissesModalsForLinks = newValue }
    }

    public override func viewDidLoad() {
        super.viewDidLoad()
        view.backgroundColor = .systemBackground
    }

    public override func viewWillAppear(_ animated: Bool) {
        // Move the bar to the coordinator's selection before calling `super`, so that the selected
        // tab's slot is the one that starts to appear.
        if adapter?.presenter.steering.isAttached == false { catchUp() }
        super.viewWillAppear(animated)
    }

    public override func willTransition(
        to newCollection: UITraitCollection,
        with coordinator: any UIViewControllerTransitionCoordinator
    ) {
        adapter?.presenter.steering.resize(with: coordinator)
        super.willTransition(to: newCollection, with: coordinator)
    }

    public override func viewWillTransition(
        to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator
    ) {
        adapter?.presenter.steering.resize(with: coordinator)
        super.viewWillTransition(to: size, with: coordinator)
    }

    public override var childForStatusBarStyle: UIViewController? { selectedViewController }
    public override var childForStatusBarHidden: UIViewController? { selectedViewController }
    public override var childForHomeIndicatorAutoHidden: UIViewController? {
        selectedViewController
    }
    public override var childViewControllerForPointerLock: UIViewController? {
        selectedViewController
    }

    public override var childForScreenEdgesDeferringSystemGestures: UIViewController? {
        selectedViewController
    }

    public override var supportedInterfaceOrientations: UIInterfaceOrientationMask {
        let askDelegate = delegate?.tabBarControllerSupportedInterfaceOrientations(_:)
        return askDelegate?(self) ?? selectedViewController?.supportedInterfaceOrientations
            ?? super.supportedInterfaceOrientations
    }

    public override func contentScrollView(for edge: NSDirectionalRectEdge) -> UIScrollView? {
        selectedViewController?.contentScrollView(for: edge) ?? super.contentScrollView(for: edge)
    }

    /// Updates the bar from the coordinator's list and selection. This is needed because the
    /// coordinator calls `render` only on the host that is attached.
    private func catchUp() {
        adapter?.presenter.steering.moveQuietly { setKinds(coordinator.kinds) }
        adapter?.presenter.steering.update()
    }

    private func setKinds(_ kinds: [Kind]) {
        guard let adapter else { return }
        let slots = kinds.map { adapter.viewController(for: $0) }
        items = items.updated(for: Array(zip(kinds, slots)))
        guard slots != viewControllers else { return }
        adapter.presenter.more.prepare(for: slots)
        // If the shown tab is being removed, UIKit would make the tab that takes its index appear.
        // So first make the selected tab the only one.
        if selectedViewController.map({
            !slots.contains($0) && $0 !== adapter.presenter.selection.more
        }) != false,
            let next = adapter.presenter.slots[coordinator.selection]?.controller,
            slots.contains(next)
        {
            setViewControllers([next], animated: false)
        }
        setViewControllers(slots, animated: false)
        // Setting the list turns More's Edit button back on. Turn it off, since the coordinator
        // decides the order.
        customizableViewControllers = nil
    }
}
#endif
