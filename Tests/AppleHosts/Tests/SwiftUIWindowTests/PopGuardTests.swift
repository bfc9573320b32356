@_spi(Testing) import SwiftUI
import TabKit
import TabKitSwiftUI
import TabKitTesting
import Testing

@MainActor
struct PopGuardTests {
    func guardedScreen(_ behavior: Behavior) -> DraftApp {
        let app = DraftApp(behavior)
        app.path.push(1)
        for title in ["Type", "Guard"] { app.window.press(title) }
        return app
    }

    @Test(arguments: StackTests.choices)
    func theSwipeIsBlockedOnlyWhileThereIsAGuard(behavior: Behavior) {
        let app = guardedScreen(behavior)
        #expect(!app.window.navigators[0].allowsBackSwipe)

        app.window.press("Unguard")

        #expect(app.window.navigators[0].allowsBackSwipe)
        #expect(!app.window.texts.contains("Back"))
    }

    @Test(arguments: StackTests.choices, [false, true])
    func backAsksOnce(behavior: Behavior, allows: Bool) async {
        let app = guardedScreen(behavior)

        for _ in 1...2 { app.window.press("Back") }
        await app.answer(allows)

        #expect(app.questions == ["screen 1"])
        #expect(app.window.headline == (allows ? "a " : "screen 1 x"))
    }

    @Test(arguments: Behavior.SecondTap.allCases, [false, true])
    func aSecondTapAsksTheGuardOfACoveredScreen(secondTap: Behavior.SecondTap, allows: Bool) async {
        let app = guardedScreen(Behavior(secondTap: secondTap))
        app.path.push(2)
        await app.window.rest()

        app.window.tap(.a)
        #expect(app.window.headline == "screen 2 ")
        await app.answer(allows)

        #expect(app.questions == ["screen 1"])
        #expect(app.path.routes == (allows ? [] : [1, 2]))
    }
}
