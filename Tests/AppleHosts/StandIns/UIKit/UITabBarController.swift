// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// Sources: uikit/uitabbarcontroller, and the comments in UITabBarController.h.

@MainActor open class UITabBar: UIView {}

@MainActor open class UITabBarController: UIViewController {
    @available(iOS 18, *) public enum Mode: Int, Sendable { case automatic, tabBar, tabSidebar }

    @available(iOS 18, *) @MainActor open class Sidebar: NSObject {
        open var isHidden: Bool = true
    }

    open weak var delegate: (any UITabBarControllerDelegate)? {
        didSet { keyValueObservers.notify(\UITabBarController.delegate) }
    }
    open var customizableViewControllers: [UIViewController]?
    open private(set) lazy var tabBar: UITabBar = UITabBar()
    @_spi(Testing) public var variant: TabBarVariant {
        get { storedVariant }
        set { (storedVariant, keyValueObservers.isMuted) = (newValue, !newValue.isObservable) }
    }
    /// How often a controller was selected from code.
    @_spi(Testing) public internal(set) var selectionsInCode: Int = 0

    /// A stored property can't have a type that is newer than its class.
    var tabStorage: AnyObject?
    /// The controller of each root tab, in order.
    var all: [UIViewController] = []
    private(set) var isCompact: Bool = true
    let screens: ChildSwitcher = ChildSwitcher()
    private var storedVariant: TabBarVariant = TabBarVariant()
    private var existingMore: MoreNavigationController?
    private var staleSelection: UIViewController?

    /// As in UIKit, the view loads inside the initializer.
    public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
        super.init(nibName: nil, bundle: nil)
        loadViewIfNeeded()
    }

    public required init?(coder: NSCoder) { super.init(nibName: nil, bundle: nil) }

    override var switcher: ChildSwitcher? { screens }
    open override var shouldAutomaticallyForwardAppearanceMethods: Bool { false }
    open override var childForStatusBarStyle: UIViewController? { screens.shown }
    var overflow: [UIViewController] { isCompact && all.count > 5 ? Array(all[4...]) : [] }

    /// Whether `moreNavigationController`, which makes More on demand, has been read.
    @_spi(Testing) public private(set) var wasAskedForMore: Bool = false

    /// When More leaves the bar, its delegate is gone (react-native-screens, RNSTabBarController).
    open var moreNavigationController: UINavigationController {
        wasAskedForMore = true
        return more
    }

    var more: MoreNavigationController {
        let more = existingMore ?? MoreNavigationController(rootViewController: UIViewController())
        existingMore = more
        return more
    }

    /// Measured: it reads nil once `tabs` is set.
    open var viewControllers: [UIViewController]? {
        get { usesTabs ? nil : all }
        set {
            setViewControllers(newValue, animated: false)
            keyValueObservers.notify(\UITabBarController.viewControllers)
        }
    }

    open func setViewControllers(_ viewControllers: [UIViewController]?, animated: Bool) {
        replaceRoots(with: viewControllers ?? [])
        customizableViewControllers = all
    }

    open var selectedViewController: UIViewController? {
        get { staleSelection ?? (screens.shown === more ? more.openTab ?? more : screens.shown) }
        set {
            guard let newValue, all.contains(newValue) || newValue === more
            else { return StandIn.onViolation("Selecting a controller that is not a tab.") }
            selectionsInCode += 1
            select(newValue)
            keyValueObservers.notify(\UITabBarController.selectedViewController)
        }
    }

    open var selectedIndex: Int {
        get { selectedViewController.flatMap(all.firstIndex) ?? Int.max }
        set {
            guard all.indices.contains(newValue) else { return }
            selectionsInCode += 1
            select(all[newValue])
            keyValueObservers.notify(\UITabBarController.selectedIndex)
        }
    }

    /// When the size class changes under More, this takes the worst case: the first tab shows.
    open override func viewWillLayoutSubviews() {
        if let window = view.window, window.isCompact != isCompact {
            isCompact = window.isCompact
            arrange(selecting: screens.shown === more ? all.first : screens.shown)
        }
        screens.shown?.viewIfLoaded?.frame = view.bounds
    }

    /// The same controller stays selected, or else the same index, or else the first.
    func replaceRoots(with controllers: [UIViewController]) {
        screens.finish()
        let (previous, index) = (selectedViewController, selectedIndex)
        all = controllers
        let kept = (all + (overflow.isEmpty ? [] : [more])).first { $0 === previous }
        let next = kept ?? (all.indices.contains(index) ? all[index] : all.first)
        let wasSelecting = selectionsInCode
        arrange(selecting: next)
        if variant.reportsSelectionInCode, let next, next !== previous {
            if #available(iOS 18, *), let tab = next.tab {
                delegate?.tabBarController(self, didSelectTab: tab, previousTab: previous?.tab)
            } else {
                delegate?.tabBarController(self, didSelect: next)
            }
        }
        StandIn.require(
            selectionsInCode == wasSelecting, "Unspecified: selecting while the tabs are being set."
        )
    }

    func select(_ controller: UIViewController, slowly: Bool? = nil) {
        let isUnderMore = overflow.contains(controller)
        if variant.updatesSelectionLate, staleSelection == nil {
            staleSelection = selectedViewController
        } else {
            staleSelection = nil
        }
        if isUnderMore { more.open(controller, animated: false) } else { adopt(controller) }
        screens.show(
            isUnderMore ? more : controller, in: self,
            slowly: slowly ?? view.window?.switchesTabsSlowly ?? false,
            incomingFirst: variant.showsIncomingFirst)
        staleSelection = nil
        setNeedsStatusBarAppearanceUpdate()
    }

    private func arrange(selecting selection: UIViewController?) {
        let (more, hadMore) = (more, more.parent === self)
        more.switcher?.finish()
        let direct = all.filter { !overflow.contains($0) } + (overflow.isEmpty ? [] : [more])
        if let open = more.openTab, !overflow.contains(open) {
            if screens.shown === more { screens.show(nil, in: self, slowly: false) }
            more.close()
        }
        if selection == nil || screens.shown.map(direct.contains) == false {
            screens.show(nil, in: self, slowly: false)
        }
        for child in children where !direct.contains(child) { disown(child) }
        for child in direct { adopt(child) }
        if overflow.isEmpty, hadMore {
            more.keyValueObservers.isMuted = true
            more.delegate = nil
            more.keyValueObservers.isMuted = false
        }
        if overflow.isEmpty, variant.replacesMore { existingMore = nil }
        if let selection { select(selection, slowly: false) }
    }
}
