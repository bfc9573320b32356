import Foundation
import TabKit
import TabKitTesting
import Testing

/// An autosave to a value on the main actor, such as a binding, which the app may write too.
@MainActor
struct SharedStoreTests {
    let rig = Rig(visiting: [.a])
    let store = MemoryStorage()
    let errors = Log<any Error>()

    func start() {
        rig.coordinator.autosave(
            read: { store.contents.data }, write: { data in store.change { $0.data = data } },
            onError: { errors.add($0) })
    }

    @Test func pointingItAtAnotherAccountAlongWithAResetCrossesNothing() async throws {
        let other = Rig(visiting: [.c])
        other[text: .c] = "second"
        let data = try other.coordinator.snapshot().data()
        start()
        rig[text: .a] = "first"
        store.change { $0.data = data }
        rig.coordinator.reset()
        await rig.clock.advance(by: .seconds(10))
        #expect(rig[text: .c] == "second")
        #expect(store.text.contains("second"))
        #expect(!store.text.contains("first"))
    }

    @Test(arguments: [false, true])
    func dataThatArrivesInAnEmptyStoreIsALateRead(isSavedMeanwhile: Bool) async throws {
        let earlier = Rig(visiting: [.c])
        earlier[text: .c] = "from before"
        start()
        rig[text: .a] = "typed meanwhile"
        if isSavedMeanwhile { await rig.clock.advance(by: .seconds(2)) }
        try store.change { $0.data = try earlier.coordinator.snapshot().data() }
        rig.coordinator.isInBackground = true
        #expect(store.text.contains("from before") && store.text.contains("typed meanwhile"))
        #expect(rig.coordinator.selection == .a)
    }

    @Test func newerDataIsReportedOnceAndLeftAloneUntilTheAppClearsIt() async {
        let newer = #"{"format":"TabKit","version":99}"#
        store.change { $0.data = Data(newer.utf8) }
        start()
        for text in ["one", "two"] {
            rig[text: .a] = text
            await rig.clock.advance(by: .seconds(2))
        }
        #expect(store.text == newer)
        #expect(errors.items.count == 1)

        store.change { $0.data = nil }
        rig[text: .a] = "three"
        await rig.clock.advance(by: .seconds(2))
        #expect(store.text.contains("three"))
    }
}
