#if UIKIT_STAND_IN
import TabKit
import TabKitUIKit
import Testing
@_spi(Testing) import UIKit

/// The person's own ways to take a screen or a sheet off.
@MainActor struct PopGuardTests {
    final class SheetDelegate: NSObject, UIAdaptivePresentationControllerDelegate {
        var allows = true
        var heard: [String] = []

        func presentationControllerShouldDismiss(_: UIPresentationController) -> Bool { allows }
        func presentationControllerWillDismiss(_: UIPresentationController) { heard.append("will") }
        func presentationControllerDidDismiss(_: UIPresentationController) { heard.append("did") }
        func presentationControllerDidAttemptToDismiss(_: UIPresentationController) {
            heard.append("attempt")
        }
    }

    @Test(arguments: StackStyle.allCases, [true, false])
    func backAsksOnceAndPopsOnlyIfAllowed(style: StackStyle, allows: Bool) async throws {
        let app = App(stacks: style)
        let child = try await app.launch(routes: ["x", "y"])
        let question = Question(on: child.stack.scope(at: 1))

        for _ in 1...2 { try child.navigation.tapBack() }
        await app.rest()
        #expect(child.names == ["root", "x", "y"])
        question.answer(allows)
        await app.rest()
        await app.rest()

        #expect(question.sources == [.back])
        #expect(child.names == (allows ? ["root", "x"] : ["root", "x", "y"]))
        #expect(try child.navigation.interactivePopGestureRecognizer?.isEnabled == allows)
    }

    // The swipe from the content came with the iOS 26 SDK, and so with Swift 6.2.
    #if compiler(>=6.2)
    nonisolated static let swipesFromEdge = [true, false]
    #else
    nonisolated static let swipesFromEdge = [true]
    #endif

    @Test(arguments: StackStyle.allCases, swipesFromEdge)
    func aSwipeBackIsBlockedOnlyWhileTheTopScreenHasAGuard(style: StackStyle, fromEdge: Bool)
        async throws
    {
        let app = App(stacks: style)
        let child = try await app.launch(routes: ["x", "y"])
        child.stack.scope(at: 0)?.popGuard = { _ in false }
        func swipe() async throws {
            try child.navigation.beginBackSwipe(fromEdge: fromEdge)
            try child.navigation.endBackSwipe(cancelling: false)
            await app.rest()
        }

        for _ in 1...2 { try await swipe() }
        #expect(child.stack.routes == ["x"])
        child.stack.scope(at: 0)?.popGuard = nil
        #expect(try child.navigation.topViewController?.navigationItem.backAction == nil)
        try await swipe()

        #expect(child.stack.routes == [])
    }

    @Test func theAppsOwnBackActionAndDisabledSwipeStay() async throws {
        let app = App(stacks: .hostSlot)
        let child = try await app.launch(routes: ["x", "y"])
        let (items, action) = (
            try child.navigation.viewControllers.map(\.navigationItem), UIAction { _ in }
        )
        items[1].hidesBackButton = true
        items[2].backAction = action
        try child.navigation.interactivePopGestureRecognizer?.isEnabled = false

        for index in 0...1 { child.stack.scope(at: index)?.popGuard = { _ in false } }
        #expect(items.map(\.backAction) == [nil, nil, action])
        for index in 0...1 { child.stack.scope(at: index)?.popGuard = nil }

        #expect(items.map(\.backAction) == [nil, nil, action])
        #expect(try child.navigation.interactivePopGestureRecognizer?.isEnabled == false)
    }

    @Test func aResetLeavesTheNextAccountItsSwipe() async throws {
        let app = App(stacks: .hostSlot)
        let child = try await app.launch(routes: ["x"])
        let slot = try child.navigation
        child.stack.scope(at: 0)?.popGuard = { _ in false }

        app.coordinator.reset()
        await app.rest()

        #expect(slot.interactivePopGestureRecognizer?.isEnabled == true)
    }

    @Test(arguments: StackStyle.allCases)
    func aSecondTapWaitsForTheGuard(style: StackStyle) async throws {
        let app = App(stacks: style)
        let child = try await app.launch(routes: ["x", "y"])
        let question = Question(on: child.stack.scope(at: 0))

        await app.tap(.a)
        await app.rest()
        #expect(child.names == ["root", "x", "y"])
        question.answer(true)
        await app.rest()

        #expect(question.sources == [.tap])
        #expect(child.names == ["root"])
    }

    @Test(arguments: SheetSetting.all)
    func aSwipeDownPopsAndACancelledOneDoesNot(setting: SheetSetting) async throws {
        let app = try await setting.launch(["x", "y"])

        app.modals[1].swipeDown(cancelling: true) { _ = app.coordinator.snapshot() }
        await app.restForSheets()
        #expect(try app.child(.a).sheets.routes == ["x", "y"])
        app.modals[1].swipeDown()

        #expect(try app.child(.a).sheets.routes == ["x"])
    }

    @Test(arguments: SheetSetting.all)
    func aSheetPoppedDuringACancelledSwipeStillGoes(setting: SheetSetting) async throws {
        let app = try await setting.launch(["x"])
        let sheets = try app.child(.a).sheets

        app.modals[0].swipeDown(cancelling: true) { sheets.pop() }
        await app.restForSheets()

        #expect(app.modals == [])
    }

    @Test(arguments: SheetSetting.all, [true, false])
    func aSwipeDownAsksAGuardThatShowsAnAlert(setting: SheetSetting, allows: Bool) async throws {
        let app = try await setting.launch(["x"])
        let question = Question(on: try app.child(.a).sheets.scope(at: 0))
        let alert = UIAlertController(title: nil, message: nil, preferredStyle: .alert)

        for _ in 1...2 { app.modals[0].swipeDown() }
        app.modals[0].present(alert, animated: true)
        await app.restForSheets()
        alert.tap(UIAlertAction(title: nil, style: .default) { _ in question.answer(allows) })
        await app.clock.settle()
        await app.restForSheets()

        #expect(question.sources == [.swipe])
        #expect(app.modalNames == (allows ? [] : ["x"]))
        #expect(try app.child(.a).sheets.routes == app.modalNames)
    }

    @Test(arguments: SheetSetting.all)
    func theAppsDelegateKeepsItsSayThroughASecondPresentation(setting: SheetSetting) async throws {
        let (app, delegate) = (try await setting.launch(["x"]), SheetDelegate())
        app.modals[0].presentationController?.delegate = delegate
        for kind in [Letter.b, .a] {
            app.coordinator.select(kind)
            await app.restForSheets()
        }

        delegate.allows = false
        app.modals[0].swipeDown()
        delegate.allows = true
        app.modals[0].swipeDown()

        #expect(delegate.heard == ["attempt", "will", "did"])
        #expect(try app.child(.a).sheets.routes == [])
    }

    @Test func aGuardThatNeverAnswersBlocksOnlyItsOwnSheet() async throws {
        let app = try await SheetSetting(style: .hostSlot, isWorstCase: true).launch(["x"])
        let question = Question(on: try app.child(.a).sheets.scope(at: 0))
        app.modals[0].swipeDown()
        await app.rest()

        app.coordinator.open(.b) { $0.stack("sheets", of: String.self).push("y") }
        await app.restForSheets()
        #expect(app.modalNames == ["y"])
        app.modals[0].swipeDown()

        #expect(try [Letter.a, .b].map { try app.child($0).sheets.routes } == [["x"], []])
        question.answer(false)
    }
}
#endif
