import Observation
import TabKit
import TabKitTesting
import Testing

/// Each test gives every kind of request by one route, and expects none in the next account.
@MainActor
struct SignOutTests {
    let tree = Tree(visiting: [.a])
    let pager: TabCoordinator<Letter>
    let host = ScriptedHost<Letter>()
    let oldSnapshot: TabSnapshot<Letter>
    let meddlings = Log<Bool>()

    var coordinator: TabCoordinator<Letter> { tree.coordinator }

    init() {
        pager = tree.makePager()
        tree.keptPager = pager
        tree.coordinator.attach(host)
        tree.rig[text: .a] = "old"
        tree.coordinator.select(.b)
        tree.state(of: .d)?.value = "old"
        oldSnapshot = tree.coordinator.snapshot()
    }

    /// Gives the coordinator and its pager every request that would leave a trace, the first time.
    func meddle() {
        guard meddlings.items.isEmpty else { return }
        meddlings.add(true)
        coordinator.restore(oldSnapshot)
        for (target, tab) in [(coordinator, Letter.c), (pager, .e)] {
            target.send("old", to: tab)
            target.setBadge(.text("old"), for: tab)
            target.preload(tab)
            target.open(tab, with: "old")
            target.goBack()
            target.beginTransition(to: tab).finish()
            target.tap(tab)
            target.select(tab)
        }
    }

    /// Runs `work` as the app's own code, inside one turn of the queue.
    func inOneTurn(_ work: @escaping @MainActor () -> Void) {
        coordinator.onReselect = { _ in
            coordinator.onReselect = nil
            work()
        }
        coordinator.selection.map { coordinator.tap($0) }
    }

    func expectAFreshAccount(sourceLocation: SourceLocation = #_sourceLocation) async throws {
        await tree.rig.clock.settle()
        try #require(meddlings.items == [true], "The route was never taken")
        var traces: [String] = []
        if coordinator.liveKinds != [.a] { traces.append("children \(coordinator.liveKinds)") }
        if coordinator.canGoBack { traces.append("history") }
        for tab in [Letter.c, .b] { coordinator.select(tab) }
        if pager.liveKinds != [.d] { traces.append("pages \(pager.liveKinds)") }
        pager.select(.e)
        for tab in Letter.allCases {
            if tree.child(tab)?.messages != [] { traces.append("messages of \(tab)") }
            if tree.text(of: tab) != "" { traces.append("state of \(tab)") }
            if coordinator.badge(for: tab) ?? pager.badge(for: tab) != nil {
                traces.append("badge of \(tab)")
            }
        }
        #expect(traces == [], sourceLocation: sourceLocation)
    }

    func sendALastEventFromThePage() {
        let page = tree.child(.d)
        page?.onCall = { [context = page?.context] in
            if $0 == .released(.d) { context?.send("bye") }
        }
    }

    @Test func theLastEventOfAPageThatWasJustEvictedLeavesNothing() async throws {
        coordinator.policy = .keep(1)
        sendALastEventFromThePage()
        pager.onEvent = { _, _ in meddle() }
        inOneTurn {
            coordinator.select(.c)
            coordinator.reset()
        }
        coordinator.policy = .keepAll
        try await expectAFreshAccount()
    }

    @Test func thatEventIsHeardBeforeTheAccountIsEmptied() {
        let heard = tree.rig.logEvents()
        coordinator.policy = .keep(1)
        sendALastEventFromThePage()
        inOneTurn {
            coordinator.select(.c)
            coordinator.reset { heard.add("empty") }
        }
        #expect(heard.items == ["b:d:bye", "empty"])
    }

    @Test func aPagesLastEventLeavesNothing() async throws {
        sendALastEventFromThePage()
        pager.onEvent = { _, _ in meddle() }
        coordinator.reset()
        try await expectAFreshAccount()
    }

    @Test func aPagesWaitingEventIsHeardBeforeTheAccountIsEmptied() {
        let heard = Log<String>()
        pager.onEvent = { heard.add($1) }
        inOneTurn {
            coordinator.reset { heard.add("empty") }
            tree.child(.d)?.context.send("late")
        }
        #expect(heard.items == ["late", "empty"])
    }

    @Test(arguments: [true, false])
    func theCompletionOfARequestThatWaitsLeavesNothing(isThePagers: Bool) async throws {
        let (target, tab) = isThePagers ? (pager, Letter.e) : (coordinator, .c)
        target.selectionGuard = { _ in .wait { .allow } }
        target.select(tab) { _ in meddle() }
        target.selectionGuard = nil
        coordinator.reset()
        try await expectAFreshAccount()
    }

    @Test func theCompletionOfALinkThatWaitsForTheListLeavesNothing() async throws {
        coordinator.setKinds([])
        coordinator.open(.c, with: "old") { _ in meddle() }
        coordinator.reset { coordinator.setKinds([.a, .b, .c]) }
        try await expectAFreshAccount()
    }

    @Test func theCompletionOfADroppedRequestLeavesNothing() async throws {
        coordinator.onEvent = { _, _ in coordinator.select(.c) { _ in meddle() } }
        sendALastEventFromThePage()
        coordinator.reset()
        try await expectAFreshAccount()
    }

    @Test(arguments: [
        "activity", "pager's activity", "host", "child", "page", "plugin", "observer",
    ])
    func aCallbackOfTheTeardownLeavesNothing(route: String) async throws {
        switch route {
        case "activity": coordinator.onActivity = { _ in meddle() }
        case "pager's activity": pager.onActivity = { _ in meddle() }
        case "host": host.onUninstall = { _ in meddle() }
        case "child": tree.child(.a)?.onCall = { _ in meddle() }
        case "page": tree.child(.d)?.onCall = { _ in meddle() }
        case "plugin": tree.child(.d)?.context.add(OnDeinit { meddle() })
        default:
            withObservationTracking {
                _ = coordinator.liveKinds
            } onChange: {
                MainActor.assumeIsolated { meddle() }
            }
        }
        coordinator.reset()
        try await expectAFreshAccount()
    }

    @Test func whatAnEarlierTurnOfTheAppAskedForLeavesNothing() async throws {
        coordinator.onSelectionChange = { _ in meddle() }
        inOneTurn {
            coordinator.select(.a)
            coordinator.reset()
        }
        try await expectAFreshAccount()
    }

    @Test func whatAnEventSetOffThroughTheAppsCallbackLeavesNothing() async throws {
        coordinator.onEvent = { _, _ in coordinator.select(.a) }
        coordinator.onSelectionChange = { _ in if meddlings.items.isEmpty { coordinator.reset() } }
        coordinator.onActivity = { if $0.step == .appearance(.didAppear) { meddle() } }
        tree.child(.b)?.context.send("sign out")
        try await expectAFreshAccount()
    }

    @Test func whatAChildAsksOfAPagerWhoseTabIsEvictedLeavesNothing() async throws {
        coordinator.select(.a)
        coordinator.evict(.b)
        tree.child(.a)?.onCall = { _ in
            coordinator.reset()
            meddle()
            tree.child(.a)?.onCall = nil
        }
        coordinator.tap(.a)
        try await expectAFreshAccount()
    }

    @Test func aListGivenDuringTheTeardownIsDroppedButASettingIsNot() {
        host.onUninstall = { _ in
            coordinator.setKinds([.c])
            coordinator.policy = .keep(2)
        }
        coordinator.reset()
        host.onUninstall = nil
        for tab in coordinator.kinds { coordinator.select(tab) }
        #expect(coordinator.kinds == [.a, .b, .c])
        #expect(coordinator.liveKinds == [.b, .c])
    }

    @Test func whatTheAppAsksForInTheSameTurnReachesTheNextAccount() {
        inOneTurn {
            coordinator.reset()
            coordinator.open(.b, with: "new")
            pager.setBadge(.dot, for: .e)
        }
        #expect(tree.child(.b)?.messages == ["new"])
        #expect(pager.badge(for: .e) == .dot)
    }
}
