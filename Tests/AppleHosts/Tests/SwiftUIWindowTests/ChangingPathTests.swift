@_spi(Testing) import SwiftUI
import TabKit
import TabKitSwiftUI
import TabKitTesting
import Testing

/// Routes that are not `Codable`, and paths that lose screens from the middle.
@MainActor
struct ChangingPathTests {
    final class Room: Hashable {
        static func == (one: Room, other: Room) -> Bool { one === other }
        func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
    }

    @Test func aRouteWithALiveModelOutlivesEviction() {
        let room = Room()
        let path = { (scope: TabScope) in
            scope.stack("path", of: Room.self, save: { _ in 0 }, restore: { _ in nil })
        }
        let tabs = TabCoordinator<Page>(policy: .keep(1)) { context in
            TabScreen(context) {
                TabNavigationStack(path(context)) {
                    NavigationLink("Enter", value: room)
                } destination: { route, _ in
                    Text(route === room ? "same room" : "other room")
                }
            }
        }
        let window = TestWindow(Layout.tabs.view(tabs))
        window.show()

        window.press("Enter")
        for page in [Page.b, .a] { window.tap(page) }

        #expect(window.headline == "same room")
    }

    /// A path, and the places of the screens that stay.
    nonisolated static let removals: [([Int], [Int])] = [
        ([1, 2], [1]), ([1, 2, 3], [1, 2]), ([1, 2, 3], [1]), ([1, 2, 3], [0, 2]),
        ([2, 1, 1], [1, 2]), ([2, 1, 1, 3], [1, 2]), ([1, 2, 1, 1], [0, 2, 3]),
    ]

    @Test(arguments: StackTests.choices, removals)
    func screensThatStayKeepTheirState(behavior: Behavior, removal: ([Int], [Int])) {
        let (app, (routes, kept)) = (DraftApp(behavior), removal)
        for (index, route) in routes.enumerated() {
            app.path.push(route)
            for _ in 0...index { app.window.press("Type") }
        }
        let expected = kept.map { "screen \(routes[$0]) \(String(repeating: "x", count: $0 + 1))" }

        app.path.routes = kept.map { routes[$0] }
        #expect(app.window.headline == expected.last)
        app.path.push(routes[kept[kept.count - 1]])

        #expect(
            StackTests().headlinesGoingBack(in: app.window)
                == ["screen \(routes[kept[kept.count - 1]]) "] + expected.reversed() + ["a "])
    }
}
