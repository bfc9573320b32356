import Foundation

/// Where a writer reads and writes. It takes each call to the thread that the storage wants.
@MainActor
enum SnapshotStore {
    /// An app's storage.
    case queued(any TabStorage)
    /// A scene or a binding, which others may write too.
    case shared(SharedStore)

    /// One for all storages, since any two of them may wrap the same file.
    private static let queue: DispatchQueue = DispatchQueue(label: "TabKit.autosave")

    var sharedStore: SharedStore? {
        if case .shared(let store) = self { store } else { nil }
    }

    private var storage: (any TabStorage)? {
        if case .queued(let storage) = self { storage } else { nil }
    }

    /// Whether the two are equal as `Hashable` values.
    func isEqual(to other: Self) -> Bool {
        (storage as? AnyHashable).map { $0 == other.storage as? AnyHashable } == true
    }

    /// Whether the two are equal, or else are copies of one value or the same object.
    func isSame(as other: Self) -> Bool {
        func isCopy<Storage: TabStorage>(_ storage: Storage) -> Bool {
            guard let other = other.storage as? Storage else { return false }
            return withUnsafeBytes(of: storage) { withUnsafeBytes(of: other, $0.elementsEqual) }
        }
        return isEqual(to: other) || storage.map { isCopy($0) } == true
    }

    /// Whether nothing tells the two apart.
    func mayBeSame(as other: Self) -> Bool {
        guard let storage, let others = other.storage else { return false }
        return storage is any Hashable ? isEqual(to: other) : type(of: storage) == type(of: others)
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

    /// Returns whether that could be done.
    func setAside() -> Bool {
        storage.flatMap { storage in try? Self.queue.sync { try storage.setAside() } } != nil
    }

    /// Puts the snapshot together and stores it, unless it is what is `stored` already.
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

/// A place on the main actor that holds a snapshot.
@MainActor
struct SharedStore {
    let read: @MainActor () -> Data?
    let write: @MainActor (Data) -> Void
    /// Whether the app may point it at the next account's data along with a reset, as with a binding.
    let mayBeRedirected: Bool
    let willErase: @MainActor () -> Void
}

/// One attempt to store a snapshot.
// @unchecked Sendable: the queue sets `result` once, and it is read only after that block has ended.
final class Write: @unchecked Sendable {
    let body: SavedTabs
    /// Whether it is a reset's, or has taken the place of one that had not landed.
    let erases: Bool
    /// It has the bytes only if a shared store was given them, to be told from another's later.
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
