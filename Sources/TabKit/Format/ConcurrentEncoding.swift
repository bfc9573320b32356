import Foundation

/// A state value that may already be encoding itself on another thread, as a `KeptValue` can.
/// `StoredValue` then takes the text from `encoding`, and does not encode the value itself.
protocol ConcurrentlyEncoded {
    /// Nil if the value is to be encoded on the main thread.
    var encoding: ConcurrentEncoding? { get }
}

/// Encodes one value off the main thread, for a loader with `encodesConcurrently`.
///
/// Each `KeptValue` owns its encoding, and a save asks only the current value for its text. So a
/// slow encoding of an older value, or of another account's value, can't reach a snapshot.
// @unchecked Sendable: `result` is read and written only on `queue`.
final class ConcurrentEncoding: @unchecked Sendable {
    /// Whether `waitForText()` would return at once.
    @MainActor private(set) var isFinished: Bool = false
    /// Each encoding has its own queue, so that `waitForText()` never waits for an older encoding.
    private let queue: DispatchQueue = DispatchQueue(label: "TabKit.encoding", target: .global())
    private var result: Result<JSONText, any Error> = .failure(CancellationError())

    /// Starts to encode `value`. `old` is the value that it replaces, which is retained until the
    /// encoding ends so that it is freed off the main thread. Freeing thousands of rows takes
    /// milliseconds.
    @MainActor
    init(of value: some Encodable & Sendable, replacing old: some Sendable, clock: TabClock) {
        let tracker = clock.workTracker
        tracker?.workDidBegin()
        queue.async { @Sendable [weak self] in
            // If a newer value has replaced this one already, `self` is nil and nothing is encoded.
            self?.result = Result { try ValueCoding.encode(value) }
            withExtendedLifetime(old) {}
            Task { @MainActor [weak self] in
                self?.isFinished = true
                tracker?.workDidEnd()
            }
        }
    }

    func waitForText() throws -> JSONText {
        try queue.sync { result }.get()
    }
}
