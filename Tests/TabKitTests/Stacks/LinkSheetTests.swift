import TabKit
import TabKitTesting
import Testing

/// Which sheets a link leaves up, and which guards it asks.
@MainActor
struct LinkSheetTests {
    let rig = Rig(visiting: [.a])
    let scope: TabScope
    let outcomes = Log<TabRequestOutcome>()
    var tabs: TabCoordinator<Letter> { rig.coordinator }

    init() throws {
        scope = try #require(rig.child(for: .a)).context
    }

    func present(_ route: String, from presenter: TabScope?) throws -> TabScope {
        let sheets = try #require(presenter).sheets
        sheets.treatAsSheets()
        sheets.push(route)
        return try #require(sheets.scope(at: sheets.routes.count - 1))
    }

    func link(to routes: [String], stack: String = "path") {
        tabs.open(.a, stack: stack, routes: routes, completion: outcomes.add)
    }

    /// Pushes a screen with a pager on it, and returns the scope of the page that shows.
    func pushPager() throws -> (pager: TabCoordinator<Letter>, page: TabScope) {
        if scope.path.routes.isEmpty { scope.path.push("pager") }
        let pager = TabCoordinator<Letter>([.d], clock: rig.clock) { MockTabChild($0) }
        pager.nest(in: try #require(scope.path.scope(at: 0)), key: "pager")
        return (pager, try #require(pager.scope(for: .d)))
    }

    @Test func aSheetGoesWithItsPresenterAndIsBackWithIt() throws {
        scope.path.push("thread")
        try present("compose", from: scope.path.scope(at: 0)).text = "draft"
        link(to: ["news"])
        scope.path.routes = ["thread"]
        #expect(scope.path.scope(at: 0)?.sheets.routes == ["compose"])
        #expect(scope.path.scope(at: 0)?.sheets.texts == ["draft"])
    }

    @Test func aLinkToAnotherSheetParksTheOneThatIsUp() throws {
        try present("compose", from: scope).text = "draft"
        link(to: ["invite"], stack: "sheets")
        #expect(scope.sheets.routes == ["invite"])
        scope.sheets.pop()
        #expect(try present("compose", from: scope).text == "draft")
    }

    @Test func aSecondTapKeepsTheDraftOfASheetThatHasNotBeenShownYet() throws {
        try present("compose", from: scope).text = "draft"
        let next = try rig.relaunched()
        let sheets = try #require(next.child(for: .a)).context.sheets
        next.coordinator.tap(.a)
        sheets.routes = ["compose"]
        #expect(sheets.texts == ["draft"])
    }

    @Test func aComposerIsAskedToSaveBeforeItsSheetIsJudged() throws {
        let composer = try present("compose", from: scope)
        composer.add(LateWriter("draft", to: composer))
        link(to: ["news"])
        #expect(scope.sheets.texts == ["draft"])
    }

    @Test(
        arguments: ["kept rows", "deleted text", "a default again", "an equal set"], [false, true])
    func aSheetWithNoWritingGoesDown(holding: String, atLaunch: Bool) async throws {
        let sheet = try present("filters", from: scope)
        switch holding {
        case "kept rows": _ = sheet.loader(keeping: "rows") { [1, 2] }
        case "deleted text": for text in ["typed", ""] { sheet.text = text }
        case "a default again": for size in [2, 1] { sheet.state("size", default: 1).value = size }
        default:
            let tags = sheet.state("tags", default: Set(1...40))
            for new in [Set<Int>(), Set((1...400).reversed()).filter { $0 <= 40 }] {
                tags.value = new
            }
        }
        await rig.clock.settle()
        let next = atLaunch ? Rig() : rig
        if atLaunch { next.coordinator.restore(try tabs.snapshot().relaunched()) }
        next.coordinator.open(.a, stack: "path", routes: ["news"])
        next.coordinator.start()
        let host = MockStackHost(sheets: try #require(next.child(for: .a)).context.sheets) { $1 }
        #expect(host.screens.isEmpty)
    }

    @Test func aPagesEmptySheetGoesDownToo() throws {
        let (pager, page) = try pushPager()
        _ = try present("filters", from: page)
        link(to: ["pager", "news"])
        #expect(page.sheets.routes == [])
        withExtendedLifetime(pager) {}
    }

    @Test func aPagesDraftIsParkedWithTheScreenThatHoldsItsPager() throws {
        let old = try pushPager()
        old.page.text = "draft"
        tabs.tap(.a)
        let new = try pushPager()
        #expect(new.page !== old.page && new.page.text == "draft")
    }

    // MARK: Guards

    @Test(arguments: [true, false])
    func aMessagesHandlerAsksTheGuardToo(agrees: Bool) async throws {
        scope.path.push("compose")
        scope.path.scope(at: 0)?.popGuard = { @MainActor _ in agrees }
        rig.child(for: .a)?.context.onMessage { [scope] in scope.path.routes = [$0] }
        #expect(await tabs.request(.a, with: "news") == (agrees ? .selected : .refused))
        #expect(scope.path.routes == [agrees ? "news" : "compose"])
    }

    @Test(arguments: ["link", "second tap"])
    func aGuardOnAPagesSheetIsAskedOnceAndItsRefusalCounts(by way: String) async throws {
        let ((pager, page), asked) = (try pushPager(), Log<TabSelectionSource>())
        try present("compose", from: page).popGuard = {
            asked.add($0)
            return false
        }
        if way == "link" { link(to: ["news"]) } else { tabs.tap(.a) }
        await rig.clock.settle()
        #expect(asked.items == [way == "link" ? .link : .tap])
        #expect(scope.path.routes == ["pager"] && page.sheets.routes == ["compose"])
        withExtendedLifetime(pager) {}
    }

    @Test(arguments: [true, false])
    func whatALinkWritesInItsNewScreensOutlastsTheGuardsQuestion(hasGuard: Bool) async {
        let runs = Log<Void>()
        scope.path.push("compose")
        if hasGuard { scope.path.scope(at: 0)?.popGuard = { @MainActor _ in true } }
        let outcome = await tabs.request(.a) { scope in
            runs.add(())
            scope.path.routes = ["thread"]
            scope.path.scope(at: 0)?.text = "quote"
            scope.path.scope(at: 0)?.sheets.push("reply")
        }
        #expect(outcome == .selected && runs.items.count == 1)
        #expect(scope.path.routes == ["thread"] && scope.path.texts == ["quote"])
        #expect(scope.path.scope(at: 0)?.sheets.routes == ["reply"])
    }

    @Test func aRefusedLinkChangesNoStackAndNoParkedDraft() async throws {
        scope.path.push("thread")
        scope.path.scope(at: 0)?.text = "draft"
        link(to: ["form"])
        scope.path.scope(at: 0)?.popGuard = { @MainActor _ in false }
        _ = try present("filters", from: scope)
        let host = MockStackHost(sheets: scope.sheets) { route, _ in route }
        let before = try tabs.snapshot().text

        tabs.open(
            .a,
            then: { scope in
                scope.sheets.push("invite")
                scope.path.routes = ["thread"]
                scope.path.scope(at: 0)?.text = "quote"
            }, completion: outcomes.add)
        #expect(host.screens == [], "The guard's alert needs the empty sheet out of the way.")
        await rig.clock.settle()
        #expect(outcomes.items == [.selected, .refused])
        #expect(host.screens == ["filters"])
        #expect(try tabs.snapshot().text == before)
    }

    @Test(arguments: ["another path", "its presenter", "its own routes"])
    func aProtectedSheetStaysUpAndALinkThatWouldTakeItOffIsRefused(linkTakes: String) throws {
        scope.path.push("cart")
        let presenter = try #require(scope.path.scope(at: 0))
        try present("pay", from: presenter).setProtection { true }
        switch linkTakes {
        case "another path": link(to: ["cart", "news"])
        case "its presenter": link(to: ["news"])
        default: tabs.open(.a, then: { _ in presenter.sheets.pop() }, completion: outcomes.add)
        }
        #expect(presenter.sheets.routes == ["pay"] && scope.path.routes.first == "cart")
        #expect(outcomes.items == [linkTakes == "another path" ? .selected : .refused])
    }

    @Test func guardsWhoseAlertWasDismissedAreCancelledAndAskedAgain() async throws {
        let answers = Replies<Bool>()
        scope.path.push("compose")
        let composer = try #require(scope.path.scope(at: 0))
        composer.popGuard = { _ in (try? await answers.next()) == true }
        tabs.closeGuard = { _ in (try? await answers.next()) == true }
        link(to: ["news"])
        let closing = Task { await tabs.requestClose(.b) }
        await rig.clock.settle()

        tabs.alertWasDismissed()
        #expect(outcomes.items == [.refused])
        #expect(await closing.value == false)
        for index in 0..<2 { await answers.reply(to: index, with: .success(true)) }
        #expect(answers.cancelled == [0, 1])
        #expect(scope.path.routes == ["compose"] && tabs.kinds.contains(.b))

        link(to: ["news"])
        tabs.close(.b)
        for index in 2..<4 { await answers.reply(to: index, with: .success(true)) }
        #expect(scope.path.routes == ["news"] && !tabs.kinds.contains(.b))
    }

    // MARK: Visibility, and links that come before the views

    @Test func aSheetIsVisibleForAsLongAsItIsUp() throws {
        let log = Log<String>()
        scope.path.push("thread")
        try present("compose", from: scope.path.scope(at: 0)).add(ScreenWatcher("sheet", log: log))
        scope.path.scope(at: 0)?.sheets.scope(at: 0)?.text = "draft"
        _ = try present("photos", from: scope.path.scope(at: 0))
        link(to: ["thread", "news"])
        _ = scope.path.scope(at: 1)
        #expect(
            log.take().filter { $0 != "sheet saved" } == ["sheet willAppear", "sheet didAppear"])

        tabs.containerAppearanceDidChange(.didDisappear)
        #expect(log.take() == ["sheet willDisappear", "sheet didDisappear"])
        tabs.containerAppearanceDidChange(.didAppear)
        tabs.select(.b)
        #expect(log.take().count == 4)
    }

    @Test(arguments: ["path", "screens"])
    func aLinkOpensAStackThatOnlyAViewAsksFor(key: String) {
        rig.onBuild = { _ = $0.context.sheets }
        tabs.open(.b, stack: key, routes: ["news"], completion: outcomes.add)
        #expect(rig.child(for: .b)?.context.stack(key, of: String.self).routes == ["news"])
        #expect(outcomes.items == [.selected] && rig.codes == [])
    }
}
