#if os(macOS) || os(Linux)
import Foundation
import Testing

/// Kills the real sample at seeded moments. `TABKIT_KILLS=200` makes it the long run.
///
/// Another process can't be given a manual clock, so these tests take real time.
@Suite(.serialized) struct KillTests {
    let count = ProcessInfo.processInfo.environment["TABKIT_KILLS"].flatMap { Int($0) } ?? 4

    @Test func aKillDuringAWriteLeavesAWholeFile() async throws {
        for fraction in moments { try await killWhileWriting(after: .milliseconds(50) * fraction) }
    }

    @Test(.enabled(if: PseudoTerminal.isAvailable))
    func aKillDuringSteadyTypingLosesAtMostTwoSeconds() async throws {
        for start in stride(from: 0, to: count, by: 4) {
            try await withThrowingTaskGroup(of: Void.self) { group in
                for fraction in moments.dropFirst(start).prefix(4) {
                    group.addTask { try await killWhileTyping(after: .seconds(2 + 2 * fraction)) }
                }
                try await group.waitForAll()
            }
        }
    }

    /// Numbers from 0 to 1, the same on every run.
    private var moments: [Double] {
        sequence(first: UInt32(17)) { $0 &* 1_664_525 &+ 1_013_904_223 }
            .dropFirst().prefix(count).map { Double($0) / Double(UInt32.max) }
    }

    private func killWhileWriting(after delay: Duration) async throws {
        let sandbox = try Sandbox()
        let start = try Sandbox.fixture("state-v2.json")
        try sandbox.write(start, to: "s")
        try sandbox.write(start, to: "whole")
        // Each of these writes the file, so the sample does little else.
        let round = "switch Ada\nswitch Bob\nswitch Eve\nsign-out\n"
        try sandbox.write(String(repeating: round, count: 25_000), to: "script")
        let process = sandbox.process(["--state=s"])
        process.standardInput = try FileHandle(
            forReadingFrom: sandbox.folder.appending(path: "script"))
        process.standardOutput = FileHandle.nullDevice
        let ending = try process.start()
        while process.isRunning, try sandbox.read("s") == start {
            try await Task.sleep(for: .milliseconds(2))
        }

        try await Task.sleep(for: delay)
        kill(process.processIdentifier, SIGKILL)

        #expect(await ending.first { _ in true } == SIGKILL)
        // One more round puts the accounts in the same order, wherever the kill came.
        #expect(try await sandbox.run(round, "--state=s").status == 0)
        _ = try await sandbox.run(round, "--state=whole")
        #expect(try sandbox.read("s") == sandbox.read("whole"))
        let names = try FileManager.default.contentsOfDirectory(atPath: sandbox.folder.path)
        #expect(names.sorted() == ["err", "in", "out", "s", "script", "whole"])
    }

    private func killWhileTyping(after delay: Duration) async throws {
        let sandbox = try Sandbox()
        let terminal = try PseudoTerminal(in: sandbox, ["--plain", "--state=s"])
        var shown: [ContinuousClock.Instant] = []
        repeat {
            terminal.type("search \(shown.count)\n")
            try await terminal.read(through: "Query: \(shown.count)\r")
            shown.append(.now)
            try await Task.sleep(for: .milliseconds(20))
        } while shown[0].duration(to: .now) < delay

        let end = ContinuousClock.now
        terminal.send(SIGKILL)

        #expect(await terminal.exitStatus() == SIGKILL)
        let run = try await sandbox.run("quit", "--state=s")
        #expect(run.errors == "")
        let stored = run.output.firstMatch(of: /Query: (\d+)/).flatMap { Int($0.1) } ?? -1
        let oldestLost = shown.dropFirst(stored + 1).first ?? end
        #expect(oldestLost.duration(to: end) <= .seconds(2))
    }
}
#endif
