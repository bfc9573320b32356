#if UIKIT_STAND_IN
import TabKit
import TabKitUIKit
import Testing
@_spi(Testing) import UIKit

/// Tabs that the person hides or moves.
@MainActor struct CustomizationTests {
    @Test func aHiddenOrMovedTabKeepsItsChild() async throws {
        let app = SidebarApp(isGroupManaged: true, selection: .c)
        await app.launch()
        let screen = try app.screen(.c)

        try app.bar.customize(app.group, order: [app.tab(.c), app.tab(.b)])
        try app.bar.customize(app.tab(.c), isHidden: true)
        await app.rest()
        #expect(app.onScreen == [.a])
        try app.bar.customize(app.tab(.c), isHidden: false)
        try app.bar.tap(app.tab(.c))
        await app.rest()

        #expect(app.onScreen == [.c])
        #expect(try app.screen(.c) === screen)
    }

    @Test(arguments: [true, false])
    func aStackKeepsItsScreensAsItMovesUnderMoreAndBack(isShowing: Bool) async throws {
        let app = App(.ownControllers, [])
        let coordinator = TabCoordinator<Letter> { [log = app.log] in TabScreen($0, log) }
        let bar = UITabBarController()
        let adapter = TabBarAdapter(coordinator, for: bar) { _ in true }
        bar.show(coordinator.kinds, from: adapter, asTabs: false)
        await app.device.show(bar)
        let root = try #require(coordinator.child(for: .a) as? TabScreen)
        let (slots, detail) = (bar.rootControllers, UIViewController())
        root.navigationController?.pushViewController(detail, animated: false)

        for order in [slots.reversed(), slots] {
            if !isShowing { coordinator.select(.d) }
            bar.customize(order: order)
            coordinator.select(.a)
            await app.rest()
            #expect(root.navigationController?.viewControllers == [root, detail])
            #expect(detail.isOnScreen)
            #expect(adapter.kind(containing: detail) == .a)
        }

        // A live stack never moves back. The tab's next child gets the bar's own.
        #expect(root.navigationController?.parent !== bar)
        coordinator.select(.d)
        coordinator.evict(.a)
        await app.rest()
        coordinator.select(.a)
        let next = try #require(coordinator.child(for: .a) as? TabScreen)
        #expect(next.navigationController?.parent === bar)
    }
}
#endif
