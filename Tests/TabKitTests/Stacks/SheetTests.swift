import TabKit
import TabKitTesting
import Testing

/// Tab a shows two sheets, one on the other.
@MainActor
struct SheetTests {
    let rig = Rig(visiting: [.a])

    init() throws {
        try sheets(in: rig).routes = ["compose", "photos"]
    }

    func sheets(in rig: Rig) throws -> TabStack<String> {
        try #require(rig.child(for: .a)).context.stack("sheets", of: String.self)
    }

    func host(in rig: Rig) throws -> MockStackHost<String, String> {
        MockStackHost(sheets: try sheets(in: rig)) { route, scope in route + scope.text }
    }

    @Test(arguments: ["eviction", "relaunch"])
    func theyComeBackWithTheirDrafts(after loss: String) throws {
        try sheets(in: rig).scope(at: 0)?.text = ": half written"
        let next = loss == "eviction" ? rig : Rig(visiting: [.a])
        if next === rig {
            rig.coordinator.rebuild(.a)
        } else {
            next.coordinator.restore(try rig.coordinator.snapshot().relaunched())
        }
        #expect(try host(in: next).screens == ["compose: half written", "photos"])
    }

    @Test func aQuestionThatWentDownWithItsSheetIsAskedAfresh() async throws {
        let (host, asked) = (try host(in: rig), Log<Bool>())
        let photos = try #require(try sheets(in: rig).scope(at: 1))
        photos.popGuard = { [clock = rig.clock] _ in
            asked.add(true)
            if asked.items.count == 1 { try? await clock.sleep(for: .seconds(3600)) }
            return true
        }
        for tabs in [[], [Letter.b, .a]] {
            for tab in tabs { rig.coordinator.select(tab) }
            photos.requestPop()
            await rig.clock.settle()
        }
        #expect(asked.items.count == 2)
        #expect(host.screens == ["compose"])
    }

    @Test func aSecondTapPopsTheScreensAndLeavesThemAlone() throws {
        let host = try host(in: rig)
        rig.path(of: .a)?.push("pushed")
        rig.coordinator.tap(.a)
        #expect(host.screens == ["compose", "photos"])
        #expect(rig.path(of: .a)?.routes == [])
    }

    @Test func theyGoDownWithTheirTabButNotWithItsContainer() throws {
        let host = try host(in: rig)
        rig.coordinator.containerAppearanceDidChange(.didDisappear)
        var counts = [host.screens.count]
        for tab in [Letter.b, .a] {
            rig.coordinator.select(tab)
            counts.append(host.screens.count)
        }
        #expect(counts == [2, 0, 2])
    }

    @Test func aPagesSheetsGoDownWithTheOuterTab() throws {
        let tree = Tree(visiting: [.b])
        let stack = try #require(tree.child(.d)).context.stack("sheets", of: String.self)
        let (host, heard) = (MockStackHost(sheets: stack) { route, _ in route }, Log<Bool>())
        stack.push("compose")
        tree.coordinator.containerAppearanceDidChange(.didDisappear)
        stack.addObserver { heard.add(stack.presentsSheets) }
        for tab in [Letter.a, .b] { tree.coordinator.select(tab) }
        #expect(heard.items == [false, true])
        #expect(host.screens == ["compose"])
    }

    @Test func aSheetThatCoversItsTabStillCountsAsShown() throws {
        let (stack, log) = (try sheets(in: rig), Log<String>())
        stack.treatAsSheets()
        stack.scope(at: 1)?.add(ScreenWatcher("photos", log: log))
        stack.setCoversTab(true)
        rig.coordinator.containerAppearanceDidChange(.didDisappear)
        #expect(log.take() == ["photos willAppear", "photos didAppear"])
        rig.coordinator.select(.b)
        #expect(log.take() == ["photos willDisappear", "photos didDisappear"])
    }

    @Test(arguments: ["nothing", "a guard", "a draft"], ["message", "routes"])
    func aLinkPopsThemDownToOneThatHasSomethingToLose(composerHas: String, link: String) throws {
        let (host, composer) = (try host(in: rig), try sheets(in: rig).scope(at: 0))
        if composerHas == "a guard" { composer?.popGuard = { _ in true } }
        if composerHas == "a draft" { composer?.text = "draft" }
        if link == "message" {
            rig.coordinator.open(.a, with: "link")
        } else {
            rig.coordinator.open(.a) { $0.path.push("room") }
        }
        #expect(host.screens == (composerHas == "nothing" ? [] : ["compose"]))
    }

    @Test(arguments: [false, true])
    func soDoesALinkThatComesBeforeTheirViewIsDrawn(hasDraft: Bool) throws {
        if hasDraft { try sheets(in: rig).scope(at: 0)?.text = "!" }
        let next = Rig()
        next.coordinator.restore(try rig.coordinator.snapshot().relaunched())
        next.coordinator.open(.a, with: "link")
        next.coordinator.start()
        #expect(try host(in: next).screens == (hasDraft ? ["compose!"] : []))
    }

    @Test func aSheetThatTheLinkItselfOpensStays() throws {
        let host = try host(in: rig)
        rig.coordinator.open(.a, stack: "sheets", routes: ["invite"])
        #expect(host.screens == ["invite"])
    }
}
