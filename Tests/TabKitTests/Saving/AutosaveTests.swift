import Foundation
import TabKit
import TabKitTesting
import Testing

/// When an autosave writes, and what.
@MainActor
struct AutosaveTests {
    let tree = Tree(visiting: [.b, .a])
    let storage = MemoryStorage()
    let autosave: TabAutosave

    var rig: Rig { tree.rig }
    var coordinator: TabCoordinator<Letter> { tree.coordinator }

    init() async {
        autosave = tree.coordinator.autosave(to: storage)
        await tree.rig.clock.advance(by: .seconds(2))
        tree.rig.transcript.take()
    }

    @Test(arguments: [
        "state", "selection", "list", "route", "screen", "page", "page's state", "restore", "pop",
    ])
    func anyChangeIsStoredWithinTwoSeconds(change: String) async throws {
        rig.path(of: .a)?.push("one")
        autosave.saveNow()
        let before = storage.text
        switch change {
        case "state": rig[text: .a] = "typed"
        case "selection": coordinator.select(.c)
        case "list": coordinator.setKinds([.c, .b, .a])
        case "route": rig.path(of: .a)?.push("two")
        case "screen": rig.path(of: .a)?.scope(at: 0)?.text = "typed"
        case "page": tree.pager?.select(.e)
        case "page's state": tree.state(of: .d)?.value = "typed"
        case "restore":
            coordinator.restore(Rig([.a, .b, .c], visiting: [.c]).coordinator.snapshot())
        default: rig.path(of: .a)?.pop()
        }
        await rig.clock.advance(by: .seconds(2))
        #expect(storage.text != before)
        #expect(try storage.text == coordinator.snapshot().text)
    }

    @Test func steadyTypingIsNeverMoreThanTwoSecondsBehindAndIsNotWrittenAtEachKey() async {
        let before = storage.contents.writeCount
        for key in 0..<50 {
            rig[text: .a]? += "<\(key)>"
            await rig.clock.advance(by: .milliseconds(200))
            if key >= 9 { #expect(storage.text.contains("<\(key - 9)>")) }
        }
        #expect(storage.contents.writeCount - before <= 20)
    }

    @Test func goingToTheBackgroundStoresWhatChildrenSaveBeforeTheSetterReturns() {
        for tab in [Letter.a, .d] {
            tree.child(tab)?.onCall = { [unowned tree] in
                if $0 == .saved(tab) { tree.state(of: tab)?.value = "last word of \(tab)" }
            }
        }
        coordinator.isInBackground = true
        #expect(storage.text.contains("last word of a"))
        #expect(storage.text.contains("last word of d"))
    }

    @Test func atRestNothingIsWrittenAndNoTimerRuns() async {
        // A child that writes the same value each time that it is asked to save is at rest too.
        rig.child(for: .a)?.onCall = { [unowned rig] _ in rig[text: .a] = "same" }
        rig[text: .a] = "same"
        await rig.clock.advance(by: .seconds(10))
        let before = storage.contents.writeCount
        #expect(rig.clock.sleeperCount == 0)
        await rig.clock.advance(by: .seconds(3_600))
        #expect(storage.contents.writeCount == before)
    }

    @Test func aSaveEncodesOnlyTheValuesThatChanged() async {
        let (still, busy) = (Counted(name: "still", size: 1), Counted(name: "busy", size: 1))
        rig.child(for: .a)?.context.state("still", default: Counted?.none).value = still
        for _ in 0..<3 {
            rig.child(for: .a)?.context.state("busy", default: Counted?.none).value = busy
            await rig.clock.advance(by: .seconds(2))
        }
        coordinator.select(.c)
        coordinator.evict(.a)
        await rig.clock.advance(by: .seconds(2))
        #expect(Counted.encodings["still"] == 1)
        #expect(Counted.encodings["busy"] == 3)
    }

    @Test func theCoordinatorKeepsItGoingAndIsNotKeptByIt() async {
        let (storage, clock) = (MemoryStorage(), ManualClock())
        var coordinator: TabCoordinator<Letter>? = TabCoordinator(clock: clock) { MockTabChild($0) }
        coordinator?.autosave(to: storage)
        coordinator?.select(.c)
        await clock.advance(by: .seconds(2))
        #expect(storage.text.contains(#""selection":2"#))

        coordinator?.select(.d)
        let watched = Weak(object: coordinator)
        coordinator = nil
        #expect(watched.object == nil)
    }

    @Test func aStorageCanAskForASave() async {
        let before = storage.contents.writeCount
        autosave.setNeedsSave()
        await rig.clock.advance(by: .seconds(2))
        #expect(storage.contents.writeCount == before + 1)
    }

    @Test func onceStoppedItWritesNothing() async {
        autosave.stop()
        rig[text: .a] = "typed"
        coordinator.isInBackground = true
        await rig.clock.advance(by: .seconds(10))
        #expect(!storage.text.contains("typed"))
    }

    @Test func aFailedWriteIsReportedOnceAndTriedAgain() async {
        storage.change { $0.failsToWrite = true }
        rig[text: .a] = "typed"
        await rig.clock.advance(by: .seconds(120))
        #expect(autosave.error != nil)
        #expect(rig.codes == [.storageFailed])

        storage.change { $0.failsToWrite = false }
        await rig.clock.advance(by: .seconds(120))
        #expect(storage.text.contains("typed"))
        #expect(autosave.error == nil)
    }

    @Test func aResetStoresTheFreshStateAtOnceAndAPlannedWriteIsDropped() async {
        rig[text: .a] = "old"
        autosave.saveNow()
        rig[text: .a] = "old, and more"
        coordinator.reset()
        #expect(!storage.text.contains("old"))
        await rig.clock.advance(by: .seconds(10))
        #expect(!storage.text.contains("old"))
    }

    @Test(arguments: ["reset", "background"])
    func aSlowWriteIsOffTheMainThreadAndNeverOvertakesALaterOne(later: String) async {
        let gate = DispatchSemaphore(value: 0)
        storage.change { $0.gate = gate }
        rig[text: .a] = "old"
        coordinator.containerAppearanceDidChange(.didDisappear)
        #expect(!storage.text.contains("old"))

        // From another thread, since the main one may wait for the write.
        DispatchQueue.global().asyncAfter(deadline: .now() + 0.02) { gate.signal() }
        rig[text: .a] = "new"
        if later == "reset" { coordinator.reset() } else { coordinator.isInBackground = true }
        await rig.clock.settle()
        #expect(!storage.text.contains("old"))
    }

    @Test func savingFromInsideAResetStoresNothingOfTheOldAccount() {
        rig[text: .a] = "old"
        rig.child(for: .a)?.onCall = { _ in
            autosave.saveNow()
            #expect(!storage.text.contains("old"))
        }
        coordinator.reset()
    }

    @Test(arguments: ["alone", "before a reset", "inside a reset", "in a callback"])
    func anotherStorageNeverCrossesAccounts(moment: String) async throws {
        let other = Rig([.a, .b, .c], visiting: [.c])
        other[text: .c] = "second"
        let second = MemoryStorage(try other.coordinator.snapshot().data())
        rig[text: .a] = "first"
        switch moment {
        case "alone": coordinator.autosave(to: second)
        case "before a reset":
            coordinator.autosave(to: second)
            coordinator.reset()
        case "inside a reset": coordinator.reset { coordinator.autosave(to: second) }
        default:
            coordinator.onEvent = { _, _ in coordinator.autosave(to: second) }
            rig.child(for: .a)?.context.send("sign in")
        }
        await rig.clock.advance(by: .seconds(10))
        #expect(!storage.text.contains("second"))
        #expect(!second.text.contains("first"))
        #expect(storage.text.contains("first") == (moment != "inside a reset"))
        #expect(rig[text: .c] == (moment == "before a reset" ? nil : "second"))
    }

    @Test func whatWasRestoredAfterAResetDoesNotReachTheNextStorage() {
        let (old, other) = (Rig(visiting: [.a]), Rig(visiting: [.a]))
        other[text: .a] = "private"
        old.coordinator.autosave(to: MemoryStorage(nil))
        old.coordinator.reset { old.coordinator.restore(other.coordinator.snapshot()) }
        old.coordinator.autosave(to: MemoryStorage(nil))
        #expect(old[text: .a] == "")
    }
}
