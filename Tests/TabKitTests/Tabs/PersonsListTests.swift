import TabKit
import TabKitTesting
import Testing

/// A list that is the person's, where it meets payloads, pagers and a sign-out.
@MainActor
struct PersonsListTests {
    @Test func aTabOfTheFirstListComesBackWithItsSavedPayload() throws {
        let (old, next) = (TabTestRig([Document(1, "New")]), TabTestRig([Document(1, "New")]))
        old.coordinator.replace(Document(1, "New"), with: Document(1, "Saved"))
        old.coordinator.append(Document(2, "Saved"))
        next.coordinator.restoresKinds = true
        next.coordinator.append(Document(2, "Opened meanwhile"))
        next.coordinator.restore(try old.coordinator.snapshot().relaunched())
        #expect(next.coordinator.kinds.map(\.title) == ["Saved", "Opened meanwhile"])
    }

    @Test func aListThatAnOldChildSetDoesNotOutliveAReset() {
        let rig = Rig([.a], visiting: [.a])
        rig.coordinator.restoresKinds = true
        rig.child(for: .a)?.onCall = { [unowned rig] in
            guard $0 == .reselected(.a) else { return }
            rig.coordinator.reset()
            rig.coordinator.setKinds(rig.coordinator.kinds + [.e])
        }
        rig.coordinator.tap(.a)
        #expect(rig.coordinator.kinds == [.a])
    }

    @Test func aLateRestoreReachesThePagerOfATabThatStays() throws {
        let old = Tree(visiting: [.b])
        old.state(of: .d)?.value = "in d"
        old.pager?.select(.e)
        old.state(of: .e)?.value = "in e"
        let next = Tree(kinds: [])
        next.coordinator.restoresKinds = true
        next.coordinator.start()
        next.coordinator.append(.b)
        next.rig.transcript.take()
        next.coordinator.restore(try old.coordinator.snapshot().relaunched())
        #expect(next.rig.transcript.take() == [])
        #expect(next.text(of: .d) == "in d")
        next.pager?.select(.e)
        #expect(next.text(of: .e) == "in e")
    }
}
