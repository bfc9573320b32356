import Foundation

/// A place where `autosave` keeps a coordinator's snapshot.
///
/// ```swift
/// struct DefaultsStorage: TabStorage {
///     func read() -> Data? { UserDefaults.standard.data(forKey: "tabs") }
///     func write(_ data: Data) { UserDefaults.standard.set(data, forKey: "tabs") }
/// }
/// ```
///
/// A storage must always lead to the same place. Make it `Hashable`, and TabKit knows it again when
/// an account returns. The calls of all storages share one serial queue, which the main thread
/// sometimes waits for, so they must not wait for the main thread.
public protocol TabStorage: Sendable {
    /// The stored data, or nil if there is none. It throws if the data can't be read just now.
    func read() throws -> Data?

    /// Replaces the stored data, whole or not at all. It runs off the main thread.
    func write(_ data: Data) throws

    /// Moves damaged data out of the way, so that saving can go on without losing it.
    func setAside() throws

    /// Erases whatever ``setAside()`` has kept. A reset calls it.
    func eraseSetAside() throws
}

extension TabStorage {
    /// Throws, so that damaged data is reported and then replaced.
    public func setAside() throws {
        throw StorageFailure("This storage can't set damaged data aside.")
    }

    /// Does nothing. A ``TabFileStorage`` erases its own, even inside another storage.
    public func eraseSetAside() throws {}
}

/// Why a storage could not do its job, in a sentence.
struct StorageFailure: LocalizedError, CustomStringConvertible {
    let description: String

    init(_ description: String) {
        self.description = description
    }

    var errorDescription: String? { description }
}
