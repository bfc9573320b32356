import SwiftUI
import TabKit
import TabKitSwiftUI

enum OrderList: String, TabKind, CaseIterable, Codable { case open, shipped }

@MainActor protocol OrdersAPI {
    func total(in year: Int) async throws -> Int
    func orders(_ list: OrderList, in year: Int) async throws -> [Int]
}

@MainActor final class OrdersModel {
    typealias MakeList = (TabContext<OrderList>, TabLoader<[Int]>) -> any TabChild<OrderList>
    let year: TabState<Int>
    let total: TabLoader<Int>
    let lists: TabCoordinator<OrderList>

    // A test passes a `makeList` that returns mock children.
    init(scope: TabScope, api: any OrdersAPI, makeList: MakeList? = nil) {
        let year = scope.state("year", default: 2026)
        self.year = year
        total = scope.loader(id: { year.value }) { try await api.total(in: $0) }
        lists = TabCoordinator(clock: scope.clock) { list in
            let rows = list.loader(id: { year.value }) { try await api.orders(list.kind, in: $0) }
            return makeList?(list, rows) ?? TabScreen(list) { OrderRows(rows: rows, scope: list) }
        }
        lists.nest(in: scope, key: "lists")
    }
}

struct OrdersPage: View {
    let model: OrdersModel

    var body: some View {
        let lists = model.lists
        VStack {
            TabLoadingView(model.total) { Text("Total: \($0)") }
            Picker("Year", selection: model.year.binding) {
                ForEach([2025, 2026], id: \.self) { Text(String($0)) }
            }
            TabHosting(lists) {
                Picker("List", selection: lists.selectionBinding) {
                    ForEach(lists.kinds, id: \.self) { Text($0.rawValue).tag(Optional($0)) }
                }
                if let list = lists.selection { TabContentView(list) }
            }
        }
    }
}

struct OrderRows: View {
    let rows: TabLoader<[Int]>
    let scope: TabScope

    var body: some View {
        TabLoadingView(rows) { ids in
            List(ids, id: \.self) { Text("Order \($0)").scrollPositionRow($0) }
                .restoringScrollPosition(in: scope, ids: ids)
        }
    }
}
