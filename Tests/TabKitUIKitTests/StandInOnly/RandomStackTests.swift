#if UIKIT_STAND_IN
import TabKit
import TabKitUIKit
import Testing
@_spi(Testing) import UIKit

/// Random use of tabs with stacks and sheets: modals, alerts, resizes, More, list edits and a change of host.
/// After every step the screen shows what the coordinator says, and each stack matches its routes.
@MainActor struct RandomStackTests {
    @Test(arguments: StackStyle.allCases, [true, false])
    func screensFollowTheCoordinatorAndTheRoutes(style: StackStyle, queues: Bool) async throws {
        // The higher seeds queue a change under an alert, and then undo it or move its tab to More.
        for seed in Array(UInt64(1)...16) + [45, 92, 255] {
            var (dice, story) = (Dice(state: seed), [String]())
            let variant = Variant.allCases[Int(seed) % Variant.allCases.count]
            let ownsNavigation = !style.host.usesNavigation
            let app = App(
                style.host, policy: seed % 3 == 0 ? .keep(2) : .keepAll,
                makeChild: { StackChild($0, $1, ownsNavigation: ownsNavigation) },
                navigation: { _ in !ownsNavigation && seed % 4 == 1 ? UINavigationController() : nil
                },
                setUp: { variant.apply(to: $0) })
            let second = TabBarHost(
                app.coordinator, usesNavigation: { _ in !ownsNavigation },
                item: { _ in UITabBarItem() })
            app.device.window.queuesNavigationChanges = queues
            app.device.window.dismissesSlowly = seed % 2 == 0
            app.device.window.replacesPresentationControllers = queues
            await app.launch()
            for _ in 0..<30 {
                let (selection, start) = (app.coordinator.selection, story.count)
                // A second action comes while the first one's animation runs.
                for _ in 0...Int.random(in: 0...1, using: &dice) {
                    story.append(try act(on: app, second: second, &dice))
                }
                await app.restForSheets()
                story.append("rest")
                let comment: Comment = "seed \(seed): \(story.suffix(24))"
                try check(app, comment)
                let choices = ["select", "link", "list", "reset"]
                let mayMove = story[start...].contains { choices.contains(where: $0.hasPrefix) }
                try #require(mayMove || app.coordinator.selection == selection, comment)
            }
        }
    }

    private func check(_ app: App, _ story: Comment) throws {
        let root = try #require(app.device.window.rootViewController)
        try #require(app.diagnostics.isEmpty, story)
        // UIKit takes no change to a stack under an alert.
        guard !(root.presentedViewController is UIAlertController) else { return }
        let bar = root as? UITabBarController
        let isOnList = bar.map { $0.selectedViewController === $0.moreNavigationController } == true
        for kind in app.coordinator.liveKinds {
            let child = try app.child(kind)
            let isShown = kind == app.coordinator.selection && root.isOnScreen && !isOnList
            try #require(child.names == ["root"] + child.stack.routes, story)
            try #require(child.navigation.topViewController?.isOnScreen == isShown, story)
        }
        // Sheets wait for a modal that is not theirs.
        if !app.modalNames.contains("?") {
            let front = app.coordinator.selection.flatMap {
                app.coordinator.child(for: $0) as? StackChild
            }
            try #require(app.modalNames == (isOnList ? [] : front?.sheets.routes ?? []), story)
        }
        if root.isOnScreen, !isOnList {
            try #require(
                app.coordinator.liveKinds.contains { $0 == app.coordinator.selection }, story)
        }
    }

    private func act(on app: App, second: UIViewController, _ dice: inout Dice) throws -> String {
        let (tabs, window) = (app.coordinator, app.device.window)
        let root = try #require(window.rootViewController)
        let kind = try #require(tabs.kinds.randomElement(using: &dice))
        let kinds = Array(
            Letter.allCases.shuffled(using: &dice).prefix(.random(in: 3...7, using: &dice)))
        let child = tabs.selection.flatMap { tabs.child(for: $0) as? StackChild }
        let width = Bool.random(using: &dice) ? 400 : 1000
        var actions: [(String, () -> Void)] = [
            ("select \(kind)", { tabs.select(kind) }),
            ("push", { child?.stack.push("x") }),
            ("pop", { child?.stack.pop() }),
            ("sheet", { if child?.sheets.routes.count ?? 2 < 2 { child?.sheets.push("s") } }),
            (
                "full sheet",
                { if child?.sheets.routes.isEmpty == true { child?.sheets.push("full") } }
            ),
            ("pop sheet", { child?.sheets.pop() }),
            ("link \(kind)", { tabs.open(kind, stack: "path", routes: ["y", "z"]) }),
            ("list \(kinds)", { tabs.setKinds(kinds) }),
            ("resize \(width)", { window.resize(to: CGSize(width: width, height: 800)) }),
            ("rebuild \(kind)", { tabs.rebuild(kind) }),
            ("reset", { tabs.reset() }),
        ]
        if root.presentedViewController != nil {
            actions += Array(repeating: ("dismiss", { root.dismiss(animated: true) }), count: 2)
            actions.append(("swipe down", { app.modals.last?.swipeDown() }))
        } else {
            let cover = UIViewController()
            cover.modalPresentationStyle = .fullScreen
            let alert = UIAlertController(title: nil, message: nil, preferredStyle: .alert)
            let next = root === second ? app.host : second
            actions += [
                ("cover", { root.present(cover, animated: true) }),
                ("alert", { root.present(alert, animated: true) }),
                ("back", { goBack(in: child) }),
                ("More", { tapMore(in: root) }),
                ("change host", { show(next, in: app) }),
            ]
        }
        let (name, run) = actions[Int.random(in: actions.indices, using: &dice)]
        run()
        return name
    }

    private func goBack(in child: StackChild?) {
        guard let stack = child?.root.navigationController, child?.names.first == "root",
            stack.isOnScreen, stack.transitionCoordinator == nil
        else { return }
        stack.popViewController(animated: true)
    }

    private func tapMore(in root: UIViewController) {
        guard let bar = root as? UITabBarController, bar.moreNavigationController.parent === bar
        else { return }
        bar.tapItem(of: bar.moreNavigationController)
    }

    /// An adapter hears of the list only while it is attached, so the app sets its tabs again.
    private func show(_ host: UIViewController, in app: App) {
        if host === app.host { app.adapter?.onKindsChange?(app.coordinator.kinds) }
        app.device.window.rootViewController = host
    }
}
#endif
