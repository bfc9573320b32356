import TabKit
import TabKitTesting
import Testing

/// Adding, moving, renaming and starting over.
@MainActor
struct EditTests {
    let rig = Rig([.a, .b], visiting: [.b, .a])

    var coordinator: TabCoordinator<Letter> { rig.coordinator }

    @Test func addingSelectsAndBuildsNothing() {
        coordinator.append(.c)
        coordinator.insert(.d, at: 0)
        #expect(rig.host.bar?.kinds == [.d, .a, .b, .c])
        #expect(coordinator.selection == .a)
        #expect(rig.transcript.take() == [])
    }

    @Test func theFirstTabOfAnEmptyListIsSelected() {
        let rig = Rig([])
        rig.coordinator.start()
        rig.coordinator.append(.c)
        #expect(rig.transcript.take() == calls([.built(.c)], .appears(.c)))
    }

    @Test func oneCallbackAddsThreeTabs() {
        coordinator.onEvent = { _, _ in for tab in [Letter.c, .d, .e] { coordinator.append(tab) } }
        rig.child(for: .a)?.context.send("open three")
        #expect(coordinator.kinds == [.a, .b, .c, .d, .e])
    }

    @Test(arguments: [Int.min, -1, 99, Int.max])
    func anIndexIsClamped(index: Int) {
        coordinator.insert(.c, at: index)
        coordinator.move(index < 0 ? .b : .a, to: index)
        #expect(coordinator.kinds == [.b, .c, .a])
        #expect(rig.codes == [])
    }

    @Test func aMovedTabEndsUpAtItsIndexAndNoChildHearsOfIt() {
        coordinator.append(.c)
        coordinator.move(.a, to: 1)
        #expect(rig.host.bar?.kinds == [.b, .a, .c])
        #expect(coordinator.liveKinds == [.b, .a])
        #expect(rig.transcript.take() == [])
    }

    @Test func aSwipesDirectionFollowsTheEditedOrder() {
        coordinator.move(.b, to: 0)
        #expect(coordinator.beginTransition(to: .b).direction == .backward)
    }

    @Test(arguments: ["append", "insert", "move", "close", "reopen", "replace", "transfer"])
    func anUnknownOrDuplicateTabGivesOneDiagnosticAndLosesNothing(edit: String) {
        rig[text: .b] = "kept"
        switch edit {
        case "append": coordinator.append(.a)
        case "insert": coordinator.insert(.b, at: 0)
        case "move": coordinator.move(.e, to: 0)
        case "close": coordinator.close(.e)
        case "reopen": coordinator.reopen(.e)
        case "replace": coordinator.replace(.e, with: .d)
        default: coordinator.transfer(.e, to: Rig([.c], visiting: [.c]).coordinator, at: 0)
        }
        #expect(coordinator.kinds == [.a, .b])
        #expect(rig[text: .b] == "kept")
        #expect(rig.codes == [["append", "insert"].contains(edit) ? .duplicateTab : .unknownTab])
    }

    @Test func aKindThatIsNotEqualToItselfCannotBeAddedOrBeANewName() {
        let rig = TabTestRig<UnequalKindTests.Zoom>([1.0], visiting: [1.0])
        rig.coordinator.append(.init(floatLiteral: .nan))
        rig.coordinator.replace(1.0, with: .init(floatLiteral: .nan))
        #expect(rig.coordinator.kinds == [1.0])
        #expect(rig.codes.count == 2)
    }

    @Test func savingAnUntitledFileKeepsItsPlaceItsSelectionAndItsEdits() {
        let context = rig.child(for: .a)?.context
        rig.child(for: .a)?.onCall = { if $0 == .saved(.a) { context?.text = "last edit" } }
        context?.path.push("outline")
        coordinator.setBadge(.dot, for: .a)
        coordinator.replace(.a, with: .e)
        #expect(
            rig.transcript.take() == calls(.disappears(.a), .evicts(.a), [.built(.e)], .appears(.e))
        )
        #expect(coordinator.kinds == [.e, .b])
        #expect(coordinator.selection == .e)
        #expect(rig[text: .e] == "last edit")
        #expect(rig.path(of: .e)?.routes == ["outline"])
        #expect(rig.host.bar?.badges == [.e: .dot])
    }

    @Test func theParentHearsThatTheSelectedTabHasANewName() {
        let changes = Log<[Letter?]>()
        coordinator.onSelectionChange = { changes.add([$0.from, $0.to]) }
        coordinator.replace(.a, with: .e)
        #expect(changes.items == [[.a, .e]])
    }

    @Test func aHiddenTabIsRenamedWithoutBeingBuiltAndKeepsItsPlaceInTheHistory() {
        rig[text: .b] = "kept"
        coordinator.replace(.b, with: .e)
        #expect(rig.transcript.take() == .evicts(.b))
        coordinator.goBack()
        #expect(rig[text: .e] == "kept")
        coordinator.append(.b)
        coordinator.select(.b)
        #expect(rig[text: .b] == "")
    }

    @Test func aNameThatIsTakenIsRefusedAndNeitherTabLosesAnything() {
        (rig[text: .a], rig[text: .b]) = ("in a", "in b")
        coordinator.replace(.a, with: .b)
        #expect(coordinator.kinds.map { rig[text: $0] } == ["in a", "in b"])
        #expect(rig.transcript.take() == [])
        #expect(rig.codes == [.duplicateTab])
    }

    @Test func replacingATabWithAnEqualOneGivesItTheNewPayload() {
        let rig = TabTestRig([Document(1, "old")], visiting: [Document(1, "old")])
        rig[text: Document(1, "")] = "kept"
        rig.coordinator.replace(Document(1, "old"), with: Document(1, "new"))
        #expect(rig.coordinator.kinds.map(\.title) == ["new"])
        #expect(rig[text: Document(1, "")] == "kept")
        #expect(rig.codes == [])
    }

    @Test func aListedTabStartsOverAloneAndKeepsItsPlaceAndBadge() {
        (rig[text: .a], rig[text: .b]) = ("forgotten", "kept")
        coordinator.setBadge(.dot, for: .a)
        coordinator.forget(.a)
        #expect(
            rig.transcript.take()
                == calls(.disappears(.a), [.released(.a), .built(.a)], .appears(.a)))
        #expect(coordinator.kinds.map { rig[text: $0] } == ["", "kept"])
        #expect(coordinator.badge(for: .a) == .dot)
    }

    @Test(arguments: ["closed", "kept"])
    func forgettingErasesATabThatIsOutOfTheList(tab: String) throws {
        rig[text: .b] = "private"
        if tab == "closed" {
            coordinator.close(.b)
        } else {
            coordinator.setKinds([.a], keepingStateOf: [.b])
        }
        coordinator.forget(.b)
        #expect(coordinator.recentlyClosed == [])
        #expect(try !coordinator.snapshot().text.contains("private"))
    }

    @Test func editsWorkBeforeLaunchAndBuildOnlyTheSelectedTab() {
        let rig = Rig([.a, .b])
        rig.coordinator.append(.c)
        rig.coordinator.close(.a)
        rig.coordinator.replace(.b, with: .d)
        rig.coordinator.start()
        #expect(rig.coordinator.kinds == [.d, .c])
        #expect(rig.transcript.take() == calls([.built(.d)], .appears(.d)))
    }

    @Test func anEditThatAnOldChildGaveDoesNotOutliveAReset() {
        rig.child(for: .a)?.onCall = {
            guard $0 == .released(.a) else { return }
            coordinator.append(.c)
            coordinator.replace(.a, with: .d)
        }
        coordinator.reset()
        #expect(coordinator.kinds == [.a, .b])
    }

    @Test func aWaitingRequestFollowsItsTabThroughAMove() async {
        let signIn = Replies<Bool>()
        rig.setGuard([.b: .waiting(for: signIn)])
        coordinator.select(.b)
        coordinator.insert(.c, at: 1)
        coordinator.move(.b, to: 0)
        await signIn.reply(to: 0, with: .success(true))
        #expect(coordinator.selection == .b)
    }
}
