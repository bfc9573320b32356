@_spi(Testing) import SwiftUI
import TabKit
import TabKitSwiftUI
import TabKitTesting
import Testing

/// The mail app of docs/swiftui.md.
@MainActor
struct FirstAppTests {
    let mail = ManualApp(of: MailTab.self) { MailView() }

    @Test(arguments: Behavior.screenChoices)
    func draftsOutliveAnEvictionARelaunchAndALinkButNotASignOut(behavior: Behavior) async throws {
        defer { mail.cleanUp() }
        var app = try await mail.launch(behavior)
        await app.press("Message 1")
        await app.type("Dear Ann")
        await app.openLink()
        #expect(app.window.headline == "Discard?")
        app.window.cancelAlert()
        await app.press("Next")
        mail.quit()

        // The reply's screen is not built now, so nothing keeps its tab or asks about it.
        app = try await mail.launch(behavior)
        app.tabs.select(.archive)
        app.tabs.handleMemoryPressure()
        #expect(app.tabs.liveKinds == [.archive])
        await app.openLink()
        #expect(app.routes == [MailRoute.reply(messageID: 7)])
        await app.press("Compose")
        await app.type("message")
        mail.quit()

        app = try await mail.launch(behavior)
        #expect(app.window.texts == ["message", "Cancel"])
        app.window.swipeSheetDown()
        app.window.navigators[0].goBack()
        await app.press("Message 1")
        #expect(app.window.headline == "Dear Ann")
        await app.press("Compose")
        await app.type("another")
        app.tabs.reset()
        await app.press("Message 1")
        #expect(app.window.headline == "")
        mail.quit()

        app = try await mail.launch(behavior)
        await app.press("Compose")
        #expect(app.window.texts == ["", "Cancel"])
    }

    @Test(arguments: Behavior.screenChoices)
    func backAsksAndOnlyDiscardErasesTheDraft(behavior: Behavior) async throws {
        defer { mail.cleanUp() }
        let app = try await mail.launch(behavior)
        await app.press("Message 1")
        await app.type("Dear Ann")

        await app.press("Back")
        app.window.cancelAlert()
        await app.window.rest()
        #expect(app.window.headline == "Dear Ann")
        await app.press("Back", "Discard")
        #expect(app.routes == [])
        await app.press("Message 1")

        #expect(app.window.headline == "")
    }

    @Test(arguments: Behavior.screenChoices)
    func aLinkClosesOnlyAnEmptySheetAndCancelErasesItsDraft(behavior: Behavior) async throws {
        defer { mail.cleanUp() }
        let app = try await mail.launch(behavior)
        await app.press("Compose")
        await app.openLink()
        #expect(app.window.texts == ["", "Next", "Compose"])

        await app.press("Compose")
        await app.type("message")
        await app.select(.archive)
        await app.openLink()
        #expect(app.window.texts == ["message", "Cancel"])
        await app.press("Cancel", "Compose")

        #expect(app.window.texts == ["", "Cancel"])
    }

    @Test func aSecondWindowNeitherErasesADraftNorUndoesASignOut() async throws {
        defer { mail.cleanUp() }
        let (writer, idler) = (try await mail.launch(), try await mail.launch())
        await writer.press("Message 1")
        await writer.type("Dear Ann")
        writer.window.move(to: .background)
        for tab in [MailTab.archive, .inbox] { idler.tabs.select(tab) }
        idler.window.move(to: .background)
        let third = try await mail.launch()
        #expect(third.window.headline == "Dear Ann")

        idler.tabs.reset()
        #expect([writer, third].map(\.window.headline) == ["Message 1", "Message 1"])
        mail.quit()

        #expect(try !mail.savedText.contains("Dear Ann"))
    }

    /// SwiftUI makes the `@State`'s first value again whenever the view's parent is updated.
    @Test func aCoordinatorThatSwiftUIMakesAndDropsChangesNothing() async throws {
        defer { mail.cleanUp() }
        let app = try await mail.launch()
        app.window.replaceContent(with: mail.makeRoot())
        await app.press("Message 1")
        await app.type("Dear Ann")
        app.tabs.select(.archive)
        mail.quit()
        app.window.replaceContent(with: EmptyView())
        await app.window.rest()

        let next = try await mail.launch()
        #expect(next.tabs.selection == .archive)
        next.tabs.select(.inbox)

        #expect(next.window.headline == "Dear Ann")
    }

    /// The guide warns of this, since the lower screen has no view yet and so no guard.
    @Test func backsMenuDoesNotAskAboutARestoredScreenThatWasNeverShown() async throws {
        defer { mail.cleanUp() }
        var app = try await mail.launch()
        await app.press("Message 1")
        await app.type("Dear Ann")
        await app.press("Next")
        mail.quit()

        app = try await mail.launch()
        app.window.navigators[0].popToRoot()
        await app.window.rest()
        await app.press("Message 1")

        #expect(app.window.headline == "")
    }

    @Test(arguments: [true, false])
    func sendingClosesTheReplyWithNoQuestionAndAFailureKeepsIt(succeeds: Bool) async {
        struct Offline: Error {}
        let clock = ManualClock()
        let tabs = TabCoordinator<MailTab>(clock: clock)
        var sent: [String] = []
        tabs.onDiagnostic = { _ in sent.append("failed") }
        let host = TabHostView(tabs) { _ in
            TabNavigationStack(of: Int.self) {
                Text("Inbox")
            } destination: { _ in
                ReplyView()
                SendButton { text in
                    guard succeeds else { throw Offline() }
                    sent.append(text)
                }
            }
        } label: {
            Text($0.rawValue)
        }
        let window = TestWindow(host)
        window.show()
        let steps: [() -> Void] = [
            { tabs.open(.inbox, path: [1]) }, { window.type("Dear Ann") }, { window.press("Send") },
        ]
        for step in steps {
            step()
            for _ in 1...3 {
                window.update()
                await clock.settle()
                window.finishAnimations()
            }
        }

        #expect(sent == [succeeds ? "Dear Ann" : "failed"])
        #expect(window.texts == (succeeds ? ["Inbox"] : ["Dear Ann", "Send", "Back"]))
    }
}
