// Moves a tab to another coordinator.
extension ListEditor {
    func transfer(_ kind: Kind, to target: ListEditor, at index: Int, isTargetsTurn: Bool = false) {
        let other = target.runtime
        let sharesQueue = other.node.queue === runtime.node.queue
        let isTargetBusy =
            sharesQueue
            ? other.node.inputs.isRunning || other.isPerformingEffects : other.node.queue.isBusy
        guard target !== self, isTargetBusy, sharesQueue || !isTargetsTurn else {
            return other.node.holdingInputs { move(kind, to: target, at: index) }
        }
        // The target is in the middle of a command. Wait in the target's queue, and then in this
        // coordinator's, so that neither is running another command during the move. The tab can
        // then leave one list and join the other in a single step.
        other.submitAffectingSelection(.edit) { [self, weak account] in
            submit {
                guard $0.account === account else { return }
                $0.transfer(kind, to: target, at: index, isTargetsTurn: true)
            }
        }
    }

    private func move(_ kind: Kind, to target: ListEditor, at index: Int) {
        let followUp: @MainActor () -> Void = {
            [weak self, weak target, weak record = account.known[kind]] in
            self?.submit { source in
                guard let target, let record, source.account[record.id] === record else { return }
                source.transfer(record.kind, to: target, at: index)
            }
        }
        guard
            target === self || account.listedRecord(kind) == nil
                || !target.waitsForClose(of: kind, then: followUp)
        else { return }
        guard let record = account.listedRecord(kind, to: "transfer"), accepts(kind, target) else {
            return
        }
        runtime.endingTransition {
            runtime.withChildrenReleased([record.id], .removed, savingState: true)
        }
        // Check again. If the target coordinator was nested in the child that was just released,
        // that release has stopped the target.
        guard accepts(kind, target) else { return }

        if target.runtime.parent?.hasLostState == true { target.runtime.leaveAccountToTab() }
        target.account.known[kind].map(target.account.forget)
        let (new, badge) = (target.account.register(record.kind), account.badges.byKind[kind])
        (new.store, target.account.wasEdited) = (record.store, true)
        for message in record.mailbox.takeAll() { target.account.hold(message, for: new) }
        keepSaving(record, untilStoredBy: target.runtime.node.root)
        remove(record) { position in
            account.model.closed.listDidRemove(at: position)
            account.retire(record, keepingState: false)
        }
        runtime.finishCommand()

        target.add(new, at: index)
        target.account.setBadge(badge, for: new.kind)
        target.runtime.finishCommand()
        target.runtime.node.root.observers.tell(.receiveTab)
    }

    /// Keeps the tab in this coordinator's snapshots until the target has stored it. Otherwise the
    /// tab would be lost if the app were killed between the two writes.
    private func keepSaving(_ record: TabRecord<Kind>, untilStoredBy root: TreeNode) {
        guard root !== runtime.node.root,
            let receipt = runtime.node.root.observers.tabWillBeTransferred(to: root)
        else { return }
        account.saved.lent.append(SavedRemainder.Lent(record: record, receipt: receipt))
    }

    private func accepts(_ kind: Kind, _ target: ListEditor) -> Bool {
        let problem: TabDiagnostic? =
            if target === self {
                .transferRefused(kind, "it is in that coordinator already")
            } else if target.account.model.container.isStopped {
                .transferRefused(kind, "the other coordinator is stopped")
            } else if target.isTaken(kind) {
                .nameTaken(kind, "transfer")
            } else {
                nil
            }
        if let problem { runtime.node.report(problem) }
        return problem == nil
    }
}
