#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import TabKitTesting
import TabKitUIKit
import Testing
import UIKit

/// The manual's page of lists under one filter.
@MainActor struct OrdersPageTests {
    let requests = Log()

    private var api: OrdersAPI {
        OrdersAPI(
            total: { [requests] in
                requests.add("total \($0)")
                return "Total for \($0)"
            },
            orders: { [requests] in
                requests.add("\($0) \($1)")
                return ["\($0) \($1)"]
            })
    }

    @Test func onMockChildrenAFilterLoadsOnlyTheListThatShows() async {
        let (rig, scope) = (TabTestRig<Status>(), TabScope())
        let year = scope.state("year", default: 2026)
        var loaders: [Status: TabLoader<[String]>] = [:]
        rig.onBuild = { [api] child in
            loaders[child.tabKind] = api.loader(for: child.context, year: year)
        }
        rig.coordinator.start()
        await rig.clock.settle()
        rig.coordinator.select(.shipped)
        await rig.clock.settle()
        #expect(requests.take() == ["open 2026", "shipped 2026"])

        year.value = 2025
        await rig.clock.settle()
        #expect(requests.take() == ["shipped 2025"])
        #expect(loaders[.open]?.value == nil)
        rig.coordinator.select(.open)
        await rig.clock.settle()

        #expect(requests.take() == ["open 2025"])
        withExtendedLifetime(scope) {}
    }

    @Test func itsButtonChangesTheTotalAndTheRows() async throws {
        let app = App(.navigationBar, [.a]) { [api] context, _ in
            WrappedTab(makeOrdersPage(context, api: api), for: .a)
        }
        await app.launch()
        await app.rest()
        let page = try #require((app.slot(.a) as? UINavigationController)?.topViewController)
        #expect(requests.take().sorted() == ["open 2026", "total 2026"])

        UIControl().sendAction(try #require(page.navigationItem.rightBarButtonItem?.primaryAction))
        await app.rest()

        let lists = page.children.flatMap(\.children).flatMap(\.children)
        #expect(requests.take().sorted() == ["open 2025", "total 2025"])
        #expect(page.navigationItem.title == "Total for 2025")
        #expect(lists.map { ($0 as? OrderList)?.orders } == [["open 2025"]])
        #expect(app.diagnostics.isEmpty)
    }
}
#endif
