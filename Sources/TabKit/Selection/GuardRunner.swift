/// Asks the app's selection guard about each candidate tab, and acts on the answer: it selects the
/// tab, follows a redirect, waits or gives up. `SelectionRequests` owns it.
@MainActor
final class GuardRunner<Kind: TabKind> {
    var selectionGuard: ((TabSelectionRequest<Kind>) -> TabDecision<Kind>)?
    private let runtime: Runtime<Kind>

    init(_ runtime: Runtime<Kind>) {
        self.runtime = runtime
        runtime.answerOpenQuestion = { [weak self] in self?.answerOpenQuestion() }
    }

    private var account: Account<Kind> { runtime.account }

    func verdict(on choice: SelectionChoice) -> TabDecision<Kind>.Verdict {
        guard let selectionGuard, let record = account[choice.tab] else { return .allow }
        return runtime.node.queue.asApp {
            selectionGuard(request(for: record, choice.source)).verdict
        }
    }

    /// If `SelectionState.question` is open, asks the guard about the selected tab or a
    /// replacement.
    func askAboutSelection() {
        guard let attempt = account.model.attemptForOpenQuestion() else { return }
        pursue(PendingSelection(attempt: attempt))
    }

    /// Asks the guard about the candidate of `pending`. `swipe` becomes active only if the first
    /// answer is `.allow`. After a redirect or a wait, an allowed tab is selected as in a plain
    /// switch.
    func pursue(_ pending: PendingSelection, swipe: TabTransition<Kind>? = nil) {
        var pending = pending
        pending.swipe = swipe
        follow(verdict(on: pending.attempt.choice), pending, swipe: swipe)
    }

    /// Acts on the answer `first`, and on the guard's further answers, until a tab is allowed, the
    /// guard waits or no candidate is left.
    private func follow(
        _ first: TabDecision<Kind>.Verdict, _ pending: PendingSelection, swipe: TabTransition<Kind>?
    ) {
        var (answer, pending, swipe) = (first, pending, swipe)
        while true {
            let tab = pending.attempt.candidate
            var wasRedirected = false
            switch answer {
            case .allow:
                guard let swipe else { return arrive(pending) }
                return runtime.begin(swipe, to: tab)
            case .wait(let work) where account.wait == nil:
                return wait(for: work, pending)
            case .wait:
                // The guard wants to wait, but only one wait can run and another is running. If
                // `tab` is the selected tab, leave `SelectionState.question` open, so that the
                // guard is asked again after the other wait. Treat any other tab as refused.
                if tab == account.model.selection.current { return }
            case .redirect(let kind):
                wasRedirected = redirect(&pending.attempt, to: kind)
            case .deny:
                break
            }
            guard
                wasRedirected
                    || pending.attempt.advance(
                        selection: account.model.selection, list: account.model.list)
            else { return giveUp(pending) }
            (answer, swipe) = (verdict(on: pending.attempt.choice), nil)
        }
    }

    /// Selects the candidate of `pending`, delivers the links that were for that tab, and answers
    /// the requests. Pass true for `isUnguarded` if the container has not appeared and no guard is
    /// set yet, so that a guard that is set later can still refuse the links.
    func arrive(_ pending: PendingSelection, isUnguarded: Bool = false) {
        dropRefused(of: pending.attempt)
        guard !pending.requests.isEmpty, let record = account[pending.attempt.candidate] else {
            return runtime.commit(pending.attempt.choice, animated: pending.attempt.isAnimated)
        }
        if pending.requests.contains(where: { $0.tab == record.id && $0.request.link != nil }) {
            runtime.host.host?.reveal(record.kind)
            if runtime.children[record.id] == nil { runtime.takeDownEmptyRootCovers() }
        }
        // Put each link for this tab in the tab's mailbox. If the mailbox is full, the loop below
        // tries again, after the child has taken its messages.
        let arePosted = pending.requests.map { target, request in
            guard target == record.id, let link = request.link else { return target == record.id }
            link.willBePosted()
            return !record.mailbox.isFull
                && account.hold(link, for: record, isUnguarded: isUnguarded)
        }
        runtime.commit(pending.attempt.choice, animated: pending.attempt.isAnimated)
        runtime.deliverMessages(to: record)
        if record.mailbox.holdsNewLink { runtime.takeDownEmptyRootCovers() }
        for ((target, request), isPosted) in zip(pending.requests, arePosted) {
            var isSelected = isPosted
            if !isPosted, target == record.id, let link = request.link {
                isSelected = account.hold(link, for: record, isUnguarded: isUnguarded)
                runtime.deliverMessages(to: record)
            }
            guard isSelected, let link = request.link else {
                request.completion?.answer(isSelected ? .selected : .refused)
                continue
            }
            link.whenAnswered { [completion = request.completion] in
                completion?.answer($0 ? .selected : .refused)
            }
        }
    }

    /// Adds `request` to the guard's wait if that wait is for the same tab, so that the person sees
    /// only one prompt. Returns false if there is no such wait.
    func joinWait(for record: TabRecord<Kind>, with request: Request) -> Bool {
        guard account.wait?.attempt.isHeaded(for: record.id) == true else { return false }
        guard !request.isEmpty else { return true }
        if account.wait?.requests.count ?? 0 < Limits.heldMessages {
            account.wait?.requests.append((record.id, request))
        } else {
            runtime.node.report(.tooManyRequests(for: record.kind))
            request.completion?.answer(.refused)
        }
        return true
    }

    /// Updates the guard's wait after a change of the list. Requests for a removed tab are refused.
    func listDidChange() {
        guard var pending = account.wait else { return }
        let list = account.model.list
        guard list.canSelect(pending.attempt.candidate) else { return account.cancelWait(.refused) }
        let lost = pending.requests.filter { !list.contains($0.tab) }
        pending.attempt.forgetTabs(outside: list)
        pending.requests.removeAll { !list.contains($0.tab) }
        swapOut(&account.wait, for: pending)
        for (_, request) in lost { request.completion?.answer(.refused) }
    }

    /// Moves the guard's wait to the new account, after the closure given to `.wait` has itself
    /// changed the account, as a sign-in does. `old` is the account in which the wait began.
    func resume(_ pending: PendingSelection, from old: Account<Kind>) {
        let translate: (TabID) -> TabID? = {
            old[$0].flatMap { self.account.listedRecord($0.kind)?.id }
        }
        let tab = translate(pending.attempt.candidate)
        let (chosen, current) = (account.model.selection.cleared, account.model.selection.current)
        let recourse = pending.attempt.recourse
        // Drop a request's wait if the new account already has another tab selected and allowed.
        // Drop a wait about the old account's own selection (`.anyTab`), unless a request has
        // joined it, if the new account starts on another tab or already has an allowed one.
        let isOutdated =
            recourse == .anyTab
            ? pending.requests.isEmpty && (chosen != nil || tab != current) : chosen ?? tab != tab
        guard let tab, account.model.list.canSelect(tab), account.wait == nil, !isOutdated else {
            // Don't cancel the task, which is the sign-in that is running now. Its answer is
            // ignored.
            pending.task?.disown()
            for (_, request) in pending.requests { request.completion?.answer(.superseded) }
            return
        }
        var (resumed, choice) = (pending, pending.attempt.choice)
        choice.tab = tab
        resumed.attempt = SelectionAttempt(choice, recourse: recourse, isAnimated: false)
        resumed.requests = pending.requests.map { (translate($0.tab) ?? $0.tab, $0.request) }
        account.wait = resumed
        account.model.note()
    }

    private func request(for record: TabRecord<Kind>, _ source: TabSelectionSource)
        -> TabSelectionRequest<Kind>
    {
        let from =
            account[account.model.selection.cleared]?.kind
            ?? (source == .fallback ? account.announced : nil)
        return TabSelectionRequest(from: from, to: record.kind, source: source)
    }

    private func answerOpenQuestion() {
        guard !account.model.isSuspended else { return }
        account.model.proposeDefault(account.choiceContext)
        if account.wait == nil, account.model.appearance.motion == .still { askAboutSelection() }
    }

    private func redirect(_ attempt: inout SelectionAttempt, to kind: Kind) -> Bool {
        guard let record = account.listedRecord(kind, to: "redirect to") else { return false }
        guard account.model.list.canSelect(record.id) else {
            if attempt.recourse == .stay {
                runtime.node.queue.asApp { runtime.callbacks.onAction?(record.kind) }
            }
            return false
        }
        let isStaying =
            record.id == account.model.selection.cleared && record.id != attempt.candidate
        guard attempt.recourse == .anyTab || !isStaying else { return false }
        let result = attempt.redirect(to: record.id)
        if case .cycle(let path) = result {
            runtime.node.report(.redirectCycle(path.compactMap { account[$0]?.kind }))
        }
        return result == .followed
    }

    private func wait(
        for work: @escaping @MainActor () async -> TabDecision<Kind>, _ pending: PendingSelection
    ) {
        if pending.attempt.recourse == .anyTab, !pending.attempt.refused.isEmpty {
            account.model.propose(nil, source: .fallback, at: runtime.now)
        }
        var pending = pending
        let identity = PendingSelection.Identity()
        pending.identity = identity
        pending.task = OwnedTask { [weak self] in
            guard !Task.isCancelled else { return }
            let answer = await PendingSelection.$running.withValue(identity) { await work() }
            guard let self, !Task.isCancelled else { return }
            runtime.submit(.essential) { [self] in
                guard account.wait?.identity === identity, var pending = account.wait.take() else {
                    return
                }
                pending.task.take()?.disown()
                follow(answer.verdict, pending, swipe: nil)
            }
        }
        account.wait = pending
        account.model.note()
    }

    private func giveUp(_ pending: PendingSelection) {
        dropRefused(of: pending.attempt)
        if pending.attempt.recourse == .anyTab {
            account.model.propose(nil, source: .fallback, at: runtime.now)
            // If another wait is running, `follow` may have skipped a tab only because the guard
            // could not wait for it. In that case leave `SelectionState.question` open, so that the
            // guard is asked again after the running wait.
            if account.wait == nil { account.model.selection.noTabWasAllowed() }
        }
        account.model.note()
        for (_, request) in pending.requests { request.completion?.answer(.refused) }
    }

    private func dropRefused(of attempt: SelectionAttempt) {
        for tab in attempt.refused {
            _ = account[tab]?.mailbox.guardDidRefuse()
            // A refused tab that stayed in the history would keep `canGoBack` true for ever.
            if attempt.recourse == .history { account.model.selection.forget(tab) }
        }
    }
}
