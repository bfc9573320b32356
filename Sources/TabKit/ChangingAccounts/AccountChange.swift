/// An `AccountChange` without its `Kind`, so that one reset can cover several coordinators.
/// `AccountChanger.change` calls the steps in the order in which they are declared here.
@MainActor
protocol AnyAccountChange: AnyObject {
    var queue: InputQueue { get }
    func releaseChildren()
    func leaveOldStorage()
    func forgetOldAccount()
    func restoreNewAccount()
    func buildSelectedTab()
}

extension [any AnyAccountChange] {
    /// Runs `whileEmpty` inside `asPartOfChange` of every change's queue, so that the commands that
    /// it gives to any of these coordinators apply to the new account.
    @MainActor
    func run(whileEmpty: @MainActor () -> Void) {
        guard let first else { return whileEmpty() }
        first.queue.asPartOfChange { Array(dropFirst()).run(whileEmpty: whileEmpty) }
    }
}

/// The steps that take one coordinator from one account to the next, and the values that the steps
/// share. `AccountChanger.change` runs them.
@MainActor
final class AccountChange<Kind: TabKind>: AnyAccountChange {
    /// Which code asked for the change. `AccountChanger.beginRequest` records it.
    struct Call {
        /// The `Input.Cause.callback` of the calling code. The app's requests and edits from that
        /// same callback are not dropped, and apply to the new account.
        let callback: Int
        /// Set if the call came from the closure of the selection guard's `.wait`, as from a
        /// sign-in. The request that the guard is deciding on then continues in the new account.
        let wait: PendingSelection.Identity?
        /// Set if the call came from a task that a scope started. That task is not cancelled when
        /// its child is released.
        let task: ScopeTask?
    }

    private let changer: AccountChanger<Kind>
    private let runtime: Runtime<Kind>
    /// Nil if this coordinator is being reset only because the app has reset another coordinator
    /// that shares its storage.
    private let call: Call?
    private let storage: (any StorageChange)?
    private let old: Account<Kind>
    /// Whether this change runs inside another, as when a reset's `whileEmpty` calls
    /// `autosave(to:)`. The outer change then runs the commands from this one's `whileEmpty`.
    private let isInsideAnother: Bool
    /// Whether `releaseChildren` found the queue idle, so that `buildSelectedTab` must call
    /// `endHolding`.
    private var holdsQueue: Bool = false
    private var wasResetByChild: Bool = false
    /// The selection guard's wait, if its closure asked for this change, as a sign-in does.
    /// `buildSelectedTab` resumes the wait in the new account.
    private var signIn: PendingSelection?
    private var callingTask: OwnedTask?
    /// The queue's `endPosition` when the release of the children began, and when `whileEmpty`
    /// began.
    private var positions: (release: Int, whileEmpty: Int) = (0, 0)

    init(of changer: AccountChanger<Kind>, call: Call?, storage: (any StorageChange)?) {
        (self.changer, self.call, self.storage) = (changer, call, storage)
        runtime = changer.selection.runtime
        old = runtime.account
        isInsideAnother = old.model.isSuspended
    }

    var queue: InputQueue { runtime.node.queue }

    var opensAnotherStorage: Bool { storage?.opensAnotherStorage == true }

    private var node: TreeNode { runtime.node }

    private var account: Account<Kind> { runtime.account }

    func childDidAskForReset() {
        wasResetByChild = true
    }

    // MARK: The steps

    /// Releases every child and the root scope, and delivers their last events.
    func releaseChildren() {
        (holdsQueue, positions.release, changer.releasing) = (
            queue.beginHolding(), queue.endPosition, self
        )
        if call?.wait != nil, old.wait?.identity === call?.wait { signIn = old.wait.take() }
        if let task = call?.task, task === ScopeTask.current, task.node.descends(from: node) {
            callingTask = task.willChangeAccount()
        }
        runtime.endingTransition {
            runtime.host.host?.accountWillChange()
            old.abandonRequests()
        }
        runtime.releaseChildrenAndSuspend(
            old.model.list.order, .reset, savingState: storage?.keepsOldAccount == true)
        deliverEvents()
        // The root scope is released last, since `onEvent` may still use it. A coordinator that is
        // nested in the root scope can send events as it is released, so deliver again.
        runtime.releaseRootScope(.reset, savingState: storage?.keepsOldAccount == true)
        deliverEvents()
        changer.releasing = nil
    }

    func leaveOldStorage() {
        storage?.leaveOldStorage(wasReset: wasResetByChild)
    }

    /// Replaces the account, here and in every nested coordinator, and drops the waiting commands
    /// that belong to the old account.
    func forgetOldAccount() {
        runtime.replaceAccount()
        old.cancelAllWork()
        account.adoptedTask = callingTask.take()
        if !opensAnotherStorage { account.didFollowReset() }
        for inner in node.descendants { inner.account.onAncestorReset?() }
        AccountChangeCounter.outdateWork(under: node)
        call?.task?.didChangeAccount()
        AccountChangeCounter.announce(at: node)
        if !isInsideAnother { queue.drop { $0.node.descends(from: node) && isStale($0) } }
        positions.whileEmpty = queue.endPosition
    }

    /// Restores the storage, and runs the commands from `whileEmpty`.
    func restoreNewAccount() {
        // When another storage is opened, a `setKinds` or an edit from `whileEmpty` runs before the
        // restore, which depends on the list. Requests run after the restore, since they may name
        // restored tabs.
        if opensAnotherStorage { runCommands { $0.role != .request } }
        storage?.restoreNewStorage()
        runCommands { _ in true }
    }

    func buildSelectedTab() {
        account.model.resume()
        account.model.followContainer()
        changer.didChange()
        account.model.note(.resets)
        if let signIn {
            account.model.proposeDefault(account.choiceContext)
            changer.selection.guarding.resume(signIn, from: old)
        }
        runtime.finishCommand()
        if holdsQueue { queue.endHolding(for: node) }
    }

    // MARK: The commands in the queue

    private func deliverEvents() {
        runtime.deliverHeldEvents()
        queue.runEarly { $0.role == .event && $0.node.descends(from: node) }
    }

    private func runCommands(where isDue: (Input) -> Bool) {
        // Leave the commands to the outer change. Otherwise a `whileEmpty` that resets again and
        // again would recurse until the call stack overflowed.
        guard !isInsideAnother else { return }
        queue.runEarly(from: positions.whileEmpty) { input in
            guard input.cause.isPartOfChange, input.node.descends(from: node), isDue(input) else {
                return false
            }
            // Remember the requests and edits. If the app changes the storage right after this
            // reset, they are meant for that storage's account, and `Autosaver` submits them again.
            if input.role == .request || input.role == .edit {
                account.justReset?.commands.append(input)
            }
            return true
        }
    }

    /// Whether a waiting input belongs to the old account.
    private func isStale(_ input: Input) -> Bool {
        switch input.role {
        case .request, .edit:
            input.cause.callback != call?.callback
                || input.cause.child?.descends(from: node) == true
        case .listChange:
            input.position >= positions.release
        case .event, .essential, .reset:
            false
        }
    }
}
