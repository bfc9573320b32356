#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import TabKitUIKit
import Testing
import UIKit

/// What TabKit assumes of UIKit, where Apple does not document it. These count in a simulator.
@MainActor struct DeviceCheckTests {
    final class Portrait: NSObject, UITabBarControllerDelegate {
        func tabBarControllerSupportedInterfaceOrientations(_ bar: UITabBarController)
            -> UIInterfaceOrientationMask
        { .portrait }
    }

    @Test(.enabled(if: Device.isSimulator))
    func theDelegateHasOnlyTheAppsOptionalMethods() async throws {
        var delegate: Portrait? = Portrait()
        let app = App(.ownControllers, setUp: { $0.delegate = delegate })
        await app.launch()
        let names = [
            "tabBarControllerSupportedInterfaceOrientations:",
            "tabBarController:animationControllerForTransitionFromViewController:toViewController:",
        ]

        let proxy = try #require(try app.tabBar.delegate)
        #expect(names.map { proxy.responds(to: Selector($0)) } == [true, false])
        #expect(app.host.supportedInterfaceOrientations == .portrait)

        delegate = nil
        #expect(app.host.supportedInterfaceOrientations.contains(.portrait))
    }

    @Test(.enabled(if: Device.isSimulator), arguments: [HostStyle.navigationBar, .ownTabs])
    func aPushedScreenCanHideTheBar(style: HostStyle) async throws {
        let (app, detail) = (App(style), UIViewController())
        await app.launch()
        let inset = try app.screen(.a).view.safeAreaInsets.bottom
        detail.hidesBottomBarWhenPushed = true

        try app.screen(.a).navigationController?.pushViewController(detail, animated: true)
        await app.rest()

        #expect(detail.view.safeAreaInsets.bottom < inset)
    }

    @Test(arguments: [HostStyle.navigationBar, .ownTabs])
    func aStackShowsUnderMore(style: HostStyle) async throws {
        let (app, detail) = (App(style, Letter.allCases), UIViewController())
        await app.launch()
        await app.device.setCompact(true)

        await app.select(.f)
        try app.screen(.f).navigationController?.pushViewController(detail, animated: true)
        await app.rest()

        #expect(detail.isOnScreen)
        #expect(app.kind(containing: detail) == .f)
        #expect(try app.tabBar.moreNavigationController.isNavigationBarHidden)
    }

    @Test(arguments: HostStyle.system)
    func aTabUnderMoreOutlastsAChangeOfWidth(style: HostStyle) async {
        let app = App(style, Letter.allCases)
        await app.launch()
        await app.select(.f)

        for isCompact in [true, false, true] {
            await app.device.setCompact(isCompact)
            await app.rest()
            #expect(app.onScreen == [.f])
        }

        #expect(app.built == [.a, .f])
    }

    @Test(arguments: [true, false])
    func aResetRemovesTheOldScreensWhileUIKitIsBusy(isAlert: Bool) async throws {
        let app = App(.ownTabs)
        await app.launch()
        let stack = try #require(try app.screen(.a).navigationController)
        stack.pushViewController(UIViewController(), animated: true)
        if isAlert {
            await app.rest()
            app.host.present(
                UIAlertController(title: "Sign out?", message: nil, preferredStyle: .alert),
                animated: true)
        }

        app.coordinator.reset()
        await app.rest()

        #expect(app.host.presentedViewController == nil)
        #expect(try stack.viewControllers == [app.screen(.a)])
        #expect(app.onScreen == [.a])
    }
}
#endif
