#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

extension UIScrollView {
    /// Keeps the vertical scroll position in `scope`, and returns to it after eviction or relaunch.
    ///
    ///     tableView.restoreScrollPosition(in: scope)
    ///
    /// It waits for content that loads later, and gives up once the person scrolls. If a table or
    /// collection view's data source adopts `UIDataSourceModelAssociation`, it remembers the item at
    /// the top. Otherwise it remembers the offset.
    ///
    /// - Parameters:
    ///   - scope: The scope of the screen that the view is in.
    ///   - key: The state's key. Each further scroll view on one screen needs its own.
    public func restoreScrollPosition(in scope: TabScope, key: String = "scrollPosition") {
        let identities = ScrollPositionKeeper<String>.Identities(
            item: { [weak self] path in
                self.flatMap { $0.association?.modelIdentifierForElement(at: path, in: $0) }
            },
            indexPath: { [weak self] item in
                self.flatMap {
                    $0.association?.indexPathForElement(withModelIdentifier: item, in: $0)
                }
            })
        ScrollPositionKeeper.start(on: self, in: scope, key: key, identities: identities)
    }

    private var association: (any UIDataSourceModelAssociation)? {
        (self as? any ItemList)?.itemSource as? any UIDataSourceModelAssociation
    }
}

extension UITableView {
    /// Keeps the row at the top in `scope`, and returns to it after eviction or relaunch.
    ///
    /// It shows a neighbour until the row is in `dataSource`, and gives up once the person scrolls.
    public func restoreScrollPosition<Section, Item: Codable>(
        in scope: TabScope, dataSource: UITableViewDiffableDataSource<Section, Item>,
        key: String = "scrollPosition"
    ) {
        let identities = ScrollPositionKeeper<Item>.Identities(
            item: { [weak dataSource] in dataSource?.itemIdentifier(for: $0) },
            indexPath: { [weak dataSource] in dataSource?.indexPath(for: $0) })
        ScrollPositionKeeper.start(on: self, in: scope, key: key, identities: identities)
    }
}

extension UICollectionView {
    /// Keeps the item at the top in `scope`, and returns to it after eviction or relaunch.
    ///
    /// It shows a neighbour until the item is in `dataSource`, and gives up once the person scrolls.
    public func restoreScrollPosition<Section, Item: Codable>(
        in scope: TabScope, dataSource: UICollectionViewDiffableDataSource<Section, Item>,
        key: String = "scrollPosition"
    ) {
        let identities = ScrollPositionKeeper<Item>.Identities(
            item: { [weak dataSource] in dataSource?.itemIdentifier(for: $0) },
            indexPath: { [weak dataSource] in dataSource?.indexPath(for: $0) })
        ScrollPositionKeeper.start(on: self, in: scope, key: key, identities: identities)
    }
}
#endif
