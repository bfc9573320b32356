/// Changes what the bar shows: the whole list, one tab of it, or a badge.
@MainActor
final class ListEditor<Kind: TabKind> {
    var closeGuard: (@MainActor (Kind) async -> Bool)?
    let runtime: Runtime<Kind>
    let selection: SelectionRequests<Kind>

    init(_ selection: SelectionRequests<Kind>) {
        runtime = selection.runtime
        self.selection = selection
    }

    var account: Account<Kind> { runtime.account }

    /// Runs one of the person's edits when its turn comes.
    func submit(_ edit: @escaping @MainActor (ListEditor) -> Void) {
        runtime.submitChange(.edit) {
            self.account.isTouched = true
            edit(self)
        }
    }

    // MARK: The whole list

    func setKinds(_ given: [Kind], keepingStateOf kept: Set<Kind>) {
        let kinds = account.usableKinds(in: given)
        // An unchanged list must not end a swipe.
        guard kinds != account.listed else { return account.setKinds(kinds, keepingStateOf: kept) }
        selection.changeList { account.setKinds(kinds, keepingStateOf: kept) }
    }

    func setActionKinds(_ kinds: Set<Kind>) {
        guard kinds != account.settings.actionKinds else { return }
        selection.changeList {
            swapOut(&account.settings.actionKinds, for: kinds)
            account.replaceList(with: account.listedRecords) { _ in false }
        }
    }

    func setBadge(_ given: TabBadge?, for kind: Kind) {
        let badge = given?.isBlank == true ? nil : given
        guard badge != account.badges[kind], let record = account.knownRecord(kind, to: "badge")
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
        add(account.register(kind), at: index)
    }

    func move(_ kind: Kind, to index: Int) {
        guard let record = account.listedRecord(kind, to: "move"),
            account.model.list.position(of: record.id)
                != min(max(index, 0), account.listed.count - 1)
        else { return }
        selection.changeList {
            account.lift(record)
            account.place(record, at: index)
        }
    }

    // MARK: Closing

    func close(_ kind: Kind) {
        guard let record = account.listedRecord(kind, to: "close"), record.closing == nil else {
            return
        }
        guard let closeGuard else { return close(record) }
        record.closing = OwnedTask { [weak self, weak record, kind = record.kind] in
            guard !Task.isCancelled else { return }
            let isAllowed = await closeGuard(kind)
            // A reset, or the tab's leaving the list, cancels the task.
            guard !Task.isCancelled else { return }
            self?.submit { editor in
                guard let record, editor.account[record.id] === record,
                    let task = record.closing.take()
                else { return }
                task.disown()
                if isAllowed { editor.close(record) }
            }
        }
    }

    func reopen(_ kind: Kind) {
        guard let record = account.known[kind],
            let position = account.model.closed.position(of: record.id)
        else {
            let isListed = account.listedRecord(kind) != nil
            return runtime.node.report(isListed ? .alreadyListed(kind, "reopen") : .notClosed(kind))
        }
        add(record, at: position)
        selection.select(kind, source: .code, animated: true, Request())
    }

    func forget(_ kind: Kind) {
        account.saved.tabWasErased(kind)
        guard let record = account.knownRecord(kind, to: "forget") else { return }
        if account.model.list.contains(record.id) {
            runtime.withChildrenReleased([record.id], .rebuild, savingState: false)
            account.saved.opened.insert(record.id)
            _ = (record.store.take(), record.mailbox.takeAll())
        } else {
            account.forget(record)
        }
        runtime.snapshotDidChange()
    }

    private func close(_ record: TabRecord<Kind>) {
        let isKept = account.settings.recentlyClosedLimit > 0
        remove(record) { position in
            account.retire(record, keepingState: isKept)
            guard isKept else { return account.saved.tabWasErased(record.kind) }
            account.setBadge(nil, for: record.kind)
            account.model.tabWasClosed(record.id, at: position)
            for kind in account.trimClosedTabs() { account.saved.tabWasErased(kind) }
        }
    }

    // MARK: Renaming

    func replace(_ kind: Kind, with renamed: Kind) {
        guard let record = account.listedRecord(kind, to: "replace"), account.isUsable(renamed)
        else { return }
        guard renamed != kind else { return account.takePayload(of: renamed) }
        guard !isTaken(renamed) else {
            return runtime.node.report(.nameTaken(renamed, "rename a tab to"))
        }
        selection.changeList {
            // Its child knows only the old name, and saves under that.
            runtime.withChildrenReleased([record.id], .rebuild, savingState: true)
            account.known[renamed].map(account.forget)
            if record === account.selected { account.model.selection.currentWasRenamed() }
            account.rename(record, to: renamed)
            account.place(record, at: account.lift(record))
        }
    }

    // MARK: Shared steps

    func add(_ record: TabRecord<Kind>, at index: Int) {
        selection.changeList {
            account.place(record, at: index)
            account.saved.opened.insert(record.id)
        }
    }

    /// Takes a tab out of the list. If it was selected, the next one is, or else the one before.
    func remove(_ record: TabRecord<Kind>, then dispose: (_ position: Int) -> Void) {
        let successor =
            record === account.selected ? account.model.list.neighbors(of: record.id).first : nil
        selection.changeList(successor: successor) { dispose(account.lift(record)) }
    }

    /// Whether a tab of this kind has anything that another in its place would overwrite.
    func isTaken(_ kind: Kind) -> Bool {
        account.listedRecord(kind) != nil || account.known[kind]?.store?.hasState == true
    }
}
