@_spi(Testing) import SwiftUI
import TabKit
import TabKitSwiftUI
import TabKitTesting
import Testing

/// An editor with files a, b and c open, each of which holds its own name.
@MainActor
final class EditorTests {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    let editor: Editor
    let window: TestWindow

    init() throws {
        editor = Editor(savingTo: folder.appendingPathComponent("tabs.json"))
        editor.tabs.onDiagnostic = { Issue.record("\($0)") }
        window = TestWindow(EditorWindow(editor: editor))
        window.show()
        for name in ["a", "b", "c"] {
            try TabFileStorage(file(name).url).write(Data(name.utf8))
            editor.open(file(name))
        }
    }

    var titles: [String] { editor.tabs.kinds.map(\.url.lastPathComponent) }
    var contents: [String] { get throws { try ["a", "b", "c"].map { try file($0).read() } } }

    func file(_ name: String) -> Document { Document(url: folder.appendingPathComponent(name)) }

    func type(_ text: String, in name: String) {
        editor.open(file(name))
        window.type(text)
    }

    /// Presses a button, and returns the question that is then on screen.
    @discardableResult
    func press(_ title: String) async -> String? {
        window.press(title)
        return await question()
    }

    func question() async -> String? {
        await ManualClock().settle()
        return editor.question == nil ? nil : window.headline
    }

    func cleanUp() {
        editor.tabs.autosave(to: folder.appendingPathComponent("tabs.json")).stop()
        try? FileManager.default.removeItem(at: folder)
    }

    @Test func closeAllAsksOnlyAboutUnsavedEditsEvictedOnesIncluded() async throws {
        defer { cleanUp() }
        for (text, name) in [("A", "a"), ("b", "b"), ("C", "c")] { type(text, in: name) }
        editor.open(file("new"))
        editor.tabs.handleMemoryPressure()
        #expect(editor.tabs.liveKinds == [file("new")])

        #expect(await press("Close All") == "Save a?")
        #expect(await press("Save") == "Save c?")
        #expect(await press("Don't Save") == nil)

        #expect(titles == [])
        #expect(try contents == ["A", "b", "c"])
    }

    @Test func dontSaveLeavesNoTrace() async {
        defer { cleanUp() }
        type("C", in: "c")

        for title in ["Close All", "Don't Save"] { await press(title) }
        #expect(editor.tabs.recentlyClosed == [])
        editor.open(file("c"))

        #expect(window.texts == ["Close All", "c"])
    }

    @Test func cancelKeepsTheTextAndStopsCloseAll() async {
        defer { cleanUp() }
        type("B", in: "b")

        await press("Close All")
        #expect(await press("Cancel") == nil)

        #expect(titles == ["b", "c"])
        #expect(window.texts == ["Close All", "B"])
        #expect(await press("Close All") == "Save b?")
    }

    @Test func aSaveThatFailsKeepsTheTab() async {
        defer { cleanUp() }
        type("text", in: "a/inside a file")

        for title in ["Close All", "Save"] { await press(title) }

        #expect(titles == ["inside a file"])
        #expect(editor.failure != nil)
        #expect(window.texts.last == "text")
    }

    @Test(arguments: ["Don't Save", "Cancel"])
    func saveAsOverAnOpenFileAsksAboutThatFilesEdits(answer: String) async throws {
        defer { cleanUp() }
        type("C", in: "c")
        type("A", in: "a")

        let saving = Task { await editor.save(file("a"), as: file("c")) }
        #expect(await question() == "Save c?")
        await press(answer)
        await saving.value

        #expect(titles == (answer == "Cancel" ? ["a", "b", "c"] : ["c", "b"]))
        #expect(try contents == ["a", "b", answer == "Cancel" ? "c" : "A"])
        #expect(window.texts.last == "A")
    }

    @Test(arguments: ["a", "c", "new"])
    func aDocumentThatWasSavedClosesWithNoQuestion(name: String) async throws {
        defer { cleanUp() }
        type("A", in: "a")

        await editor.save(file("a"), as: file(name))

        #expect(try file(name).read() == "A")
        #expect(await press("Close All") == nil)
        #expect(titles == [])
    }
}
