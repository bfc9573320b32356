#if canImport(SwiftUI)
import Foundation
import SwiftUI
import TabKit
import TabKitTesting
import Testing

@testable import TabKitSwiftUI

@MainActor
struct ViewStorageTests {
    @MainActor
    final class Fixture {
        let rig = TabTestRig<Page>(visiting: [.b])
        let storage = ViewStorage(ViewStorage.Connection())
        var data: Data?
        var writes = 0
        var reasons: [TabSnapshotError.Reason?] = []
        var discardsBadData = false

        init(holding text: String?) {
            data = text.map { Data($0.utf8) }
            let binding = Binding<Data?>(
                get: { [weak self] in self?.data },
                set: { [weak self] in
                    self?.data = $0
                    self?.writes += 1
                })
            storage.connect(
                StorageRequest(for: rig.coordinator, data: binding, id: nil) { [weak self] error in
                    self?.reasons.append((error as? TabSnapshotError)?.reason)
                    if self?.discardsBadData == true { self?.data = nil }
                })
        }

        func savedSelection() throws -> Page? {
            try TabSnapshot<Page>(data: #require(data)).selection
        }
    }

    nonisolated static let newer = #"{"format":"TabKit","version":99}"#

    @Test(arguments: [
        ("{\"form", TabSnapshotError.Reason.damaged), ("[1]", .foreign), (newer, .newerFormat),
    ])
    func unreadableDataIsReportedOnceAndKeptOnlyIfItIsNewer(
        text: String, reason: TabSnapshotError.Reason
    ) {
        let app = Fixture(holding: text)

        app.storage.saveNow()
        app.storage.saveNow()

        #expect(app.reasons == [reason])
        #expect((app.data == Data(text.utf8)) == (reason == .newerFormat))
    }

    @Test func savingResumesWhenTheAppDiscardsTheData() throws {
        let app = Fixture(holding: Self.newer)
        app.data = nil

        app.storage.saveNow()

        #expect(try app.savedSelection() == .b)
    }

    @Test func aResetReplacesUnreadableDataOnlyOnce() throws {
        let app = Fixture(holding: Self.newer)

        app.rig.coordinator.reset()
        app.storage.saveNow()
        #expect(try app.savedSelection() == .b)
        app.data = Data(Self.newer.utf8)
        app.storage.saveNow()

        #expect(app.reasons == [.newerFormat, .newerFormat])
        #expect(app.data == Data(Self.newer.utf8))
    }

    @Test(arguments: [false, true])
    func newerDataThatArrivesLaterIsReportedFirst(discards: Bool) {
        let app = Fixture(holding: nil)
        app.discardsBadData = discards
        app.storage.saveNow()
        let own = app.data
        app.data = Data(Self.newer.utf8)

        for _ in 1...2 { app.storage.saveNow() }

        #expect(app.reasons == [.newerFormat])
        #expect(app.data == (discards ? own : Data(Self.newer.utf8)))
    }

    @Test(arguments: [nil, ""])
    func emptyStorageIsNoError(text: String?) throws {
        let app = Fixture(holding: text)

        app.storage.saveNow()

        #expect(app.reasons == [])
        #expect(try app.savedSelection() == .b)
    }

    @Test func anUnchangedSnapshotIsNotWrittenAgain() {
        let app = Fixture(holding: nil)

        app.storage.saveNow()
        app.storage.saveNow()

        #expect(app.writes == 1)
    }

    @Test func aBurstOfChangesIsSavedOnce() async {
        let app = Fixture(holding: nil)

        for page in [Page.a, .b, .c] { app.rig.coordinator.select(page) }
        await app.rig.clock.advance(by: .seconds(2))

        #expect(app.writes == 1)
    }
}
#endif
