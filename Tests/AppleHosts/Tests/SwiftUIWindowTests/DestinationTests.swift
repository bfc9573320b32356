@_spi(Testing) import SwiftUI
import TabKit
import TabKitSwiftUI
import TabKitTesting
import Testing

/// When a stack's screens are made and appear, and what that costs.
@MainActor
struct DestinationTests {
    final class Announcer: TabLifecycleObserver {
        let context: TabContext<Page>

        init(_ context: TabContext<Page>, in scope: TabScope) {
            self.context = context
            context.send("made")
            scope.add(self)
        }

        func tabAppearanceDidChange(_ phase: TabAppearancePhase) {
            if phase == .didAppear { context.send("appeared") }
        }
    }

    enum Push: CaseIterable {
        case byLink, byCode, byRebuilding
    }

    @Test(arguments: StackTests.choices, Push.allCases)
    func aScreensModelNeverActsInsideABody(behavior: Behavior, push: Push) {
        let tabs = TabCoordinator<Page> { context in
            TabScreen(context) {
                TabNavigationStack(context.stack("path", of: Int.self)) {
                    NavigationLink("Push", value: 1)
                } destination: { _, scope in
                    let _ = Announcer(context, in: scope)
                    Text("screen")
                }
            }
        }
        let window = TestWindow(behavior: behavior, Layout.tabs.view(tabs))
        window.show()
        if push == .byRebuilding { window.press("Push") }
        var events: [String] = []
        tabs.onEvent = { [unowned window] in
            events.append(window.isEvaluating ? "\($1) in a body" : $1)
        }
        events = []

        switch push {
        case .byLink: window.press("Push")
        case .byCode: tabs.open(.a, stack: "path", routes: [1])
        case .byRebuilding: tabs.rebuild(.a)
        }

        #expect(window.headline == "screen")
        #expect(events == ["made", "appeared"])
    }

    @Test(arguments: StackTests.choices)
    func aPushMakesNoCoveredScreenAppear(behavior: Behavior) {
        var appeared: [Int] = []
        let stack = TabScope.preview.stack("path", of: Int.self)
        let window = TestWindow(
            behavior: behavior,
            TabNavigationStack(stack) {
                Text("root")
            } destination: { route, _ in
                Text("screen").onAppear { appeared.append(route) }
            })
        window.show()

        for route in 1...4 {
            stack.push(route)
            window.update()
        }

        #expect(appeared == [1, 2, 3, 4])
    }

    @Test(arguments: StackTests.choices)
    func aScreenThatPushesAsItIsMadeEndsUpCovered(behavior: Behavior) {
        let stack = TabScope.preview.stack("path", of: Int.self)
        let window = TestWindow(
            behavior: behavior,
            TabNavigationStack(stack) {
                NavigationLink("Push", value: 1)
            } destination: { route, _ in
                let _ = route == 1 ? stack.push(2) : ()
                Text("screen \(route)")
            })
        window.show()

        window.press("Push")
        #expect(window.headline == "screen 2")
        window.navigators[0].goBack()

        #expect(window.headline == "screen 1")
    }

    // MARK: Cost

    struct CountedRoute: Hashable, Codable {
        @MainActor static var comparisons = 0
        let id: Int

        static func == (one: Self, other: Self) -> Bool {
            MainActor.assumeIsolated { comparisons += 1 }
            return one.id == other.id
        }

        func hash(into hasher: inout Hasher) { hasher.combine(id) }
    }

    func comparisons(forAPushAt depth: Int, repeatsOneRoute: Bool) -> Int {
        let stack = TabScope.preview.stack("path", of: CountedRoute.self)
        stack.routes = (0..<depth).map { CountedRoute(id: repeatsOneRoute ? 0 : $0) }
        let window = TestWindow(
            TabNavigationStack(stack) {
                Text("root")
            } destination: { route, _ in
                Text("screen \(route.id)")
            })
        window.show()
        CountedRoute.comparisons = 0
        stack.push(CountedRoute(id: repeatsOneRoute ? 0 : depth))
        window.update()
        return CountedRoute.comparisons
    }

    @Test(arguments: [false, true])
    func aPushAtTenTimesTheDepthIsAboutTenTimesTheWork(repeatsOneRoute: Bool) {
        let counts = [20, 200].map { comparisons(forAPushAt: $0, repeatsOneRoute: repeatsOneRoute) }

        #expect(counts[1] < counts[0] * 15)
    }

    // MARK: Route types

    /// Tabs a and b have routes of one type, and c of another.
    func makeMixedTabs() -> TabCoordinator<Page> {
        func screen<Route: Hashable & Codable>(_ type: Route.Type, _ context: TabContext<Page>)
            -> TabScreen<Page>
        {
            TabScreen(context) {
                TabNavigationStack(context.stack("path", of: type)) {
                    Text("root")
                } destination: { _, _ in
                    Text("screen")
                }
            }
        }
        return TabCoordinator { $0.kind == .c ? screen(String.self, $0) : screen(Int.self, $0) }
    }

    @Test(arguments: Layout.allCases)
    func unlikeRoutesAreReportedOnceAndOnlyWhereTheyMayTrap(layout: Layout) {
        var diagnostics: [TabDiagnostic] = []
        let tabs = makeMixedTabs()
        tabs.onDiagnostic = { diagnostics.append($0) }
        let window = TestWindow(layout.view(tabs))
        window.show()

        window.tap(.b)
        #expect(diagnostics == [])
        for page in [Page.c, .a] { window.tap(page) }

        #expect(window.traps.isEmpty == (layout != .sidebar))
        #expect(diagnostics.map(\.tab) == (layout == .sidebar ? ["c"] : []))
    }

    @Test func aBarOfButtonsMayHaveUnlikeRoutes() {
        let tabs = makeMixedTabs()
        tabs.onDiagnostic = { Issue.record("\($0)") }
        let window = TestWindow(TabHosting(tabs) { TabContentView(tabs.selection ?? .a) })
        window.show()

        tabs.tap(.c)

        #expect(window.headline == "root")
    }
}
