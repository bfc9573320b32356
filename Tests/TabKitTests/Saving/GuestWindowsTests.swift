import TabKit
import TabKitTesting
import Testing

/// A guest signs in whose drafts are not all in one window's memory.
@MainActor
struct GuestWindowsTests {
    let guest = MemoryStorage()
    let ann = MemoryStorage()

    func window(on storage: MemoryStorage, shown: Bool = true) -> Tree {
        let window = Tree()
        window.coordinator.autosave(to: storage)
        if shown { window.coordinator.start() }
        return window
    }

    /// Writes in a tab, on a pushed screen, on a pager's page and in the root scope.
    func write(_ text: String, in window: Tree) {
        window.coordinator.select(.b)
        window.state(of: .d)?.value = text
        window.coordinator.select(.a)
        window.rig[text: .a] = text
        window.rig.path(of: .a)?.routes = ["mug"]
        window.rig.path(of: .a)?.scope(at: 0)?.text = text
        window.coordinator.rootScope.text = text
    }

    func texts(in window: Tree) -> [String?] {
        window.coordinator.select(.b)
        let page = window.text(of: .d)
        window.coordinator.select(.a)
        let screen = window.rig.path(of: .a)?.scope(at: 0)?.text
        return [window.rig[text: .a], screen, page, window.coordinator.rootScope.text]
    }

    func everywhere(_ text: String) -> [String?] { [text, text, text, text] }

    func save(_ windows: Tree...) async {
        for window in windows { await window.rig.clock.advance(by: .seconds(4)) }
    }

    @Test(arguments: ["shown", "in the background", "never shown"], [true, false])
    func anIdleWindowNeverCarriesAnOlderDraftOverANewerOne(idleIs: String, movesFirst: Bool) async {
        let busy = window(on: guest)
        write("older", in: busy)
        await save(busy)
        let idle = window(on: guest, shown: idleIs != "never shown")
        idle.coordinator.isInBackground = idleIs == "in the background"
        write("newer", in: busy)

        for window in movesFirst ? [idle, busy] : [busy, idle] {
            window.coordinator.autosave(to: ann, carryingOver: true)
        }
        await save(busy, idle)
        idle.coordinator.start()

        for window in [busy, idle, window(on: ann)] {
            #expect(texts(in: window) == everywhere("newer"))
        }
        #expect(!guest.text.contains("older") && !guest.text.contains("newer"))
    }

    @Test func aWindowThatSignsInLaterBringsOnlyWhatItHasWrittenSince() async {
        let first = window(on: guest)
        write("guest", in: first)
        await save(first)
        let second = window(on: guest)
        first.coordinator.autosave(to: ann, carryingOver: true)
        write("edited by Ann", in: first)
        second.coordinator.select(.c)
        second.rig[text: .c] = "written since"
        await save(first, second)

        second.coordinator.autosave(to: ann, carryingOver: true)
        await save(second)

        let next = window(on: ann)
        #expect(texts(in: next) == everywhere("edited by Ann"))
        #expect(next.coordinator.value("text", of: String.self, in: .c) == "written since")
    }

    @Test func aWindowThatSignsInLaterBringsWhatAClosedWindowHasWrittenSince() async {
        let first = window(on: guest)
        write("oldest", in: first)
        await save(first)
        var third: Tree? = window(on: guest)
        write("older", in: first)
        await save(first)
        let second = window(on: guest)
        write("newer", in: first)
        first.coordinator.autosave(to: ann, carryingOver: true)
        await save(first, second)
        third?.coordinator.select(.c)
        third?.rig[text: .c] = "written since"
        third = nil

        second.coordinator.autosave(to: ann, carryingOver: true)
        await save(second)

        let next = window(on: ann)
        #expect(texts(in: next) == everywhere("newer"))
        #expect(next.coordinator.value("text", of: String.self, in: .c) == "written since")
    }

    @Test func theDraftsOfAClosedWindowAreCarriedOverAndThePersonStaysOnTheirScreen() async {
        let open = window(on: guest)
        open.rig.path(of: .a)?.push("teapot")
        open.rig.path(of: .a)?.scope(at: 0)?.text = "on screen"
        await save(open)
        write("closed", in: window(on: guest))

        open.coordinator.autosave(to: ann, carryingOver: true)

        #expect(open.rig.path(of: .a)?.routes == ["teapot"])
        #expect(open.rig.path(of: .a)?.texts == ["on screen"])
        open.rig.path(of: .a)?.routes = ["mug"]
        #expect(texts(in: open) == everywhere("closed"))
    }

    /// SwiftUI may evaluate the initial value of a `@State` again, and keep the spare coordinator.
    @Test func aSpareCoordinatorDoesNotPutTheDraftsBackInTheGuestsFile() async {
        let shown = window(on: guest)
        write("review", in: shown)
        await save(shown)
        let spare = window(on: guest, shown: false)

        shown.coordinator.autosave(to: ann, carryingOver: true)
        await save(shown, spare)

        #expect([guest, ann].map { $0.text.contains("review") } == [false, true])
    }

    @Test func aPagerThatTheGuestHasNotOpenedSinceTheLaunchKeepsTheAccountsDraftsToo() async {
        for (storage, page, text) in [(ann, Letter.e, "Ann's"), (guest, .d, "the guest's")] {
            let earlier = window(on: storage)
            earlier.coordinator.select(.b)
            earlier.pager?.select(page)
            earlier.state(of: page)?.value = text
            earlier.coordinator.select(.a)
            await save(earlier)
        }
        let launched = window(on: guest)

        launched.coordinator.autosave(to: ann, carryingOver: true)

        launched.coordinator.select(.b)
        let texts = [Letter.d, .e].map { launched.pager?.value("text", of: String.self, in: $0) }
        #expect(texts == ["the guest's", "Ann's"])
    }
}
