#if canImport(os)
import os
#else
import Foundation
#endif

/// Passes one coordinator's diagnostics to the app's `onDiagnostic`. `Runtime` owns it, and
/// `TreeNode.report` calls it.
@MainActor
final class Reporter {
    var handler: ((TabDiagnostic) -> Void)?
    /// Takes the place of the system's log in tests.
    var log: ((String) -> Void)?
    var selectedTab: @MainActor () -> String? = { nil }

    /// Diagnostics from the coordinator's initializer or from an early `autosave`. They wait here,
    /// since the app has had no chance to set `onDiagnostic` yet.
    private var held: [TabDiagnostic] = []
    private var isHolding: Bool = false
    private var isReporting: Bool = false

    static func log(_ diagnostic: TabDiagnostic, for reporter: Reporter? = nil) {
        if let log = reporter?.log { return log(diagnostic.description) }
        #if canImport(os)
        // The message keeps the log's default privacy, since a tab's name or a key may contain a
        // person's data. It is still readable under a debugger.
        Logger(subsystem: "TabKit", category: "coordinator").error("\(diagnostic.description)")
        #else
        try? FileHandle.standardError.write(contentsOf: Data("\(diagnostic)\n".utf8))
        #endif
    }

    /// Holds `diagnostic` for later, logs it or passes it to `handler`. Returns false if there is
    /// no `handler` to take it, and the caller must then try the parent coordinator or the log.
    func take(_ diagnostic: TabDiagnostic) -> Bool {
        if isHolding {
            held.append(diagnostic)
        } else if isReporting {
            // `handler` itself has caused this diagnostic. Log it, since calling `handler` again
            // could recurse without end.
            Self.log(diagnostic, for: self)
        } else {
            guard let handler else { return false }
            isReporting = true
            handler(diagnostic)
            isReporting = false
        }
        return true
    }

    func holding(during body: () -> Void) {
        isHolding = true
        body()
        isHolding = false
    }

    func takeHeld() -> [TabDiagnostic] { isHolding ? [] : exchange(&held, with: []) }
}

extension TreeNode {
    /// Passes a diagnostic to this coordinator's `onDiagnostic`, or else to that of the nearest
    /// outer coordinator that has one. If none has, the diagnostic is logged.
    func report(_ diagnostic: TabDiagnostic) {
        holdingInputs {
            reportHeldDiagnostics()
            guard reporter?.take(diagnostic) != true else { return }
            if let parent {
                parent.report(diagnostic)
            } else {
                Reporter.log(diagnostic, for: reporter)
            }
        }
    }

    /// Reports the diagnostics that have been waiting in `Reporter.held`.
    func reportHeldDiagnostics() {
        for diagnostic in reporter?.takeHeld() ?? [] { report(diagnostic) }
    }

    func reportFeedbackLoop() {
        report(.feedbackLoop(near: reporter?.selectedTab()))
    }
}

extension TabDiagnostic {
    /// Takes the place of the system's log in the hosts' tests.
    @MainActor package static var onHostLog: ((TabDiagnostic) -> Void)?

    /// Logs a mistake that a host finds when it has no coordinator to report to.
    @MainActor
    package static func log(_ code: Code, _ message: String) {
        let diagnostic = TabDiagnostic(code, tab: nil, message)
        if let onHostLog { onHostLog(diagnostic) } else { Reporter.log(diagnostic) }
    }
}
