@_spi(Testing) import SwiftUI
import TabKit
import TabKitSwiftUI
import TabKitTesting
import Testing

@MainActor
struct OrdersPageTests {
    final class Server: OrdersAPI {
        var requests: [String] = []

        func total(in year: Int) -> Int {
            requests.append("total \(year)")
            return year - 2000
        }

        func orders(_ list: OrderList, in year: Int) -> [Int] {
            requests.append("\(list) \(year)")
            return [year - (list == .open ? 2000 : 1900)]
        }
    }

    let clock = ManualClock()
    let server = Server()
    let scope: TabScope

    init() {
        scope = TabScope(clock: clock)
        scope.containerAppearanceDidChange(.didAppear)
    }

    func takeRequests() async -> [String] {
        await clock.settle()
        return exchange(&server.requests, with: []).sorted()
    }

    @Test func aNewFilterLoadsOnlyTheListThatShowsAndRebuildsNothing() async {
        let transcript = TabTranscript<OrderList>()
        let page = OrdersModel(scope: scope, api: server) { context, rows in
            rows.onValue(in: context) { _ in }
            return MockTabChild(context, transcript: transcript)
        }
        let window = TestWindow(OrdersPage(model: page))
        window.show()
        #expect(await takeRequests() == ["open 2026", "total 2026"])
        page.lists.tap(.shipped)
        #expect(await takeRequests() == ["shipped 2026"])
        transcript.take()

        page.year.value = 2025
        #expect(await takeRequests() == ["shipped 2025", "total 2025"])
        #expect(transcript.take() == [])
        for list in [OrderList.open, .shipped, .open] { page.lists.tap(list) }

        #expect(await takeRequests() == ["open 2025"])
        #expect(window.texts.last == "Mock open")
    }

    @Test func theOldFiltersRowsNeverShow() async {
        let page = OrdersModel(scope: scope, api: server)
        let window = TestWindow(OrdersPage(model: page))
        var results: [String] { window.texts.filter { $0.contains(" ") } }
        window.show()
        await clock.settle()
        page.lists.tap(.shipped)
        await clock.settle()
        #expect(results == ["Total: 26", "Order 126"])

        page.year.value = 2025
        #expect(results == [])
        await clock.settle()
        page.lists.tap(.open)
        #expect(results == ["Total: 25"])
        await clock.settle()

        #expect(results == ["Total: 25", "Order 25"])
    }
}
