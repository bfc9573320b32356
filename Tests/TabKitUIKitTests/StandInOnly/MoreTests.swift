#if UIKIT_STAND_IN
import TabKit
import TabKitTesting
import TabKitUIKit
import Testing
@_spi(Testing) import UIKit

/// Seven tabs, of which e, f and g are under More on a narrow screen.
@MainActor struct MoreTests {
    private func launch(_ style: HostStyle) async -> App {
        let app = App(style, Letter.allCases)
        await app.launch()
        return app
    }

    private func tapMore(in app: App) async throws {
        try app.tabBar.tapItem(of: app.tabBar.moreNavigationController)
        await app.device.settle()
    }

    private func open(_ kind: Letter, in app: App) async throws {
        try await tapMore(in: app)
        try app.tabBar.tapMoreRow(of: #require(app.slot(kind)))
        await app.device.settle()
    }

    @Test(arguments: HostStyle.system)
    func theListCoversTheSelectedTabUntilItIsTapped(style: HostStyle) async throws {
        let app = await launch(style)
        try app.screen(.a).list.contentOffset.y = 900

        try await tapMore(in: app)
        app.coordinator.setBadge(.dot, for: .b)
        #expect(app.onScreen.isEmpty)
        #expect(app.coordinator.selection == .a)
        #expect(try app.screen(.a).phases.last == .didDisappear)
        await app.tap(.a)

        #expect(app.log.take("a") == disappearing + appearing)
        #expect(try app.screen(.a).phases.last == .didAppear)
        #expect(app.onScreen == [.a])
        #expect(try app.screen(.a).list.contentOffset.y == 900)
    }

    @Test(arguments: HostStyle.system)
    func aRowSelectsItsTabUnderOneNavigationBar(style: HostStyle) async throws {
        let app = await launch(style)
        let more = try app.tabBar.moreNavigationController

        try await open(.f, in: app)
        #expect(app.coordinator.selection == .f)
        #expect(app.built == [.a, .f])
        #expect(app.onScreen == [.f])
        #expect(app.log.take("f") == appearing)
        #expect(more.isNavigationBarHidden == style.usesNavigation)

        try await tapMore(in: app)
        #expect(try app.screen(.f).phases.last == .didDisappear)
        #expect(!more.isNavigationBarHidden)
    }

    @Test(arguments: HostStyle.system)
    func aRefusedRowShowsNothingAndReturnsToTheList(style: HostStyle) async throws {
        let app = await launch(style)
        await app.select(.f)
        await app.tap(.a)
        _ = app.log.take()
        app.coordinator.selectionGuard = { $0.to == .f ? .deny : .allow }
        try await tapMore(in: app)

        try app.tabBar.tapMoreRow(of: #require(app.slot(.f)))
        #expect(app.onScreen.isEmpty)
        await app.device.settle()

        #expect(app.log.take("f").isEmpty)
        #expect(app.coordinator.selection == .a)
        #expect(try app.tabBar.selectedViewController === app.tabBar.moreNavigationController)
    }

    @Test(arguments: HostStyle.system)
    func aRedirectedRowLeavesMore(style: HostStyle) async throws {
        let app = await launch(style)
        app.coordinator.selectionGuard = { $0.to == .f ? .redirect(to: .b) : .allow }

        try await open(.f, in: app)

        #expect(app.built == [.a, .b])
        #expect(app.onScreen == [.b])
        #expect(app.marked == .b)
    }

    @Test(arguments: HostStyle.system)
    func aTabUnderMoreStaysSelectedWhenTheWidthChanges(style: HostStyle) async throws {
        let app = await launch(style)
        try await open(.f, in: app)
        let screen = try app.screen(.f)

        for width in [1000.0, 400] {
            app.device.window.resize(to: CGSize(width: width, height: 800))
            await app.device.settle()
            #expect(app.coordinator.selection == .f)
            #expect(app.marked == .f)
            #expect(app.onScreen == [.f])
        }

        #expect(try app.screen(.f) === screen)
        #expect(screen.phases == [.willAppear, .didAppear])
    }

    @Test(arguments: HostStyle.system, [1000.0, 400])
    func aTabUnderMoreOutlastsAResizeUnderAModal(style: HostStyle, width: Double) async throws {
        let (app, modal) = (await launch(style), UIViewController())
        await app.device.setCompact(width > 400)
        await app.select(.g)
        modal.modalPresentationStyle = .fullScreen
        app.host.present(modal, animated: false)

        await app.device.setCompact(width == 400)
        await app.rest()
        modal.dismiss(animated: true)
        await app.device.settle()

        #expect(app.coordinator.selection == .g)
        #expect(app.onScreen == [.g])
        #expect(app.marked == .g)
    }

    @Test(arguments: HostStyle.system)
    func aShortBarLeavesMoreAlone(style: HostStyle) async throws {
        let app = App(style)
        await app.launch(visiting: .b, .c)

        app.coordinator.setKinds([.a, .b, .d, .e, .f])
        await app.rest()

        #expect(try !app.tabBar.wasAskedForMore)
    }

    @Test func aResizeWithNoAnimationEndsToo() async throws {
        let app = await launch(.systemBar)
        try await open(.f, in: app)

        app.device.window.resize(to: CGSize(width: 1000, height: 800), animated: false)
        await ManualClock().settle()

        #expect(app.onScreen == [.f])
        #expect(app.marked == .f)
    }

    @Test func whenTheListVanishesTheSelectedTabReturns() async throws {
        let app = await launch(.systemBar)
        await app.tap(.b)
        try await tapMore(in: app)

        app.device.window.resize(to: CGSize(width: 1000, height: 800))
        await app.device.settle()

        #expect(app.onScreen == [.b])
        #expect(app.marked == .b)
    }

    @Test(arguments: HostStyle.system)
    func aTabKeepsItsChildAsItMovesUnderMoreAndBack(style: HostStyle) async throws {
        let app = App(style)
        await app.launch()

        for kinds in [[Letter.b, .c, .d, .e, .f, .a], [.b, .a]] {
            app.coordinator.setKinds(kinds)
            await app.device.settle()
            #expect(app.built == [.a])
            #expect(app.onScreen == [.a])
            #expect(app.marked == .a)
        }
    }

    @Test func screensPushedOnMoreBelongToTheTabAndGoWithIt() async throws {
        let app = await launch(.systemBar)
        try await open(.f, in: app)
        let more = try app.tabBar.moreNavigationController
        try app.screen(.f).navigationController?.pushViewController(
            UIViewController(), animated: false)
        let detail = Weak(more.topViewController)
        #expect(detail.value.flatMap { app.kind(containing: $0) } == .f)

        app.coordinator.reset()
        await app.device.settle()

        #expect(detail.value == nil)
        #expect(app.onScreen == [.a])
    }

    @Test func theHeadingFollowsTheItemsTitle() async throws {
        let app = await launch(.systemBar)
        try await open(.f, in: app)

        try app.barHost.item(for: .f)?.title = "Renamed"

        let top = try app.tabBar.moreNavigationController.topViewController
        #expect(top?.navigationItem.title == "Renamed")
    }

    @Test(arguments: HostStyle.system, [true, false])
    func aRowIsStillGuardedAfterMoreHasLeftTheBarAndReturned(style: HostStyle, isNew: Bool)
        async throws
    {
        let app = await launch(style)
        try app.tabBar.variant.replacesMore = isNew
        for width in [1000.0, 400] {
            app.device.window.resize(to: CGSize(width: width, height: 800))
            await app.device.settle()
        }
        app.coordinator.selectionGuard = { $0.to == .f ? .deny : .allow }

        try await open(.f, in: app)
        #expect(app.built == [.a])
        #expect(try app.tabBar.moreNavigationController.viewControllers.count == 1)

        try await open(.g, in: app)
        #expect(app.onScreen == [.g])
    }

    /// No slot hears of this pop, so it shows that More's delegate is called.
    @Test func poppingFromADetailToTheListHidesTheTab() async throws {
        let app = await launch(.systemBar)
        try await open(.f, in: app)
        let more = try app.tabBar.moreNavigationController
        more.pushViewController(UIViewController(), animated: false)

        more.popToRootViewController(animated: true)
        await app.device.settle()

        #expect(try app.screen(.f).phases.last == .didDisappear)
    }

    /// No slot hears of this tap, so it shows that `didSelect` is called.
    @Test func theListOpenedBeforeLaunchBuildsNothing() async throws {
        let app = App(.systemBar, Letter.allCases)
        try await tapMore(in: app)

        app.coordinator.setBadge(.dot, for: .b)
        await app.launch()

        #expect(app.built.isEmpty)
    }
}
#endif
