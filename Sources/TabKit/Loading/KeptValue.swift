import Foundation

/// The last value of a loader from `TabScope.loader(keeping:)`, as it is stored in the scope's
/// state. The coding keys are part of the snapshot format.
private struct KeptValue<Value: Codable>: Codable, Incidental, ConcurrentlyEncoded {
    private enum CodingKeys: CodingKey {
        case value, time, id
    }

    let value: Value
    /// When the value was loaded, in seconds since 1970. This is a date because a `Clock`'s
    /// instants mean nothing after a relaunch.
    let time: Double
    /// The id that the value was loaded for, as JSON text. Nil for a loader that has no id.
    var id: String?
    /// When the value was loaded, on the coordinator's clock. It is not saved, so after a relaunch
    /// `age` uses `time`.
    var moment: (clock: TabClock, elapsed: Duration)?
    var encoding: ConcurrentEncoding?

    var age: Duration {
        if let moment { return moment.clock.elapsed - moment.elapsed }
        let seconds = Date().timeIntervalSince1970 - time
        // A time in the future means that the device's date was changed. The age is then unknown,
        // so the value counts as very old.
        return (0..<Limits.delay / .seconds(1)).contains(seconds) ? .seconds(seconds) : Limits.delay
    }
}

extension KeptValue: Sendable where Value: Sendable {}

extension TabScope {
    /// Starts to encode a newly loaded value off the main thread, or returns nil if the next save
    /// is to encode the value.
    private typealias EncodingStart<Value: Codable> =
        @MainActor (_ new: KeptValue<Value>, _ replaced: Value?) -> ConcurrentEncoding?

    /// Starts loading a value, and keeps the result in the scope's state under `key`.
    ///
    /// After an eviction or a relaunch, the last value shows at once while it is loaded again. If
    /// you set ``TabLoadOptions/maximumAge``, the value is loaded again only if it is older than
    /// that.
    public func loader<Value: Codable>(
        keeping key: String, options: TabLoadOptions = TabLoadOptions(),
        _ work: @escaping @MainActor () async throws -> Value
    ) -> TabLoader<Value> {
        loader(keeping: key, options: options, startEncoding: { _, _ in nil }, work)
    }

    /// Starts loading a value that depends on an id, and keeps the result in the scope's state
    /// under `key`.
    ///
    /// After an eviction or a relaunch, the last value shows at once if it was loaded for the same
    /// id. When the id changes, the loader erases its value and loads the value for the new id.
    public func loader<ID: Equatable & Codable, Value: Codable>(
        keeping key: String, id: @escaping @MainActor () -> ID,
        options: TabLoadOptions = TabLoadOptions(),
        _ work: @escaping @MainActor (ID) async throws -> Value
    ) -> TabLoader<Value> {
        loader(keeping: key, id: LoadID(id), options: options, startEncoding: { _, _ in nil }, work)
    }

    /// Starts loading a large value that is kept in the scope's state, and can be encoded off the
    /// main thread.
    ///
    /// ```swift
    /// let feed = scope.loader(keeping: "feed", encodesConcurrently: true) { try await api.feed() }
    /// ```
    ///
    /// With `encodesConcurrently`, the value's `encode(to:)` runs on another thread after each
    /// load. Don't use it for a main-actor type with a `@preconcurrency` conformance, whose
    /// encoding traps on any other thread.
    ///
    /// The saves for a move to the background, `saveNow()` and a change of account wait until the
    /// newest value has been encoded.
    public func loader<Value: Codable & Sendable>(
        keeping key: String, options: TabLoadOptions = TabLoadOptions(), encodesConcurrently: Bool,
        _ work: @escaping @MainActor () async throws -> Value
    ) -> TabLoader<Value> {
        loader(
            keeping: key, options: options, startEncoding: encoding(if: encodesConcurrently), work)
    }

    /// Starts loading a large value that depends on an id, is kept in the scope's state, and can be
    /// encoded off the main thread.
    ///
    /// After an eviction or a relaunch, the last value shows at once if it was loaded for the same
    /// id.
    ///
    /// With `encodesConcurrently`, the value's `encode(to:)` runs on another thread after each
    /// load. Don't use it for a main-actor type with a `@preconcurrency` conformance, whose
    /// encoding traps on any other thread.
    public func loader<ID: Equatable & Codable, Value: Codable & Sendable>(
        keeping key: String, id: @escaping @MainActor () -> ID,
        options: TabLoadOptions = TabLoadOptions(), encodesConcurrently: Bool,
        _ work: @escaping @MainActor (ID) async throws -> Value
    ) -> TabLoader<Value> {
        loader(
            keeping: key, id: LoadID(id), options: options,
            startEncoding: encoding(if: encodesConcurrently), work)
    }

    private func encoding<Value: Sendable>(if isConcurrent: Bool) -> EncodingStart<Value> {
        { [clock] in isConcurrent ? ConcurrentEncoding(of: $0, replacing: $1, clock: clock) : nil }
    }

    private func loader<ID: Codable, Value: Codable>(
        keeping key: String, id: LoadID<ID>, options: TabLoadOptions,
        startEncoding: @escaping EncodingStart<Value>,
        _ work: @escaping @MainActor (ID) async throws -> Value
    ) -> TabLoader<Value> {
        loader(
            keeping: key, options: options, id: id,
            // An id that can't be encoded is stored as "", which matches no id.
            idText: { (try? ValueCoding.encode(id.current).string) ?? "" },
            isForCurrentID: { text in
                text.flatMap { ValueCoding.decode(.string($0), as: ID.self) } == id.current
            },
            startEncoding: startEncoding, id.bind(work))
    }

    private func loader<Value: Codable>(
        keeping key: String, options: TabLoadOptions, id: (any AnyLoadID)? = nil,
        idText: @escaping @MainActor () -> String? = { nil },
        isForCurrentID: (String?) -> Bool = { $0 == nil },
        startEncoding: @escaping EncodingStart<Value>,
        _ work: @escaping @MainActor () async throws -> Value
    ) -> TabLoader<Value> {
        let kept = state(key, default: KeptValue<Value>?.none)
        let last = kept.storage.flatMap { isForCurrentID($0.id) ? ($0.value, $0.age) : nil }
        // The stored rows are for another id, so a stored scroll position no longer applies.
        if last == nil, kept.storage != nil { scrollListsToTop() }
        return TabLoader(
            in: self, options: options, id: id, last: last,
            keep: { [clock] value in
                kept.value = value.map {
                    var new = KeptValue(
                        value: $0, time: Date().timeIntervalSince1970, id: idText(),
                        moment: (clock, clock.elapsed))
                    new.encoding = startEncoding(new, kept.storage?.value)
                    return new
                }
            }, work: work)
    }
}
