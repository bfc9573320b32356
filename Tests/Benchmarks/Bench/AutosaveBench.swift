import Foundation
import TabKit
import TabKitTesting

/// What saving and launching cost the main thread, with ten tabs that each hold 600 KB.
@MainActor
enum AutosaveBench {
    private struct Row: Codable {
        let id: Int
        let title: String
        let isRead: Bool
    }

    /// The file's keys, as an app's own type would decode them.
    private struct File: Decodable {
        struct Tab: Decodable {
            let kind: String
            let listed: Bool
            let state: [String: String]?
        }

        let tabs: [Tab]
        let selection: Int
        let history: [Int]
    }

    /// Reads the file, and never writes it.
    private struct ReadOnly: TabStorage {
        let file: TabFileStorage

        func read() throws -> Data? { try file.read() }
        func write(_ data: Data) {}
    }

    private static let rounds: Int = 21

    static func run() async {
        let folder = URL.temporaryDirectory.appending(path: "tabs-bench-\(UUID())")
        defer { try? FileManager.default.removeItem(at: folder) }
        let rows = (0..<7_000).map {
            Row(id: $0, title: "The title of row \($0), as long as a line of a list", isRead: false)
        }
        let text = String(
            repeating: "A line of a long document, with \"quotes\" in it.\n", count: 11_800)
        printTable(
            "The main thread's time with ten tabs of 600 KB: the median of \(rounds) runs",
            [["Job", "ms", "Foundation, ms", "Ratio"]]
                + (await table("7,000 rows", of: rows, in: folder))
                + (await table("one text", of: text, in: folder)))
    }

    private static func table<Value: Codable>(_ name: String, of value: Value, in folder: URL) async
        -> [[String]]
    {
        let (file, clock) = (folder.appending(path: name), ManualClock())
        var states: (large: TabState<Value?>, typed: TabState<String>)?
        let tabs = startedTabs(10, clock: clock) { context in
            states = (context.state("large", default: nil), context.state("typed", default: ""))
            states?.large.value = value
        }
        let autosave = tabs.autosave(to: file)
        visitAll(tabs)
        autosave.saveNow()

        func save(round: Int, changingLarge: Bool) async -> Double {
            let start = threadSeconds
            states?.typed.value = "round \(round) \(changingLarge)"
            if changingLarge { states?.large.value = value }
            clock.jump(by: .seconds(2))
            // `advance` would keep this thread busy while it waits for the write.
            try? await Task.sleep(for: .milliseconds(500))
            let time = threadSeconds - start
            await clock.settle()
            let isStored =
                (try? Data(contentsOf: file))?.range(
                    of: Data("round \(round) \(changingLarge)".utf8)) != nil
            return isStored ? time : .nan
        }

        // Like a save, it follows a pause, and keeps its result until the next.
        var encoded: Data?
        func encode() async -> Double {
            let start = threadSeconds
            let encoding = Task { encoded = try? JSONEncoder().encode(value) }
            try? await Task.sleep(for: .milliseconds(500))
            await encoding.value
            return encoded == nil ? .nan : threadSeconds - start
        }

        var times: [[Double]] = []
        for round in 0..<rounds {
            times.append([
                await save(round: round, changingLarge: true),
                await save(round: round, changingLarge: false), await encode(),
            ])
        }
        // Apart from the saves, whose first allocation would pay for all that a launch has freed.
        for round in 0..<rounds {
            times[round] += [
                launch(from: file, as: Value.self, opensLarge: false),
                launch(from: file, as: Value.self, opensLarge: true),
                seconds { _ = try? JSONDecoder().decode(File.self, from: Data(contentsOf: file)) },
            ]
        }
        autosave.stop()
        let ms = withExtendedLifetime(tabs) {
            (0..<6).map { index in times.map { $0[index] }.median * 1e3 }
        }
        return [
            ("Saving the changed value, beside encoding it", 0, 2),
            ("Typing beside it, beside encoding it", 1, 2),
            ("A launch, beside decoding the file", 3, 5),
            ("The same, with the first child's value decoded", 4, 5),
        ].map { job, ours, baseline in
            [
                "\(job): \(name)", fixed(ms[ours], 2), fixed(ms[baseline], 2),
                fixed(ms[ours] / ms[baseline], 2),
            ]
        }
    }

    private static func launch<Value: Codable>(
        from file: URL, as type: Value.Type, opensLarge: Bool
    ) -> Double {
        var isRestored = false
        let tabs = TabCoordinator((0..<10).map(Screen.init), clock: ManualClock()) { context in
            isRestored = context.state("typed", default: "").value.hasPrefix("round")
            if opensLarge, context.state("large", default: Value?.none).value == nil {
                isRestored = false
            }
            return CountingChild(context.kind)
        }
        var autosave: TabAutosave?
        let time = seconds {
            autosave = tabs.autosave(to: ReadOnly(file: TabFileStorage(file)))
            tabs.start()
        }
        autosave?.stop()
        return isRestored ? time : .nan
    }
}
