import TabKit
import TabKitTesting
import Testing

/// Nesting late, side by side, again, and wrongly.
@MainActor
struct AttachingTests {
    @Test func aPagerOnAPushedScreenCatchesUpAndLeavesItsStateWhenDetached() throws {
        let tree = Tree(visiting: [.a])
        let (scope, first, second) = (
            try #require(tree.child(.a)).context, tree.makePager(), tree.makePager()
        )
        first.select(.e)
        let nesting = first.nest(in: scope, key: "pushed")
        nesting.detach()
        nesting.detach()
        tree.coordinator.tap(.a)
        #expect(
            tree.rig.transcript.take()
                == calls(
                    [.built(.e)], .appears(.e), .disappears(.e), .evicts(.e), [.reselected(.a)]))
        second.nest(in: scope, key: "pushed")
        #expect(second.liveKinds == [.e])
    }

    @Test func aPagerWhoseScreenIsFreedIsDetachedAndLeavesItsState() throws {
        let tree = Tree(visiting: [.a])
        let scope = try #require(tree.child(.a)).context
        for _ in 0..<20 {
            let pager = tree.makePager()
            pager.nest(in: scope, key: "pushed")
            (pager.child(for: .d) as? MockTabChild<Letter>)?.context.text += "x"
        }
        #expect(tree.rig.transcript.take().count { $0 == .released(.d) } == 20)
        #expect(tree.rig.leaks.leakedKinds == [])
        #expect(try tree.coordinator.snapshot().text.contains(String(repeating: "x", count: 20)))
        #expect(tree.rig.codes == [])
    }

    @Test func pagersWithNothingToRememberTakeNoRoomInASnapshot() throws {
        let tree = Tree(visiting: [.a])
        let before = try tree.coordinator.snapshot().text
        for number in 0..<100 {
            let pager = tree.makePager()
            let nesting = pager.nest(in: try #require(tree.child(.a)).context, key: "\(number)")
            pager.select(.e)
            pager.reset()
            nesting.detach()
        }
        #expect(try tree.coordinator.snapshot().text == before)
    }

    @Test func aPagerWithAHostIsOnlyAsVisibleAsBothAllow() {
        let tree = Tree(visiting: [.b])
        tree.pager?.containerAppearanceDidChange(.didDisappear)
        #expect(tree.rig.transcript.take() == .disappears(.d))
        tree.coordinator.select(.a)
        tree.rig.transcript.take()
        tree.pager?.containerAppearanceDidChange(.didAppear)
        tree.pager?.start()
        #expect(tree.rig.transcript.take() == [])
    }

    @Test func twoRegionsInOneScopeKeepSeparateStateAndDriveEachOther() throws {
        let tree = Tree(visiting: [.a])
        func nestRegions() throws -> (filter: TabCoordinator<Letter>, list: TabCoordinator<Letter>)
        {
            let (scope, filter, list) = (
                try #require(tree.child(.a)).context, tree.makePager([.b, .c]), tree.makePager()
            )
            filter.nest(in: scope, key: "filter")
            list.nest(in: scope, key: "list")
            return (filter, list)
        }
        let old = try nestRegions()
        old.filter.onEvent = { _, _ in
            old.list.reset()
            old.list.select(.e)
        }
        (old.filter.child(for: .b) as? MockTabChild<Letter>)?.context.send("changed")
        old.filter.onEvent = nil
        tree.coordinator.rebuild(.a)
        let new = try nestRegions()
        #expect(new.filter.liveKinds == [.b])
        #expect(new.list.liveKinds == [.e])
    }

    @Test func aCoordinatorCanMoveToAnotherTabFromItsOwnCallback() throws {
        let tree = Tree(visiting: [.a, .b])
        let (pager, scope) = (try #require(tree.pager), try #require(tree.child(.a)).context)
        pager.onReselect = { [unowned pager] _ in pager.nest(in: scope, key: "moved") }
        pager.tap(.d)
        #expect(pager.liveKinds == [])
        tree.coordinator.select(.a)
        #expect(pager.liveKinds == [.d])
    }

    @Test func mistakesInNestingAreReported() throws {
        let tree = Tree(visiting: [.a, .b])
        let released = try #require(tree.child(.a)).context
        tree.coordinator.evict(.a)
        tree.coordinator.nest(in: try #require(tree.child(.d)).context, key: "cycle")
        tree.coordinator.nest(in: released, key: "late")
        tree.makePager([.c]).nest(in: try #require(tree.child(.b)).context, key: "pager")
        #expect(tree.rig.codes == [.invalidCall, .invalidCall, .invalidCall])
        tree.coordinator.rebuild(.b)
        #expect(tree.pager?.liveKinds == [.d])
        #expect(tree.rig.codes.count == 3)
    }

    @Test func aKeptPagerStopsWhenItsParentIsDropped() async {
        var tree: Tree? = Tree(visiting: [.b])
        let pager = tree?.pager
        tree = nil
        await ManualClock().settle()
        #expect(pager?.liveKinds == [])
    }

    @Test func aKeyThatIsDetachedInACallbackCanBeTakenOverThere() throws {
        let tree = Tree(visiting: [.a])
        let (scope, first, second) = (
            try #require(tree.child(.a)).context, tree.makePager(), tree.makePager()
        )
        let nesting = first.nest(in: scope, key: "pushed")
        first.select(.e)
        tree.coordinator.onReselect = { _ in
            nesting.detach()
            second.nest(in: scope, key: "pushed")
        }
        tree.coordinator.tap(.a)
        #expect(second.liveKinds == [.e])
        #expect(tree.rig.codes == [])
    }

    @Test func aFactoryThatNestsItselfIsStoppedAtTheDepthLimit() {
        let tree = Tree(visiting: [.a])
        tree.onBuildPage = { [unowned tree] in tree.makePager().nest(in: $0.context, key: "again") }
        tree.coordinator.select(.b)
        #expect(tree.rig.transcript.take().count { $0 == .built(.d) } == 32)
        #expect(tree.rig.codes == [.invalidCall])
        #expect(throws: Never.self) {
            try TabSnapshot<Letter>(data: tree.coordinator.snapshot().data())
        }
    }
}
