@_spi(Testing) import SwiftUI
import TabKit
import TabKitSwiftUI
import TabKitTesting
import Testing

/// A bar of seven tabs, where SwiftUI may say nothing of a tab that is chosen from More.
@MainActor
struct MoreTests {
    nonisolated static let orders = [Behavior.HiddenTabs.areUpdated, .areLeftAlone].flatMap {
        tabs in
        [
            Behavior(hiddenTabs: tabs), Behavior(hiddenTabs: tabs, disappearsFirst: true),
            Behavior(hiddenTabs: tabs, disappearsLate: true),
        ]
    }

    let clock = ManualClock()
    let transcript = TabTranscript<WidePage>()
    let tabs: TabCoordinator<WidePage>
    let moveToG: [TabCall<WidePage>] = [
        .built(.g), .willDisappear(.a), .willAppear(.g), .didDisappear(.a), .didAppear(.g),
    ]

    init() {
        tabs = TabCoordinator(clock: clock) { [transcript] in
            MockTabChild($0, transcript: transcript)
        }
    }

    func open(_ view: some View, _ behavior: Behavior) async -> TestWindow {
        let window = TestWindow(behavior: behavior, view)
        window.show()
        await window.rest()
        transcript.take()
        return window
    }

    func open(_ behavior: Behavior) async -> TestWindow {
        await open(TabHostView(tabs) { Text($0.rawValue) }, behavior)
    }

    func chooseG(in window: TestWindow) async {
        window.bars[0].openMore()
        await window.rest()
        window.bars[0].chooseFromMore("g")
    }

    @Test(arguments: orders, [false, true])
    func aTabChosenFromMoreShowsWhetherOrNotItIsWritten(behavior: Behavior, isWritten: Bool) async {
        var behavior = behavior
        behavior.writesFromMore = isWritten
        let window = await open(behavior)

        await chooseG(in: window)
        await window.rest()

        #expect(window.headline == "Mock g")
        #expect(transcript.take() == moveToG)
    }

    @Test(arguments: orders, [false, true])
    func aWriteThatComesAfterItAppearsIsNoSecondTap(behavior: Behavior, isTurnLater: Bool) async {
        let window = await open(behavior)
        let bar = window.bars[0]

        await chooseG(in: window)
        window.update()
        if isTurnLater { await window.rest() }
        bar.writeSelection()
        await window.rest()

        #expect(transcript.take() == moveToG)
    }

    @Test(arguments: orders)
    func aTabThatShowsBeforeTheListDoesIsChosenToo(behavior: Behavior) async {
        let window = await open(behavior)
        let bar = window.bars[0]

        bar.openMore()
        bar.chooseFromMore("g")
        await window.rest()

        #expect(transcript.take() == moveToG)
    }

    @Test(arguments: orders)
    func theAppsOwnTabsCountTowardsMore(behavior: Behavior) async {
        tabs.setKinds([.a, .g])
        let window = await open(Layout.tabItems.view(tabs), behavior)

        await chooseG(in: window)
        await window.rest()

        #expect(transcript.take() == moveToG)
    }

    @Test(arguments: orders)
    func aSecondTapCountsAfterTheBarIsReplaced(behavior: Behavior) async {
        let window = await open(Layout.tabs.view(tabs), behavior)
        window.replaceContent(with: Layout.tabItems.view(tabs))
        await window.rest()

        window.tap(.a)

        #expect(transcript.take() == [.reselected(.a)])
    }

    @Test(arguments: orders)
    func theGuardIsAskedOnce(behavior: Behavior) async {
        var asked: [WidePage] = []
        let window = await open(behavior)
        tabs.selectionGuard = {
            asked.append($0.to)
            return .deny
        }

        await chooseG(in: window)
        await window.rest()

        #expect(asked == [.g])
        #expect(window.bars[0].selectedTitle == "a")
        #expect(transcript.take() == [])
    }

    @Test(arguments: orders)
    func comingBackIsNoSecondTap(behavior: Behavior) async {
        let window = await open(behavior)
        window.bars[0].openMore()
        await window.rest()

        window.tap(.a)

        #expect(window.headline == "Mock a")
        #expect(transcript.take() == [])
    }

    @Test(arguments: orders, [("b", true), ("b", false), ("a", true), ("a", false)])
    func anUnmatchedCallDoesNoLastingHarm(behavior: Behavior, call: (String, Bool)) async {
        let window = await open(behavior)
        for page in [Page.b, .a] { window.tap(page) }
        await window.rest()
        transcript.take()

        window.bars[0].sendStrayCall(to: call.0, appearing: call.1)
        await window.rest()
        clock.jump(by: .seconds(1))
        await chooseG(in: window)
        await window.rest()

        #expect(transcript.take() == moveToG)
    }
}
