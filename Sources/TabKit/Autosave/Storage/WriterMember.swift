/// What a `Writer` tells each `TabAutosave` that uses it.
@MainActor
protocol WriterDelegate: AnyObject {
    /// Reports a failed read or write. Nil means that the problem, if there was one, is over.
    func writerDidReport(_ problem: StorageProblem?)
    /// Called when a write has ended, and after a retry that has started no write. The delegate can
    /// then merge any saved tabs that have turned up, and save its changes.
    func writerDidBecomeIdle()
    func appWillQuit()
}

/// An `Account` without its `Kind`. A `Writer` keeps one that was replaced or freed before its
/// storage could be read, to store its changes later.
@MainActor
protocol UnreadChanges: AnyObject {
    /// The account as it is to be stored, with the saved tabs merged in.
    func body(mergedWith saved: SavedTabs?) -> SavedTabs
}

/// What a `Writer` knows of one of the coordinators that save to its storage.
@MainActor
final class WriterMember {
    /// How far the coordinator has got with reading the storage.
    enum Reading {
        case notYet
        /// The storage was empty. Saved tabs that turn up later are still merged, as a late read.
        case foundNothing
        /// The storage has saved tabs that the coordinator must merge before it may write.
        case foundTabs
        case done
    }

    weak var delegate: (any WriterDelegate)?
    var reading: Reading = .notYet
    /// The snapshot that the coordinator last read or saved. Whatever differs from this in its next
    /// snapshot is the coordinator's own change.
    var base: SavedTabs?
    /// Whether the storage holds exactly `base`, so that the coordinator's next snapshot can
    /// replace it. If not, as after another window's write, the two are merged.
    var isInSync: Bool = true
    /// Whether the coordinator has saved. Until it has, another window's save ignores which tabs
    /// this coordinator has open, since SwiftUI may have made it for a `@State` and never show it.
    var hasWritten: Bool = false
    /// Set when another window has carried the guest's state over to the account in `store`.
    /// `bases` are what each remaining window had at that time, which need not be carried to
    /// `store` again.
    var carriedOver: (store: SnapshotStore, bases: [SavedTabs])?
    /// Returns a key that is equal for two saved entries of the same tab. Their encoded kinds may
    /// differ, for example if the kind includes a title.
    let identify: (SavedTab) -> AnyHashable
    /// Saves the last changes when the app quits. When the member leaves, the `Writer` keeps this
    /// monitor, so that a pending write is still retried at that point.
    var termination: TerminationMonitor?

    init(identify: @escaping (SavedTab) -> AnyHashable) {
        self.identify = identify
    }

    /// Notes that the coordinator now has exactly what the storage holds.
    func didSync(with body: SavedTabs?) {
        (reading, base, isInSync) = (.done, body, true)
    }
}
