@_spi(Testing) import SwiftUI
import TabKit
import TabKitSwiftUI
import TabKitTesting
import Testing

@MainActor
struct ScrollTests {
    enum Container: CaseIterable {
        case list, scrollView
    }

    /// Tabs that each show the same rows, and of which only the selected one is kept.
    @MainActor
    struct Feed {
        let rows = TabState(Array(0..<30))
        let clock = ManualClock()
        let window: TestWindow

        init(_ container: Container, dropsEarlyScrolls: Bool = false) {
            let coordinator = TabCoordinator<Page>(policy: .keep(1), clock: clock) {
                [rows] context in
                TabScreen(context) {
                    switch container {
                    case .list:
                        List(rows.value, id: \.self) { Text("row").scrollPositionRow($0) }
                            .restoringScrollPosition(in: context, ids: rows.value)
                    case .scrollView:
                        ScrollView {
                            LazyVStack { ForEach(rows.value, id: \.self) { _ in Text("row") } }
                                .scrollTargetLayout()
                        }
                        .restoringScrollPosition(in: context, ids: rows.value)
                    }
                }
            }
            window = TestWindow(
                behavior: Behavior(hiddenTabs: .areLeftAlone, dropsEarlyScrolls: dropsEarlyScrolls),
                Layout.tabs.view(coordinator))
            window.show()
        }

        var topRow: Int? { window.scrollers[0].topRow?.base as? Int }

        func scroll(to row: Int) {
            window.scrollers[0].scroll(to: row)
            window.update()
        }

        /// Evicts the tab, and comes back to it with `newRows` loaded.
        func leaveAndReturn(to newRows: [Int]? = nil) {
            window.tap(.b)
            rows.value = newRows ?? rows.value
            window.tap(.a)
        }
    }

    @Test(arguments: Container.allCases, [1, 12])
    func theSameRowComesBackEveryTime(container: Container, row: Int) {
        let feed = Feed(container)
        feed.scroll(to: row)

        for _ in 1...3 {
            feed.leaveAndReturn()
            #expect(feed.topRow == row)
        }
    }

    @Test(arguments: Container.allCases)
    func theRowIsFoundByItsIdentity(container: Container) {
        let feed = Feed(container)
        feed.scroll(to: 12)

        feed.leaveAndReturn(to: Array(-10..<30))

        #expect(feed.topRow == 12)
    }

    @Test(arguments: Container.allCases, [(12...12, 13), (12...29, 11), (9...16, 8)])
    func aDeletedRowGivesWayToANeighbour(container: Container, rows: (ClosedRange<Int>, Int)) {
        let (deleted, neighbor) = rows
        let feed = Feed(container)
        feed.scroll(to: 12)

        feed.leaveAndReturn(to: (0..<30).filter { !deleted.contains($0) })
        #expect(feed.topRow == neighbor)
        feed.scroll(to: 5)
        feed.leaveAndReturn()

        #expect(feed.topRow == 5)
    }

    @Test(arguments: Container.allCases)
    func aNeighbourShowsOnlyUntilTheRowHasLoaded(container: Container) {
        let feed = Feed(container)
        feed.scroll(to: 22)

        feed.leaveAndReturn(to: Array(0..<20))
        #expect(feed.topRow == 18)
        feed.rows.value = Array(0..<30)

        #expect(feed.topRow == 22)
    }

    @Test(arguments: Container.allCases)
    func aScrollThatIsDroppedLosesNothingAndIsTriedAgain(container: Container) async {
        let feed = Feed(container, dropsEarlyScrolls: true)
        feed.scroll(to: 12)

        feed.leaveAndReturn()
        #expect(feed.topRow == 0)
        feed.leaveAndReturn()
        await feed.window.rest()

        #expect(feed.topRow == 12)
    }

    @Test(arguments: Container.allCases)
    func aListLeftAtItsTopShowsTheNewestRows(container: Container) {
        let feed = Feed(container)
        feed.scroll(to: 12)
        feed.scroll(to: 0)

        feed.leaveAndReturn(to: Array(-10..<30))

        #expect(feed.topRow == -10)
    }

    @Test(arguments: Container.allCases)
    func itWaitsForRowsThatLoadLaterEvenAcrossAnotherEviction(container: Container) {
        let feed = Feed(container)
        feed.scroll(to: 22)

        feed.leaveAndReturn(to: [])
        feed.rows.value = Array(0..<10)
        #expect(feed.topRow == 0)
        feed.leaveAndReturn()
        feed.rows.value = Array(0..<30)

        #expect(feed.topRow == 22)
    }

    @Test(arguments: Container.allCases)
    func itGivesUpOnceThePersonScrolls(container: Container) {
        let feed = Feed(container)
        feed.scroll(to: 22)
        feed.leaveAndReturn(to: Array(0..<10))

        feed.scroll(to: 3)
        feed.rows.value = Array(0..<30)
        #expect(feed.topRow == 3)
        feed.leaveAndReturn()

        #expect(feed.topRow == 3)
    }

    @Test(arguments: Container.allCases)
    func aSecondTapScrollsToTheTopForGood(container: Container) async {
        let feed = Feed(container)
        await feed.clock.settle()
        feed.scroll(to: 12)

        feed.window.tap(.a)
        #expect(feed.topRow == 0)
        feed.leaveAndReturn()

        #expect(feed.topRow == 0)
    }

    @Test func twoListsInOneScopeKeepTheirOwnRows() {
        let scope = TabScope.preview
        let ids = Array(0..<30)
        let lists = ForEach(["left", "right"], id: \.self) { key in
            List(ids, id: \.self) { Text("row").scrollPositionRow($0) }
                .restoringScrollPosition(in: scope, ids: ids, key: key)
        }
        let window = TestWindow(lists.id(1))
        window.show()
        window.scrollers[0].scroll(to: 5)
        window.scrollers[1].scroll(to: 9)
        window.update()

        window.replaceContent(with: lists.id(2))

        #expect(window.scrollers.map(\.topRow) == [5, 9])
    }
}
