#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import TabKitUIKit
import Testing
import UIKit

/// A link that arrives while a sheet is up.
@MainActor struct LinkTests {
    let sheet = UIViewController()

    private func present(over app: App) async {
        await app.launch()
        app.host.present(sheet, animated: false)
        await app.rest()
    }

    @Test(arguments: StackStyle.allCases, [UIModalPresentationStyle.pageSheet, .fullScreen])
    func thePersonSeesTheLinksScreen(style: StackStyle, modalStyle: UIModalPresentationStyle)
        async throws
    {
        let app = App(stacks: style)
        sheet.modalPresentationStyle = modalStyle
        await present(over: app)

        app.coordinator.open(.b, stack: "path", routes: ["x", "y"])
        await app.rest()

        #expect(app.host.presentedViewController == nil)
        #expect(try app.child(.b).names == ["root", "x", "y"])
        #expect(try app.child(.b).navigation.topViewController?.isOnScreen == true)
    }

    @Test(arguments: HostStyle.allCases)
    func theAppCanOptOut(style: HostStyle) async {
        let app = App(style)
        app.adapter?.dismissesModalsForLinks = false
        (app.host as? TabBarHost<Letter>)?.dismissesModalsForLinks = false
        (app.host as? TabContainerHost<Letter>)?.dismissesModalsForLinks = false
        await present(over: app)

        app.coordinator.open(.b, with: "hello")
        await app.rest()

        #expect(app.host.presentedViewController === sheet)
        #expect(app.coordinator.selection == .b)
    }

    @Test func aSheetThatThePersonCannotDismissStays() async {
        let app = App(.systemBar)
        sheet.isModalInPresentation = true
        await present(over: app)

        app.coordinator.open(.b, with: "hello")
        await app.rest()

        #expect(app.host.presentedViewController === sheet)
    }

    @Test(arguments: HostStyle.allCases)
    func aProtectedScreenInsideAModalKeepsItUp(style: HostStyle) async {
        let (app, modal) = (App(style), UINavigationController(rootViewController: sheet))
        sheet.isModalInPresentation = true
        await app.launch()
        app.host.present(modal, animated: false)
        await app.rest()

        app.coordinator.open(.b, with: "hello")
        await app.rest()

        #expect(app.host.presentedViewController === modal)
    }

    @Test func aSheetThatIsStillGoingUpIsDismissedToo() async {
        let app = App(.systemBar)
        await app.launch()
        app.host.present(sheet, animated: true)

        app.coordinator.open(.b, with: "hello")
        await app.rest()

        #expect(app.host.presentedViewController == nil)
        #expect(!sheet.view.isHidden)
    }

    @Test func aRefusedLinkAndASelectionLeaveTheSheet() async {
        let app = App(.systemBar)
        app.coordinator.selectionGuard = { $0.to == .b ? .deny : .allow }
        await present(over: app)

        app.coordinator.open(.b, with: "hello")
        app.coordinator.select(.c)
        await app.rest()

        #expect(app.host.presentedViewController === sheet)
    }

    @Test func theLinksHandlerCanPresentASheetOfItsOwn() async throws {
        let (app, next) = (App(.systemBar), UIViewController())
        await present(over: app)
        try app.screen(.a).context.onMessage { [host = app.host] _ in
            host.present(next, animated: true)
        }

        app.coordinator.open(.a, with: "hello")
        await app.rest()

        #expect(app.host.presentedViewController === next)
    }
}
#endif
