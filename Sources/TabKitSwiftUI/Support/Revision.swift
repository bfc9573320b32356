#if canImport(SwiftUI)
import Observation

/// Makes the views that read it update. It is not generic, which keeps observing it cheap.
@MainActor
@Observable
final class Revision {
    private(set) var count: Int = 0

    func read() {
        _ = count
    }

    func advance() {
        count += 1
    }
}
#endif
