import Foundation
import TabKit
import TabKitTesting
import Testing

enum AppTab: String, TabKind, CaseIterable, Codable { case home, search, orders }

/// The `Session` of docs/accounts.md, in an app with two windows.
@MainActor
struct SessionTests {
    let folder: TemporaryFolder
    let session: Session
    let first = TabTestRig<AppTab>()
    let second = TabTestRig<AppTab>()
    let ann = UUID()

    init() throws {
        folder = try TemporaryFolder()
        session = Session(user: nil, folder: folder.url)
        for window in [first, second] {
            session.add(window.coordinator).start()
        }
    }

    func write(_ text: String, in tab: AppTab, of window: TabTestRig<AppTab>) {
        window.coordinator.select(tab)
        window.child(for: tab)?.context.text = text
    }

    func text(in tab: AppTab, of window: TabTestRig<AppTab>) -> String? {
        window.coordinator.value("text", of: String.self, in: tab)
    }

    /// The names of the files that hold `text`, once both windows have saved.
    func files(holding text: String) async throws -> [String] {
        for window in [first, second] { await window.clock.advance(by: .seconds(2)) }
        return try folder.files().filter { $1.contains(text) }.keys.sorted()
    }

    @Test func theGuideShowsTheCodeThatIsTested() throws {
        let tests = URL(filePath: #filePath).deletingLastPathComponent()
        let code = try String(contentsOf: tests.appending(path: "Session.swift"), encoding: .utf8)
        let page = try String(
            contentsOf: tests.appending(path: "../../../docs/accounts.md"), encoding: .utf8)
        for part in code.replacing("\n\nextension", with: "\u{0}extension").split(
            separator: "\u{0}")
        {
            #expect(page.contains(part))
        }
    }

    @Test func aGuestsDraftsFollowThemThroughTheSignIn() async throws {
        write("first review", in: .home, of: first)
        write("second review", in: .search, of: second)
        session.requireSignIn(for: .orders, in: first.coordinator) { [ann] in ann }

        #expect(await first.coordinator.request(.orders) == .selected)

        #expect(session.user == ann)
        #expect(text(in: .home, of: first) == "first review")
        #expect(text(in: .search, of: second) == "second review")
        #expect(try await files(holding: "first review") == ["\(ann).json"])
        #expect(try await files(holding: "second review") == ["\(ann).json"])
        #expect(first.codes + second.codes == [])
    }

    @Test func aSignOutEmptiesEveryWindowAndTheFile() async throws {
        session.changeUser(to: ann)
        write("secret one", in: .home, of: first)
        write("secret two", in: .search, of: second)
        #expect(try await files(holding: "secret") == ["\(ann).json"])

        session.signOutAndErase()

        #expect(session.user == nil)
        #expect([text(in: .home, of: first), text(in: .search, of: second)] == [nil, nil])
        #expect(try await files(holding: "secret") == [])
        write("a guest's", in: .home, of: second)
        #expect(try await files(holding: "a guest's") == ["guest.json"])
    }

    @Test func anotherAccountSeesNothingAndTheFirstHasItsDraftBack() async throws {
        session.changeUser(to: ann)
        write("Ann's", in: .home, of: first)
        session.changeUser(to: UUID())
        #expect(text(in: .home, of: first) == nil)
        session.changeUser(to: ann)
        #expect(text(in: .home, of: first) == "Ann's")
        #expect(try await files(holding: "Ann's") == ["\(ann).json"])
    }

    @Test func aSignOutThatDoesNotEraseKeepsTheDraftForThatPersonAlone() async throws {
        session.changeUser(to: ann)
        write("Ann's", in: .home, of: first)
        session.changeUser(to: nil)
        #expect(text(in: .home, of: first) == nil)
        #expect(try await files(holding: "Ann's") == ["\(ann).json"])
    }

    @Test func theAccountChangesEvenIfEveryWindowIsClosed() async throws {
        let folder = try TemporaryFolder()
        let session = Session(user: nil, folder: folder.url)
        do {
            let window = TabTestRig<AppTab>()
            session.add(window.coordinator).start()
            write("a guest's", in: .home, of: window)
        }

        session.changeUser(to: ann)
        #expect(session.user == ann)
        let next = TabTestRig<AppTab>()
        session.add(next.coordinator).start()
        #expect(text(in: .home, of: next) == "a guest's")
        _ = consume next

        session.signOutAndErase()
        #expect(session.user == nil)
        #expect(try folder.files()["\(ann).json"]?.contains("a guest's") == false)
    }
}
