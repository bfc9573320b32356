import Foundation

/// Stores a snapshot in a file. `autosave(to:)` uses it for a URL, and you can wrap it in a storage
/// of your own, as for encryption.
///
/// A write creates the folder, follows symbolic links, and preserves the file's permissions, data
/// protection and exclusion from backup. If the app is killed during a save, the file has either
/// its old or its new contents, never a mix.
public struct TabFileStorage: TabStorage {
    /// Whether the running write is an erasure. It is task-local, so that it reaches this storage
    /// even through an app's storage that wraps it.
    @TaskLocal static var isErasing: Bool = false

    private let url: URL
    /// The path that `==` compares. It is worked out from the URL alone, so it is the same whether
    /// or not the file exists yet.
    private let path: [String]

    /// Creates a storage for the file at `url`. Nothing is read or written until the storage is
    /// used.
    public init(_ url: URL) {
        self.url = url
        let absolute = url.absoluteURL.standardized
        path = url.isFileURL ? absolute.pathComponents : [absolute.absoluteString]
    }

    /// Returns whether two storages have the same absolute, standardized path.
    public static func == (lhs: Self, rhs: Self) -> Bool { lhs.path == rhs.path }

    /// Hashes the absolute, standardized path.
    public func hash(into hasher: inout Hasher) { hasher.combine(path) }

    /// The file's contents, or nil if there is no such file.
    ///
    /// - Throws: A ``TabSnapshotError``, before anything is read, if the file is over 256 MiB.
    public func read() throws -> Data? {
        try naming("read") { file in
            try? Self.removeLeftovers(of: file)
            guard let attributes = try attributes(of: file) else { return nil }
            guard attributes[.size] as? UInt64 ?? 0 <= Limits.snapshotSize else {
                throw TabSnapshotError.tooManyBytes
            }
            return try Data(contentsOf: file)
        }
    }

    /// Replaces the file.
    public func write(_ data: Data) throws {
        try naming("write") { file in
            do {
                try replace(file, with: data)
            } catch  where Self.isErasing {
                try overwrite(file, with: data)
            }
        }
    }

    /// Renames the file by adding `.damaged` to its name, and a number if that name is taken.
    public func setAside() throws {
        try naming("set aside") { file in
            var (target, number) = (file.appendingPathExtension("damaged"), 1)
            while FileManager.default.fileExists(atPath: target.path) {
                number += 1
                target = file.appendingPathExtension("damaged-\(number)")
            }
            try FileManager.default.moveItem(at: file, to: target)
        }
    }

    /// Removes the files that ``setAside()`` has made.
    public func eraseSetAside() throws {
        try naming("erase the damaged copies of") { file in
            try Self.$isErasing.withValue(true) { try Self.removeLeftovers(of: file) }
        }
    }

    private func replace(_ file: URL, with data: Data) throws {
        let (manager, folder) = (FileManager.default, file.deletingLastPathComponent())
        try manager.createDirectory(at: folder, withIntermediateDirectories: true)
        // Remove the leftovers before writing, since that may free the room needed on a full disk.
        if Self.isErasing { try Self.removeLeftovers(of: file) }
        // Foundation's atomic write is not used. It would replace a symbolic link, and it sets the
        // permissions last, which leaves private data readable by others until then.
        let temporary = folder.appendingPathComponent(
            "\(Self.temporaryPrefix(for: file))\(getpid())_\(UUID().uuidString)")
        defer { try? manager.removeItem(at: temporary) }
        try Data().write(to: temporary)
        let handle = try FileHandle(forWritingTo: temporary)
        defer { try? handle.close() }
        try copyAttributes(of: file, to: temporary)
        try handle.write(contentsOf: data)
        try handle.synchronize()
        guard rename(temporary.path, file.path) == 0 else { throw Self.failure(code: errno) }
    }

    /// Writes in place, for an erasure whose `replace` has failed. A sign-out must leave nothing
    /// behind, even on a disk with no room for a temporary file. If this write fails too, the file
    /// is removed.
    private func overwrite(_ file: URL, with data: Data) throws {
        let exists = try attributes(of: file) != nil
        do {
            try data.write(to: file)
        } catch {
            if exists { try? FileManager.default.removeItem(at: file) }
            throw error
        }
    }

    /// The start of the names of `file`'s temporary files. A long name is truncated, so that the
    /// whole temporary name fits the file system's limit.
    private static func temporaryPrefix(for file: URL) -> String {
        ".\(String(decoding: file.lastPathComponent.utf8.prefix(180), as: UTF8.self)).saving-"
    }

    /// Removes the temporary files that killed processes have left. During an erasure, it also
    /// removes the files that `setAside()` has made.
    private static func removeLeftovers(of file: URL) throws {
        let folder = file.deletingLastPathComponent()
        let (temporary, damaged) = (temporaryPrefix(for: file), file.lastPathComponent + ".damaged")
        for name in try FileManager.default.contentsOfDirectory(atPath: folder.path) {
            if name.hasPrefix(temporary) {
                // The name contains the ID of the process that made the file. If that process is
                // alive, it may still be writing the file.
                let writer = Int32(name.dropFirst(temporary.count).prefix { $0 != "_" })
                if let writer, kill(writer, 0) == 0 { continue }
            } else {
                let isNumbered =
                    name.hasPrefix(damaged + "-") && Int(name.dropFirst(damaged.count)) != nil
                guard isErasing, name == damaged || isNumbered else { continue }
            }
            try FileManager.default.removeItem(at: folder.appendingPathComponent(name))
        }
    }

    private func copyAttributes(of file: URL, to copy: URL) throws {
        guard let attributes = try attributes(of: file) else { return }
        #if canImport(Darwin)
        let kept: [FileAttributeKey] = [.posixPermissions, .protectionKey]
        if try file.resourceValues(forKeys: [.isExcludedFromBackupKey]).isExcludedFromBackup == true
        {
            var (copy, values) = (copy, URLResourceValues())
            values.isExcludedFromBackup = true
            try copy.setResourceValues(values)
        }
        #else
        let kept: [FileAttributeKey] = [.posixPermissions]
        #endif
        try FileManager.default.setAttributes(
            attributes.filter { kept.contains($0.key) }, ofItemAtPath: copy.path)
    }

    private static func failure(code: Int32) -> StorageFailure {
        StorageFailure(String(cString: strerror(code)))
    }

    /// The file that `url` leads to through any symbolic links. They are followed here, because
    /// Foundation does not follow a link whose target is missing.
    private func target() -> URL {
        var file = url
        for _ in 0..<32 {
            guard let path = try? FileManager.default.destinationOfSymbolicLink(atPath: file.path)
            else { break }
            let folder = file.deletingLastPathComponent().resolvingSymlinksInPath()
            file = URL(fileURLWithPath: path.hasPrefix("/") ? path : folder.path + "/" + path)
        }
        return file
    }

    /// Nil if there is no such file.
    private func attributes(of file: URL) throws -> [FileAttributeKey: Any]? {
        do {
            let attributes = try FileManager.default.attributesOfItem(atPath: file.path)
            guard attributes[.type] as? FileAttributeType == .typeRegular else {
                throw StorageFailure("it is not a regular file")
            }
            return attributes
        } catch CocoaError.fileReadNoSuchFile, CocoaError.fileNoSuchFile {
            return nil
        }
    }

    /// Runs `work` on `target()`. It rethrows a failure as a sentence that names `verb` and the
    /// file.
    private func naming<Result>(_ verb: String, _ work: (URL) throws -> Result) throws -> Result {
        do {
            guard url.isFileURL else { throw StorageFailure("it is not a file's URL") }
            return try work(target())
        } catch let error as TabSnapshotError {
            throw error
        } catch {
            // Prefer the system's description of the underlying error, since Foundation's own is
            // often only an error code.
            let system = (error as NSError).userInfo[NSUnderlyingErrorKey] as? POSIXError
            let cause = system.map { Self.failure(code: $0.code.rawValue) } ?? error
            throw StorageFailure("Can't \(verb) \(url.path): \(cause.localizedDescription).")
        }
    }
}
