#if UIKIT_STAND_IN
import TabKit
import TabKitUIKit
import Testing
@_spi(Testing) import UIKit

/// The file of the example's scene that connects next.
@MainActor var tabsFile = URL(fileURLWithPath: "/dev/null")

/// Runs one of the manual's apps, in any number of windows that save to one temporary file.
@MainActor final class ManualApp {
    typealias Connect =
        @MainActor (UIWindowScene, UIScene.ConnectionOptions) -> (
            delegate: (any UISceneDelegate)?, window: UIWindow?
        )

    /// One window of the app.
    @MainActor struct Launch {
        let scene: UIWindowScene
        let delegate: (any UISceneDelegate)?
        let window: UIWindow
        let host: TabBarHost<MailTab>

        var tabs: TabCoordinator<MailTab> { host.coordinator }
        var modals: [UIViewController] { host.presentedChain }
        var alert: UIAlertController? { modals.last as? UIAlertController }

        /// The text of the top sheet or, if there is none, of the screen that shows.
        var text: String? { textView?.text }

        private var textView: UITextView? { textViews(in: window).last }

        private var navigation: UINavigationController? {
            (modals.last ?? host.selectedViewController) as? UINavigationController
        }

        private func textViews(in view: UIView) -> [UITextView] {
            guard !view.isHidden else { return [] }
            return (view as? UITextView).map { [$0] } ?? view.subviews.flatMap { textViews(in: $0) }
        }

        func rest() async {
            for _ in 0..<16 {
                window.finishAnimations()
                await Task { @MainActor in }.value
            }
            window.layoutIfNeeded()
        }

        func type(_ text: String) throws { try #require(textView).type(text) }

        func select(_ tab: MailTab) async {
            tabs.select(tab)
            await rest()
        }

        func tapBarButton(_ side: KeyPath<UINavigationItem, UIBarButtonItem?>) async throws {
            let button = navigation?.topViewController?.navigationItem[keyPath: side]
            UIControl().sendAction(try #require(button?.primaryAction))
            await rest()
        }

        func tapReply() async throws { try await tapBarButton(\.rightBarButtonItem) }

        func tapBack() async {
            navigation?.tapBack()
            await rest()
        }

        func answer(discarding: Bool) async throws {
            let alert = try #require(alert)
            alert.tap(alert.actions[discarding ? 1 : 0])
            await rest()
        }

        func openLink(to messageID: Int) async {
            let context = UIOpenURLContext(url: URL(fileURLWithPath: "/reply/\(messageID)"))
            delegate?.scene(scene, openURLContexts: [context])
            await rest()
        }
    }

    private let folder = FileManager.default.temporaryDirectory
        .appendingPathComponent(UUID().uuidString)
    private let connect: Connect
    private var launches: [Launch] = []
    private var url: URL { folder.appendingPathComponent("tabs.json") }

    init(connect: @escaping Connect) {
        self.connect = connect
        StandIn.onViolation = { Issue.record("\($0)") }
    }

    convenience init<Delegate: UISceneDelegate>(
        delegate makeDelegate: @escaping @MainActor () -> Delegate,
        window: @escaping @MainActor (Delegate) -> UIWindow?
    ) {
        self.init { scene, options in
            let delegate = makeDelegate()
            delegate.scene(scene, willConnectTo: scene.session, options: options)
            return (delegate, window(delegate))
        }
    }

    func launch(linkingTo messageID: Int? = nil) async throws -> Launch {
        tabsFile = url
        let scene = UIWindowScene()
        let urls = messageID.map { [URL(fileURLWithPath: "/reply/\($0)")] } ?? []
        let (delegate, window) = connect(scene, UIScene.ConnectionOptions(opening: urls))
        let launch = Launch(
            scene: scene, delegate: delegate, window: try #require(window),
            host: try #require(window?.rootViewController as? TabBarHost<MailTab>))
        launch.tabs.onDiagnostic = { Issue.record("\($0)") }
        await launch.rest()
        launches.append(launch)
        return launch
    }

    func quit() {
        for launch in exchange(&launches, with: []) {
            launch.scene.enterBackground()
            launch.tabs.autosave(to: url).stop()
        }
    }

    func cleanUp() {
        quit()
        try? FileManager.default.removeItem(at: folder)
    }
}
#endif
