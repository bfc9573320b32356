import Foundation
import TabKit
import TabKitTesting
import Testing

/// The storage is locked at the launch. It has the person on tab c, with text in every tab.
@MainActor
struct LateReadTests {
    let rig = Rig([.a, .b, .c])
    let storage = MemoryStorage()

    var tabs: TabCoordinator<Letter> { rig.coordinator }

    init() throws {
        let earlier = Rig([.a, .b, .c], visiting: [.a, .b, .c])
        for tab in earlier.coordinator.kinds {
            earlier[text: tab] = "saved \(tab)"
            earlier.child(for: tab)?.context.state("other", default: "").value = "other \(tab)"
            earlier.path(of: tab)?.push("saved")
        }
        try storage.write(earlier.coordinator.snapshot().data())
        storage.change { ($0.failsToRead, $0.failsToWrite) = (true, true) }
        tabs.autosave(to: storage)
        tabs.start()
    }

    func unlock() async {
        storage.change { ($0.failsToRead, $0.failsToWrite) = (false, false) }
        await rig.clock.advance(by: .seconds(4))
    }

    @Test func withNothingDoneItIsAnOrdinaryRestore() async {
        await unlock()
        #expect(tabs.liveKinds == [.c])
        #expect(rig[text: .c] == "saved c")
    }

    @Test func whatThePersonDidStaysAndTheRestIsFilledIn() async {
        tabs.open(.b, stack: "path", routes: ["chat"])
        rig[text: .b] = "typed"
        let (child, other) = (
            rig.child(for: .b), rig.child(for: .b)?.context.state("other", default: "")
        )
        await unlock()
        #expect(tabs.selection == .b)
        #expect(rig.child(for: .b) === child)
        #expect([rig[text: .b], other?.value] == ["typed", "other b"])
        #expect(rig.path(of: .b)?.routes == ["chat"])
        #expect(["typed", "chat", "saved a", "saved c"].allSatisfy(storage.text.contains))
    }

    @Test func anOpenStackThatWasNotTouchedGetsItsScreens() async {
        let path = rig.path(of: .a)
        rig[text: .a] = "typed"
        await unlock()
        #expect(tabs.selection == .a)
        #expect(path?.routes == ["saved"])
    }

    @Test func aChildThatOnlyWritesItsDefaultBackHasWrittenNothing() async {
        rig[text: .a] = ""
        await unlock()
        #expect(tabs.selection == .c)
        #expect(storage.text.contains("saved a"))
    }

    @Test func whatAChildWritesOnlyWhenAskedIsKept() async {
        rig.child(for: .a)?.onCall = { [unowned rig] in
            if $0 == .saved(.a) { rig[text: .a] = "in a field" }
        }
        await unlock()
        #expect(rig[text: .a] == "in a field")
    }

    @Test func aTabThatWasForgottenOrClosedMeanwhileStaysSo() async {
        tabs.restoresKinds = true
        tabs.forget(.a)
        tabs.close(.b)
        await unlock()
        #expect(tabs.kinds.contains(.a) && tabs.recentlyClosed == [.b])
        #expect(!storage.text.contains("saved a") && storage.text.contains("saved b"))
    }

    @Test(arguments: [false, true])
    func anAccountThatLeavesUnreadIsMergedAndStoredLater(returns: Bool) async {
        rig[text: .a] = "typed"
        tabs.autosave(to: MemoryStorage())
        if returns {
            tabs.autosave(to: storage)
            #expect(rig[text: .a] == "typed")
        }
        await unlock()
        #expect(["typed", "other a", "saved c"].allSatisfy(storage.text.contains))
    }

    @Test func aCoordinatorThatIsFreedUnreadKeepsItsPagersSavedPages() async throws {
        let (earlier, locked) = (Tree(visiting: [.b]), MemoryStorage())
        earlier.state(of: .d)?.value = "saved page"
        locked.change { [data = try earlier.coordinator.snapshot().data()] in
            ($0.data, $0.failsToRead) = (data, true)
        }
        var tree: Tree? = Tree(visiting: [.b])
        let clock = tree?.rig.clock
        tree?.coordinator.autosave(to: locked)
        tree?.state(of: .b)?.value = "typed"
        tree = nil
        locked.change { $0.failsToRead = false }
        await clock?.advance(by: .seconds(2))
        #expect(locked.text.contains("saved page") && locked.text.contains("typed"))
    }

    @Test func aRequestThatWaitsForItsGuardGoesOn() async {
        let signIn = Replies<Bool>()
        rig.setGuard([.b: .waiting(for: signIn)])
        tabs.open(.b, with: "link")
        await unlock()
        await signIn.reply(to: 0, with: .success(true))
        #expect(rig.child(for: .b)?.messages == ["link"])
    }
}
