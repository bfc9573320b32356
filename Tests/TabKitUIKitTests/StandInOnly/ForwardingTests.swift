#if UIKIT_STAND_IN
import TabKit
import TabKitUIKit
import Testing
@_spi(Testing) import UIKit

/// The delegate methods that TabKit has no use for, and each order of those that it has.
@MainActor struct ForwardingTests {
    final class Token: NSObject, UIDropSession, UIViewControllerAnimatedTransitioning,
        UIViewControllerInteractiveTransitioning
    {}

    final class Delegate: NSObject, UITabBarControllerDelegate {
        let token = Token()
        var heard: [String] = []

        func tabBarController(
            _ bar: UITabBarController, willBeginCustomizing all: [UIViewController]
        ) { heard.append("willBegin") }
        func tabBarController(
            _ bar: UITabBarController, willEndCustomizing all: [UIViewController], changed: Bool
        ) { heard.append("willEnd") }
        func tabBarController(
            _ bar: UITabBarController, didEndCustomizing all: [UIViewController], changed: Bool
        ) { heard.append("didEnd") }
        func tabBarControllerWillBeginEditing(_ bar: UITabBarController) { heard.append("edit") }
        func tabBarControllerDidEndEditing(_ bar: UITabBarController) { heard.append("edited") }
        func tabBarController(_ bar: UITabBarController, visibilityDidChangeFor tabs: [UITab]) {
            heard.append("visibility")
        }
        func tabBarController(_ bar: UITabBarController, displayOrderDidChangeFor group: UITabGroup)
        { heard.append("order") }
        func tabBarController(
            _ bar: UITabBarController, tab: UITab, acceptItemsFrom session: any UIDropSession
        ) { heard.append("drop") }
        func tabBarController(
            _ bar: UITabBarController, tab: UITab,
            operationForAcceptingItemsFrom session: any UIDropSession
        ) -> UIDropOperation { .copy }
        func tabBarController(
            _ bar: UITabBarController, displayedViewControllersFor tab: UITab,
            proposedViewControllers: [UIViewController]
        ) -> [UIViewController] { [] }
        func tabBarControllerSupportedInterfaceOrientations(_ bar: UITabBarController)
            -> UIInterfaceOrientationMask
        { .landscape }
        func tabBarControllerPreferredInterfaceOrientationForPresentation(_ bar: UITabBarController)
            -> UIInterfaceOrientation
        { .landscapeLeft }
        func tabBarController(
            _ bar: UITabBarController, animationControllerForTransitionFrom from: UIViewController,
            to: UIViewController
        ) -> (any UIViewControllerAnimatedTransitioning)? { token }
        func tabBarController(
            _ bar: UITabBarController,
            interactionControllerFor animation: any UIViewControllerAnimatedTransitioning
        ) -> (any UIViewControllerInteractiveTransitioning)? { token }
    }

    @Test(arguments: [true, false])
    func everyOtherMethodReachesTheAppsDelegate(isSetFirst: Bool) throws {
        let delegate = Delegate()
        let app = App(.ownTabs, setUp: { if isSetFirst { $0.delegate = delegate } })
        let (bar, token) = (try app.tabBar, delegate.token)
        if !isSetFirst { bar.delegate = delegate }
        let (proxy, tab) = (try #require(bar.delegate), bar.tabs[1])

        bar.customize(order: bar.rootControllers)
        bar.customize(tab, isHidden: true)
        bar.customize(UITabGroup(title: "", image: nil, identifier: "", children: []), order: [])
        proxy.tabBarController(bar, tab: tab, acceptItemsFrom: token)

        #expect(proxy !== delegate)
        #expect(
            delegate.heard == [
                "willBegin", "willEnd", "didEnd", "edit", "edited", "visibility", "order", "drop",
            ])
        #expect(
            proxy.tabBarController(bar, tab: tab, operationForAcceptingItemsFrom: token) == .copy)
        #expect(
            proxy.tabBarController(
                bar, displayedViewControllersFor: tab, proposedViewControllers: [bar]) == [])
        #expect(proxy.tabBarControllerSupportedInterfaceOrientations(bar) == .landscape)
        #expect(
            proxy.tabBarControllerPreferredInterfaceOrientationForPresentation(bar)
                == .landscapeLeft)
        #expect(
            proxy.tabBarController(bar, animationControllerForTransitionFrom: bar, to: bar)
                === token)
        #expect(proxy.tabBarController(bar, interactionControllerFor: token) === token)
    }

    /// UIKit remembers that the delegate had this method, and goes on asking.
    @Test func aFreedDelegatesQuestionsAreStillAnswered() async throws {
        var delegate: Delegate? = Delegate()
        let app = App(.ownControllers, setUp: { $0.delegate = delegate })
        await app.launch()
        try app.screen(.a).orientations = .portrait

        delegate = nil

        let bar = try app.tabBar
        #expect(bar.delegate?.tabBarControllerSupportedInterfaceOrientations(bar) == .portrait)
    }

    @Test(arguments: [HostStyle.ownControllers, .ownTabs], Variant.allCases)
    func oneTapHasOneEffectWhateverUIKitAsks(style: HostStyle, variant: Variant) async throws {
        let listener = BarListener()
        let app = App(
            style, [.a, .b, .c, .d],
            setUp: {
                variant.apply(to: $0)
                $0.delegate = listener
            })
        await app.launch()
        let (effects, before) = (Log(), try app.tabBar.selectionsInCode)
        listener.refused = ["D"]
        app.coordinator.actionKinds = [.c]
        app.coordinator.onAction = { effects.add("action \($0)") }
        app.coordinator.onReselect = { effects.add("again \($0)") }
        app.coordinator.onSelectionChange = { effects.add("\($0.source) \($0.to?.rawValue ?? "")") }

        for kind in [Letter.b, .b, .b, .c, .c, .d] {
            app.startTap(kind)
            let heard = listener.log.take()
            #expect(Set(heard).count == heard.count)
            await app.rest()
        }

        #expect(effects.take() == ["tap b", "again b", "again b", "action c", "action c"])
        #expect(try app.screen(.a).phases.dropFirst(2) == [.willDisappear, .didDisappear])
        #expect(try app.screen(.b).phases == [.willAppear, .didAppear])
        #expect(app.log.take("b") == appearing)
        #expect(try app.tabBar.selectionsInCode == before)
    }

    @Test func aDelegateSetUnobservedIsTakenUpAtTheNextChange() async throws {
        let (app, listener) = (
            App(.ownControllers, setUp: { Variant.unobservable.apply(to: $0) }), BarListener()
        )
        await app.launch()
        app.coordinator.selectionGuard = { $0.to == .b ? .deny : .allow }

        try app.tabBar.delegate = listener
        await app.tap(.b)
        _ = listener.log.take()
        await app.tap(.b)

        #expect(listener.log.take() == ["should B"])
        #expect(app.built == [.a])
        #expect(app.onScreen == [.a])
    }

    @Test(arguments: Variant.allCases)
    func aBarSetWithAnimationStillOpensOnTheCoordinatorsTab(variant: Variant) async {
        let (device, log, bar) = (Device(), Log(), UITabBarController())
        variant.apply(to: bar)
        let coordinator = TabCoordinator<Letter>([.a, .b, .c], selection: .c) { TabScreen($0, log) }
        let adapter = TabBarAdapter(coordinator, for: bar)
        bar.setViewControllers(
            coordinator.kinds.map { adapter.viewController(for: $0) }, animated: true)

        await device.show(bar)

        #expect(bar.selectedViewController === adapter.viewController(for: .c))
        #expect(log.take() == ["c willAppear", "c didAppear"])
    }

    /// The stand-in reports a selection that is made from inside the setter.
    @Test(
        arguments: Variant.allCases, [(true, true), (true, false), (false, true), (false, false)])
    func theRestoredTabIsSelectedOnceTheTabsHaveBeenSet(
        variant: Variant, setting: (asTabs: Bool, isOnScreen: Bool)
    ) async {
        let (device, log, bar) = (Device(), Log(), UITabBarController())
        variant.apply(to: bar)
        bar.viewControllers = [UIViewController()]
        let coordinator = TabCoordinator<Letter>([.a, .b, .c], selection: .c) { TabScreen($0, log) }
        let adapter = TabBarAdapter(coordinator, for: bar)
        if setting.isOnScreen { await device.show(bar) }
        await device.settleAndYield()

        bar.show(coordinator.kinds, from: adapter, asTabs: setting.asTabs)
        if !setting.isOnScreen { await device.show(bar) }
        await device.settleAndYield()

        #expect(bar.selectedViewController === adapter.viewController(for: .c))
        #expect(log.take() == ["c willAppear", "c didAppear"])
    }

    @Test(arguments: HostStyle.system)
    func oneBadgeTouchesOneItem(style: HostStyle) async throws {
        let app = App(style)
        for kind in app.coordinator.kinds { app.coordinator.setBadge(.dot, for: kind) }
        await app.launch()
        let items = try app.tabBar.rootControllers.compactMap { $0.tabBarItem }
        let before = items.map { $0.badgeWrites }

        app.coordinator.setBadge(.count(2), for: .b)

        #expect(zip(items, before).map { $0.badgeWrites - $1 } == [0, 1, 0])
    }
}
#endif
