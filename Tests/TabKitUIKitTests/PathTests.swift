#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import TabKitUIKit
import Testing
import UIKit

/// What a new path, or a link, does to the screens that are there.
@MainActor struct PathTests {
    final class Room: NSObject {}

    @Test(arguments: StackStyle.allCases)
    func screensThatStayKeepTheirControllers(style: StackStyle) async throws {
        let app = App(stacks: style)
        let child = try await app.launch(routes: ["archive", "room"])
        let room = try child.navigation.topViewController

        child.stack.routes = ["room"]
        await app.rest()

        #expect(try child.navigation.viewControllers == [child.root, room])
        #expect(app.log.take() == [])
    }

    @Test(arguments: StackStyle.allCases, [[], ["room"]])
    func aLinkUncoversItsScreen(style: StackStyle, routes: [String]) async throws {
        let app = App(stacks: style)
        let child = try await app.launch(routes: routes)
        let before = try child.navigation.viewControllers
        try child.navigation.pushViewController(Screen("by hand", app.log), animated: false)
        await app.rest()

        app.coordinator.open(.a, stack: "path", routes: routes)
        await app.rest()

        #expect(try child.navigation.viewControllers == before)
    }

    @Test func aRouteThatHoldsALiveModelOutlivesEviction() async throws {
        let (room, seen) = (Room(), Log())
        let app = App(.navigationBar, policy: .keep(1)) { context, log in
            let screen = TabScreen(context, log)
            let path = context.stack("path", of: Room.self, save: { _ in 1 }, restore: { _ in nil })
            path.bind(to: screen) { route, _ in
                seen.add(route === room ? "same" : "other")
                return UIViewController()
            }
            if context.kind == .a, path.routes.isEmpty { path.push(room) }
            return screen
        }

        await app.launch(visiting: .b, .a)

        #expect(seen.take() == ["same", "same"])
    }
}
#endif
