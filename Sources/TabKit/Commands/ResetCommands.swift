/// Signs out: releases every child, hears their last events, and then forgets everything.
@MainActor
struct ResetCommands<Kind: TabKind> {
    let runtime: Runtime<Kind>

    func submitReset(whileEmpty: @escaping @MainActor () -> Void) {
        let turn = runtime.node.queue.cause.turn
        runtime.node.resetWasRequested()
        let wasAccepted = runtime.submitChange(.reset) {
            $0.resetting.reset(calledIn: turn, whileEmpty: whileEmpty)
        }
        if !wasAccepted { runtime.node.resetDidEnd() }
    }

    /// Resets as a part of the command that is running, and keeps what was given along with that.
    func resetNow(calledIn turn: Int, whileEmpty: @MainActor () -> Void) {
        runtime.node.resetWasRequested()
        reset(calledIn: turn, whileEmpty: whileEmpty)
    }

    /// Forgets the account, and with it whatever the coordinators that were nested here still hold.
    func forgetEverything() {
        forgetAccount()
        for node in runtime.node.descendants { node.onAncestorReset?() }
    }

    /// Follows the reset of a tree in which it has no tab just now.
    func followReset() {
        runtime.selecting.abandonRequests()
        forgetAccount()
        settleQuietly()
        runtime.autosave?.resetDidEnd()
    }

    func startOver(with account: Account<Kind>) {
        runtime.listing.forgetUnlistedTabs()
        runtime.startOver(with: account)
    }

    /// Returns to the first selection with no announcement, since the person did not leave a tab.
    func settleQuietly() {
        runtime.fallback.answerOpenQuestion()
        _ = runtime.model.selection.takeAnnouncement()
        runtime.reconcile()
    }

    private func forgetAccount() {
        runtime.autosave?.accountWasForgotten()
        // A list that is the person's names their documents.
        if runtime.settings.restoresKinds { runtime.listing.setFirstKinds() }
        startOver(with: Account())
    }

    private func reset(calledIn turn: Int, whileEmpty: @MainActor () -> Void) {
        let (node, queue) = (runtime.node, runtime.node.queue)
        let teardown = queue.endPosition
        let isInsideAnother = runtime.model.isSuspended

        runtime.transitions.interrupt()
        runtime.host.host?.accountWillChange()
        runtime.selecting.abandonRequests()
        runtime.model.releaseAll(.reset, savesState: false)
        runtime.model.suspend()
        runtime.reconcile()
        runtime.deliverHeldEvents()
        queue.runEarly { $0.role == .event && $0.node.descends(from: node) }

        forgetEverything()
        runtime.nesting?.coordinatorWasReset(at: node)
        queue.drop { $0.node.descends(from: node) && isStale($0, turn: turn, teardown: teardown) }

        let start = queue.endPosition
        queue.asPartOfReset(whileEmpty)
        // The outer reset runs an inner one's commands, so that a loop of them can't fill the stack.
        if !isInsideAnother {
            queue.runEarly(from: start) { $0.cause.isPartOfReset && $0.node.descends(from: node) }
        }
        runtime.autosave?.resetWillEnd()
        runtime.model.resume()
        runtime.model.followContainer()
        runtime.resetDidEnd()
        node.resetDidEnd()
        guard let autosave = runtime.autosave, !isInsideAnother else { return }
        // What the first child writes is nobody's yet, so another storage may take it over.
        let belongsToStorage = runtime.account.belongsToStorage
        runtime.settle()
        autosave.resetDidEnd()
        runtime.account.belongsToStorage = belongsToStorage
    }

    /// Whether a waiting input belongs to the account that has signed out.
    private func isStale(_ input: Input, turn: Int, teardown: Int) -> Bool {
        switch input.role {
        case .request, .edit:
            input.cause.turn != turn || input.cause.child?.descends(from: runtime.node) == true
        case .listChange:
            input.position >= teardown
        case .event, .essential, .reset:
            false
        }
    }
}
