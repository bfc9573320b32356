/// Handles the requests for a tab (taps, `select`, links, swipes and `goBack`), and repairs the
/// selection when the list changes. `TabCoordinator` owns it.
@MainActor
final class SelectionRequests<Kind: TabKind> {
    let runtime: Runtime<Kind>
    let guarding: GuardRunner<Kind>

    init(_ runtime: Runtime<Kind>) {
        self.runtime = runtime
        guarding = GuardRunner(runtime)
    }

    private var account: Account<Kind> { runtime.account }

    // MARK: Requests

    /// Runs a tap or a `select`, now or after waiting in the queue.
    func submit(
        _ kind: Kind, source: TabSelectionSource, animated: Bool,
        completion: RequestCompletion? = nil
    ) {
        // Ignore a `select` of the tab that was just selected, as from a model that repeats each
        // change in `onSelectionChange`. If it were queued, it could undo a newer request that is
        // ahead of it in the queue.
        if source == .code, let echo = account.model.selection.echo, runtime.node.queue.isBusy,
            account.model.selection.isCleared, account.known[kind]?.id == echo
        {
            guard let completion else { return }
            runtime.node.submit(.request, completion: completion) { completion.answer(.selected) }
            return
        }
        runtime.submitAffectingSelection(.request, completion: completion) {
            self.select(kind, source: source, animated: animated, Request(completion: completion))
        }
    }

    func select(_ kind: Kind, source: TabSelectionSource, animated: Bool, _ request: Request) {
        guard let record = account.listedRecord(kind, to: source == .link ? "open" : "select")
        else {
            return refuse(request)
        }
        guard account.model.list.canSelect(record.id) else {
            if source == .link { runtime.node.report(.messageToAction(record.kind)) }
            runtime.node.queue.asApp { runtime.callbacks.onAction?(record.kind) }
            return refuse(request)
        }
        if let link = request.link, let cause = record.store.flatMap(link.findProblem) {
            runtime.node.report(.linkRefused(tab: "\(record.kind)", cause))
            return refuse(request)
        }
        if record.id == account.model.selection.current, stay(source: source, request) { return }
        ask(for: record, source: source, animated: animated, request)
    }

    func open(_ kind: Kind, _ request: Request) {
        guard account.listed.isEmpty else {
            return select(kind, source: .link, animated: true, request)
        }
        if account.earlyLinks?.kind != kind { account.abandonRequests() }
        guard account.earlyLinks?.requests.count ?? 0 < Limits.heldMessages else {
            runtime.node.report(.tooManyRequests(for: kind))
            return refuse(request)
        }
        var early = request
        early.wasEarly = true
        if account.earlyLinks == nil { account.earlyLinks = (kind, []) }
        account.earlyLinks?.requests.append(early)
    }

    func send(_ message: Kind.Message, to kind: Kind) {
        guard !account.settings.actionKinds.contains(kind) else {
            return runtime.node.report(.messageToAction(kind))
        }
        guard let record = account.knownRecord(kind, to: "send to") else { return }
        // Deliver the older messages first, which also makes room in a full mailbox.
        runtime.deliverMessages(to: record)
        account.hold(message, for: record)
        runtime.deliverMessages(to: record)
    }

    func goBack() {
        runtime.endingTransition {
            guard let record = account[account.model.previousTab] else { return }
            ask(for: record, source: .back, animated: true, recourse: .history, Request())
        }
    }

    func beginSwipe(_ swipe: TabTransition<Kind>) {
        account.model.note()
        guard let record = account.listedRecord(swipe.to, to: "swipe to") else { return }
        runtime.endingTransition {
            guard account.model.list.canSelect(record.id), account.model.appearance.isAtRest,
                record.id != account.model.selection.current
            else { return }
            ask(for: record, source: .swipe, animated: true, Request(), swipe: swipe)
        }
    }

    /// Handles a second tap: pops or scrolls, and tells the selected child and `onReselect`.
    func reselect(inheriting actions: TabSecondTap? = nil) {
        guard let record = account.selected else { return }
        SecondTap(runtime: runtime, record: record).perform(inheriting: actions)
    }

    func otherTabDidShow() {
        personDidChoose()
        runtime.barDidMove(toOtherTab: true)
    }

    func recheck() {
        guard account.model.selection.isAwake else {
            let (tab, question) = (
                account.model.selection.current, account.model.selection.question
            )
            return account.model.propose(tab, source: question ?? .launch, at: runtime.now)
        }
        guard account.wait?.attempt.recourse != .anyTab else { return }
        runtime.endingTransition {
            account.model.selection.doubt()
            guarding.askAboutSelection()
        }
    }

    // MARK: Following the list

    /// Runs `edit`, which changes the list, and then repairs the selection. If `edit` removes the
    /// selected tab, `successor` is the first tab to try in its place.
    func changeList(successor: TabID? = nil, _ edit: () -> Void) {
        runtime.endingTransition {
            let hadSelectableTab = account.model.list.firstSelectable != nil
            edit()
            listDidChange(hadSelectableTab: hadSelectableTab, successor: successor)
        }
    }

    func listDidChange(hadSelectableTab: Bool, successor: TabID? = nil) {
        account.model.preloads.listDidChange()
        guarding.listDidChange()
        take(
            account.model.chooseAfterListChange(
                hadSelectableTab: hadSelectableTab, successor: successor, account.choiceContext))
        guard !account.listed.isEmpty, let (kind, requests) = account.earlyLinks.take() else {
            return
        }
        for request in requests { open(kind, request) }
    }

    func take(_ step: GuardStep?) {
        switch step {
        case .ask: guarding.askAboutSelection()
        case .cancelWait: account.cancelWait(.superseded)
        case .restore(let tab):
            if let record = account[tab] {
                ask(for: record, source: .restore, animated: false, Request())
            }
        case nil: break
        }
    }

    // MARK: Steps

    /// Ends any swipe or animation, and asks the guard about a tab. If the guard is already waiting
    /// for that tab, the request joins that wait. A wait for another tab is cancelled.
    private func ask(
        for record: TabRecord<Kind>, source: TabSelectionSource, animated: Bool,
        recourse: SelectionAttempt.Recourse = .stay, _ request: Request,
        swipe: TabTransition<Kind>? = nil
    ) {
        runtime.endingTransition {
            if guarding.joinWait(for: record, with: request) {
                if account.wait?.swipe != nil { account.wait?.swipe = swipe }
                return account.model.note()
            }
            account.cancelWait(.superseded)
            let isAwake = account.model.selection.isAwake
            let choice = SelectionChoice(
                tab: record.id, source: source, wasMadeBeforeLaunch: !isAwake || request.wasEarly)
            let pending = PendingSelection(
                attempt: SelectionAttempt(choice, recourse: recourse, isAnimated: animated),
                requests: request.isEmpty ? [] : [(record.id, request)])
            guard !isAwake, guarding.selectionGuard == nil else {
                return guarding.pursue(pending, swipe: swipe)
            }
            // The container has not appeared, and there is no guard yet. Select the tab, but reopen
            // `SelectionState.question` with `propose`, so that a guard that the app sets before
            // the first appearance is still asked.
            guarding.arrive(pending, isUnguarded: true)
            if !account.model.selection.isAwake {
                account.model.selection.propose(record.id, source: source)
            }
        }
    }

    /// Handles a request for the tab that is selected already. Returns false if the request must go
    /// through the guard all the same, as a link must.
    private func stay(source: TabSelectionSource, _ request: Request) -> Bool {
        let (isCleared, isAwake) = (
            account.model.selection.isCleared, account.model.selection.isAwake
        )
        guard source != .link, isCleared || !isAwake else { return false }
        if source == .tap {
            personDidChoose()
            if !account.model.container.showsOtherTab { reselect() }
            runtime.barDidMove(toOtherTab: false)
            return true
        }
        guard isCleared || request.isEmpty else { return false }
        if !isAwake { account.model.selection.insistOnCurrent() }
        runtime.barDidMove(toOtherTab: false)
        request.completion?.answer(.selected)
        return true
    }

    /// Call this when the person taps the selected tab or moves to a tab that is not the
    /// coordinator's. It cancels a request that waits for the guard, and forgets
    /// `SelectionState.awaited`, so that neither can later take the person off the tab that they
    /// chose.
    private func personDidChoose() {
        if account.wait?.attempt.recourse != .anyTab { account.cancelWait(.superseded) }
        account.model.selection.awaitRestored(nil)
    }

    /// Answers `.refused`, and has the bar drawn again, so that a host whose bar has already moved
    /// returns to the selected tab.
    private func refuse(_ request: Request) {
        account.model.note()
        request.completion?.answer(.refused)
    }
}
