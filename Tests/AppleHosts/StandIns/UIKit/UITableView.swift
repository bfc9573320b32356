// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

/// Source: uikit/uilistcontentconfiguration-swift.struct.
@available(iOS 14, *) public struct UIListContentConfiguration: UIContentConfiguration {
    public var text: String?
    public var secondaryText: String?
}

@MainActor open class UITableViewCell: UIView {
    @available(iOS 14, *) public var contentConfiguration: (any UIContentConfiguration)?

    @available(iOS 14, *) public func defaultContentConfiguration() -> UIListContentConfiguration {
        UIListContentConfiguration()
    }
}

@MainActor public protocol UITableViewDataSource: NSObjectProtocol {
    func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int
    func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell
}

@MainActor open class UITableView: UIScrollView {
    public enum Style: Int, Sendable { case plain, grouped, insetGrouped }
    public enum ScrollPosition: Int, Sendable { case none, top, middle, bottom }

    open weak var dataSource: (any UITableViewDataSource)?
    open var rowHeight: CGFloat = Rows.height
    private var rows: Rows = Rows()

    open var numberOfSections: Int { 1 }
    open var indexPathsForVisibleRows: [IndexPath]? { rows.visible(in: self) }
    open func numberOfRows(inSection section: Int) -> Int { rows.count }
    open func rectForRow(at indexPath: IndexPath) -> CGRect { rows.frame(at: indexPath, in: self) }

    open func reloadData() {
        rows.setCount(dataSource?.tableView(self, numberOfRowsInSection: 0) ?? 0)
        rows.resize(self)
    }

    open func scrollToRow(
        at indexPath: IndexPath, at scrollPosition: ScrollPosition, animated: Bool
    ) {
        rows.scroll(self, to: indexPath)
    }

    open func register(_ cellClass: AnyClass?, forCellReuseIdentifier identifier: String) {}

    open func dequeueReusableCell(withIdentifier identifier: String, for indexPath: IndexPath)
        -> UITableViewCell
    { UITableViewCell() }
}

@MainActor open class UITableViewController: UIViewController, UITableViewDataSource {
    public init(style: UITableView.Style) { super.init(nibName: nil, bundle: nil) }
    public required init?(coder: NSCoder) { nil }

    public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
        super.init(nibName: nil, bundle: nil)
    }

    open var tableView: UITableView! {
        get { view as? UITableView }
        set { view = newValue }
    }

    open override func loadView() {
        view = UITableView()
        tableView.dataSource = self
    }

    open func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 0 }
    open func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath)
        -> UITableViewCell
    { UITableViewCell() }
    open func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {}
}

@available(iOS 13, *) @MainActor
open class UITableViewDiffableDataSource<
    SectionIdentifierType: Hashable & Sendable, ItemIdentifierType: Hashable & Sendable
>: NSObject, UITableViewDataSource {
    public typealias CellProvider = (UITableView, IndexPath, ItemIdentifierType) -> UITableViewCell?

    private weak var list: UITableView?
    private var items: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType> =
        NSDiffableDataSourceSnapshot()

    public init(tableView: UITableView, cellProvider: @escaping CellProvider) {
        list = tableView
        super.init()
        tableView.dataSource = self
    }

    open func apply(
        _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
        animatingDifferences: Bool = true, completion: (() -> Void)? = nil
    ) {
        items = snapshot
        list?.reloadData()
        completion?()
    }

    open func itemIdentifier(for indexPath: IndexPath) -> ItemIdentifierType? {
        items.item(at: indexPath)
    }
    open func indexPath(for itemIdentifier: ItemIdentifierType) -> IndexPath? {
        items.path(of: itemIdentifier)
    }

    open func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        items.itemIdentifiers.count
    }

    open func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath)
        -> UITableViewCell
    { UITableViewCell() }
}
