#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import TabKitUIKit
import UIKit

// The page of lists in docs/uikit.md.

enum Status: TabKind, CaseIterable, Codable { case open, shipped, returned }

@MainActor struct OrdersAPI {
    var total: (_ year: Int) async throws -> String
    var orders: (Status, _ year: Int) async throws -> [String]

    func loader(for tab: TabContext<Status>, year: TabState<Int>) -> TabLoader<[String]> {
        tab.loader(keeping: "orders", id: { year.value }, { try await orders(tab.kind, $0) })
    }
}

@MainActor func makeOrdersPage(_ scope: TabScope, api: OrdersAPI) -> UIViewController {
    let year = scope.state("year", default: 2026)
    let lists = TabCoordinator<Status> { tab in
        let orders = api.loader(for: tab, year: year)
        let list = TabLoaderViewController(orders) { OrderList($0, scope: tab) }
        return WrappedTab(list, for: tab.kind)
    }
    lists.nest(in: scope, key: "lists")
    let page = TabContainerHost(lists)
    page.allowsSwiping = true
    let earlier = UIAction(title: "Earlier") { [weak page] _ in
        page?.navigationItem.title = nil
        year.value -= 1
    }
    page.navigationItem.rightBarButtonItem = UIBarButtonItem(primaryAction: earlier)
    let total = scope.loader(id: { year.value }, { try await api.total($0) })
    total.onValue(in: scope) { page.navigationItem.title = $0 }
    return page
}

final class OrderList: UITableViewController {
    let orders: [String]

    init(_ orders: [String], scope: TabScope) {
        self.orders = orders
        super.init(style: .plain)
        tableView.restoreScrollPosition(in: scope)
    }

    required init?(coder: NSCoder) { nil }

    override func tableView(_: UITableView, numberOfRowsInSection _: Int) -> Int { orders.count }

    override func tableView(_: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
        let cell = UITableViewCell()
        var content = cell.defaultContentConfiguration()
        content.text = orders[path.row]
        cell.contentConfiguration = content
        return cell
    }
}
#endif
