/// Runs one command per line, and prints what the coordinator did and the screen after it.
@MainActor
final class LineMode {
    private(set) var session: Session
    /// Whether a person is typing, who needs a prompt and no echo.
    private let isTyped: Bool
    private var hasEnded: Bool = false
    private(set) var status: Int32 = 0

    init(session: Session, isTyped: Bool) {
        self.session = session
        self.isTyped = isTyped
    }

    func run(_ input: LineReader) async -> Int32 {
        if isTyped { await write([Line("Type help for the commands, and quit to leave.")]) }
        await showScreen()
        while !hasEnded {
            if isTyped { Console.write("> ") }
            guard let entry = await input.next() else {
                if isTyped { Console.write("\n") }
                break
            }
            do {
                try await run(entry.text())
            } catch {
                fail("line \(entry.number): \(error)")
            }
        }
        return status
    }

    func run(_ line: String) async throws(Problem) {
        guard let text = try CommandText(line) else { return }
        let command = try text.command(among: session.shop.tabs.kinds)
        let remark = try await session.perform(command)
        if !isTyped { await write([Line(), Line("> \(text)")]) }
        switch command {
        case .status: await write(Inspection(session: session).status.map { Line($0) })
        case .help: await write(Verb.manual.map { Line("  \($0)") })
        case .quit: hasEnded = true
        default: await showScreen(remark: remark)
        }
    }

    /// Starts a new shop from what this one would save, as quitting and starting again would.
    func relaunch(keeping count: Int) async {
        session.shop.autosave?.saveNow()
        session = Session(keeping: count, resuming: session.shop.store.accounts, file: nil)
        await showScreen()
    }

    func showScreen(remark: String? = nil) async {
        // Only settled screens are printed, so the output never depends on timing.
        await session.waitForLoads()
        let view = ShopView(session: session)
        let notes = session.log.takeEntries().map(\.text) + [remark].compactMap { $0 }
        await write(
            notes.map { Line("  * \($0)") }
                + ([view.bar()] + view.content()).map { Line("  | ") + $0 })
        for diagnostic in session.log.takeDiagnostics() { Console.complain("\(diagnostic)") }
    }

    func write(_ lines: [Line]) async {
        guard !hasEnded, await !Console.write(lines) else { return }
        hasEnded = true
        fail("stopped, because standard output is closed or full.")
    }

    func fail(_ message: String) {
        Console.complain(message)
        status = 1
    }
}
