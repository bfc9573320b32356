#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Shows a coordinator's tabs on the system tab bar.
///
///     window.rootViewController = TabBarHost(coordinator) { kind in
///         UITabBarItem(title: kind.title, image: kind.image, tag: 0)
///     }
///
/// The host owns `viewControllers`, so leave that alone and use the coordinator. To set the tabs
/// yourself, use a ``TabBarAdapter``.
///
/// The content's own `tabBarItem` is ignored. More has no Edit button, since the order is the
/// coordinator's, and while its list shows, the selected tab has disappeared. The host's delegate is
/// asked about orientations before the selected child.
public final class TabBarHost<Kind: TabKind>: UITabBarController {
    /// The coordinator, which the host keeps alive.
    public let coordinator: TabCoordinator<Kind>
    private var adapter: TabBarAdapter<Kind>?
    private var items: BarItems<Kind>

    /// Creates a host and attaches it to `coordinator`. No child is built until the host appears.
    ///
    /// - Parameters:
    ///   - coordinator: The coordinator to show.
    ///   - usesNavigation: Whether a tab's content is the root of a navigation stack that the host
    ///     supplies. Asked once for each tab.
    ///   - navigation: Makes a navigation controller of your own, with no screens, to be the slot.
    ///     Asked once for each tab. With nil, `usesNavigation` decides.
    ///   - item: Makes a tab's item, without its child. It is asked again when the list changes, in
    ///     case the kind carries a new title or image.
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

    /// The tab that `viewController` is in, at any depth. A modal is in none.
    public func kind(containing viewController: UIViewController) -> Kind? {
        adapter?.kind(containing: viewController)
    }

    /// A tab's item, to change its title or image later. Set badges on the coordinator.
    public func item(for kind: Kind) -> UITabBarItem? {
        adapter?.presenter.slots[kind]?.controller.tabBarItem
    }

    /// Whether a link dismisses a modal that would hide its tab. It starts out true.
    ///
    /// A modal whose `isModalInPresentation` is true always stays. A stack's sheets have their own rule.
    public var dismissesModalsForLinks: Bool {
        get { adapter?.dismissesModalsForLinks ?? true }
        set { adapter?.dismissesModalsForLinks = newValue }
    }

    public override func viewDidLoad() {
        super.viewDidLoad()
        view.backgroundColor = .systemBackground
    }

    public override func viewWillAppear(_ animated: Bool) {
        // Before super, so that the right slot starts to appear.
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

    /// Takes the list and the selection, of which a host hears only while it is attached.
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
        // Having lost the shown tab, UIKit would let whichever takes its index appear.
        if selectedViewController.map({
            !slots.contains($0) && $0 !== adapter.presenter.selection.more
        }) != false,
            let next = adapter.presenter.slots[coordinator.selection]?.controller,
            slots.contains(next)
        {
            setViewControllers([next], animated: false)
        }
        setViewControllers(slots, animated: false)
        // Each new list turns More's Edit button back on, and the order is the coordinator's.
        customizableViewControllers = nil
    }
}
#endif
