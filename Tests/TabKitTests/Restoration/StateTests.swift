import Foundation
import Observation
import TabKit
import TabKitTesting
import Testing

@MainActor
struct StateTests {
    struct Unencodable: Codable, Equatable {
        var number = 0
        func encode(to encoder: any Encoder) throws { throw Failure() }
    }

    let rig = Rig(visiting: [.a])

    func state<Value: Codable & Sendable>(_ key: String, _ value: Value) throws -> TabState<Value> {
        try #require(rig.child(for: .a)).context.state(key, default: value)
    }

    @Test func oneKeyIsOneObjectAndASecondTypeIsReported() throws {
        #expect(try state("n", 0) === state("n", 1))
        try state("n", 0).value = 5
        try state("n", "").value = "clash"
        rig.coordinator.rebuild(.a)
        #expect(try state("n", 0).value == 5)
        #expect(rig.codes == [.unreadableState])
    }

    @Test func aWriteInsideTheSaveCallIsKept() throws {
        let text = try state("text", "")
        rig.child(for: .a)?.onCall = { if $0 == .saved(.a) { text.value = "just in time" } }
        rig.coordinator.restore(rig.coordinator.snapshot())
        #expect(rig[text: .a] == "just in time")
    }

    @Test func anUntouchedDefaultOutlivesEvictionButIsNotStored() throws {
        _ = try state("n", 1)
        rig.coordinator.rebuild(.a)
        #expect(try state("n", 2).value == 1)
        rig.coordinator.restore(rig.coordinator.snapshot())
        #expect(try state("n", 3).value == 3)
    }

    @Test func nilAndUnusualNumbersSurviveBothCoders() throws {
        try state("numbers", [0.0]).value = [.infinity, -.infinity, .nan, 0.1]
        try state("optional", Int?.some(1)).value = nil
        try state("word", "").value = "NaN"
        let json = try JSONEncoder().encode(rig.coordinator.snapshot())
        let list = try PropertyListEncoder().encode(
            JSONDecoder().decode(TabSnapshot<Letter>.self, from: json))
        rig.coordinator.restore(
            try PropertyListDecoder().decode(TabSnapshot<Letter>.self, from: list))
        #expect(
            try state("numbers", [0.0]).value.map(\.description) == ["inf", "-inf", "nan", "0.1"])
        #expect(try state("optional", Int?.some(1)).value == nil)
        #expect(try state("word", "").value == "NaN")
        #expect(rig.codes == [])
    }

    @Test func aValueThatCannotBeStoredIsReportedAndCostsOnlyItself() throws {
        try state("broken", Unencodable()).value.number = 1
        try state("huge", "").value = String(repeating: "x", count: 16 << 20)
        rig[text: .a] = "kept"
        rig.coordinator.rebuild(.a)
        #expect(try state("broken", Unencodable()).value.number == 1)
        #expect(rig.codes == [])

        rig.coordinator.restore(rig.coordinator.snapshot())
        #expect(
            rig.diagnostics.map { $0.description.prefix { $0 != "." } } == [
                "TabKit: the state 'broken' of 'a' can't be saved: Failure()",
                "TabKit: the state 'huge' of 'a' can't be saved: it takes 16777218 bytes, and the limit is 16777216",
            ])
        #expect(try state("huge", "").value == "")
        #expect(rig[text: .a] == "kept")
    }

    @Test func aValueThatCannotBeSavedLeavesItsLastGoodCopy() throws {
        let photo = String(repeating: "x", count: 1_200_000)
        rig[text: .a] = "typed" + photo
        #expect(try rig.coordinator.snapshot().data().count > 1_200_000)
        rig[text: .a] = String(repeating: photo, count: 14)
        rig.coordinator.restore(rig.coordinator.snapshot())
        #expect(rig[text: .a]?.hasPrefix("typed") == true)
        #expect(rig.codes == [.unsavedState])
    }

    @Test func aChangeThatGetsItsOwnTabEvictedIsKept() throws {
        struct Cart: Codable {
            var isOrdered = false

            mutating func checkOut(then done: () -> Void) {
                done()
                isOrdered = true
            }
        }
        let (cart, context) = (try state("cart", Cart()), rig.child(for: .a)?.context)
        rig.coordinator.policy = .keep(1)
        rig.coordinator.onEvent = { [unowned rig] _, _ in rig.coordinator.select(.b) }
        cart.value.checkOut {
            context?.send("ordered")
            _ = rig.coordinator.snapshot()
        }
        #expect(rig.coordinator.liveKinds == [.b])
        rig.coordinator.select(.a)
        #expect(try state("cart", Cart()).value.isOrdered)
    }

    @Test func aKeyThatIsOpenedAsAnOptionalTooIsOneValue() throws {
        let (optional, plain) = (try state("q", String?.some("")), try state("q", ""))
        plain.value = "one"
        #expect(optional.value == "one")
        optional.value = "two"
        #expect(plain.value == "two")
        rig.coordinator.rebuild(.a)
        #expect(try state("q", "").value == "two")
        #expect(rig.codes == [])
    }

    @Test func anObserverThatWritesWhatItReadsHearsTheNextChange() throws {
        let (count, changes) = (try state("count", 0), Log<Bool>())
        withObservationTracking {
            count.value = count.value + 1
        } onChange: {
            MainActor.assumeIsolated { changes.add(true) }
        }
        count.value = 5
        #expect(changes.items == [true])
    }

    @Test func aKindThatCannotBeStoredCostsOnlyItself() {
        struct Fussy: TabKind, Codable {
            let number: Int
            func encode(to encoder: any Encoder) throws {
                guard number != 1 else { throw Failure() }
                try ["number": number].encode(to: encoder)
            }
        }
        let rig = TabTestRig([Fussy(number: 1), Fussy(number: 2)], visiting: [Fussy(number: 2)])
        let snapshot = rig.coordinator.snapshot()
        rig.coordinator.restore(snapshot)
        #expect(snapshot.kinds == [Fussy(number: 2)])
        #expect(snapshot.selection == Fussy(number: 2))
        #expect(rig.codes == [.unsavedState])
    }

    @Test func aSnapshotInsideTheSaveCallIsReportedAndDoesNotRecurse() {
        let selections = Log<Letter?>()
        rig.child(for: .a)?.onCall = { [unowned rig] _ in
            selections.add(rig.coordinator.snapshot().selection)
        }
        _ = rig.coordinator.snapshot()
        #expect(rig.transcript.take() == [.saved(.a)])
        #expect(selections.items == [.a])
        #expect(rig.codes == [.invalidCall])
    }
}
