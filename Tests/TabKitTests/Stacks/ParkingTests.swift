import TabKit
import TabKitTesting
import Testing

/// Tab a shows a thread, and on top of it a reply that the person has begun.
@MainActor
struct ParkingTests {
    let rig = Rig(visiting: [.a])
    let path: TabStack<String>
    var tabs: TabCoordinator<Letter> { rig.coordinator }

    init() throws {
        path = try #require(rig.path(of: .a))
        path.routes = ["ann", "reply"]
        path.scope(at: 1)?.text = "draft"
    }

    /// The texts that the screens of `routes` have when the person opens them.
    func texts(at routes: [String] = ["ann", "reply"], in other: Rig? = nil, tab: Letter = .a)
        -> [String?]?
    {
        let path = (other ?? rig).path(of: tab)
        path?.popToRoot()
        for route in routes { path?.push(route) }
        return path?.texts
    }

    @Test(arguments: ["routes", "a closure", "a message", "a second tap"], [false, true])
    func aReplyThatIsTakenOffComesBackWithItsPath(by form: String, afterRelaunch: Bool) throws {
        rig.child(for: .a)?.context.onMessage { [path] in path.routes = [$0] }
        switch form {
        case "routes": tabs.open(.a, stack: "path", routes: ["news"])
        case "a closure": tabs.open(.a) { $0.path.pop() }
        case "a message": tabs.open(.a, with: "news")
        default: tabs.tap(.a)
        }
        #expect(!path.routes.contains("reply"))
        let next = afterRelaunch ? try rig.relaunched() : rig
        #expect(texts(at: ["bob", "reply"], in: next) == ["", ""])
        #expect(texts(in: next) == ["", "draft"])
        #expect(rig.codes + next.codes == [])
    }

    @Test func aLinkMakesTheParkedPathAgainToo() {
        tabs.tap(.a)
        tabs.open(.a, stack: "path", routes: ["ann", "reply"])
        #expect(path.texts == ["", "draft"])
    }

    @Test(arguments: ["Back", "pop", "routes", "a guard's yes"])
    func closingAScreenErasesItsState(by way: String) async throws {
        switch way {
        case "Back": MockStackHost(path) { route, _ in route }.goBack()
        case "pop": path.pop()
        case "routes": path.routes = ["news"]
        default:
            path.scope(at: 1)?.popGuard = { @MainActor _ in true }
            await tabs.request(.a, stack: "path", routes: ["news"])
        }
        #expect(try !tabs.snapshot().text.contains("parked"))
        #expect(texts() == ["", ""])
    }

    @Test func aGuardsYesClosesTheScreensAboveItAndParksThoseBeneath() async {
        path.push("preview")
        path.scope(at: 0)?.text = "beneath"
        path.scope(at: 2)?.text = "above"
        path.scope(at: 1)?.popGuard = { @MainActor _ in true }
        await tabs.request(.a, stack: "path", routes: ["news"])
        #expect(texts(at: ["ann", "reply", "preview"]) == ["beneath", "", ""])
    }

    @Test(arguments: ["a link at launch", "a link to a tab not yet visited", "a second tap"])
    func aScreenThatIsNotBuiltIsParkedWithoutBeingBuilt(by way: String) throws {
        if way == "a link to a tab not yet visited" { tabs.select(.b) }
        let (next, built, outcomes) = (Rig(), Log<String>(), Log<TabRequestOutcome>())
        var host: MockStackHost<String, Void>?
        next.coordinator.restore(try tabs.snapshot().relaunched())
        if way != "a link at launch" { next.coordinator.start() }
        if way == "a second tap" {
            _ = next.path(of: .a)
            next.coordinator.tap(.a)
        } else {
            next.coordinator.open(.a, stack: "path", routes: ["news"], completion: outcomes.add)
        }
        next.coordinator.start()
        host = next.path(of: .a).map { MockStackHost($0) { route, _ in built.add(route) } }
        #expect(built.items == (way == "a second tap" ? [] : ["news"]))
        #expect(outcomes.items == (way == "a second tap" ? [] : [.selected]))
        #expect(texts(in: next) == ["", "draft"])
        withExtendedLifetime(host) {}
    }

    @Test func aScreenIsAskedToSaveAndHearsItsEndOnce() {
        let log = Log<String>()
        path.scope(at: 1)?.add(ScreenWatcher("reply", log: log))
        path.scope(at: 0)?.add(LateWriter("unsaved", to: path.scope(at: 0)))
        _ = log.take()
        tabs.open(.a, stack: "path", routes: [String]())
        #expect(
            log.items == [
                "reply willDisappear", "reply didDisappear", "reply saved", "reply released",
            ])
        #expect(texts() == ["unsaved", "draft"])
    }

    @Test func onlyItsWritingComesBack() async throws {
        let reply = try #require(path.scope(at: 1))
        _ = reply.loader(keeping: "rows") { [1, 2] }
        reply.sheets.routes = ["photo", "filters"]
        reply.sheets.scope(at: 0)?.text = "caption"
        await rig.clock.settle()
        tabs.tap(.a)
        _ = texts()

        let again = try #require(path.scope(at: 1))
        #expect(again.loader(keeping: "rows") { [3] }.value == nil)
        #expect(again.sheets.routes == ["photo"])
        #expect(again.sheets.texts == ["caption"])
    }

    @Test func aValueThatEqualsItsDefaultOnlyByIDIsStillWriting() throws {
        path.scope(at: 0)?.state("note", default: Document(1, "")).value = Document(1, "typed")
        tabs.tap(.a)
        path.push("ann")
        #expect(path.scope(at: 0)?.state("note", default: Document(1, "")).value.title == "typed")
    }

    @Test func closingTheScreenBeneathOrAroundOneDoesNotEraseIt() throws {
        path.scope(at: 0)?.sheets.routes = ["note"]
        path.scope(at: 0)?.sheets.scope(at: 0)?.text = "inside"
        tabs.open(.a) { scope in
            scope.path.pop()
            scope.path.scope(at: 0)?.sheets.pop()
        }
        path.scope(at: 0)?.text = "closed"
        path.pop()
        #expect(texts() == ["", "draft"])
        path.scope(at: 0)?.sheets.push("note")
        #expect(path.scope(at: 0)?.sheets.texts == ["inside"])
    }

    @Test func anEmptyScreenThatALinkMovesDownGetsWhatIsParkedThere() {
        tabs.open(.a, stack: "path", routes: ["archive", "ann", "reply"])
        tabs.open(.a, stack: "path", routes: ["ann", "reply"])
        #expect(path.texts == ["", "draft"])
    }

    // MARK: After it has been parked

    /// The steps of "Close a screen after posting" in docs/navigation.md.
    @Test(arguments: [false, true])
    func aScreenThatHasPostedClosesItselfAndNoOther(linkComesMeanwhile: Bool) async throws {
        let screen = try #require(path.scope(at: 1))
        let draft = screen.state("text", default: "")
        await screen.withEvictionPrevented {
            if linkComesMeanwhile { tabs.open(.a, path: ["bob", "photo"]) }
        }
        draft.value = ""
        screen.popGuard = nil
        screen.requestPop()

        #expect(path.routes == (linkComesMeanwhile ? ["bob", "photo"] : ["ann"]))
        #expect(texts() == ["", ""])
        #expect(rig.codes == [])
    }

    @Test(arguments: ["its state", "its scope", "requestPop", "a cancelled task"])
    func aComposerThatHasPostedCanStillClearItsDraft(through way: String) async throws {
        let reply = try #require(path.scope(at: 1))
        let draft = reply.state("text", default: "")
        if way == "a cancelled task" {
            await reply.task {
                tabs.open(.a, stack: "path", routes: ["posted"])
                draft.value = ""
            }.value
        }
        tabs.open(.a, stack: "path", routes: ["posted"])
        if way == "its state" { draft.value = "" }
        if way == "its scope" { reply.text = "" }
        if way == "requestPop" { reply.requestPop() }
        #expect(try !tabs.snapshot().text.contains("parked"))
        #expect(texts() == ["", ""])
        #expect(rig.codes == [])
    }

    @Test(arguments: ["its stack", "its presenter's scope", "requestPop"])
    func aComposerThatHasPostedCanStillPopItsSheet(through way: String) throws {
        let presenter = try #require(path.scope(at: 1))
        let sheets = presenter.sheets
        sheets.push("compose")
        let composer = try #require(sheets.scope(at: 0))
        composer.text = "posted"
        tabs.open(.a, stack: "path", routes: ["posted"])
        switch way {
        case "its stack": sheets.pop()
        case "requestPop": composer.requestPop()
        default: presenter.sheets.pop()
        }
        #expect(texts() == ["", "draft"])
        #expect(path.scope(at: 1)?.sheets.routes == [])
        #expect(try !tabs.snapshot().text.contains(#"\"posted\"""#))
    }

    @Test func theOldScreenWritesNothingOnceItsPathIsBack() throws {
        let draft = try #require(path.scope(at: 1)).state("text", default: "")
        tabs.tap(.a)
        path.routes = ["ann", "reply"]
        draft.value = ""
        #expect(path.texts == ["", "draft"])
    }

    @Test(arguments: ["close", "rename", "transfer", "forget", "reset"])
    func parkedScreensFollowTheirTab(through change: String) {
        tabs.tap(.a)
        tabs.setKinds([.a, .b])
        let other = Rig([.c], visiting: [.c])
        switch change {
        case "close":
            tabs.close(.a)
            tabs.reopen(.a)
        case "rename": tabs.replace(.a, with: .e)
        case "transfer":
            tabs.transfer(.a, to: other.coordinator, at: 0)
            other.coordinator.select(.a)
        case "forget": tabs.forget(.a)
        default: tabs.reset()
        }
        let found = texts(in: change == "transfer" ? other : rig, tab: change == "rename" ? .e : .a)
        #expect(found == ["", ["forget", "reset"].contains(change) ? "" : "draft"])
    }

    @Test func pastTheLimitTheOldestGoesWithADiagnostic() {
        for number in 0...50 {
            tabs.open(.a, stack: "path", routes: ["\(number)"])
            path.scope(at: 0)?.text = "draft \(number)"
        }
        #expect(rig.codes == [.overflow])
        #expect(texts() == ["", ""])
        #expect(texts(at: ["0"]) == ["draft 0"])
    }

    // MARK: SwiftUI's own pop for a second tap

    @Test(arguments: [true, false])
    func aPopThatIsReportedBeforeItsTapCountsAsThatTap(isTap: Bool) {
        let host = ScriptedHost<Letter>()
        tabs.attach(host)
        path.popUndecided()
        #expect(path.routes == [])
        if isTap { tabs.tap(.a) }
        path.undecidedPopWasBack()
        #expect(texts() == ["", isTap ? "draft" : ""])
        #expect(host.reselected == [])
    }
}
