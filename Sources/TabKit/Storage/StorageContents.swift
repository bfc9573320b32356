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
    /// The snapshot that was last read or written, so that the same is not written again.
    private(set) var body: SavedTabs?
    /// The bytes that a later read is compared with.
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
    mutating func didRead(_ found: Data?, isShared: Bool) throws {
        if found != nil, found == data {
            if case .unread = stage { stage = .ready }
            return
        }
        (data, body, stage) = (found, nil, .ready)
        guard let found else { return }
        let saved = try SnapshotFormat(data: found).body
        (body, data) = (saved, isShared ? found : nil)
        // Otherwise it is another window's, and the last to write wins.
        if awaitsData { didFind(saved) }
    }

    /// Takes in data that another storage has too, whose owed write may therefore be for this one.
    ///
    /// It throws if the data has state, which that write would outdate. Any two accounts can be
    /// alike without state, so then saving goes on, and a write that lands is a late read.
    mutating func didReadOutdated(_ found: Data) throws {
        guard (try? SnapshotFormat(data: found))?.body.tabs.allSatisfy(\.state.isEmpty) == true
        else {
            throw StorageFailure("An earlier write to this storage has not landed yet.")
        }
        let wasAwaited = awaitsData
        try didRead(found, isShared: true)
        if wasAwaited { (body, awaitsData) = (nil, true) }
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

    mutating func didWrite(_ body: SavedTabs, as data: Data?) {
        (self.body, self.data) = (body, data ?? self.data)
    }
}

/// Why a storage is not up to date, and what comes of that.
struct StorageProblem {
    let error: any Error
    let consequence: String

    var cause: String { (error as? any LocalizedError)?.errorDescription ?? "\(error)" }
}
