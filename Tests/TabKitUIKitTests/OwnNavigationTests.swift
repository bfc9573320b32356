#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import TabKitUIKit
import Testing
import UIKit

/// A navigation controller of the app's own as a tab's slot.
@MainActor struct OwnNavigationTests {
    final class Navigation: UINavigationController, UINavigationControllerDelegate {
        private(set) var shown: [String] = []

        override func viewDidLoad() {
            super.viewDidLoad()
            delegate = self
        }

        func navigationController(
            _: UINavigationController, didShow screen: UIViewController, animated: Bool
        ) {
            if let name = (screen as? Screen)?.name, name != shown.last { shown.append(name) }
        }
    }

    let made = Log()

    private func makeApp(_ style: HostStyle, _ kinds: [Letter] = [.a, .b, .c]) -> App {
        App(
            style, kinds, policy: .keep(1),
            makeChild: { StackChild($0, $1, ownsNavigation: false) },
            navigation: { [made] in
                made.add($0.rawValue)
                return Navigation()
            })
    }

    @Test(arguments: HostStyle.system)
    func itIsTheSlotAndIsMadeOnce(style: HostStyle) async throws {
        let app = makeApp(style)
        let slot = try await app.launch(routes: ["x"]).navigation

        for kind in [Letter.b, .a] {
            await app.tap(kind)
            await app.rest()
            #expect(app.coordinator.liveKinds == [kind])
        }

        #expect(made.take() == ["a", "b", "c"])
        #expect(slot is Navigation && slot === app.slot(.a) && slot.parent === app.host)
        #expect(try app.child(.a).names == ["root", "x"])
        #expect(slot.topViewController?.isOnScreen == true)
        #expect(app.diagnostics.isEmpty)
    }

    @Test(arguments: HostStyle.system)
    func itKeepsItsDelegate(style: HostStyle) async throws {
        let app = makeApp(style)
        let child = try await app.launch(routes: ["x"])

        try child.navigation.popViewController(animated: true)
        await app.rest()

        #expect((try child.navigation as? Navigation)?.shown.suffix(2) == ["x", "root"])
        #expect(child.stack.routes == [])
    }

    @Test(arguments: HostStyle.system)
    func itsChildHearsOfAFullScreenModal(style: HostStyle) async throws {
        let (app, modal) = (App(style, navigation: { _ in Navigation() }), UIViewController())
        await app.launch()
        await app.rest()
        modal.modalPresentationStyle = .fullScreen

        app.host.present(modal, animated: true)
        await app.rest()
        modal.dismiss(animated: true)
        await app.rest()
        await app.rest()

        #expect(
            try app.screen(.a).phases == [
                .willAppear, .didAppear, .willDisappear, .didDisappear, .willAppear, .didAppear,
            ])
    }

    @Test func aScreenPushedOnItWhileItCouldGoUnderMoreJoinsItsTabAndGoesWithIt() async throws {
        let app = makeApp(.navigationBar, Letter.allCases)
        await app.device.setCompact(false)
        await app.launch(visiting: .g)
        await app.rest()
        let stray = Screen("stray", app.log)

        (app.slot(.g) as? Navigation)?.pushViewController(stray, animated: true)
        await app.restForSheets()
        #expect(try app.child(.g).names == ["root", "stray"])
        app.coordinator.reset()
        await app.restForSheets()

        #expect(stray.parent == nil)
    }

    @Test func oneControllerForTwoTabsIsReported() async throws {
        let shared = Navigation()
        let app = App(.systemBar, [.a, .b], navigation: { _ in shared })
        await app.launch(visiting: .b)
        await app.rest()

        #expect(app.diagnostics.map { $0.contains("Make a new navigation controller") } == [true])
        #expect(app.onScreen == [.b])
    }

    @Test func aRemovedTabsControllerIsFreed() async throws {
        let app = makeApp(.systemBar)
        await app.launch()
        let slot = Weak(app.slot(.c))

        app.coordinator.setKinds([.a, .b])
        await app.rest()

        #expect(slot.value == nil)
    }
}
#endif
