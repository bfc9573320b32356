import TabKit
import TabKitTesting
import Testing

/// State whose value is, or holds, an object that changes with no assignment.
@MainActor
struct ObjectStateTests {
    final class Note: Codable {
        var text = ""
    }

    struct Form: Codable {
        var notes: [String: [Note?]] = ["key": [Note()]]
    }

    let rig = Rig(visiting: [.a])

    @Test func aDefaultThatIsChangedInPlaceIsSaved() throws {
        rig.child(for: .a)?.context.state("note", default: Note()).value.text = "typed"
        #expect(try rig.coordinator.snapshot().text.contains("typed"))
    }

    @Test(arguments: [false, true])
    func anObjectInsideAValueIsSavedAsItIsNow(isRebuilt: Bool) throws {
        rig.child(for: .a)?.context.state("form", default: Form?.none).value = Form()
        _ = rig.coordinator.snapshot()
        if isRebuilt { rig.coordinator.rebuild(.a) }
        let form = rig.child(for: .a)?.context.state("form", default: Form?.none)
        form?.value?.notes["key"]?[0]?.text = "typed"
        #expect(try rig.coordinator.snapshot().text.contains("typed"))
    }

    @Test func anObjectInsideADefaultIsSavedInTheBackgroundAndAnUntouchedOneIsNot() {
        let storage = MemoryStorage()
        rig.coordinator.autosave(to: storage)
        let form = rig.child(for: .a)?.context.state(
            "form", default: Form(notes: ["key": [nil, Note()]]))
        _ = rig.child(for: .a)?.context.state("untouched", default: Note())
        form?.value.notes["key"]?[1]?.text = "typed"
        rig.coordinator.isInBackground = true
        #expect(storage.text.contains("typed") && !storage.text.contains("untouched"))
    }

    @Test func aTimedSaveFindsAnObjectThatWasChangedInPlace() async {
        let storage = MemoryStorage()
        rig.coordinator.autosave(to: storage).saveNow()
        rig.child(for: .a)?.context.state("note", default: Note()).value.text = "typed"
        rig[text: .a] = "beside it"
        await rig.clock.advance(by: .seconds(2))
        #expect(storage.text.contains("typed"))
    }

    @Test func evictionKeepsTheVeryObjectSubclassAndAll() {
        class Base: Codable {}
        final class Derived: Base {}
        let object = Derived()
        rig.child(for: .a)?.context.state("object", default: Base()).value = object
        rig.coordinator.rebuild(.a)
        #expect(rig.child(for: .a)?.context.state("object", default: Base()).value === object)
    }
}
