#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import TabKitUIKit
import Testing
import UIKit

@MainActor struct SystemBarTests {
    @Test(arguments: HostStyle.system)
    func everyTitleShowsWithNoChildAndOutlastsTheChildsOwn(style: HostStyle) async throws {
        let app = App(style, [.a, .b, .c, .d, .e])

        await app.launch(visiting: .e)

        let titles = try app.tabBar.rootControllers.map { $0.tabBarItem.title }
        #expect(titles == ["A", "B", "C", "D", "E"])
        #expect(app.built == [.a, .e])
    }

    @Test(arguments: HostStyle.system)
    func aBadgeNeedsNoChildAndSurvivesEviction(style: HostStyle) async throws {
        let app = App(style, policy: .keep(1))
        await app.launch()
        let slot = app.slot(.c)

        app.coordinator.setBadge(.count(3), for: .c)
        #expect(slot?.tabBarItem.badgeValue == "3")
        #expect(app.built == [.a])
        await app.tap(.c)
        await app.tap(.a)

        #expect(app.coordinator.liveKinds == [.a])
        #expect(app.slot(.c) === slot)
        #expect(slot?.tabBarItem.badgeValue == "3")
    }

    @Test func aBadgeLendsTheItemItsAccessibilityValue() throws {
        let app = App(.systemBar)
        let item = try #require(try app.barHost.item(for: .b))
        item.accessibilityValue = "Up to date"

        app.coordinator.setBadge(.dot(accessibilityValue: "New messages"), for: .b)
        #expect(item.badgeValue == "")
        #expect(item.accessibilityValue == "New messages")

        app.coordinator.setBadge(nil, for: .b)
        #expect(item.badgeValue == nil)
        #expect(item.accessibilityValue == "Up to date")
    }

    /// `hidesBottomBarWhenPushed` works only for such a stack.
    @Test func aNavigationSlotIsTheBarsOwnChild() async throws {
        let app = App(.navigationBar)

        await app.launch()

        #expect(try app.screen(.a).navigationController?.parent === app.host)
    }

    @Test func aNavigationSlotKeepsItsItemAsItsRootChanges() async throws {
        let app = App(.ownTabs)
        let item = app.slot(.b)?.tabBarItem

        await app.launch(visiting: .b)

        #expect(app.slot(.b)?.tabBarItem === item)
        #expect(try app.screen(.b).tabBarItem !== item)
    }

    @Test(arguments: HostStyle.system)
    func aRefusedScreenNeverHearsThatItAppears(style: HostStyle) async throws {
        let (app, modal) = (App(style), UIViewController())
        await app.launch(visiting: .b, .a)
        app.coordinator.selectionGuard = { _ in .deny }
        try app.tabBar.selectedIndex = 1
        await app.rest()
        #expect(app.log.take("b").isEmpty)
        _ = app.log.take()

        app.coordinator.recheckSelection()
        await app.rest()
        #expect(app.log.take() == ["a willDisappear", "a didDisappear"])
        modal.modalPresentationStyle = .fullScreen
        app.host.present(modal, animated: false)
        await app.rest()
        modal.dismiss(animated: false)
        await app.rest()
        #expect(app.log.take().isEmpty)

        app.coordinator.selectionGuard = nil
        await app.select(.a)
        #expect(app.log.take("a") == appearing)
        #expect(app.onScreen == [.a])
    }

    @Test func theAppsDelegatesAreAskedAboutOrientationsFirst() async throws {
        final class Landscape: NSObject, UITabBarControllerDelegate, UINavigationControllerDelegate
        {
            func tabBarControllerSupportedInterfaceOrientations(_ bar: UITabBarController)
                -> UIInterfaceOrientationMask
            { .landscape }

            func navigationControllerSupportedInterfaceOrientations(_ stack: UINavigationController)
                -> UIInterfaceOrientationMask
            { .portrait }
        }
        let (app, delegate) = (App(.navigationBar), Landscape())
        await app.launch()

        try app.screen(.a).navigationController?.delegate = delegate
        #expect(app.host.supportedInterfaceOrientations == .portrait)
        try app.tabBar.delegate = delegate
        #expect(app.host.supportedInterfaceOrientations == .landscape)
        withExtendedLifetime(delegate) {}
    }

    @Test func evictionDropsThePushedScreens() async throws {
        let app = App(.navigationBar, policy: .keep(1))
        await app.launch()
        let stack = try #require(try app.screen(.a).navigationController)
        stack.pushViewController(UIViewController(), animated: false)
        let detail = Weak(stack.topViewController)
        #expect(detail.value.flatMap { app.kind(containing: $0) } == .a)

        await app.tap(.b)
        await app.tap(.a)

        #expect(detail.value == nil)
        #expect(try stack.viewControllers == [app.screen(.a)])
    }

    @Test(arguments: HostStyle.system)
    func settingSelectedIndexGoesThroughTheGuard(style: HostStyle) async throws {
        let app = App(style)
        await app.launch()
        app.coordinator.selectionGuard = { $0.to == .c ? .deny : .allow }

        try app.tabBar.selectedIndex = 1
        await app.device.settle()
        #expect(app.coordinator.selection == .b)
        #expect(app.log.take("b") == appearing)

        try app.tabBar.selectedIndex = 2
        await app.device.settle()
        #expect(app.built == [.a, .b])
        #expect(app.onScreen == [.b])
        #expect(app.marked == .b)
    }

    @Test func settingSelectedIndexBeforeLaunchBuildsOnlyThatTab() async throws {
        let app = App(.systemBar)

        try app.tabBar.selectedIndex = 2
        await app.launch()

        #expect(app.built == [.c])
        #expect(app.onScreen == [.c])
    }

    @Test func thePersonCannotReorderTheTabs() throws {
        let app = App(.systemBar)

        app.coordinator.setKinds(Letter.allCases)

        #expect(try app.tabBar.customizableViewControllers?.isEmpty ?? true)
    }
}
#endif
