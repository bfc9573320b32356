import Foundation
import TabKit
import TabKitTesting
import Testing

/// Changes that nothing announces, and the storage's last words at a transfer or a sign-out.
@MainActor
struct UnnoticedChangeTests {
    final class Note: Codable { var text = "" }

    let storage = MemoryStorage()
    let rig = Rig(visiting: [.a])
    var tabs: TabCoordinator<Letter> { rig.coordinator }

    @Test(arguments: ["an object", "tabWillSaveState"], ["the tab", "a sheet", "the root scope"])
    func typingIsStoredWithinTenSecondsAndIdlingWritesNothing(into way: String, place: String)
        async throws
    {
        tabs.autosave(to: storage)
        let tab = try #require(rig.child(for: .a)).context
        tab.sheets.push("compose")
        await rig.clock.advance(by: .seconds(30))
        #expect(rig.clock.sleeperCount == 0)

        let sheet = try #require(tab.sheets.scope(at: 0))
        let scope: TabScope = ["the tab": tab, "a sheet": sheet][place] ?? tabs.rootScope
        let writer = LateWriter("", to: scope)
        let note = way == "an object" ? scope.state("note", default: Note()).value : nil
        if note == nil { scope.add(writer) }
        for text in ["first", "second"] {
            note?.text = text
            writer.text = text
            await rig.clock.advance(by: .seconds(10))
            #expect(storage.text.contains(text))
        }
        let writes = storage.contents.writeCount
        await rig.clock.advance(by: .seconds(60))
        #expect(storage.contents.writeCount == writes)

        if place == "the root scope" { tabs.isInBackground = true } else { tabs.select(.b) }
        await rig.clock.advance(by: .seconds(2))
        #expect(rig.clock.sleeperCount == 0)
    }

    @Test func aChildThatLeavesTheCallToItsDefaultNeedsNoTimer() async {
        let tabs = TabCoordinator<Letter>(clock: rig.clock) { QuietChild($0.kind) }.autosaving(
            to: storage)
        tabs.start()
        await rig.clock.advance(by: .seconds(2))
        #expect(rig.clock.sleeperCount == 0 && tabs.selection == .a)
    }

    @Test(arguments: [false, true])
    func aChildThatWritesBackItsCopyDoesNotBeatALateRead(typesElsewhere: Bool) async throws {
        rig[text: .a] = "saved draft"
        try storage.write(tabs.snapshot().data())
        storage.change { $0.failsToRead = true }
        let next = Rig()
        next.onBuild = { $0.context.add(LateWriter($0.context.text, to: $0.context)) }
        next.coordinator.autosave(to: storage)
        next.coordinator.start()
        for tab in [Letter.b, .a] { next.coordinator.tap(tab) }
        if typesElsewhere {
            next.child(for: .a)?.context.state("other", default: "").value = "typed"
        }
        storage.change { $0.failsToRead = false }
        await next.clock.advance(by: .seconds(20))
        #expect(next[text: .a] == "saved draft" && storage.text.contains("saved draft"))
        #expect(storage.text.contains("typed") == typesElsewhere)
    }

    @Test(arguments: ["closes", "changes account"], [false, true])
    func aTransferredTabEndsUpInTheTargetsFileAlone(oldWindow: String, isTargetFull: Bool) async {
        let (other, clock) = (MemoryStorage(), rig.clock)
        var source: TabCoordinator<Letter>? = TabCoordinator(clock: clock).autosaving(to: storage)
        let target = TabCoordinator<Letter>([], clock: clock).autosaving(to: other)
        target.onDiagnostic = { _ in }
        other.change { $0.failsToWrite = isTargetFull }
        source?.start()
        source?.scope(for: .a)?.text = "draft"
        source?.transfer(.a, to: target, at: 0)
        if oldWindow == "closes" { source = nil } else { source?.autosave(to: MemoryStorage()) }
        await clock.advance(by: .seconds(4))
        #expect(
            [storage, other].map { $0.text.contains("draft") } == [isTargetFull, !isTargetFull])
        other.change { $0.failsToWrite = false }
        await clock.advance(by: .seconds(4))
        #expect([storage, other].map { $0.text.contains("draft") } == [false, true])
    }

    @Test func aThousandTransfersInOneTurnWriteEachFileOnce() async {
        let (other, pages) = (MemoryStorage(), (0...1_000).map { Page($0) })
        let source = TabCoordinator(pages, clock: rig.clock).autosaving(to: storage)
        let target = TabCoordinator<Page>([], clock: rig.clock).autosaving(to: other)
        for page in pages.dropFirst() { source.transfer(page, to: target, at: .max) }
        await rig.clock.advance(by: .seconds(4))
        #expect(
            [storage, other].map(\.contents.writeCount) == [1, 1] && target.kinds.count == 1_000)
    }

    #if os(Linux)
    /// A path just under the system's limit leaves no room for the temporary file's longer name, so
    /// the usual write fails as it does on a full disk.
    @Test(arguments: [false, true])
    func aSignOutLeavesNothingEvenIfNoSecondFileCanBeMade(isWrapped: Bool) throws {
        let temporary = try TemporaryFolder()
        var folder = temporary.url
        while folder.path.utf8.count < 4_060 { folder.append(path: "0123456789") }
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        let file = folder.appending(path: "tabs.json")
        rig[text: .a] = "secret"
        try tabs.snapshot().data().write(to: file)
        #expect(throws: (any Error).self) { try TabFileStorage(file).write(Data()) }

        if isWrapped {
            tabs.autosave(to: WrappedStorage(TabFileStorage(file)))
        } else {
            tabs.autosave(to: file)
        }
        tabs.reset()
        #expect(try TabSnapshot<Letter>(data: Data(contentsOf: file)).kinds == [])
    }
    #endif
}
