import TabKit
import TabKitTesting
import Testing

/// Links that run in a tab's scope, and links that can't apply.
@MainActor
struct LinkTests {
    let rig = Rig(visiting: [.b])
    let outcomes = Log<TabRequestOutcome>()

    var tabs: TabCoordinator<Letter> { rig.coordinator }

    init() {
        rig.path(of: .b)?.routes = ["archive", "room"]
        rig.path(of: .b)?.scope(at: 1)?.text = "draft"
        tabs.select(.a)
        tabs.evict(.b)
        rig.transcript.take()
    }

    @Test func itsClosureRunsOnceBetweenTheFactoryAndTheAppearanceOnTheRestoredScope() {
        tabs.open(.b) { scope in
            rig.transcript.record(.note("\(scope.path.routes)"))
            scope.path.push("thread")
        }
        tabs.rebuild(.a)
        #expect(
            rig.transcript.take()
                == calls(
                    [.built(.b), .note(#"["archive", "room"]"#)], .switches(.a, .b), .evicts(.a)))
        #expect(rig.path(of: .b)?.texts == ["", "draft", ""])
    }

    @Test(arguments: ["refused", "reset"])
    func itsClosureNeverRunsIfItIsRefusedOrAResetComesFirst(end: String) async {
        rig.setGuard([.b: end == "refused" ? .deny : .wait { .allow }])
        tabs.open(.b, then: { _ in Issue.record("It ran") }, completion: outcomes.add)
        if end == "reset" { tabs.reset() }
        await rig.clock.settle()
        rig.setGuard([:])
        tabs.select(.b)
        #expect(outcomes.items == [end == "refused" ? .refused : .superseded])
    }

    @Test func aLinkThatOnlyRemovesAScreenKeepsTheDraft() async {
        #expect(await tabs.request(.b, stack: "path", routes: ["room"]) == .selected)
        #expect(rig.path(of: .b)?.texts == ["draft"])
    }

    @Test(arguments: ["type", "key"], ["evicted", "relaunched"])
    func oneThatCannotApplyIsRefusedAndChangesNoStack(wrong: String, tab: String) throws {
        let next = tab == "evicted" ? rig : Rig(visiting: [.a])
        if next !== rig { next.coordinator.restore(try tabs.snapshot().relaunched()) }
        next.onBuild = { _ = $0.context.path }
        if wrong == "type" {
            next.coordinator.open(.b, stack: "path", routes: [7], completion: outcomes.add)
        } else {
            next.coordinator.open(.b, stack: "Path", routes: ["room"], completion: outcomes.add)
        }
        next.coordinator.select(.b)
        #expect(outcomes.items == [.refused])
        #expect(next.codes == [.invalidCall])
        #expect(next.path(of: .b)?.texts == ["", "draft"])
        #expect(try !next.coordinator.snapshot().text.contains("Path"))
    }

    @Test(arguments: [true, false])
    func aStackThatTheChildAsksForLateGetsTheLinkAndOneThatItNeverAsksForIsReported(asks: Bool)
        async
    {
        tabs.open(.c, stack: "path", routes: ["room"])
        if asks { #expect(rig.path(of: .c)?.routes == ["room"]) }
        await rig.clock.advance(by: .seconds(1))
        #expect(rig.codes == (asks ? [] : [.invalidCall]))
    }

    @Test func aHostThatIsAttachedAfterAColdLinkStillHearsOfIt() {
        let (cold, host) = (TabCoordinator<Letter> { MockTabChild($0) }, ScriptedHost<Letter>())
        cold.open(.b, with: "link")
        cold.attach(host)
        #expect(host.revealed == [.b])
    }
}
