import Foundation
import TabKit
import TabKitTesting
import Testing

/// What one version of an app saved is opened by another.
@MainActor
struct AppUpdateTests {
    struct OldDraft: Codable {
        struct File: Codable { var name = "" }

        var text = ""
        var tags = ["default": 1]
        var files = [File()]
    }

    struct NewDraft: Codable, Equatable {
        struct File: Codable, Equatable {
            var name = ""
            var size = 7
        }

        var text = ""
        var tags = ["default": 1]
        var files = [File()]
        var isUrgent = true
    }

    struct Name: TabKind, Codable { let name: String }

    /// Launches with what `old` has, as the next version would.
    func update<Old: Codable, New: Codable>(
        _ old: TabTestRig<Old>, to kinds: [New], restoresKinds: Bool = false
    )
        throws -> TabTestRig<New>
    {
        let rig = TabTestRig(kinds)
        rig.coordinator.restoresKinds = restoresKinds
        rig.coordinator.autosave(to: MemoryStorage(try old.coordinator.snapshot().data()))
        rig.coordinator.start()
        return rig
    }

    @Test func aPropertyThatWasAddedComesFromTheDefaultAndNothingElseDoes() throws {
        let old = Rig(visiting: [.a])
        old.child(for: .a)?.context.state("draft", default: OldDraft()).value = OldDraft(
            text: "typed", tags: [:], files: [.init(name: "one"), .init(name: "two")])
        let new = try update(old, to: [Letter.a])
        #expect(
            new.child(for: .a)?.context.state("draft", default: NewDraft()).value
                == NewDraft(
                    text: "typed", tags: [:], files: [.init(name: "one"), .init(name: "two")]))
        #expect(new.codes == [])
    }

    @Test(arguments: [false, true])
    func aValueOrRouteThatCannotBeReadStaysUntilItIsAssigned(assigns: Bool) throws {
        let old = Rig(visiting: [.a])
        old[text: .a] = "typed"
        old.path(of: .a)?.push("screen")
        let between = try update(old, to: [Letter.a])
        let scope = try #require(between.child(for: .a)).context
        let (number, path) = (scope.state("text", default: 0), scope.stack("path", of: Int.self))
        if assigns { (number.value, path.routes) = (1, [1]) }
        let new = try update(between, to: [Letter.a])
        #expect(between.codes == [.unreadableState, .unreadableState])
        #expect(new[text: .a] == (assigns ? "" : "typed"))
        #expect(new.path(of: .a)?.routes == (assigns ? [] : ["screen"]))
    }

    @Test func aPropertyThatAnUpdateRenamedStaysUntilTheValueChanges() throws {
        struct Renamed: Codable { var body = "" }
        let old = Rig(visiting: [.a])
        old.child(for: .a)?.context.state("draft", default: OldDraft()).value.text = "typed"
        let between = try update(old, to: [Letter.a])
        #expect(between.child(for: .a)?.context.state("draft", default: Renamed()).value.body == "")
        let new = try update(between, to: [Letter.a])
        #expect(
            new.child(for: .a)?.context.state("draft", default: OldDraft()).value.text == "typed")
    }

    @Test func documentsOutliveAVersionThatCannotReadTheirKind() throws {
        let old = TabTestRig((0..<20).map { Page($0) }, visiting: [3, 4])
        (old[text: 3], old[text: 4]) = ("three", "four")
        old.coordinator.close(4)
        let between = try update(old, to: [Name](), restoresKinds: true)
        let new = try update(between, to: [Page](), restoresKinds: true)
        #expect(between.codes == [.unknownTab])
        #expect(new.coordinator.kinds == old.coordinator.kinds)
        new.coordinator.select(3)
        new.coordinator.reopen(4)
        #expect([new[text: 3], new[text: 4]] == ["three", "four"])
    }

    @Test func aResetErasesWhatCouldNotBeRead() throws {
        let old = TabTestRig<Page>([0], visiting: [0])
        old[text: 0] = "secret"
        let new = try update(old, to: [Name(name: "new")])
        #expect(try new.coordinator.snapshot().text.contains("secret"))
        new.coordinator.reset()
        #expect(try !new.coordinator.snapshot().text.contains("secret"))
    }

    @Test(arguments: ["unlisted", "unknown"])
    func onlyTheNewestThousandTabsAreCarried(cause: String) throws {
        let old = TabTestRig((0..<1_002).map { Page($0) }, policy: .keep(1))
        old.onBuild = { $0.context.text = "<\($0.tabKind.number)>" }
        old.coordinator.start()
        for page in old.coordinator.kinds { old.coordinator.select(page) }
        old.coordinator.select(500)
        let text =
            try cause == "unknown"
            ? update(old, to: [Name(name: "new")]).coordinator.snapshot().text
            : update(old, to: [Page(500)]).coordinator.snapshot().text
        #expect([0, 2, 1_001].map { text.contains("<\($0)>") } == [false, true, true])
    }
}
