import Foundation

/// The terminal in raw mode, on its alternate screen.
@MainActor
final class Terminal {
    private var original: termios = termios()
    private let usesColor: Bool
    private var animation: Task<Void, Never>?

    /// Nil unless both input and output are a terminal that can place its cursor.
    init?() {
        let environment = ProcessInfo.processInfo.environment
        usesColor = environment["NO_COLOR", default: ""].isEmpty
        guard Console.isOutputTerminal, environment["TERM"] != "dumb",
            tcgetattr(STDIN_FILENO, &original) == 0
        else { return nil }
    }

    /// Passes keys to `app` and draws it, until it ends or the terminal goes away.
    func run(_ app: FullScreenApp) async -> Int32 {
        var raw = original
        cfmakeraw(&raw)
        tcsetattr(STDIN_FILENO, TCSANOW, &raw)
        // The alternate screen, with no cursor and no wrapping.
        Console.write("\u{1B}[?1049h\u{1B}[?25l\u{1B}[?7l")
        Signals.handle(SIGWINCH) { self.draw(app) }
        draw(app)

        var decoder = KeyDecoder()
        while let bytes = await Console.read() {
            for key in decoder.keys(in: bytes) {
                if key == .interrupt { return 128 + SIGINT }
                await app.press(key)
                if app.hasEnded { return 0 }
            }
            draw(app)
        }
        return 128 + SIGHUP
    }

    func restore() {
        Console.write("\u{1B}[?7h\u{1B}[?25h\u{1B}[?1049l")
        tcsetattr(STDIN_FILENO, TCSANOW, &original)
    }

    private func draw(_ app: FullScreenApp) {
        var size = winsize()
        _ = ioctl(STDOUT_FILENO, UInt(TIOCGWINSZ), &size)
        let layout = Layout(
            app: app, width: size.ws_col > 0 ? Int(size.ws_col) : 80,
            height: size.ws_row > 0 ? Int(size.ws_row) : 24)
        // Each pane is placed by column, so text whose width the terminal counts differently
        // can't push its neighbour along.
        let rows = layout.rows.enumerated().flatMap { index, row in
            row.map { "\u{1B}[\(index + 1);\($0.column + 1)H\u{1B}[K" + styled($0.line) }
        }
        // Terminals that know this pair show the frame all at once.
        Console.write("\u{1B}[?2026h" + rows.joined() + "\u{1B}[?2026l")
        if app.session.isLoading { animate(app) }
    }

    private func animate(_ app: FullScreenApp) {
        guard animation == nil else { return }
        animation = Task {
            try? await Task.sleep(for: .milliseconds(100))
            animation = nil
            app.tick += 1
            draw(app)
        }
    }

    private func styled(_ line: Line) -> String {
        guard usesColor else { return line.text }
        return line.spans.map {
            $0.style == .plain ? $0.text : "\u{1B}[\($0.style.rawValue)m\($0.text)\u{1B}[0m"
        }.joined()
    }
}
