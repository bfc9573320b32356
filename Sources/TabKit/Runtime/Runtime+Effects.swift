// How each of the model's effects is performed.
extension Runtime {
    func perform(_ effect: Effect) {
        switch effect {
        case .publish(let changes):
            if changes.contains(.list) { host.listDidChange() }
            if !changes.isDisjoint(with: .saved) { snapshotDidChange() }
            signals.fire(changes)
            let new = account.model.frontTab
            guard front != new else { return }
            frontDidChange(of: exchange(&front, with: new))
            frontDidChange(of: new)
        case .render:
            host.render(account)
        case .build(let tab):
            if let record = account[tab] { build(record) }
        case .play(let phase, let tab):
            play(phase, on: tab)
        case .announce(let source):
            announce(source: source)
        case .animate:
            host.animate()
        case .evict(let tab, let reason):
            if let record = account[tab] { evict(record, reason) }
        case .release(let tab, let reason, let savesState):
            if let record = account[tab] { release(record, reason, savingState: savesState) }
        case .discard(let tab):
            account.discard(tab)
        case .setIdleTimer(let deadline):
            setIdleTimer(deadline)
        }
    }

    /// Tells the stacks and coordinators inside `tab` to check `isFrontmost(_:)` again. A tab's
    /// sheets are presented only while that is true of the tab.
    func frontDidChange(of tab: TabID?) {
        guard let tab, let lifetime = tab == .root ? root : children[tab] else { return }
        for part in lifetime.nested { part.frontDidChange() }
    }

    private func play(_ phase: TabAppearancePhase, on tab: TabID) {
        guard let lifetime = children[tab] else { return }
        if phase == .willAppear { lifetime.deliverMessages() }
        // While it was on screen, the child may have made changes that it writes to its state only
        // in `tabWillSaveState`.
        if phase == .didDisappear { lifetime.store.mayHaveChangedSinceSave = true }
        if phase == .didAppear { lifetime.store.wasShown = true }
        lifetime.observers.play(
            phase,
            before: {
                if host.host != nil, let record = account[tab] { host.forward(phase, to: record) }
            },
            after: { report(.appearance(phase), of: tab) })
    }

    /// Tells the app of a change of selection. It compares kinds and not IDs, since the tab that
    /// was left may have been renamed, or forgotten and added again under a new ID.
    private func announce(source: TabSelectionSource) {
        let new = account.selected?.kind
        let change = TabSelectionChange(
            from: swapOut(&account.announced, for: new), to: new, source: source)
        if change.from != change.to { node.queue.asApp { callbacks.tell(change) } }
    }

    private func build(_ record: TabRecord<Kind>) {
        let (tab, kind, store) = (record.id, record.kind, record.makeStore())
        let start = account.model.memory.limits.learns ? now : nil
        let hadState = store.hasMoreThanDefaults
        let lifetime = ChildLifetime(
            tab: tab, node: node, store: store, mailbox: record.mailbox, owner: self)
        let context = TabContext(
            kind: kind, lifetime: lifetime, signal: signals.signal(for: .payloads)
        ) {
            [weak self] in self?.submitEvent($1, from: $0)
        }
        lifetime.observers.keepAlive(context)
        (children[tab], record.context) = (lifetime, context)
        record.isUnbuiltSinceRestore = false
        account.saved.noMergeIsLeft()
        node.asChild {
            let child = callbacks.makeChild(context)
            lifetime.observers.childWasBuilt(child)
            if child.tabKind != kind { node.report(.wrongKind(child.tabKind, builtFor: kind)) }
            // Follow links before the host gets the child, so that the host shows the link's
            // screens without first showing the stored ones.
            lifetime.followLinks()
            host.install(child, for: kind)
        }
        account.model.memory.childWasBuilt(tab, taking: start.map { now - $0 })
        if tab != account.model.selection.current { account.model.memory.tabWasLeft(tab, at: now) }
        signals.fire(.children)
        report(.built, of: tab, restoredState: hadState)
    }

    private func evict(_ record: TabRecord<Kind>, _ reason: TabReleaseReason) {
        guard hostsAllowEviction(of: record) else {
            return account.model.memory.hostDidRefuse(record.id, at: now)
        }
        if hasUnsavedScreens(in: record) {
            guard !reason.sparesUnsavedScreens else { return }
            node.report(.lostScreens(in: record.kind, reason))
        }
        release(record, reason, savingState: true)
    }

    private func release(_ record: TabRecord<Kind>, _ reason: TabReleaseReason, savingState: Bool) {
        account.model.memory.childWillBeReleased(record.id, reason)
        children[record.id]?.end(reason, savingState: savingState)
        record.context = nil
        // Free the child inside `asChild`, so that commands from its `deinit` are marked as the
        // child's, and a change of account can drop them.
        node.asChild {
            let lifetime = children.removeValue(forKey: record.id)
            host.host?.uninstallChild(for: record.kind)
            withExtendedLifetime(lifetime) { @Sendable in }
        }
        signals.fire(.children)
        report(.released(reason), of: record.id)
    }

    private func report(
        _ step: TabLifecycleStep, of tab: TabID, restoredState: Bool = false
    ) {
        guard callbacks.hearsActivity, let record = account[tab] else { return }
        node.queue.asApp { callbacks.tell(step, of: record, restoredState: restoredState) }
    }

    private func setIdleTimer(_ deadline: Duration?) {
        account.idleTimer = deadline.map { deadline in
            OwnedTask(at: deadline, on: node.clock) { [weak self] in
                guard let self else { return }
                submit(.essential) {
                    self.account.model.memory.idleTimerDidFire(at: max(deadline, self.now))
                }
            }
        }
    }
}
