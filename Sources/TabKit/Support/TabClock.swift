/// Lets children and plugins measure time and sleep on their coordinator's clock.
///
/// ```swift
/// scope.task { try await scope.clock.sleep(for: .seconds(1)) }
/// ```
///
/// If your code uses this clock, a test can drive its timing by giving the coordinator a manual
/// clock. A sleep lasts at most 100 years.
public struct TabClock: Clock {
    /// A moment on a ``TabClock``.
    public struct Instant: InstantProtocol {
        let offset: Duration

        /// The moment `duration` after this one.
        public func advanced(by duration: Duration) -> Instant {
            Instant(offset: offset + min(max(duration, .zero - Limits.delay), Limits.delay))
        }

        /// The time from this moment to `other`.
        public func duration(to other: Instant) -> Duration { other.offset - offset }

        /// Whether `lhs` is the earlier moment.
        public static func < (lhs: Instant, rhs: Instant) -> Bool { lhs.offset < rhs.offset }
    }

    private let source: any TimeSource

    /// The wrapped clock if it is a `WorkTrackingClock`, as in a test. Otherwise nil.
    var workTracker: (any WorkTrackingClock)? { source.workTracker }

    init(_ clock: some Clock<Duration>) {
        source = (clock as? TabClock)?.source ?? ClockSource(clock)
    }

    /// The current moment.
    public var now: Instant { Instant(offset: elapsed) }

    /// The time since the clock was made. `TabModel` and the timers represent a moment in this way.
    var elapsed: Duration { source.elapsed }

    /// The smallest step between two moments.
    public var minimumResolution: Duration { source.resolution }

    /// Suspends until `deadline`, or throws if the task is cancelled.
    @MainActor
    public func sleep(until deadline: Instant, tolerance: Duration? = nil) async throws {
        try await source.sleep(until: deadline.offset, tolerance: tolerance)
    }

    /// Suspends for `duration`, or throws if the task is cancelled.
    ///
    /// Unlike the standard `Clock.sleep(for:)`, this method stays on the main actor, so tasks
    /// resume in a fixed order in tests.
    @MainActor
    public func sleep(for duration: Duration) async throws {
        try await sleep(until: now.advanced(by: duration))
    }
}

/// A clock that does not advance until TabKit's work on other threads has ended. `ManualClock`
/// adopts it for tests, and `Writer` and `ConcurrentEncoding` report their work to it.
package protocol WorkTrackingClock: AnyObject, Sendable {
    /// Call it before work starts on another thread.
    @MainActor func workDidBegin()
    /// Call it once for each `workDidBegin()`, when the work has ended.
    @MainActor func workDidEnd()
}

/// A type-erased clock, so that `TabClock` can wrap any clock and need not be generic.
private protocol TimeSource: AnyObject, Sendable {
    var workTracker: (any WorkTrackingClock)? { get }
    var elapsed: Duration { get }
    var resolution: Duration { get }
    @MainActor func sleep(until offset: Duration, tolerance: Duration?) async throws
}

/// The `TimeSource` for the app's clock. It measures time from its own creation.
private final class ClockSource<Base: Clock<Duration>>: TimeSource {
    private let base: Base
    private let origin: Base.Instant

    init(_ base: Base) {
        self.base = base
        origin = base.now
    }

    var elapsed: Duration { origin.duration(to: base.now) }
    var resolution: Duration { base.minimumResolution }
    var workTracker: (any WorkTrackingClock)? { base as? any WorkTrackingClock }

    @MainActor
    func sleep(until offset: Duration, tolerance: Duration?) async throws {
        try await base.sleep(until: origin.advanced(by: offset), tolerance: tolerance)
    }
}
