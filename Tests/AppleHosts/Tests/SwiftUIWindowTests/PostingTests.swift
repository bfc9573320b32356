@_spi(Testing) import SwiftUI
import TabKit
import TabKitSwiftUI
import TabKitTesting
import Testing

/// A composer posts, shows the result with a link, and only then tidies up.
@MainActor
struct PostingTests {
    enum Ending: CaseIterable {
        case dismiss, requestPop, clear, clearAndDismiss

        @MainActor func perform(in note: NoteView) {
            if self == .clear || self == .clearAndDismiss { note.draft = "" }
            if self == .dismiss || self == .clearAndDismiss { note.dismiss() }
            if self == .requestPop { note.scope?.requestPop() }
        }
    }

    nonisolated static let apps = NotesApp.Form.allCases.flatMap { form in
        Behavior.screenChoices.map { (form, $0) }
    }

    func post(in app: NotesApp, _ ending: Ending, link: @escaping () -> Void) async {
        await app.act {
            link()
            ending.perform(in: $0)
        }
    }

    @Test(arguments: apps, Ending.allCases)
    func aPushedComposerIsEmptyNextTime(setup: (NotesApp.Form, Behavior), ending: Ending)
        async throws
    {
        for result in [[7], []] {
            let app = try await NotesApp(setup.0, setup.1)
            await app.push(1, typing: "posted")

            await post(in: app, ending) { app.tabs.open(.a, path: result) }
            #expect(app.path.routes == result)
            #expect(app.headline == (result.isEmpty ? "a:" : "7:"))
            await app.link(to: [1])

            #expect(app.headline == "1:")
        }
    }

    @Test(arguments: apps)
    func aGuardedScreenThatEmptiesItsDraftClosesWithNoQuestion(setup: (NotesApp.Form, Behavior))
        async throws
    {
        let app = try await NotesApp(setup.0, setup.1, guarded: ["1"])
        await app.push(1, typing: "posted")

        await app.act {
            $0.draft = ""
            $0.scope?.requestPop()
        }

        #expect(app.path.routes == [])
        #expect(app.headline == "a:")
    }

    @Test(arguments: apps, Ending.allCases)
    func aPushedScreensSheetIsEmptyNextTime(setup: (NotesApp.Form, Behavior), ending: Ending)
        async throws
    {
        let app = try await NotesApp(setup.0, setup.1)
        await app.push(1)
        await app.present("compose", typing: "posted")

        await post(in: app, ending) { app.tabs.open(.a, path: [7]) }
        #expect(app.headline == "7:")
        await app.link(to: [1])

        #expect(app.headline == (ending == .clear ? "compose:" : "1:"))
    }

    @Test(arguments: apps, Ending.allCases)
    func aSheetThatLinksToAnotherIsEmptyNextTime(setup: (NotesApp.Form, Behavior), ending: Ending)
        async throws
    {
        let app = try await NotesApp(setup.0, setup.1)
        await app.present("compose", typing: "posted")

        await post(in: app, ending) { app.tabs.open(.a, stack: "sheets", routes: ["receipt"]) }
        #expect(app.headline == "receipt:")
        app.window.swipeSheetDown()
        await app.present("compose")

        #expect(app.headline == "compose:")
    }

    @Test(arguments: Behavior.screenChoices, [1, 3])
    func aPushedComposerThatLinksToAnotherTabStaysGone(behavior: Behavior, limit: Int) async throws
    {
        for layout in [nil, Layout.sidebar] {
            let app = try await NotesApp(.content, behavior, layout: layout)
            app.tabs.policy = .keep(limit)
            await app.push(1, typing: "posted")

            await post(in: app, .dismiss) { app.tabs.open(.b, path: [7]) }
            #expect(app.headline == "7:")
            #expect(app.tabs.liveKinds == (limit == 1 ? [.b] : [.a, .b]))
            await app.tap(.a)

            #expect(app.headline == "a:")
        }
    }

    @Test(arguments: Behavior.screenChoices)
    func aPushedComposerWhoseEventSelectsAnotherTabStaysGone(behavior: Behavior) async throws {
        let app = try await NotesApp(.factory, behavior)
        app.tabs.onEvent = { [unowned app] _, _ in app.tabs.select(.b) }
        await app.push(1, typing: "posted")

        await post(in: app, .dismiss) { (app.scope as? TabContext<Page>)?.send("posted") }
        await app.tap(.a)

        #expect(app.headline == "a:")
    }

    @Test(arguments: Behavior.screenChoices)
    func aSidebarThatFollowsALinkLeavesTheOldTabsDraft(behavior: Behavior) async throws {
        let app = try await NotesApp(.content, behavior, layout: .sidebar)
        await app.push(1, typing: "reply")

        await app.link(to: [7], in: .b)
        await app.tap(.a)

        #expect(app.headline == "1:reply")
    }

    @Test func aSidebarThatEmptiesThePathAsItSelectsLeavesTheOldTabsDraft() async throws {
        let app = try await NotesApp(layout: .sidebar)
        await app.push(1, typing: "reply")
        let navigator = app.window.navigators[0]

        app.tabs.select(.b)
        navigator.popToRoot()
        await app.rest()
        await app.tap(.a)

        #expect(app.headline == "1:reply")
    }

    // MARK: With a pop guard

    @Test(arguments: Behavior.screenChoices, [Ending.clear, .clearAndDismiss])
    func aGuardedScreenThatHasClearedItsDraftIsNotAsked(behavior: Behavior, ending: Ending)
        async throws
    {
        let app = try await NotesApp(.content, behavior, guarded: ["1"])
        await app.push(1, typing: "posted")

        await post(in: app, ending) { app.tabs.open(.a, path: [7]) }

        #expect(app.headline == "7:")
    }

    @Test(arguments: Behavior.screenChoices, [Page.a, .b])
    func aGuardedSheetThatHasClearedItsDraftStaysGone(behavior: Behavior, page: Page) async throws {
        let app = try await NotesApp(.content, behavior, guarded: ["compose"])
        app.tabs.policy = .keep(1)
        await app.present("compose", typing: "posted")

        await post(in: app, .clearAndDismiss) { app.tabs.open(page, path: [7]) }
        #expect(app.headline == "7:")
        await app.tap(.a)

        #expect(app.headline == "a:")
    }

    @Test(arguments: Behavior.screenChoices)
    func aGuardedSheetsDismissalLeavesItsLinkToAnotherSheet(behavior: Behavior) async throws {
        let app = try await NotesApp(.content, behavior, guarded: ["compose"])
        await app.present("compose", typing: "posted")

        await post(in: app, .clearAndDismiss) {
            app.tabs.open(.a, stack: "sheets", routes: ["receipt"])
        }

        #expect(app.sheets.routes == ["receipt"])
        #expect(app.headline == "receipt:")
    }

    @Test func aGuardedSheetThatClearsItsDraftFirstGoesDownForItsLink() async throws {
        let app = try await NotesApp(guarded: ["compose"])
        await app.present("compose", typing: "posted")

        await app.act {
            $0.draft = ""
            app.tabs.open(.a, path: [7])
        }

        #expect(app.headline == "7:")
    }

    @Test(arguments: Behavior.screenChoices)
    func aSheetsDismissalLeavesALinkThatWaitsForAnotherGuard(behavior: Behavior) async throws {
        let app = try await NotesApp(.content, behavior, guarded: ["1"])
        await app.push(1, typing: "reply")
        app.sheets.push("picker")
        await app.rest()

        await post(in: app, .dismiss) { app.tabs.open(.a, path: [7]) }
        await app.press("Discard")

        #expect(app.headline == "7:")
    }
}
