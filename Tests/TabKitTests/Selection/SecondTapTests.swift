import TabKit
import TabKitTesting
import Testing

/// An app that chooses what a tap on the selected tab does. The host's `reselect` is its scroll.
@MainActor
struct SecondTapTests {
    let tree = Tree(visiting: [.a])
    let host = ScriptedHost<Letter>()
    let log = Log<String>()
    var tabs: TabCoordinator<Letter> { tree.coordinator }

    init() {
        tabs.attach(host)
        tabs.onReselect = { [log] in log.add("reselected \($0)") }
    }

    func choose(_ actions: TabSecondTap) {
        tabs.secondTap = { [log] tab, canPop in
            log.add("asked \(tab) \(canPop)")
            return actions
        }
    }

    @Test(
        arguments: [[], .pop, .scrollToTop, [.pop, .scrollToTop]] as [TabSecondTap], [false, true])
    func itDoesJustWhatWasChosen(actions: TabSecondTap, hasScreen: Bool) {
        choose(actions)
        if hasScreen { tree.rig.path(of: .a)?.push("thread") }
        tabs.tap(.a)
        #expect(log.items == ["asked a \(hasScreen)", "reselected a"])
        #expect(tree.rig.path(of: .a)?.routes.isEmpty == (!hasScreen || actions.contains(.pop)))
        #expect(host.reselected == (actions.contains(.scrollToTop) ? [.a] : []))
        #expect(tree.rig.transcript.take() == [.reselected(.a)])
    }

    @Test func theScrollWaitsForAPopGuard() async throws {
        let answers = Replies<Bool>()
        choose([.pop, .scrollToTop])
        tree.rig.path(of: .a)?.push("compose")
        let composer = try #require(tree.rig.path(of: .a)?.scope(at: 0))
        composer.popGuard = { _ in (try? await answers.next()) == true }
        tabs.tap(.a)
        #expect(host.reselected == [])
        await answers.reply(to: 0, with: .success(true))
        #expect(host.reselected == [.a] && tree.rig.path(of: .a)?.routes == [])
    }

    @Test func screensThatWerePushedByHandCount() {
        choose(.pop)
        host.tabsWithUnsavedScreens = [.a]
        tabs.tap(.a)
        #expect(log.items.first == "asked a true" && host.reselected == [.a])
    }

    @Test(arguments: [[], .pop] as [TabSecondTap])
    func aPagerFollowsTheChoiceOfTheTabsAroundIt(actions: TabSecondTap) {
        choose(actions)
        tabs.select(.b)
        tree.child(.d)?.context.path.push("thread")
        tabs.tap(.b)
        #expect(log.items == ["asked b true", "reselected b"])
        #expect(tree.child(.d)?.context.path.routes == (actions.isEmpty ? ["thread"] : []))
    }

    @Test func aPopThatSwiftUIHasMadeAlreadyIsUndoneIfNoneIsWanted() {
        choose(.scrollToTop)
        tree.rig.path(of: .a)?.push("reply")
        tree.rig.path(of: .a)?.scope(at: 0)?.text = "draft"
        tree.rig.path(of: .a)?.popUndecided()
        tabs.tap(.a)
        #expect(log.items.first == "asked a true" && tree.rig.path(of: .a)?.texts == ["draft"])
    }
}
