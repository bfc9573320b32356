import Foundation
import TabKitTesting
import Testing

@testable import TabKit

@MainActor
struct SystemPressureTests {
    @Test func aMemoryWarningEvictsUnlessTheAppOptsOut() async {
        // A center of its own, so that the warning reaches no other test.
        let (rig, center) = (Rig(policy: .keep(3), visiting: [.a, .b]), NotificationCenter())
        rig.coordinator.notificationCenter = center
        for responds in [false, true] {
            rig.coordinator.respondsToSystemMemoryPressure = true
            rig.coordinator.respondsToSystemMemoryPressure = responds
            center.post(name: SystemPressureMonitor.warning, object: nil)
            await rig.clock.settle()
            #expect(rig.transcript.take() == (responds ? .evicts(.a) : []))
        }
    }

    @Test(arguments: [true, false])
    func aPolicyWithNoLimitIgnoresTheWarningButAPagersLimitCounts(pagerHasLimit: Bool) async {
        let (tree, center) = (Tree(visiting: [.a, .b]), NotificationCenter())
        if pagerHasLimit { tree.pager?.policy = .keep(2) }
        tree.pager?.select(.e)
        tree.rig.transcript.take()
        tree.coordinator.notificationCenter = center
        tree.coordinator.respondsToSystemMemoryPressure = true
        center.post(name: SystemPressureMonitor.warning, object: nil)
        await tree.rig.clock.settle()
        #expect(tree.rig.transcript.take() == (pagerHasLimit ? .evicts(.d) : []))
    }

    @Test func aNewCoordinatorListens() {
        #expect(TabCoordinator<Letter> { MockTabChild($0) }.respondsToSystemMemoryPressure)
    }

    @Test func aNestedCoordinatorFollowsItsParentsChoice() async {
        let (tree, center) = (Tree(visiting: [.b]), NotificationCenter())
        tree.pager?.notificationCenter = center
        tree.pager?.respondsToSystemMemoryPressure = false
        tree.pager?.respondsToSystemMemoryPressure = true
        tree.pager?.select(.e)
        center.post(name: SystemPressureMonitor.warning, object: nil)
        await tree.rig.clock.settle()
        #expect(tree.pager?.liveKinds == [.d, .e])
    }
}
