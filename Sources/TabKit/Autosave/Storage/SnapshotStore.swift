import Foundation

/// The place that a `Writer` reads and writes. It makes each call on the right thread: a serial
/// queue for a `TabStorage`, and the main actor for a `SharedStore`.
@MainActor
enum SnapshotStore {
    /// A `TabStorage`, whose calls run on `queue`.
    case queued(any TabStorage)
    /// A scene session or a SwiftUI binding, which code outside TabKit may also write.
    case shared(SharedStore)

    /// All storages share this queue, since any two of them may wrap the same file.
    private static let queue: DispatchQueue = DispatchQueue(label: "TabKit.autosave")

    /// The key under which equal storages share a `Writer`. It is nil for a scene or a binding,
    /// which belongs to one window.
    var key: AnyHashable? { storage.map { AnyHashable($0) } }

    var isShared: Bool { sharedStore != nil }

    var mayBeRedirected: Bool { sharedStore?.mayBeRedirected == true }

    private var sharedStore: SharedStore? {
        if case .shared(let store) = self { store } else { nil }
    }

    private var storage: (any TabStorage)? {
        if case .queued(let storage) = self { storage } else { nil }
    }

    func isEqual(to other: Self) -> Bool {
        if let owner = sharedStore?.owner { return owner === other.sharedStore?.owner }
        return key != nil && key == other.key
    }

    func willErase() {
        sharedStore?.willErase()
    }

    /// Nil if nothing is stored.
    func read() throws -> Data? {
        let data =
            switch self {
            case .queued(let storage): try Self.queue.sync { try storage.read() }
            case .shared(let store): store.read()
            }
        return data?.isEmpty == false ? data : nil
    }

    /// Asks the storage to set damaged data aside, and returns whether it did.
    func setAside() -> Bool {
        storage.flatMap { storage in try? Self.queue.sync { _ = try storage.setAside() } } != nil
    }

    /// Encodes and writes `write.body`, and then calls `onEnd`. If the body equals `stored` and the
    /// write is not an erasure, the storage is left untouched.
    func start(_ write: Write, over stored: SavedTabs?, onEnd: @escaping @MainActor () -> Void) {
        switch self {
        case .queued(let storage):
            Self.queue.async { @Sendable in
                write.perform(over: stored) { data in
                    try TabFileStorage.$isErasing.withValue(write.erases) {
                        try storage.write(data)
                    }
                    if write.erases { try storage.eraseSetAside() }
                    return nil
                }
                Task { @MainActor in onEnd() }
            }
        case .shared(let store):
            write.perform(over: stored) { data in
                store.write(data)
                return data
            }
            onEnd()
        }
    }

    func waitForWrites() {
        if storage != nil { Self.queue.sync {} }
    }
}

/// A place for a snapshot that is read and written on the main actor: a scene session or a SwiftUI
/// binding. A host provides the closures.
@MainActor
struct SharedStore {
    let read: @MainActor () -> Data?
    let write: @MainActor (Data) -> Void
    /// Whether `read` may return the next account's data by the time of a reset. That is true for a
    /// binding, which the app can point at other data as it calls `reset`.
    let mayBeRedirected: Bool
    let willErase: @MainActor () -> Void
    /// The object that holds the data, such as a scene's session. Stores with the same owner are
    /// equal.
    weak var owner: AnyObject?
}

/// One attempt by a `Writer` to store a snapshot.
// @unchecked Sendable: `perform` sets `result` once, and nothing reads it until that call ends.
final class Write: @unchecked Sendable {
    let body: SavedTabs
    /// Whether this write is an erasure, or replaces an erasure that had not succeeded.
    let erases: Bool
    /// Nil until the attempt has ended. For a `SharedStore`, a success carries the written bytes,
    /// so that the `Writer` can later tell its own data from data that other code has put there.
    private(set) var result: Result<Data?, any Error>?

    init(_ body: SavedTabs, erases: Bool) {
        self.body = body
        self.erases = erases
    }

    fileprivate func perform(over stored: SavedTabs?, with store: (Data) throws -> Data?) {
        result = Result {
            erases || body != stored ? try store(SnapshotFormat(body: body).data()) : nil
        }
    }
}
