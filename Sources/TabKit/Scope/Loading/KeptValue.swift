import Foundation

/// A loader's last value, as its tab's state. Its keys are part of the snapshot format.
private struct KeptValue<Value: Codable>: Codable, Incidental {
    private enum CodingKeys: CodingKey {
        case value, time, id
    }

    let value: Value
    /// When it was loaded, in seconds since 1970, since no `Clock` outlives a relaunch.
    let time: Double
    /// The id that it was loaded for, as JSON text.
    var id: String?
    /// The same as `time` on the coordinator's clock, until the app is relaunched.
    var moment: (clock: TabClock, elapsed: Duration)?

    var age: Duration {
        if let moment { return moment.clock.elapsed - moment.elapsed }
        let seconds = Date().timeIntervalSince1970 - time
        // A time in the future means that the device's clock was changed, so the age is unknown.
        return (0..<Limits.delay / .seconds(1)).contains(seconds) ? .seconds(seconds) : Limits.delay
    }
}

extension TabScope {
    /// Starts loading a value that is kept in the tab's state under `key`.
    ///
    /// After an eviction or a relaunch, the last value shows at once while it is loaded again. With
    /// a ``TabLoadOptions/maximumAge``, it is loaded again only if it is older than that.
    public func loader<Value: Codable>(
        keeping key: String, options: TabLoadOptions = TabLoadOptions(),
        _ work: @escaping @MainActor () async throws -> Value
    ) -> TabLoader<Value> {
        loader(keeping: key, options: options, id: nil, idText: { nil }, isFor: { $0 == nil }, work)
    }

    /// The same for a value that depends on an id. A kept value shows only for its own id.
    public func loader<ID: Equatable & Codable, Value: Codable>(
        keeping key: String, id: @escaping @MainActor () -> ID,
        options: TabLoadOptions = TabLoadOptions(),
        _ work: @escaping @MainActor (ID) async throws -> Value
    ) -> TabLoader<Value> {
        let id = LoadID(id)
        // One that can't be encoded matches no id.
        return loader(
            keeping: key, options: options, id: id,
            idText: { (try? ValueCoding.encode(id.current).string) ?? "" },
            isFor: { text in
                text.flatMap { ValueCoding.decode(.string($0), as: ID.self) } == id.current
            },
            id.bind(work))
    }

    private func loader<Value: Codable>(
        keeping key: String, options: TabLoadOptions, id: (any AnyLoadID)?,
        idText: @escaping @MainActor () -> String?, isFor: (String?) -> Bool,
        _ work: @escaping @MainActor () async throws -> Value
    ) -> TabLoader<Value> {
        let kept = state(key, default: KeptValue<Value>?.none)
        let last = kept.storage.flatMap { isFor($0.id) ? ($0.value, $0.age) : nil }
        if last == nil, kept.storage != nil { listDidChange() }
        return TabLoader(
            in: self, options: options, id: id, last: last,
            keep: { [clock] value in
                kept.value = value.map {
                    KeptValue(
                        value: $0, time: Date().timeIntervalSince1970, id: idText(),
                        moment: (clock, clock.elapsed))
                }
            }, work: work)
    }
}
