// How each of the model's effects is performed.
extension Runtime {
    func perform(_ effect: Effect) {
        switch effect {
        case .publish(let changes):
            if changes.contains(.list) {
                host.listDidChange()
                account.cache.listDidChange()
                if autosave != nil, !model.isSuspended { account.belongsToStorage = true }
            }
            if !changes.isDisjoint(with: .saved) { snapshotDidChange() }
            signals.fire(changes)
        case .render:
            if host.isConnected { render() }
        case .build(let tab):
            build(tab)
        case .play(let phase, let tab):
            if phase == .willAppear { deliverMessages(to: tab) }
            // The next save asks a child that has been on screen for what it has not written yet.
            if phase == .didDisappear, autosave != nil { account.cache.tabDidChange(tab) }
            observers(of: tab)?.play(
                phase, before: { if host.isConnected { host.forward(phase, to: tab) } },
                after: { report(.appearance(phase), of: tab) })
        case .announce(let old, let new, let source):
            announce(from: old, to: new, source: source)
        case .animate:
            host.animate()
        case .evict(let tab, let reason):
            evict(tab, reason)
        case .release(let tab, let reason, let savesState):
            release(tab, reason, savingState: savesState)
        case .recycle(let tab):
            account.forget(tab)
            directory.recycle(tab)
        case .setIdleTimer(let deadline):
            setIdleTimer(deadline)
        }
    }

    // The effects that use `Kind` are out of line, since merely entering one looks up metadata.

    @inline(never)
    func render() {
        host.render(
            selection: model.selection.current, showsOtherTab: model.container.showsOtherTab,
            account: account)
    }

    @inline(never)
    private func announce(from old: TabID?, to new: TabID?, source: TabSelectionSource) {
        let change = TabSelectionChange(
            from: directory.kind(of: old), to: directory.kind(of: new), source: source)
        guard let old, formerSelection.count == 0, model.list.contains(old) else {
            return announceAfterEdit(change)
        }
        tell(change)
    }

    /// The tab that was left has been renamed, or has left the list and may be back in a new slot.
    @inline(never)
    private func announceAfterEdit(_ change: TabSelectionChange<Kind>) {
        let old = takeFormerSelection() ?? change.from
        if old != change.to {
            tell(TabSelectionChange(from: old, to: change.to, source: change.source))
        }
    }

    @inline(__always)
    private func tell(_ change: TabSelectionChange<Kind>) {
        callbacks.onSelectionChange?(change)
        if !callbacks.selectionListeners.isEmpty { callbacks.selectionListeners.tell(change) }
    }

    @inline(never)
    private func build(_ tab: TabID) {
        let start = model.memory.limits.learns ? clock.elapsed : nil
        let store = account.makeStore(for: tab)
        let hadState = store.hasState
        let lifetime = ChildLifetime(tab: tab, node: node, store: store, owner: self)
        let kind = directory[tab]
        let context = TabContext(
            kind: kind, lifetime: lifetime, signal: signals.signal(for: .payloads), post: post)
        lifetime.observers.keepAlive(context)
        childWillBeBuilt(in: lifetime)
        node.asChild {
            // Before the factory, so that it builds a link's screens and not the stored ones.
            deliverMessages(to: tab)
            let child = callbacks.makeChild(context)
            lifetime.observers.childWasBuilt(child)
            if child.tabKind != kind { node.report(.wrongKind(child.tabKind, builtFor: kind)) }
            host.install(child, for: tab)
        }
        model.memory.childWasBuilt(tab, taking: start.map { clock.elapsed - $0 })
        if tab != model.selection.current { model.memory.tabWasLeft(tab, at: clock.elapsed) }
        signals.fire(.children)
        report(.built, of: tab, restoredState: hadState)
    }

    private func evict(_ tab: TabID, _ reason: TabReleaseReason) {
        guard hostsAllowEviction(of: tab) else {
            return model.memory.hostDidRefuse(tab, at: clock.elapsed)
        }
        if hasUnsavedScreens(in: tab) {
            guard !reason.sparesUnsavedScreens else { return }
            node.report(.lostScreens(in: directory[tab], reason))
        }
        release(tab, reason, savingState: true)
    }

    private func release(_ tab: TabID, _ reason: TabReleaseReason, savingState: Bool) {
        model.memory.childWillBeReleased(tab, reason)
        lifetime(of: tab)?.end(reason, savingState: savingState)
        // The child's `deinit` is its code too.
        node.asChild {
            let lifetime = takeLifetime(of: tab)
            host.uninstall(tab)
            withExtendedLifetime(lifetime) { @Sendable in }
        }
        signals.fire(.children)
        report(.released(reason), of: tab)
    }

    private func report(_ step: TabLifecycleStep, of tab: TabID, restoredState: Bool = false) {
        if reportsActivity { tellActivity(step, of: tab, restoredState: restoredState) }
    }

    @inline(never)
    private func tellActivity(_ step: TabLifecycleStep, of tab: TabID, restoredState: Bool) {
        let activity = TabActivity(kind: directory[tab], step: step, restoredState: restoredState)
        callbacks.onActivity?(activity)
        if !callbacks.activityListeners.isEmpty { callbacks.activityListeners.tell(activity) }
    }

    private func setIdleTimer(_ deadline: Duration?) {
        account.idleTimer = deadline.map { deadline in
            OwnedTask(at: deadline, on: clock) { [weak self] in
                guard let self else { return }
                node.submit(.essential) {
                    self.model.memory.idleTimerDidFire(at: max(deadline, self.clock.elapsed))
                    self.reconcile()
                }
            }
        }
    }
}
