import TabKit
import TabKitTesting
import Testing

/// Tab a shows a list and, on top of it, a composer with a pop guard.
@MainActor
struct PopGuardTests {
    let rig = Rig(visiting: [.a])
    let answers = Replies<Bool>()
    let asked = Log<TabSelectionSource>()
    let path: TabStack<String>

    init() throws {
        path = try #require(rig.path(of: .a))
        path.routes = ["list", "compose"]
        protect(path.scope(at: 1))
    }

    func protect(_ scope: TabScope?) {
        scope?.popGuard = { [answers, asked] source in
            asked.add(source)
            return (try? await answers.next()) == true
        }
    }

    @Test(arguments: [TabSelectionSource.back, .tap, .link], [true, false])
    func itIsAskedOnceAndARefusalLeavesTheStackAlone(source: TabSelectionSource, agrees: Bool) async
    {
        let (host, outcomes) = (MockStackHost(path) { route, _ in route }, Log<TabRequestOutcome>())
        for _ in 0..<2 {
            switch source {
            case .back: host.goBack()
            case .tap: rig.coordinator.tap(.a)
            default:
                rig.coordinator.open(.a, stack: "path", routes: ["room"], completion: outcomes.add)
            }
        }
        #expect(host.screens == ["list", "compose"])
        await answers.reply(to: 0, with: .success(agrees))
        let allowed: [TabSelectionSource: [String]] = [.back: ["list"], .tap: [], .link: ["room"]]
        #expect(asked.items == [source])
        #expect(host.screens == (agrees ? allowed[source] : ["list", "compose"]))
        #expect(
            outcomes.items == (source == .link ? [.refused, agrees ? .selected : .refused] : []))
    }

    @Test func theAppsOwnPopAndALinkThatOnlyAddsDoNotAsk() async {
        rig.coordinator.open(.a) { $0.path.push("thread") }
        #expect(path.routes == ["list", "compose", "thread"])
        path.popToRoot()
        await rig.clock.settle()
        #expect(asked.items == [] && path.routes == [])
    }

    @Test func aLinksStepsWaitForTheAnswerTogether() async {
        rig.coordinator.open(.a) { scope in
            scope.path.pop()
            scope.path.push("room")
            scope.path.scope(at: 1)?.text = "meant for the room"
        }
        #expect(path.texts == ["", ""])
        await answers.reply(to: 0, with: .success(true))
        #expect(path.routes == ["list", "room"])
    }

    @Test(arguments: ["pushed", "replaced"])
    func aLateAnswerPopsNoOtherScreen(change: String) async {
        path.scope(at: 1)?.requestPop()
        await rig.clock.settle()
        if change == "replaced" { path.pop() }
        path.push("compose")
        let before = path.routes
        await answers.reply(to: 0, with: .success(true))
        #expect(path.routes == before)
    }

    @Test func aGuardThatNeverAnswersBlocksOnlyItsOwnScreen() async {
        path.scope(at: 1)?.requestPop()
        path.push("preview")
        path.scope(at: 2)?.requestPop()
        rig.coordinator.select(.b)
        #expect(path.routes == ["list", "compose"])
        #expect(rig.coordinator.selection == .b)
        await answers.reply(to: 0, with: .success(false))
    }

    @Test func guardsAreAskedFromTheTopDownAndInsideAScreenToo() async {
        path.scope(at: 1)?.path.push("inner")
        protect(path.scope(at: 1)?.path.scope(at: 0))
        path.scope(at: 0)?.requestPop()
        await answers.reply(to: 0, with: .success(true))
        #expect(asked.items.count == 2 && path.routes.count == 2)
        await answers.reply(to: 1, with: .success(true))
        #expect(path.routes == [])
    }

    @Test func itsTabIsNotEvictedWhileItIsSet() {
        rig.coordinator.policy = .keep(1)
        rig.coordinator.select(.b)
        #expect(rig.coordinator.liveKinds == [.a, .b])
        path.scope(at: 1)?.popGuard = nil
        #expect(rig.coordinator.liveKinds == [.b])
    }

    @Test func aTabsOwnScopeHasNothingToPop() {
        rig.child(for: .a)?.context.requestPop()
        #expect(rig.codes == [.invalidCall])
    }
}
