import TabKit
import TabKitTesting
import Testing

/// Close All, Don't Save and Save As, with a close guard that asks the person.
@MainActor
struct CloseRequestTests {
    let rig = Rig([.a, .b, .c, .d], visiting: [.b, .a])
    let answers = Replies<Bool>()
    let asked = Log<Letter>()

    var tabs: TabCoordinator<Letter> { rig.coordinator }

    init() {
        (rig[text: .a], rig[text: .b]) = ("in a", "in b")
        tabs.closeGuard = { [answers, asked] tab in
            asked.add(tab)
            return (try? await answers.next()) == true
        }
    }

    @Test func guardsAreAskedOneAtATimeInOrder() async {
        for tab in [Letter.c, .a, .d, .b] { tabs.close(tab) }
        tabs.setKinds([.a, .b, .c])
        var counts: [Int] = []
        for (index, agrees) in [true, false, true].enumerated() {
            await rig.clock.settle()
            counts.append(asked.items.count)
            await answers.reply(to: index, with: .success(agrees))
        }
        #expect(counts == [1, 2, 3] && asked.items == [.c, .a, .b])
        #expect(tabs.kinds == [.a])
    }

    @Test(arguments: ["agrees", "refuses", "reset"])
    func callersThatJoinOneWaitHearOneAnswer(end: String) async {
        let callers = (0..<2).map { _ in Task { await tabs.requestClose(.a) } }
        await rig.clock.settle()
        if end == "reset" { tabs.reset() }
        await answers.reply(to: 0, with: .success(end != "refuses"))
        for caller in callers { #expect(await caller.value == (end == "agrees")) }
        #expect(asked.items == [.a])
    }

    @Test(arguments: ["forget", "replace", "transfer"], [true, false])
    func anEditThatFollowsACloseWaitsForItsAnswer(edit: String, agrees: Bool) async throws {
        let other = Rig([.a], visiting: [.a])
        other[text: .a] = "from the other window"
        tabs.close(.a)
        switch edit {
        case "forget": tabs.forget(.a)
        case "replace": tabs.replace(.b, with: .a)
        default: other.coordinator.transfer(.a, to: tabs, at: 0)
        }
        await answers.reply(to: 0, with: .success(agrees))
        let expected = ["replace": "in b", "transfer": "from the other window"][edit]
        #expect(tabs.value("text", of: String.self, in: .a) == (agrees ? expected : "in a"))
        #expect(try tabs.snapshot().text.contains(#"\"a\""#) == (!agrees || edit != "forget"))
        #expect(tabs.recentlyClosed == [] && rig.codes + other.codes == [])
    }

    @Test func anEditInALaterTurnAppliesAtOnce() async {
        tabs.close(.a)
        await rig.clock.settle()
        tabs.forget(.a)
        #expect(rig[text: .a] == "")
        await answers.reply(to: 0, with: .success(false))
    }

    @Test func aGuardCanWaitForAnotherTabToClose() async {
        tabs.closeGuard = { [unowned tabs] tab in tab == .a ? await tabs.requestClose(.b) : true }
        #expect(await tabs.requestClose(.a))
        #expect(tabs.kinds == [.c, .d])
    }

    @Test func aClosedTabsNameIsFree() {
        tabs.closeGuard = nil
        tabs.close(.b)
        tabs.replace(.a, with: .b)
        #expect(rig[text: .b] == "in a")
        #expect(tabs.recentlyClosed == [] && rig.codes == [])
    }

    @Test(arguments: [[Letter.b, .a, .d], [.a, .b, .d], [.d, .b, .a], [.b, .d, .a]])
    func closedTabsReturnToTheirOrderWhicheverIsReopenedFirst(order: [Letter]) throws {
        tabs.closeGuard = nil
        for tab in [Letter.b, .a, .d] { tabs.close(tab) }
        tabs.restore(try tabs.snapshot().relaunched())
        for tab in order { tabs.reopen(tab) }
        #expect(tabs.kinds == [.a, .b, .c, .d])
    }

    @Test func aPinFollowsARename() {
        tabs.policy = TabMemoryPolicy(countLimit: 1, pinned: [.a])
        tabs.replace(.a, with: .e)
        tabs.append(.a)
        for tab in [Letter.a, .c] { tabs.select(tab) }
        #expect(tabs.policy.pinned == [.e])
        #expect(tabs.liveKinds == [.e, .c])
    }

    @Test func aPinFollowsARenameThatANewLimitWaitsBehind() {
        tabs.policy.pinned = [.a]
        tabs.onReselect = { [unowned tabs] _ in
            tabs.replace(.a, with: .e)
            tabs.policy.countLimit = 1
        }
        tabs.tap(.a)
        tabs.select(.c)
        #expect(tabs.policy.pinned == [.e])
        #expect(tabs.liveKinds == [.e, .c])
    }
}
