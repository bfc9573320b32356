@preconcurrency import Dispatch

/// Reaches the main actor from code that is usually on it already, such as a `deinit`.
enum MainQueue {
    private static let key: DispatchSpecificKey<Bool> = {
        let key = DispatchSpecificKey<Bool>()
        DispatchQueue.main.setSpecific(key: key, value: true)
        return key
    }()

    /// Runs `work` before returning if this is the main queue, and otherwise soon.
    static func run(_ work: @escaping @MainActor () -> Void) {
        guard DispatchQueue.getSpecific(key: key) == true else {
            Task { @MainActor in work() }
            return
        }
        MainActor.assumeIsolated { work() }
    }
}
