#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import Observation
import TabKit
import TabKitUIKit
import Testing

#if UIKIT_STAND_IN
@_spi(Testing) import UIKit
#else
import UIKit
#endif

/// A list of rows 50 points high, in a tab that is evicted and rebuilt.
@MainActor struct ScrollPositionTests {
    enum ListStyle: CaseIterable {
        case table, collection, association, plain

        static let withIdentities: [ListStyle] = [.table, .collection, .association]
    }

    final class Rows: NSObject, UITableViewDataSource, UIDataSourceModelAssociation {
        var items: [Int] = []

        func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int {
            items.count
        }
        func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
            UITableViewCell()
        }
        func modelIdentifierForElement(at path: IndexPath, in view: UIView) -> String? {
            "\(items[path.row])"
        }

        func indexPathForElement(withModelIdentifier id: String, in view: UIView) -> IndexPath? {
            items.firstIndex { "\($0)" == id }.map { IndexPath(row: $0, section: 0) }
        }
    }

    final class ListScreen: UIViewController, TabChild {
        let tabKind: Letter
        let scope: TabScope
        let list: UIScrollView
        let show: ([Int]) -> Void

        init(_ context: TabContext<Letter>, _ style: ListStyle) {
            (tabKind, scope) = (context.kind, context)
            (list, show) = Self.makeList(style, in: context)
            super.init(nibName: nil, bundle: nil)
        }

        required init?(coder: NSCoder) { nil }

        override func loadView() { view = list }

        var distance: CGFloat {
            get { list.contentOffset.y + list.adjustedContentInset.top }
            set { list.contentOffset.y = newValue - list.adjustedContentInset.top }
        }

        private static func makeList(_ style: ListStyle, in scope: TabScope) -> (
            UIScrollView, ([Int]) -> Void
        ) {
            let table = UITableView()
            table.rowHeight = 50
            switch style {
            case .table:
                let source = UITableViewDiffableDataSource<Int, Int>(tableView: table) { _, _, _ in
                    UITableViewCell()
                }
                table.restoreScrollPosition(in: scope, dataSource: source)
                return (table, { source.apply(snapshot($0), animatingDifferences: false) })
            case .collection:
                let layout = UICollectionViewFlowLayout()
                layout.itemSize = CGSize(width: 400, height: 50)
                layout.minimumLineSpacing = 0
                let grid = UICollectionView(frame: .zero, collectionViewLayout: layout)
                grid.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "cell")
                let source = UICollectionViewDiffableDataSource<Int, Int>(collectionView: grid) {
                    grid, path, _ in
                    grid.dequeueReusableCell(withReuseIdentifier: "cell", for: path)
                }
                grid.restoreScrollPosition(in: scope, dataSource: source)
                return (grid, { source.apply(snapshot($0), animatingDifferences: false) })
            case .association:
                let rows = Rows()
                table.dataSource = rows
                table.restoreScrollPosition(in: scope)
                let show = { (items: [Int]) in
                    rows.items = items
                    table.reloadData()
                }
                return (table, show)
            case .plain:
                let list = UIScrollView()
                list.restoreScrollPosition(in: scope)
                return (
                    list, { list.contentSize = CGSize(width: 400, height: CGFloat($0.count) * 50) }
                )
            }
        }

        private static func snapshot(_ items: [Int]) -> NSDiffableDataSourceSnapshot<Int, Int> {
            var snapshot = NSDiffableDataSourceSnapshot<Int, Int>()
            snapshot.appendSections([0])
            snapshot.appendItems(items)
            return snapshot
        }
    }

    @Observable final class Page { var filter = 0 }

    @Test(arguments: ListStyle.allCases)
    func aRefreshKeepsThePlaceAndANewIDStartsAtTheTop(style: ListStyle) async throws {
        let (page, app) = (
            Page(), App(.navigationBar, makeChild: { context, _ in ListScreen(context, style) })
        )
        await app.launch()
        let (screen, scope) = (try screen(in: app), try screen(in: app).scope)
        let rows = scope.loader(id: { page.filter }, { Array($0..<100) })
        rows.onValue(in: scope) { screen.show($0) }
        await app.rest()
        screen.distance = 1000
        await app.rest()

        await rows.refresh()
        await app.rest()
        #expect(screen.distance == 1000)
        page.filter = 10
        await app.rest()

        #expect(rows.value?.first == 10)
        #expect(screen.distance == 0)
    }

    private func screen(in app: App) throws -> ListScreen {
        try #require(app.coordinator.child(for: .a) as? ListScreen)
    }

    @discardableResult private func load(_ items: some Sequence<Int>, in app: App) async throws
        -> CGFloat
    {
        try screen(in: app).show(Array(items))
        await app.rest()
        return try screen(in: app).distance
    }

    /// Leaves the list scrolled, and returns to it rebuilt and still empty.
    private func rebuild(_ style: ListStyle, scrolledBy distance: CGFloat = 1010) async throws
        -> App
    {
        let app = App(.navigationBar, policy: .keep(1)) { context, _ in ListScreen(context, style) }
        await app.launch()
        try await load(0..<100, in: app)
        try screen(in: app).distance = distance
        await app.tap(.b)
        await app.tap(.a)
        return app
    }

    @Test(arguments: ListStyle.allCases)
    func theListReturnsToItsPlaceOnceItsContentHasLoaded(style: ListStyle) async throws {
        let app = try await rebuild(style)

        #expect(try await load(0..<100, in: app) == 1010)
    }

    @Test(arguments: ListStyle.withIdentities)
    func itReturnsToTheSameItemAfterOthersWereAddedAbove(style: ListStyle) async throws {
        let app = try await rebuild(style)

        #expect(try await load(-4..<100, in: app) == 1210)
    }

    @Test(arguments: ListStyle.withIdentities, [(20...20, 1000), (17...24, 800)])
    func aDeletedItemGivesWayToANeighbour(style: ListStyle, rows: (ClosedRange<Int>, Int))
        async throws
    {
        let (deleted, distance) = rows
        let app = try await rebuild(style)

        let reached = try await load((0..<100).filter { !deleted.contains($0) }, in: app)

        #expect(reached == CGFloat(distance))
    }

    @Test(arguments: ListStyle.withIdentities)
    func aListLeftAtTheTopShowsTheNewItems(style: ListStyle) async throws {
        let app = try await rebuild(style, scrolledBy: 0)

        #expect(try await load(-4..<100, in: app) == 0)
    }

    @Test(arguments: ListStyle.allCases)
    func itWaitsThroughContentThatIsTooShortAndASecondEviction(style: ListStyle) async throws {
        let app = try await rebuild(style)
        try await load(0..<18, in: app)
        await app.tap(.b)
        await app.tap(.a)

        try await load(0..<18, in: app)

        #expect(try await load(0..<100, in: app) == 1010)
    }

    @Test(arguments: ListStyle.allCases)
    func itGivesUpOnceTheListIsScrolled(style: ListStyle) async throws {
        let app = try await rebuild(style)
        try await load(0..<20, in: app)

        try screen(in: app).distance = 60
        await app.rest()

        #expect(try await load(0..<100, in: app) == 60)
    }

    @Test func thePlaceOutlivesARelaunchButNotAReset() async throws {
        let first = try await rebuild(.table)
        let second = App(.navigationBar) { context, _ in ListScreen(context, .table) }
        second.coordinator.restore(first.coordinator.snapshot())
        await second.launch()
        #expect(try await load(0..<100, in: second) == 1010)

        second.coordinator.reset()

        #expect(try await load(0..<100, in: second) == 0)
    }

    #if UIKIT_STAND_IN
    @Test func pullingToRefreshIsScrollingToo() async throws {
        let app = try await rebuild(.table)
        let list = try screen(in: app).list

        list.beginDrag()
        list.drag(toY: -200)
        list.endDrag()
        try screen(in: app).distance = 0

        #expect(try await load(0..<100, in: app) == 0)
    }
    #endif
}
#endif
