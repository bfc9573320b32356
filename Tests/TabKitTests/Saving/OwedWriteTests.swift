import Foundation
import TabKitTesting
import Testing

@testable import TabKit

/// A change is owed to the storage from the moment that it is made.
@MainActor
struct OwedWriteTests {
    let storage = MemoryStorage()

    @Test(arguments: ["stopped", "dropped"])
    func theNextCoordinatorOnAWrappedFileHasTheLastChange(end: String) throws {
        let folder = try TemporaryFolder()
        let file = TabFileStorage(folder.url.appending(path: "tabs.json"))
        var old: Rig? = Rig(visiting: [.a])
        old?.coordinator.autosave(to: WrappedStorage(file))
        old?[text: .a] = "last"
        if end == "stopped" { old?.coordinator.stop() } else { old = nil }
        let next = Rig(visiting: [.a])
        next.coordinator.autosave(to: WrappedStorage(file)).stop()
        #expect(next[text: .a] == "last")
    }

    @Test func aWriteThatFailsOutlivesItsCoordinator() async {
        var rig: Rig? = Rig(visiting: [.a])
        let (clock, child) = (rig?.clock, Weak(object: rig?.child(for: .a)))
        rig?.coordinator.autosave(to: storage)
        storage.change { $0.failsToWrite = true }
        rig?[text: .a] = "last"
        rig = nil
        #expect(child.object == nil)
        await clock?.advance(by: .seconds(10))
        storage.change { $0.failsToWrite = false }
        await clock?.advance(by: .seconds(2))
        #expect(storage.text.contains("last"))
        #expect(clock?.sleeperCount == 0)
    }

    @Test func aChangeFromBeforeTheFirstAutosaveIsKeptAndStored() async throws {
        let (earlier, rig) = (Rig(visiting: [.c]), Rig(visiting: [.a]))
        earlier[text: .c] = "saved"
        try storage.write(earlier.coordinator.snapshot().data())
        rig[text: .a] = "early"
        rig.coordinator.autosave(to: storage)
        await rig.clock.advance(by: .seconds(2))
        #expect(storage.text.contains("early") && storage.text.contains("saved"))
    }

    @Test func aChangeInTheBackgroundIsStoredAtOnceAndABurstInTwoWrites() async {
        let rig = Rig(visiting: [.a])
        rig.coordinator.autosave(to: storage)
        rig.coordinator.isInBackground = true
        let before = storage.contents.writeCount
        rig[text: .a] = "first"
        #expect(storage.text.contains("first"))
        for number in 0...100 { rig[text: .a] = "number \(number)" }
        await rig.clock.settle()
        #expect(storage.text.contains("number 100"))
        #expect(storage.contents.writeCount == before + 2)
    }

    @Test(arguments: ["working", "full", "given later"])
    func aTransferredTabIsAlwaysInOneOfTheTwoStorages(target state: String) async {
        let (source, other) = (Rig([.a, .b], visiting: [.a]), MemoryStorage())
        let target = TabCoordinator<Letter>([], clock: source.clock) { MockTabChild($0) }
        target.onDiagnostic = { _ in }
        other.change { $0.failsToWrite = state == "full" }
        source[text: .a] = "draft"
        let autosave = source.coordinator.autosave(to: storage)
        if state != "given later" { target.autosave(to: other) }
        source.coordinator.transfer(.a, to: target, at: 0)
        for _ in 0..<10 {
            autosave.saveNow()
            #expect(storage.text.contains("draft") || other.text.contains("draft"))
            await source.clock.advance(by: .milliseconds(300))
        }
        other.change { $0.failsToWrite = false }
        if state == "given later" { target.autosave(to: other) }
        await source.clock.advance(by: .seconds(4))
        #expect([storage, other].map { $0.text.contains("draft") } == [false, true])
    }

    @Test func aSpareCoordinatorWritesNothing() async {
        let (rig, center) = (Rig(visiting: [.a]), NotificationCenter())
        var spare: TabCoordinator<Letter>? = TabCoordinator(clock: rig.clock) { MockTabChild($0) }
        spare?.notificationCenter = center
        spare?.autosave(to: storage)
        rig[text: .a] = "draft"
        rig.coordinator.autosave(to: storage).saveNow()
        center.post(name: TerminationMonitor.names[0], object: nil)
        await rig.clock.advance(by: .seconds(4))
        spare = nil
        await rig.clock.settle()
        #expect(storage.contents.writeCount == 1)
    }

    @Test func settingsApplyInAnyOrder() throws {
        let earlier = TabTestRig((0..<40).map { Page($0) }, visiting: [35])
        earlier.coordinator.recentlyClosedLimit = 30
        for number in 0..<30 { earlier.coordinator.close(Page(number)) }
        let data = try earlier.coordinator.snapshot().data()
        let settings: [@MainActor (TabCoordinator<Page>) -> Void] = [
            { $0.autosave(to: MemoryStorage(data)) }, { $0.restoresKinds = true },
            { $0.recentlyClosedLimit = 30 },
        ]
        for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
            let rig = TabTestRig<Page>([0, 99])
            for index in order { settings[index](rig.coordinator) }
            rig.coordinator.start()
            #expect(rig.coordinator.kinds == earlier.coordinator.kinds, "\(order)")
            #expect(
                rig.coordinator.recentlyClosed == earlier.coordinator.recentlyClosed, "\(order)")
            #expect(rig.coordinator.liveKinds == [35], "\(order)")
        }
    }

    @Test func aHandlerThatIsSetAfterAutosaveHearsWhatItFound() {
        let (tabs, codes) = (TabCoordinator<Letter> { MockTabChild($0) }, Log<TabDiagnostic.Code>())
        tabs.autosave(to: MemoryStorage(Data("{".utf8)))
        tabs.onDiagnostic = { codes.add($0.code) }
        #expect(codes.items == [.storageFailed])
    }
}
