@_spi(Testing) import SwiftUI
import TabKit
import TabKitSwiftUI
import TabKitTesting
import Testing

/// Lists under a filter. Every filter has the same rows, so a place that was kept would show.
@MainActor
struct FilterTests {
    let filter = TabState(0)
    let clock = ManualClock()

    func open(_ container: ScrollTests.Container, _ hiddenTabs: Behavior.HiddenTabs) async -> (
        TestWindow, TabCoordinator<Page>
    ) {
        let tabs = TabCoordinator<Page>(clock: clock) { [filter] context in
            let rows = context.loader(id: { filter.value }) { _ in Array(0..<30) }
            return TabScreen(context) {
                let ids = rows.value ?? []
                Button("Refresh") { rows.reload() }
                switch container {
                case .list:
                    List(ids, id: \.self) { Text("row").scrollPositionRow($0) }
                        .restoringScrollPosition(in: context, ids: ids)
                case .scrollView:
                    ScrollView {
                        LazyVStack { ForEach(ids, id: \.self) { _ in Text("row") } }
                            .scrollTargetLayout()
                    }
                    .restoringScrollPosition(in: context, ids: ids)
                }
            }
        }
        let window = TestWindow(behavior: Behavior(hiddenTabs: hiddenTabs), Layout.tabs.view(tabs))
        window.show()
        await rest(window)
        window.scrollers[0].scroll(to: 12)
        window.update()
        return (window, tabs)
    }

    /// The load ends before the views are updated, so that they never see the list empty.
    func rest(_ window: TestWindow) async {
        await clock.settle()
        await window.rest()
    }

    func topRow(in window: TestWindow) -> Int? { window.scrollers[0].topRow?.base as? Int }

    @Test(arguments: ScrollTests.Container.allCases)
    func aRefreshKeepsThePlace(container: ScrollTests.Container) async {
        let (window, _) = await open(container, .areUpdated)

        window.press("Refresh")
        await rest(window)

        #expect(topRow(in: window) == 12)
    }

    @Test(arguments: ScrollTests.Container.allCases)
    func aNewIDStartsAtTheTopAndThenKeepsItsOwnPlace(container: ScrollTests.Container) async {
        let (window, tabs) = await open(container, .areUpdated)

        filter.value = 1
        await rest(window)
        #expect(topRow(in: window) == 0)
        window.scrollers[0].scroll(to: 5)
        window.update()
        tabs.rebuild(.a)
        await rest(window)

        #expect(topRow(in: window) == 5)
    }

    @Test(arguments: ScrollTests.Container.allCases, Behavior.HiddenTabs.allCases)
    func aHiddenListStartsAtTheTop(
        container: ScrollTests.Container, hiddenTabs: Behavior.HiddenTabs
    ) async {
        for evicts in [false, true] {
            let (window, tabs) = await open(container, hiddenTabs)
            window.tap(.b)
            if evicts { tabs.evict(.a) }

            filter.value += 1
            await rest(window)
            tabs.select(.a)
            await rest(window)

            #expect(topRow(in: window) == 0)
        }
    }
}
