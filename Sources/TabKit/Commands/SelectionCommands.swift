/// The app's and the person's requests for a tab.
@MainActor
struct SelectionCommands<Kind: TabKind> {
    let runtime: Runtime<Kind>

    /// Takes a tap or a `select`. It makes a closure only if it has to wait, since most never do.
    func submit(
        _ kind: Kind, source: TabSelectionSource, animated: Bool, completion: Completion? = nil
    ) {
        guard !runtime.node.queue.isBusy else {
            return enqueue(kind, source: source, animated: animated, completion: completion)
        }
        runtime.node.runNow {
            select(kind, source: source, animated: animated, Request(completion: completion))
            runtime.settle()
        }
    }

    @inline(never)
    private func enqueue(
        _ kind: Kind, source: TabSelectionSource, animated: Bool, completion: Completion?
    ) {
        // Writing back the selection that is being announced would undo a newer request that waits.
        if source == .code, let echo = runtime.model.selection.echo,
            runtime.model.selection.isCleared, runtime.directory.id(of: kind) == echo
        {
            guard let completion else { return }
            runtime.node.submit(.request, completion: completion) { completion.answer(.selected) }
            return
        }
        runtime.submitChange(.request, completion: completion) {
            $0.selecting.select(
                kind, source: source, animated: animated, Request(completion: completion))
        }
    }

    func select(_ kind: Kind, source: TabSelectionSource, animated: Bool, _ request: Request) {
        guard let tab = runtime.listedTab(kind, to: source == .link ? "open" : "select") else {
            return refuse(request)
        }
        guard runtime.model.list.canSelect(tab) else {
            act(on: tab, isLink: source == .link)
            return refuse(request)
        }
        if tab == runtime.model.selection.current, stay(source: source, request) { return }
        let isPlain = request.isEmpty && !runtime.hasGuard && runtime.model.selection.isAwake
        guard isPlain, runtime.account.wait == nil else {
            return ask(for: tab, source: source, animated: animated, request)
        }
        runtime.transitions.commit(SelectionChoice(tab: tab, source: source), animated: animated)
    }

    func open(_ kind: Kind, _ request: Request) {
        guard runtime.model.list.order.isEmpty else {
            return select(kind, source: .link, animated: true, request)
        }
        if runtime.account.earlyLinks?.kind != kind { abandonRequests() }
        guard runtime.account.earlyLinks?.requests.count ?? 0 < Limits.heldMessages else {
            runtime.node.report(.tooManyRequests(for: kind))
            return refuse(request)
        }
        var early = request
        early.wasEarly = true
        runtime.account.holdEarlyLink(to: kind, early)
    }

    func openEarlyLinks() {
        guard !runtime.model.list.order.isEmpty,
            let (kind, requests) = runtime.account.takeEarlyLinks()
        else { return }
        for request in requests { open(kind, request) }
    }

    func send(_ message: Kind.Message, to kind: Kind) {
        guard !runtime.host.actionKinds.contains(kind) else {
            return runtime.node.report(.messageToAction(kind))
        }
        guard let tab = runtime.knownTab(kind, to: "send to") else { return }
        // Older messages first, which also makes room.
        runtime.deliverMessages(to: tab)
        runtime.hold(message, for: tab)
        runtime.deliverMessages(to: tab)
    }

    func goBack() {
        runtime.transitions.interrupt()
        guard let tab = runtime.model.previousTab else { return }
        ask(for: tab, source: .back, animated: true, recourse: .history, Request())
    }

    func beginSwipe(_ swipe: TabTransition<Kind>) {
        runtime.model.note()
        guard let tab = runtime.listedTab(swipe.to, to: "swipe to") else { return }
        runtime.transitions.interrupt()
        guard runtime.model.list.canSelect(tab), runtime.model.stage.isAtRest,
            tab != runtime.model.selection.current
        else { return }
        ask(for: tab, source: .swipe, animated: true, Request(), swipe: swipe)
    }

    /// Tells the host, the selected child and the parent that the selected tab was tapped again.
    func reselect() {
        guard let tab = runtime.model.selection.current else { return }
        runtime.observers(of: tab)?.reselect { runtime.host.host?.reselect(runtime.directory[tab]) }
        runtime.callbacks.onReselect?(runtime.directory[tab])
    }

    func otherTabDidShow() {
        personDidChoose()
        runtime.container.barDidMove(toOtherTab: true)
    }

    func abandonRequests() {
        runtime.guarding.cancelWait(.superseded)
        for request in runtime.account.takeEarlyLinks()?.requests ?? [] {
            request.completion?.answer(.superseded)
        }
    }

    /// Puts a tab to the guard, in place of whatever was under way.
    @inline(never)
    func ask(
        for tab: TabID, source: TabSelectionSource, animated: Bool,
        recourse: SelectionAttempt.Recourse = .stay, _ request: Request,
        swipe: TabTransition<Kind>? = nil
    ) {
        runtime.transitions.interrupt()
        if runtime.account.wait != nil {
            if runtime.guarding.joinWait(for: tab, with: request) { return runtime.model.note() }
            runtime.guarding.cancelWait(.superseded)
        }
        let isAwake = runtime.model.selection.isAwake
        let choice = SelectionChoice(
            tab: tab, source: source, wasMadeBeforeLaunch: !isAwake || request.wasEarly)
        let pending = PendingSelection(
            attempt: SelectionAttempt(choice, recourse: recourse, isAnimated: animated),
            requests: request.isEmpty ? [] : [(tab, request)])
        guard !isAwake, !runtime.hasGuard else {
            return runtime.guarding.pursue(pending, swipe: swipe)
        }
        // A guard that is set between now and the first appearance still has its say.
        runtime.guarding.arrive(pending, isUnguarded: true)
        if !runtime.model.selection.isAwake { runtime.model.selection.propose(tab, source: source) }
    }

    /// Handles a request for the tab that is selected. Returns false if the guard must see it.
    private func stay(source: TabSelectionSource, _ request: Request) -> Bool {
        let (isCleared, isAwake) = (
            runtime.model.selection.isCleared, runtime.model.selection.isAwake
        )
        guard source != .link, isCleared || !isAwake else { return false }
        if source == .tap {
            personDidChoose()
            if !runtime.model.container.showsOtherTab { reselect() }
            runtime.container.barDidMove(toOtherTab: false)
            return true
        }
        guard isCleared || request.isEmpty else { return false }
        if !isAwake { runtime.model.selection.insistOnCurrent() }
        runtime.container.barDidMove(toOtherTab: false)
        request.completion?.answer(.selected)
        return true
    }

    /// The person is where they want to be, so a sign-in that ends later must not move them.
    private func personDidChoose() {
        if runtime.account.wait?.attempt.recourse != .anyTab {
            runtime.guarding.cancelWait(.superseded)
        }
        runtime.model.selection.awaitRestored(nil)
    }

    @inline(never)
    private func act(on tab: TabID, isLink: Bool) {
        if isLink { runtime.node.report(.messageToAction(runtime.directory[tab])) }
        runtime.callbacks.onAction?(runtime.directory[tab])
    }

    /// The bar is drawn again, so that a host that has already moved can snap back.
    private func refuse(_ request: Request) {
        runtime.model.note()
        request.completion?.answer(.refused)
    }
}
