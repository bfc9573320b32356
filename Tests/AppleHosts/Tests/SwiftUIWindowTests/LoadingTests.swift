@_spi(Testing) import SwiftUI
import TabKit
import TabKitSwiftUI
import TabKitTesting
import Testing

@MainActor
struct LoadingTests {
    struct Offline: LocalizedError {
        var errorDescription: String? { "You are offline." }
    }

    let clock = ManualClock()

    @Test func itGoesFromBlankToSpinnerToErrorAndRetries() async {
        var requests = 0
        let loader = TabLoader(clock: clock) { [clock] in
            requests += 1
            try await clock.sleep(for: .seconds(1))
            if requests == 1 { throw Offline() }
            return "Mugs"
        }
        let window = TestWindow(TabLoadingView(loader) { Text($0) })
        window.show()
        #expect(window.texts == [])

        await clock.advance(by: .milliseconds(500))
        #expect(window.texts == ["(spinner)"])
        await clock.advance(by: .milliseconds(500))
        #expect(window.texts == ["Unable to Load", "You are offline.", "Try Again"])
        window.press("Try Again")
        await clock.advance(by: .seconds(1))

        #expect(window.texts == ["Mugs"])
        #expect(requests == 2)
    }

    @Test func aSharedLoaderThatATabShowedIsResetWithTheAccount() async {
        let user = TabState("Ann")
        let orders = TabLoader(clock: clock) { "\(user.value)'s orders" }
        let tabs = TabCoordinator<Page>(clock: clock) { context in
            TabScreen(context) { TabLoadingView(orders) { Text($0) } }
        }
        let window = TestWindow(TabHostView(tabs) { Text($0.rawValue) })
        window.show()

        for next in ["Bob", "Cy"] {
            await clock.settle()
            #expect(window.texts == ["\(user.value)'s orders"])
            tabs.reset { user.value = next }
            #expect(window.texts == [])
        }
    }

    @Test func switchingAwayAndBackMakesOneRequest() async {
        var requests: [Page] = []
        let coordinator = TabCoordinator<Page>(clock: clock) { [clock] context in
            let loader = context.loader {
                requests.append(context.kind)
                try await clock.sleep(for: .seconds(1))
                return context.kind.rawValue
            }
            return TabScreen(context, model: loader) { TabLoadingView($0) { Text($0) } }
        }
        let window = TestWindow(TabHostView(coordinator) { Text($0.rawValue) })
        window.show()

        for _ in 1...2 {
            window.tap(.b)
            window.tap(.a)
            await clock.advance(by: .seconds(1))
        }

        #expect(window.texts == ["a"])
        #expect(requests == [.a, .b])
    }
}
