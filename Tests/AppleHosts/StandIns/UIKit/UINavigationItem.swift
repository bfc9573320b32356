// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

@MainActor open class UINavigationItem: NSObject, KeyValueObservable {
    public let keyValueObservers: KeyValueObservers = KeyValueObservers()
    open var title: String? {
        didSet { keyValueObservers.notify(\UINavigationItem.title) }
    }
    open var leftBarButtonItems: [UIBarButtonItem]? {
        didSet { keyValueObservers.notify(\UINavigationItem.leftBarButtonItems) }
    }
    open var rightBarButtonItems: [UIBarButtonItem]? {
        didSet { keyValueObservers.notify(\UINavigationItem.rightBarButtonItems) }
    }
    open var searchController: UISearchController? {
        didSet { keyValueObservers.notify(\UINavigationItem.searchController) }
    }
    open var hidesBackButton: Bool = false
    /// Source: uikit/uinavigationitem/backaction. It takes the place of the Back button's pop.
    @available(iOS 16, *) open var backAction: UIAction? {
        get { ownBackAction }
        set { ownBackAction = newValue }
    }
    private(set) var ownBackAction: UIAction?

    open var leftBarButtonItem: UIBarButtonItem? {
        get { leftBarButtonItems?.first }
        set { leftBarButtonItems = newValue.map { [$0] } }
    }

    open var rightBarButtonItem: UIBarButtonItem? {
        get { rightBarButtonItems?.first }
        set { rightBarButtonItems = newValue.map { [$0] } }
    }
}

@MainActor open class UIBarButtonItem: UIBarItem {
    open var primaryAction: UIAction?

    @available(iOS 14, *)
    public convenience init(
        title: String? = nil, image: UIImage? = nil, primaryAction: UIAction? = nil
    ) {
        self.init()
        (self.title, self.image, self.primaryAction) = (title, image, primaryAction)
    }
}

@MainActor open class UISearchBar: UIView {
    open var text: String?
    open var placeholder: String?
}

@MainActor public protocol UISearchResultsUpdating: NSObjectProtocol {
    func updateSearchResults(for searchController: UISearchController)
}

@MainActor open class UISearchController: UIViewController {
    open weak var searchResultsUpdater: (any UISearchResultsUpdating)?
    open private(set) lazy var searchBar: UISearchBar = UISearchBar()

    public convenience init(searchResultsController: UIViewController?) { self.init() }
}
