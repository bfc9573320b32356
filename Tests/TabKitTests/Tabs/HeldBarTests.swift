import TabKit
import TabKitTesting
import Testing

/// Edits while a host holds on to the bar that it was last given.
@MainActor
struct HeldBarTests {
    let rig = TabTestRig((0..<100).map { Page($0) }, visiting: [0])

    @Test func eachBarIsTrueAndAnOlderOneStaysAsItWas() {
        var (expected, bars) = (rig.coordinator.kinds, [[Page]: [Page]]())
        for step in 1...9 {
            rig.coordinator.close(Page(step))
            rig.coordinator.insert(Page(-step), at: 0)
            expected = [Page(-step)] + expected.filter { $0 != Page(step) }
            #expect(rig.host.bar?.kinds == expected)
            if step.isMultiple(of: 3) { bars[expected] = rig.host.bar?.kinds }
        }
        for (expected, kept) in bars { #expect(kept == expected) }
    }
}
