/// Carries out the commands that change the list of tabs or a badge. `TabCoordinator` owns it.
@MainActor
final class ListEditor<Kind: TabKind> {
    var closeGuard: (@MainActor (Kind) async -> Bool)?
    /// The tabs that wait for the close guard, in order, and the tab that the guard is deciding on.
    var closings: (waiting: Backlog<WeakClosing>, current: WeakClosing) = (Backlog(), WeakClosing())
    let runtime: Runtime<Kind>
    let selection: SelectionRequests<Kind>

    init(_ selection: SelectionRequests<Kind>) {
        runtime = selection.runtime
        self.selection = selection
    }

    var account: Account<Kind> { runtime.account }

    /// Runs an edit of the list, now or after waiting in the queue, and marks the account as
    /// edited.
    func submit(_ edit: @escaping @MainActor (ListEditor) -> Void) {
        runtime.submitAffectingSelection(.edit) {
            let isFirst = !exchange(&self.account.wasEdited, with: true)
            edit(self)
            // Autosave ignores changes until an account has been shown or edited, or a tab has been
            // chosen. So report a change after the first edit, to have any earlier changes saved.
            if isFirst { self.runtime.snapshotDidChange() }
        }
    }

    // MARK: The whole list

    func setKinds(_ given: [Kind], keepingStateOf kept: Set<Kind>) {
        let kinds = account.usableKinds(in: given)
        // Skip `changeList` if the list is the same, since that call would cancel a swipe.
        guard kinds != account.listed else { return account.setKinds(kinds, keepingStateOf: kept) }
        selection.changeList { account.setKinds(kinds, keepingStateOf: kept) }
    }

    func actionKindsDidChange(from old: Set<Kind>) {
        guard old != account.settings.actionKinds else { return }
        selection.changeList { account.replaceList(with: account.listedRecords) { _ in false } }
    }

    func setBadge(_ given: TabBadge?, for kind: Kind) {
        let badge = given?.isBlank == true ? nil : given
        guard badge != account.badges.byKind[kind],
            let record = account.knownRecord(kind, to: "badge")
        else { return }
        account.setBadge(badge, for: record.kind)
    }

    // MARK: Opening and moving

    func insert(_ kind: Kind, at index: Int) {
        guard account.isUsable(kind) else { return }
        guard account.listedRecord(kind) == nil else {
            return runtime.node.report(.alreadyListed(kind, "add"))
        }
        account.takePayload(of: kind)
        add(account.registerForAdding(kind), at: index)
    }

    func move(_ kind: Kind, to index: Int) {
        guard let record = account.listedRecord(kind, to: "move"),
            account.model.list.position(of: record.id)
                != min(max(index, 0), account.listed.count - 1)
        else { return }
        selection.changeList {
            account.model.closed.listDidRemove(at: account.lift(record))
            account.model.closed.listDidInsert(at: account.place(record, at: index))
        }
    }

    // MARK: Renaming

    func replace(_ kind: Kind, with renamed: Kind) {
        guard let record = account.listedRecord(kind, to: "replace"), account.isUsable(renamed)
        else { return }
        guard renamed != kind else { return account.takePayload(of: renamed) }
        guard
            !waitsForClose(
                of: renamed,
                then: { [weak self, weak record] in
                    // While the close guard was deciding, the tab may have moved to another
                    // coordinator, and a different tab may have taken its kind.
                    guard let self, let record, account.known[record.kind] === record else {
                        return
                    }
                    replace(record.kind, with: renamed)
                })
        else { return }
        guard !isTaken(renamed) else {
            return runtime.node.report(.nameTaken(renamed, "rename a tab to"))
        }
        selection.changeList {
            // The child was built for the old kind, so have it save and release it before the
            // rename.
            runtime.withChildrenReleased([record.id], .rebuild, savingState: true)
            account.known[renamed].map(account.forget)
            if record === account.selected { account.model.selection.currentWasRenamed() }
            movePin(from: kind, to: renamed)
            let original = record.originalKind ?? (account.isListedByApp(kind) ? record.kind : nil)
            record.originalKind = original == renamed ? nil : original
            account.rename(record, to: renamed)
            account.place(record, at: account.lift(record))
        }
    }

    private func movePin(from old: Kind, to new: Kind) {
        guard account.settings.movePin(from: old, to: new) else { return }
        // A new policy that waits in the queue still pins the old kind, and would undo the move.
        for change in runtime.waitingSettings { change.settings.movePin(from: old, to: new) }
        account.model.note(.settings)
    }

    // MARK: Shared steps

    func add(_ record: TabRecord<Kind>, at index: Int) {
        selection.changeList {
            account.model.closed.remove(record.id)
            account.model.closed.listDidInsert(at: account.place(record, at: index))
            account.saved.opened.insert(record.id)
        }
    }

    /// Takes a tab out of the list, and calls `dispose` with its position. If the tab was selected,
    /// the next tab is selected, or else the one before.
    func remove(_ record: TabRecord<Kind>, then dispose: (_ position: Int) -> Void) {
        let successor =
            record === account.selected ? account.model.list.neighbors(of: record.id).first : nil
        selection.changeList(successor: successor) { dispose(account.lift(record)) }
    }

    /// Whether another tab may not be renamed to `kind`, or transferred here as `kind`. That is so
    /// if a tab of that kind is listed, or is unlisted with state that would be overwritten. A
    /// closed tab may be overwritten.
    func isTaken(_ kind: Kind) -> Bool {
        guard let record = account.known[kind], !account.model.closed.contains(record.id) else {
            return false
        }
        return account.model.list.contains(record.id) || record.hasAnythingToLose
    }
}
