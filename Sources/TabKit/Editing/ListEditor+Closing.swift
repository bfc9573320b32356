/// `ListEditor`'s weak reference to a `Closing`. Only the tab's `TabRecord` owns the `Closing`, so
/// that it is cancelled when the tab leaves the list or the account changes.
struct WeakClosing {
    weak var closing: Closing?
}

// Closes, reopens and forgets tabs.
extension ListEditor {
    func close(_ kind: Kind, completion: Completion<Bool>? = nil, isInsideGuard: Bool = false) {
        guard let record = account.listedRecord(kind, to: "close") else {
            completion?.answer(false)
            return
        }
        guard record.closing != nil || closeGuard != nil else {
            close(record)
            completion?.answer(true)
            return
        }
        let closing =
            record.closing ?? Closing(record.id) { [weak self] in self?.askAboutNextTab() }
        if record.closing == nil { closings.waiting.append(WeakClosing(closing: closing)) }
        record.closing = closing
        closing.wasRequested(by: completion)
        // The guard is normally asked about one tab at a time. If the guard itself awaits
        // `requestClose` for another tab, ask at once, or each question would wait for the other.
        if isInsideGuard { ask(closing) } else { askAboutNextTab() }
    }

    /// If the app asked to close `kind` in this run-loop pass and the close guard has not answered
    /// yet, this defers `edit` until the tab has closed, and returns true. If the guard refuses,
    /// `edit` never runs.
    func waitsForClose(of kind: Kind, then edit: @escaping @MainActor () -> Void) -> Bool {
        guard let closing = account.known[kind]?.closing, closing.takesFollowUps else {
            return false
        }
        closing.followUps.append(edit)
        return true
    }

    func reopen(_ kinds: [Kind]) {
        let closed = kinds.filter { kind in
            if account.known[kind].map({ account.model.closed.contains($0.id) }) == true {
                return true
            }
            let isListed = account.listedRecord(kind) != nil
            runtime.node.report(isListed ? .alreadyListed(kind, "reopen") : .notClosed(kind))
            return false
        }
        guard let first = closed.first else { return }
        selection.changeList {
            for record in closed.compactMap({ account.known[$0] }) {
                guard let position = account.model.closed.reopen(record.id) else { continue }
                account.place(record, at: position)
                account.saved.opened.insert(record.id)
            }
        }
        selection.select(first, source: .code, animated: true, Request())
    }

    func forget(_ kind: Kind) {
        // The deferred `forget` finds the tab by its record, not by `kind`. The close guard may
        // rename the tab, as when it saves an untitled file, and another tab may then take `kind`.
        let followUp: @MainActor () -> Void = { [weak self, weak record = account.known[kind]] in
            guard let self, let record, account.known[record.kind] === record else { return }
            forget(record.kind)
        }
        guard !waitsForClose(of: kind, then: followUp) else { return }
        account.saved.tabWasErased(kind)
        // With a `recentlyClosedLimit` of 0, `close` has already forgotten the tab, so a `forget`
        // that follows it is no mistake to report.
        guard account.known[kind] != nil || account.settings.recentlyClosedLimit > 0,
            let record = account.knownRecord(kind, to: "forget")
        else { return }
        if account.model.list.contains(record.id) {
            runtime.withChildrenReleased([record.id], .rebuild, savingState: false)
            account.saved.opened.insert(record.id)
            _ = (record.store.take(), record.mailbox.takeAll())
        } else {
            account.forget(record)
        }
        runtime.snapshotDidChange()
    }

    /// Cancels each call of the close guard that has not answered yet, and leaves those tabs open.
    /// It is called when a host has dismissed an alert, which the guard may be waiting on.
    ///
    /// Several calls can be running, if the guard has itself asked to close another tab.
    func cancelOpenQuestions() {
        for closing in account.listedRecords.compactMap(\.closing) where closing.question != nil {
            closing.question?.task.cancel()
            guardDidAnswer(closing, isAllowed: false)
        }
    }

    private func askAboutNextTab() {
        while closings.current.closing == nil, let next = closings.waiting.popFirst() {
            closings.current = next
            next.closing.map(ask)
        }
    }

    private func ask(_ closing: Closing) {
        guard closing.question == nil else { return }
        closing.question = OwnedTask { [weak self, weak closing, tab = closing.tab] in
            guard !Task.isCancelled, let kind = self?.account[tab]?.kind else { return }
            // The guard may read the tab's state, and some children write theirs only when asked to
            // save.
            self?.runtime.node.holdingInputs { self?.runtime.children[tab]?.saveAllState() }
            guard !Task.isCancelled else { return }
            let closeGuard = self?.closeGuard
            let isAllowed = await Closing.$isAsking.withValue(true) {
                await closeGuard?(kind) ?? true
            }
            // The task is cancelled if the account changes or the tab leaves the list meanwhile.
            guard !Task.isCancelled, let closing else { return }
            self?.submit { $0.guardDidAnswer(closing, isAllowed: isAllowed) }
        }
    }

    private func guardDidAnswer(_ closing: Closing, isAllowed: Bool) {
        guard let record = account[closing.tab], record.closing === closing else { return }
        closing.question?.disown()
        record.closing = nil
        if isAllowed {
            record.wasDiscarded = true
            close(record)
            // Release the child first, so that the deferred edits find the tab fully closed.
            runtime.finishCommand()
            for edit in closing.followUps { edit() }
        }
        for completion in closing.completions { completion.answer(isAllowed) }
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
}
