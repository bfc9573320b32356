import Foundation
import TabKit
import TabKitTesting
import Testing

/// Files with long names, files that are too large, and files that two processes share.
@MainActor
struct FileLimitTests {
    let folder: TemporaryFolder
    let rig = Rig(visiting: [.a])

    init() throws { folder = try TemporaryFolder() }

    @Test(arguments: [String(repeating: "n", count: 255), String(repeating: "☕", count: 80)])
    func aFileWithALongNameIsSaved(name: String) throws {
        rig[text: .a] = "typed"
        rig.coordinator.autosave(to: folder.url.appending(path: name)).saveNow()
        #expect(try folder.files().values.map { $0.contains("typed") } == [true])
    }

    @Test func aFileOverTheLimitIsRefusedUnreadAndLeftAlone() throws {
        let file = folder.url.appending(path: "tabs.json")
        try Data().write(to: file)
        try FileHandle(forWritingTo: file).truncate(atOffset: 1 << 30)
        let autosave = rig.coordinator.autosave(to: file)
        autosave.saveNow()
        #expect((autosave.error as? TabSnapshotError)?.reason == .tooLarge)
        #expect(
            rig.diagnostics.map(\.description) == [
                "TabKit: autosave: Can't use the snapshot: it is over 256 MiB. It is left alone, and nothing is saved over it."
            ])
        #expect(
            try FileManager.default.attributesOfItem(atPath: file.path)[.size] as? Int == 1 << 30)
    }

    @Test func tooManyTabsAreRefusedBeforeAnyIsDecoded() {
        let tabs = Array(repeating: "0", count: 100_001).joined(separator: ",")
        let storage = MemoryStorage(
            Data(#"{"format":"TabKit","version":2,"history":[],"tabs":[\#(tabs)]}"#.utf8))
        let autosave = rig.coordinator.autosave(to: storage)
        autosave.saveNow()
        #expect((autosave.error as? TabSnapshotError)?.reason == .tooLarge)
        #expect(rig.codes == [.storageFailed])
        #expect(storage.contents.writeCount == 0)
    }

    @Test func aReadRemovesOnlyTheTemporaryFilesOfProcessesThatHaveGone() throws {
        let running = ".tabs.json.saving-\(ProcessInfo.processInfo.processIdentifier)_A"
        for name in [running, ".tabs.json.saving-\(Int32.max)_B", ".tabs.json.saving-\(UUID())"] {
            try Data().write(to: folder.url.appending(path: name))
        }
        _ = try TabFileStorage(folder.url.appending(path: "tabs.json")).read()
        #expect(try Array(folder.files().keys) == [running])
    }
}
