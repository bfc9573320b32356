import TabKit
import TabKitTesting
import Testing

@MainActor
struct OrderTests {
    let rig = Rig(visiting: [.c, .b, .a])

    @Test func commandsInsideACallbackWaitTheirTurn() {
        rig.child(for: .b)?.onCall = { [unowned rig] call in
            guard call == .willAppear(.b) else { return }
            rig.coordinator.select(.c)
            rig.coordinator.evict(.b)
            #expect(rig.coordinator.selection == .b)
        }
        rig.coordinator.select(.b)
        #expect(rig.transcript.take() == calls(.switches(.a, .b), .switches(.b, .c), .evicts(.b)))
    }

    @Test func aCommandInsideTheFactoryWaitsForTheSwitch() {
        rig.onBuild = { [unowned rig] _ in rig.coordinator.select(.a) }
        rig.coordinator.select(.d)
        #expect(rig.transcript.take() == calls([.built(.d)], .switches(.a, .d), .switches(.d, .a)))
    }

    @Test func anObserverThatWritesTheSelectionBackSettlesOnTheLast() {
        rig.coordinator.onSelectionChange = { [unowned rig] in
            $0.to.map { rig.coordinator.select($0) }
        }
        rig.coordinator.onEvent = { [unowned rig] _, _ in
            rig.coordinator.select(.b)
            rig.coordinator.select(.c)
        }
        rig.child(for: .a)?.context.send("go")
        #expect(rig.transcript.take() == calls(.switches(.a, .b), .switches(.b, .c)))
        #expect(rig.codes == [])
    }

    @Test func selectingTheSameTabAfterAnotherIsNoEcho() {
        rig.coordinator.onSelectionChange = { [unowned rig] _ in
            rig.coordinator.onSelectionChange = nil
            rig.coordinator.select(.c)
            rig.coordinator.select(.b)
        }
        rig.coordinator.select(.b)
        #expect(
            rig.transcript.take() == calls(.switches(.a, .b), .switches(.b, .c), .switches(.c, .b)))
    }

    @Test func aTapOnTheTabThatIsBeingAnnouncedIsNoEcho() {
        rig.coordinator.onSelectionChange = { [unowned rig] _ in rig.coordinator.tap(.b) }
        rig.coordinator.select(.b)
        #expect(rig.transcript.take() == calls(.switches(.a, .b), [.reselected(.b)]))
    }

    @Test func tenThousandEventsFromOneCallbackAllArrive() {
        let events = rig.logEvents()
        rig.child(for: .a)?.onCall = { [unowned rig] _ in
            for number in 0..<10_000 { rig.child(for: .a)?.context.send("\(number)") }
        }
        rig.coordinator.tap(.a)
        #expect(events.items == (0..<10_000).map { "a:\($0)" })
        #expect(rig.codes == [])
    }

    @Test(arguments: [1, 2])
    func aLoopIsCutOnceAndTheNextCommandWorks(eventsPerEvent: Int) throws {
        let context = try #require(rig.child(for: .a)?.context)
        rig.coordinator.onEvent = { _, _ in for _ in 0..<eventsPerEvent { context.send("again") } }
        context.send("go")
        #expect(rig.codes == [.feedbackLoop])
        rig.coordinator.select(.b)
        #expect(rig.transcript.take() == .switches(.a, .b))
    }

    @Test func aCutKeepsARemovalAResetAndAStopAndAnswersWhatItDrops() throws {
        let context = try #require(rig.child(for: .a)?.context)
        let log = Log<String>()
        rig.coordinator.onAction = { [unowned rig] _ in
            for _ in 0...200_000 { context.send("flood") }
            rig.coordinator.select(.b) { log.add("\($0)") }
            rig.coordinator.setKinds([.a, .b])
            rig.coordinator.reset { log.add("reset") }
            rig.coordinator.stop()
        }
        rig.coordinator.onEvent = { _, _ in }
        rig.coordinator.actionKinds = [.e]
        rig.coordinator.tap(.e)
        #expect(log.items == ["reset", "superseded"])
        #expect(rig.coordinator.kinds == [.a, .b])
        #expect(rig.coordinator.liveKinds == [])
        #expect(rig.codes == [.feedbackLoop])
    }

    @Test func aLoopOfNothingButResetsEndsToo() {
        func resetAgain() { rig.coordinator.reset { resetAgain() } }
        resetAgain()
        #expect(rig.codes == [.feedbackLoop])
        #expect(rig.coordinator.liveKinds == [.c])
        #expect(rig.coordinator.snapshot().selection == .c)
    }

    @Test func settingsWrittenInACallbackReadBackAtOnce() {
        rig.coordinator.onReselect = { [unowned rig] _ in
            rig.coordinator.policy.pinned = [.c]
            rig.coordinator.policy.countLimit = 1
        }
        rig.coordinator.tap(.a)
        #expect(rig.coordinator.liveKinds == [.a, .c])
    }

    @Test func aSettingReadsAsItIsInForceAfterAResetHasRunAnotherEarly() {
        let tabs = rig.coordinator
        var actions: [Letter] = []
        tabs.onAction = { actions.append($0) }
        tabs.onReselect = { [unowned tabs] _ in
            tabs.reset { tabs.actionKinds = [.b] }
            tabs.actionKinds = [.c]
        }
        tabs.tap(.a)
        for tab in [Letter.b, .c] { tabs.tap(tab) }
        #expect(tabs.actionKinds == [.c])
        #expect(actions == [.c])
    }
}
