@_spi(Testing) import SwiftUI
import TabKit
import TabKitSwiftUI
import TabKitTesting
import Testing

@MainActor
struct OwnBarTests {
    let shop = Shop()

    @Test(arguments: Layout.allCases, Behavior.barChoices)
    func onlyVisitedTabsAreBuilt(layout: Layout, behavior: Behavior) {
        let window = TestWindow(behavior: behavior, layout.view(shop.coordinator))
        #expect(window.bars[0].titles == ["a", "b", "c"])
        #expect(shop.transcript.take() == [])

        window.show()
        window.tap(.c)

        #expect(window.headline == "c query= presses=0")
        let expected: [TabCall<Page>] = .launch(.a) + [.built(.c)] + .move(.a, .c)
        #expect(shop.transcript.take() == expected)
    }

    @Test(arguments: Layout.allCases, Behavior.barChoices)
    func theGuardIsAskedOnceAndTheBarSnapsBack(layout: Layout, behavior: Behavior) async {
        var asked: [Page] = []
        let window = shop.open(layout.view(shop.coordinator), behavior)
        shop.coordinator.selectionGuard = {
            asked.append($0.to)
            return .deny
        }
        await shop.clock.settle()

        window.tap(.b)
        await shop.clock.settle()

        #expect(asked == [.b])
        #expect(window.bars[0].selectedTitle == "a")
        #expect(shop.transcript.take() == [])
    }

    @Test(arguments: Layout.allCases)
    func theAppsOwnBadgesFollow(layout: Layout) {
        let window = shop.open(layout.view(shop.coordinator))

        shop.coordinator.setBadge(.count(3), for: .b)
        shop.coordinator.setBadge(.dot, for: .c)

        #expect(window.bars[0].badges == [nil, "3", ""])
        #expect(shop.transcript.take() == [])
    }

    @Test(arguments: Layout.allCases)
    func aBadgeKeepsWhatVoiceOverShouldSay(layout: Layout) {
        let window = shop.open(layout.view(shop.coordinator))

        shop.coordinator.setBadge(.count(3, accessibilityValue: "3 items"), for: .b)
        shop.coordinator.setBadge(.count(4), for: .c)

        #expect(window.bars[0].badges == [nil, "3", "4"])
        #expect(window.bars[0].spokenBadges == [nil, "3 items", nil])
    }

    @Test func aBarOfButtonsWorks() {
        let tabs = shop.coordinator
        let window = shop.open(
            TabHosting(tabs) {
                VStack {
                    if let page = tabs.selection { TabContentView(page) }
                    ForEach(tabs.kinds, id: \.self) { page in
                        Button(page.rawValue) { tabs.tap(page) }
                    }
                }
            })

        window.press("b")
        window.press("b")

        #expect(window.headline == "b query= presses=0")
        let expected: [TabCall<Page>] = [.built(.b)] + .move(.a, .b) + [.reselected(.b)]
        #expect(shop.transcript.take() == expected)
    }

    @Test func aTabThatThePersonMovesOrHidesKeepsItsChild() {
        let tabs = shop.coordinator
        let order = TabState([Page.a, .b, .c])
        let window = shop.open(
            TabHosting(tabs) {
                TabView(selection: tabs.selectionBinding) {
                    ForEach(order.value, id: \.self) { page in
                        Tab(page.rawValue, systemImage: "circle", value: page) {
                            TabContentView(page)
                        }
                    }
                }
            })
        window.press("Type")
        window.tap(.b)
        shop.transcript.take()

        order.value = [.c, .b]
        window.update()
        order.value = [.c, .b, .a]
        window.tap(.a)

        #expect(window.headline == "a query=mug presses=0")
        #expect(shop.transcript.take() == .move(.b, .a))
    }

    nonisolated static let overlapping = Behavior.barChoices.filter { !$0.disappearsFirst }

    @Test(arguments: overlapping)
    func swappingHostsKeepsEachChild(behavior: Behavior) async {
        var diagnostics: [TabDiagnostic] = []
        shop.coordinator.onDiagnostic = { diagnostics.append($0) }
        let window = shop.open(Layout.tabs.view(shop.coordinator).id(1), behavior)
        window.press("Type")

        window.replaceContent(with: Layout.sidebar.view(shop.coordinator).id(2))
        await shop.clock.advance(by: .seconds(2))

        #expect(window.headline == "a query=mug presses=0")
        #expect(shop.transcript.take() == [])
        #expect(diagnostics == [])
    }

    @Test(arguments: Behavior.barChoices)
    func swappingLayoutsInsideOneHostTellsTheChildNothing(behavior: Behavior) async {
        let window = shop.open(Layout.tabs.view(shop.coordinator), behavior)
        window.press("Type")
        await shop.clock.settle()

        window.replaceContent(with: Layout.sidebar.view(shop.coordinator))
        await shop.clock.settle()

        #expect(window.headline == "a query=mug presses=0")
        #expect(shop.transcript.take() == [])
    }

    @Test func twoHostsAtOnceGiveADiagnostic() async {
        var codes: [TabDiagnostic.Code] = []
        shop.coordinator.onDiagnostic = { codes.append($0.code) }
        let windows = [shop.open(shop.view), shop.open(Layout.tabs.view(shop.coordinator))]

        await shop.clock.advance(by: .seconds(2))

        #expect(codes == [.multipleHosts])
        #expect(windows.map(\.headline) == [nil, "a query= presses=0"])
    }

    // MARK: Misuse

    @Test func contentOutsideAHostIsAPlaceholderWithADiagnostic() async {
        var logged: [TabDiagnostic] = []
        TabDiagnostic.onHostLog = { logged.append($0) }
        defer { TabDiagnostic.onHostLog = nil }
        let window = shop.open(TabContentView(Page.a))
        await shop.clock.settle()

        #expect(window.texts == ["Tab Unavailable"])
        #expect(shop.coordinator.liveKinds == [])
        #expect(logged.map(\.code) == [.invalidCall])
        #expect(logged.first?.description.contains("Wrap the bar in TabHosting") == true)
    }

    @Test func contentForAnUnlistedTabIsAPlaceholderUntilItIsListed() async {
        let shop = Shop([.a])
        var diagnostics: [TabDiagnostic] = []
        shop.coordinator.onDiagnostic = { diagnostics.append($0) }

        let window = shop.open(TabHosting(shop.coordinator) { TabContentView(Page.b) })
        await shop.clock.settle()
        #expect(window.texts == ["Tab Unavailable"])
        shop.coordinator.setKinds([.b])

        #expect(window.headline == "b query= presses=0")
        #expect(diagnostics.map(\.code) == [.unknownTab])
        #expect(diagnostics.map(\.tab) == ["b"])
    }

    @Test func contentIsBlankWhileTheListIsOnItsWay() async {
        let shop = Shop([])
        shop.coordinator.onDiagnostic = { Issue.record("\($0)") }

        let window = shop.open(TabHosting(shop.coordinator) { TabContentView(Page.a) })
        await shop.clock.settle()

        #expect(window.texts == [])
    }
}
