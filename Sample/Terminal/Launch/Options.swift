/// The command-line flags.
struct Options: Equatable {
    var keep: Int = 2
    var statePath: String?
    var isPlain: Bool = false
    var wantsHelp: Bool = false

    static var manual: [String] {
        """
        Usage: tabs-sample [--keep N] [--state FILE] [--plain]

        A small shop that shows TabKit building, evicting and restoring its tabs.
        In a terminal it fills the screen. Otherwise it reads one command per line,
        and with no input it plays a tour.

        Flags:
          --keep N         Keep at most N tabs alive (default 2)
          --state FILE     Resume from FILE, and save each change to it
          --plain          Read commands line by line, even in a terminal
          -h, --help       Show this help

        Commands:
        """.split(separator: "\n", omittingEmptySubsequences: false).map(String.init)
            + Verb.manual.map { "  \($0)" } + [
                "", "On the full screen, ? lists the keys and : takes any command.", "",
                "Exit codes:",
                "  0                All went well. A tab that the guard refuses is no error",
                "  1                A line was bad and was skipped, or saving or printing failed",
                "  2                Nothing ran: a flag is bad, or the state file can't be used",
                "  128 + signal     Ctrl-C, SIGTERM or a hang-up ended the run",
            ]
    }

    init(_ arguments: [String]) throws(Problem) {
        var rest = arguments[...]
        while let argument = rest.popFirst() {
            let parts = argument.split(
                separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
            func value() -> String {
                if parts.count == 2 { return String(parts[1]) }
                return rest.first?.hasPrefix("--") == true ? "" : rest.popFirst() ?? ""
            }
            switch parts[0].lowercased() {
            case "--keep":
                let text = value()
                guard let count = Int(text), count >= 1 else {
                    let given = text.isEmpty ? "" : ", not \(text.quoted)"
                    throw Problem("--keep needs a whole number of 1 or more\(given).")
                }
                keep = count
            case "--state":
                statePath = value()
                if statePath == "" { throw Problem("--state needs the path of a file.") }
            case "--plain" where parts.count == 1:
                isPlain = true
            case "--help" where parts.count == 1, "-h" where parts.count == 1:
                wantsHelp = true
            default:
                throw Problem(
                    "flag", argument, notAmong: ["--keep", "--state", "--plain", "--help"])
            }
        }
    }
}
