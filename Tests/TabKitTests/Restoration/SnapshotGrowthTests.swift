import Foundation
import TabKit
import TabKitTesting
import Testing

/// A snapshot holds what is needed, and costs no more than that.
@MainActor
struct SnapshotGrowthTests {
    @Test(arguments: [true, false])
    func tabsWithoutStateThatAreNoLongerListedAreNotStoredForEver(restoresFirst: Bool) throws {
        var snapshot = TabTestRig<Page>([]).coordinator.snapshot()
        var sizes: [Int] = []
        for launch in 100..<120 {
            let pages = (0..<5).map { Page(launch * 5 + $0) }
            let rig = TabTestRig<Page>(restoresFirst ? [] : pages)
            rig.coordinator.restore(snapshot)
            rig.coordinator.setKinds(pages)
            rig.coordinator.start()
            for page in pages { rig.coordinator.select(page) }
            snapshot = try rig.coordinator.snapshot().relaunched()
            sizes.append(try snapshot.data().count)
        }
        #expect(sizes[19] == sizes[9])
    }

    @Test func anUnlistedTabWithStateIsStoredThroughManyLaunches() throws {
        let first = TabTestRig<Page>([0], visiting: [0])
        first[text: 0] = "draft"
        var snapshot = first.coordinator.snapshot()
        for launch in 1...20 {
            let rig = TabTestRig<Page>([Page(launch)], visiting: [Page(launch)])
            rig.coordinator.restore(snapshot)
            snapshot = try rig.coordinator.snapshot().relaunched()
        }
        #expect(try snapshot.text.contains("draft"))
    }

    @Test func aListThatWasRestoredIsStillSavedUntilTheAppGivesItsOwn() throws {
        let rig = Rig([])
        rig.coordinator.restore(Rig([.a, .b], visiting: [.b]).coordinator.snapshot())
        rig.coordinator.start()
        let early = try rig.coordinator.snapshot().relaunched()
        #expect(early.kinds == [.a, .b])
        #expect(early.selection == .b)

        rig.coordinator.setKinds([.c])
        #expect(rig.coordinator.snapshot().kinds == [.c])
    }

    @Test func thatListIsForgottenByAReset() {
        let rig = Rig([])
        rig.coordinator.restore(Rig([.a, .b]).coordinator.snapshot())
        rig.coordinator.reset()
        #expect(rig.coordinator.snapshot().kinds == [])
    }

    @Test(arguments: ["live", "evicted"])
    func aValueOverTheSizeLimitIsReportedOnceUntilItChanges(tab: String) throws {
        let rig = Rig(visiting: [.a, .b])
        func write(size: Int) {
            rig.coordinator.select(.a)
            rig.child(for: .a)?.context.state("huge", default: Counted?.none).value = Counted(
                name: tab, size: size)
            rig.coordinator.select(.b)
            if tab == "evicted" { rig.coordinator.evict(.a) }
        }
        write(size: 16 << 20)
        for _ in 0..<2 { _ = rig.coordinator.snapshot() }
        #expect(rig.codes == [.unsavedState])

        write(size: 3)
        let text = try rig.coordinator.snapshot().text
        #expect(text.contains("xxx"))
    }

    @Test(arguments: ["saved kind", "selected kind", "key", "error"])
    func aDiagnosticShortensWhatItQuotes(source: String) async throws {
        struct Name: TabKind, Codable { let text: String }
        struct Long: Error { let text: String }
        let (long, short) = (String(repeating: "x", count: 100_000), Name(text: "short"))
        let rig = TabTestRig([short], visiting: [short])
        let context = try #require(rig.child(for: short)?.context)
        switch source {
        case "saved kind":
            let text = #"""
                {"format":"TabKit","version":1,"history":[],"tabs":[{"kind":"\#(long)","listed":true}]}
                """#
            rig.coordinator.restore(try TabSnapshot(data: Data(text.utf8)))
        case "selected kind": rig.coordinator.select(Name(text: long))
        case "key":
            context.state(long, default: 1).value = 2
            _ = context.state(long, default: "")
        default: await context.task { throw Long(text: long) }.value
        }
        let diagnostic = try #require(rig.diagnostics.first)
        #expect(diagnostic.description.count < 2_000)
        #expect(diagnostic.tab?.count ?? 0 < 2_000)
    }
}
