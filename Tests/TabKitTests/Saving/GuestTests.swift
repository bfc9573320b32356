import TabKit
import TabKitTesting
import Testing

/// A guest who has written a review signs in, and tabs that are one person's own.
@MainActor
struct GuestTests {
    let guest = MemoryStorage()
    let ann = MemoryStorage()
    let rig = TabTestRig<Page>([0, 1, 2], visiting: [0])
    var tabs: TabCoordinator<Page> { rig.coordinator }

    init() {
        tabs.autosave(to: ann)
        tabs.select(2)
        rig[text: 2] = "ann's note"
        tabs.autosave(to: guest)
        tabs.select(1)
        rig.path(of: 1)?.push("mug")
        rig.path(of: 1)?.scope(at: 0)?.text = "review"
    }

    @Test(arguments: [false, true])
    func theirWritingRoutesAndTabsFollowThemButNoKeptValue(restoresKinds: Bool) async {
        tabs.restoresKinds = restoresKinds
        _ = rig.child(for: 1)?.context.loader(keeping: "prices") { "guest prices" }
        tabs.append(7)
        await rig.clock.advance(by: .seconds(2))

        tabs.autosave(to: ann, carryingOver: true)
        #expect(tabs.kinds == [0, 1, 2, 7] && tabs.selection == 1)
        #expect(rig.path(of: 1)?.texts == ["review"])
        #expect(tabs.value("text", of: String.self, in: 2) == "ann's note")
        await rig.clock.settle()
        #expect(ann.text.contains("review") && !ann.text.contains("guest prices"))
        #expect(!guest.text.contains("review") && rig.codes == [])
    }

    @Test(arguments: [false, true])
    func theGuestsFileIsErasedOnlyOnceTheAccountsHasTheReview(signsOutMeanwhile: Bool) async {
        ann.change { $0.failsToWrite = true }
        tabs.autosave(to: ann, carryingOver: true)
        await rig.clock.advance(by: .seconds(10))
        #expect(guest.text.contains("review"))
        if signsOutMeanwhile {
            tabs.autosave(to: guest)
            tabs.select(1)
            #expect(rig.path(of: 1)?.routes == [], "The next guest sees nothing of it.")
            rig[text: 1] = "next guest"
        }
        ann.change { $0.failsToWrite = false }
        await rig.clock.advance(by: .seconds(4))
        #expect([guest, ann].map { $0.text.contains("review") } == [false, true])
        #expect(guest.text.contains("next guest") == signsOutMeanwhile)
    }

    @Test func theGateCarriesThemOnToTheTabThatTheyAskedFor() async {
        tabs.selectionGuard = { [unowned tabs, ann] request in
            guard request.to == 0, request.source == .code else { return .allow }
            return .wait {
                tabs.autosave(to: ann, carryingOver: true)
                return .allow
            }
        }
        #expect(await tabs.request(0) == .selected)
        tabs.select(1)
        #expect(rig.path(of: 1)?.texts == ["review"])
    }

    @Test func aBadgeThatIsSetInWhileEmptyBelongsToTheNewAccount() {
        tabs.setBadge(.dot, for: 0)
        tabs.autosave(to: ann, carryingOver: true) { tabs.setBadge(.count(2), for: 1) }
        #expect([0, 1].map { tabs.badge(for: $0) } == [nil, .count(2)])
    }

    @Test func nothingIsErasedAtAFirstAutosaveOrWithTheStorageInUse() async {
        let next = TabTestRig<Page>([0, 1, 2], visiting: [0])
        tabs.autosave(to: guest, carryingOver: true).saveNow()
        next.coordinator.autosave(to: guest, carryingOver: true).saveNow()
        await next.clock.advance(by: .seconds(4))
        #expect(guest.text.contains("review") && next.path(of: 1)?.texts == ["review"])
    }

    @Test func aTabThatTheAppNeverListedLeavesWithItsAccount() async {
        tabs.append(7)
        tabs.select(7)
        rig[text: 7] = "private"
        tabs.policy.pinned = [1]
        tabs.replace(1, with: 8)
        tabs.autosave(to: ann).saveNow()
        #expect(tabs.kinds == [0, 1, 2] && tabs.policy.pinned == [1])
        #expect(!ann.text.contains(":7") && !ann.text.contains(":8"))

        tabs.autosave(to: guest)
        tabs.append(7)
        #expect(tabs.value("text", of: String.self, in: 7) == "private")
    }

    @Test func aTabFromSetKindsOrOfACaseIterableKindStays() {
        let letters = Rig([.a], visiting: [.a])
        letters.coordinator.append(.b)
        letters.coordinator.reset()
        tabs.setKinds([0, 9])
        tabs.reset()
        #expect(letters.coordinator.kinds == [.a, .b] && tabs.kinds == [0, 9])
    }

    @Test func hidingATabThatHasNotBeenBuiltSinceTheRestoreErasesNothing() {
        let next = TabTestRig<Page>([0, 1, 2])
        tabs.autosave(to: guest).stop()
        next.coordinator.autosave(to: guest)
        next.coordinator.setKinds([0, 2])
        next.coordinator.start()
        next.coordinator.setKinds([0, 1, 2])
        next.coordinator.select(1)
        #expect(next.path(of: 1)?.texts == ["review"])
    }
}
