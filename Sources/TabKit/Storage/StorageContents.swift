import Foundation

/// What a writer knows of the data in its storage, and so whether it may write there.
struct StorageContents {
    enum Stage {
        /// It has not been read yet, or could not be.
        case unread
        /// It has saved tabs that the account must take up first.
        case found(SavedTabs)
        case ready
        /// It is newer or too large, and is left alone.
        case refused
    }

    private(set) var stage: Stage = .unread
    /// The bytes that were last read or written.
    private(set) var data: Data?
    /// Whether no saved tabs have been found yet, so that any that turn up are a late read.
    private(set) var awaitsData: Bool = true

    var isReady: Bool {
        if case .ready = stage { true } else { false }
    }

    var hasFound: Bool {
        if case .found = stage { true } else { false }
    }

    /// Takes in what a read gave. It throws if that is new, and is no snapshot that can be used.
    mutating func didRead(_ found: Data?) throws {
        if found != nil, found == data {
            if case .unread = stage { stage = .ready }
            return
        }
        (data, stage) = (found, .ready)
        guard let found else { return }
        let body = try SnapshotFormat(data: found).body
        // Otherwise it is another window's, and the last to write wins.
        if awaitsData { didFind(body) }
    }

    mutating func didFind(_ body: SavedTabs) {
        (stage, awaitsData) = (.found(body), false)
    }

    mutating func takeFound() -> SavedTabs? {
        guard case .found(let body) = stage else { return nil }
        stage = .ready
        return body
    }

    mutating func readDidFail() {
        stage = .unread
    }

    mutating func refuse() {
        stage = .refused
    }

    /// Whatever it holds, or comes to hold, is the account's that has signed out.
    mutating func willBeErased() {
        (stage, awaitsData) = (.ready, false)
    }

    mutating func didWrite(_ data: Data) {
        self.data = data
    }
}

/// Why a storage is not up to date, and what comes of that.
struct StorageProblem {
    let error: any Error
    let consequence: String

    var cause: String { (error as? any LocalizedError)?.errorDescription ?? "\(error)" }
}
