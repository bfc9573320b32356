import Foundation

/// Gives a coordinator its `TabAutosave`, and replaces that when the app changes the storage.
///
/// The coordinator makes it at the first call of `autosave`, and its `AccountChanger` owns it.
@MainActor
final class Autosaver<Kind: TabKind & Codable>: AccountStorage {
    /// The autosave in use. It stays here after its `stop()`, so that a later call of `autosave`
    /// with another storage still changes the account.
    private(set) var current: TabAutosave?
    /// The autosave from the app's latest call of `autosave`. It differs from `current` while that
    /// call's command waits in the queue.
    private weak var latest: TabAutosave?
    /// The account that `current` saves, or was saving when it was stopped.
    private weak var storedAccount: Account<Kind>?
    private unowned let changer: AccountChanger<Kind>

    init(_ changer: AccountChanger<Kind>) {
        self.changer = changer
    }

    private var runtime: Runtime<Kind> { changer.selection.runtime }

    var otherCoordinators: [any AnyAccountChanger] { current?.others.compactMap(\.changer) ?? [] }

    func submit(
        _ store: SnapshotStore, center: NotificationCenter, carryingOver: Bool,
        onError: (@MainActor (any Error) -> Void)?, whileEmpty: @escaping @MainActor () -> Void
    ) -> TabAutosave {
        let queue = { [node = runtime.node] in node.queue }
        if let latest, !latest.isStopped, latest.store.isEqual(to: store) {
            runtime.submitAffectingSelection(.reset) { queue().asPartOfChange(whileEmpty) }
            return latest
        }
        let next = TabAutosave(
            store: store, source: CoordinatorSource(changer), center: center, onError: onError)
        guard runtime.acceptsCommands() else { return next }
        let call = changer.beginRequest(
            isCertain: (latest ?? current)?.store.isEqual(to: store) == false)
        latest = next
        runtime.submitAffectingSelection(.reset) { [self, changer] in
            let old = swapOut(&current, for: next)
            guard let old, !(old.store.isEqual(to: store) && storedAccount === runtime.account)
            else {
                // This is the first storage, or the same storage for the same account again. The
                // account does not change, so the children stay.
                queue().asPartOfChange(whileEmpty)
                return start(next)
            }
            let storage = StorageSwitch(
                from: old, to: next, of: self, leaving: runtime.account, carryingOver: carryingOver)
            let repeated = runtime.account.justReset?.commands ?? []
            changer.change([AccountChange(of: changer, call: call, storage: storage)]) {
                for input in repeated { input.node.submit(input.role, input.work) }
                whileEmpty()
            }
        }
        return next
    }

    func makeReset(erasing: Bool) -> any StorageChange {
        StorageReset(of: self, erases: erasing)
    }

    fileprivate func start(_ autosave: TabAutosave, carrying guest: EarlierAccount? = nil) {
        storedAccount = runtime.account
        // Hold back the diagnostics from reading the storage if there is no `onDiagnostic` and the
        // container has not appeared. The app may set the handler on the line after `autosave`.
        guard runtime.reporter.handler == nil, !runtime.node.hasAppeared else {
            return autosave.start(carrying: guest)
        }
        runtime.reporter.holding { autosave.start(carrying: guest) }
    }

    fileprivate func resumeAfterReset(wasErased: Bool) {
        guard let current, !current.isStopped else { return }
        storedAccount = runtime.account
        // While `justReset` is set, a change of storage leaves the account without saving it. That
        // is wrong if the reset erased nothing, because the app had already pointed its binding at
        // the next account's data. `load()` reads that data now, and it must be saved.
        if !wasErased { runtime.account.justReset = nil }
        current.load()
    }
}

/// What a reset does to the storage: it erases the storage, which stays in use. `AccountChange`
/// calls it.
@MainActor
private final class StorageReset<Kind: TabKind & Codable>: StorageChange {
    let keepsOldAccount: Bool = false
    let opensAnotherStorage: Bool = false
    private let autosaver: Autosaver<Kind>
    private let erases: Bool
    private var wasErased: Bool = true

    init(of autosaver: Autosaver<Kind>, erases: Bool) {
        (self.autosaver, self.erases) = (autosaver, erases)
    }

    func leaveOldStorage(wasReset: Bool) {
        autosaver.current?.forgetUnsavedChanges()
        if erases { wasErased = autosaver.current?.erase() != false }
    }

    func restoreNewStorage() {
        autosaver.resumeAfterReset(wasErased: wasErased)
    }
}

/// What a change to another storage does: it stops the old `TabAutosave` and starts the next.
/// `AccountChange` calls it.
@MainActor
private final class StorageSwitch<Kind: TabKind & Codable>: StorageChange {
    let keepsOldAccount: Bool
    let opensAnotherStorage: Bool = true
    private let old: TabAutosave
    private let next: TabAutosave
    private let autosaver: Autosaver<Kind>
    /// The guest's account, if the app passed `carryingOver`.
    private var carried: Account<Kind>?
    /// The state to carry over in place of `carried`'s own, if the guest has used other windows.
    private var carriedState: SavedTabs?

    init(
        from old: TabAutosave, to next: TabAutosave, of autosaver: Autosaver<Kind>,
        leaving account: Account<Kind>, carryingOver: Bool
    ) {
        (self.old, self.next, self.autosaver) = (old, next, autosaver)
        // If the app called `reset` in this run-loop pass, the children that were built after that
        // reset may hold the next person's data. Their state must not be written to the old
        // storage.
        keepsOldAccount = account.justReset == nil
        carried = carryingOver ? account : nil
    }

    func leaveOldStorage(wasReset: Bool) {
        if wasReset || old.wasErasedElsewhere { carried = nil }
        if wasReset || !keepsOldAccount {
            old.forgetUnsavedChanges()
            if wasReset { old.erase() } else { old.undoSavesSinceReset() }
            old.leave(savingLastState: false)
        } else if carried != nil {
            carriedState = old.leaveAndErase(afterSaving: next)
        } else {
            old.leave(savingLastState: true)
        }
    }

    func restoreNewStorage() {
        autosaver.start(next, carrying: carried.map { .guest($0, state: carriedState) })
    }
}
