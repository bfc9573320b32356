#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit

/// A pop guard that waits until the test answers.
@MainActor final class Question {
    private(set) var sources: [TabSelectionSource] = []
    private var waiting: CheckedContinuation<Bool, Never>?

    init(on scope: TabScope?) {
        scope?.popGuard = { [self] source in
            sources.append(source)
            return await withCheckedContinuation { waiting = $0 }
        }
    }

    func answer(_ isAllowed: Bool) {
        waiting?.resume(returning: isAllowed)
        waiting = nil
    }
}
#endif
