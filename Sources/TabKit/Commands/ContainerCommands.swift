/// Starts and stops a coordinator, connects its host, and follows its container's appearance.
@MainActor
struct ContainerCommands<Kind: TabKind> {
    let runtime: Runtime<Kind>

    func report(_ phase: TabAppearancePhase) {
        runtime.model.container.report(phase)
        follow()
        if phase == .didDisappear { saveSoon() }
    }

    /// Follows whichever host is on screen. One that has been replaced has no say.
    func report(_ phase: TabAppearancePhase, in host: any TabHost<Kind>) {
        if runtime.host.host(host, didEnter: phase), runtime.host.host !== host { attach(host) }
        guard runtime.host.host === host || runtime.host.host == nil else { return }
        guard let front = runtime.host.onScreen.frontmost, !Visibility(after: phase).isShowing
        else { return report(phase) }
        attach(front.host)
        report(front.phase)
    }

    func barDidMove(toOtherTab: Bool) {
        guard toOtherTab != runtime.model.container.showsOtherTab else { return }
        runtime.model.container.barDidMove(toOtherTab: toOtherTab)
        runtime.model.note(.selection)
        follow()
    }

    func follow(parent: Visibility?) {
        runtime.model.container.follow(parent: parent)
        follow()
    }

    func setInBackground(_ isInBackground: Bool) {
        let wasInBackground = runtime.node.isInBackground
        runtime.node.backgroundDidChange(to: isInBackground)
        if runtime.node.isInBackground != wasInBackground { backgroundDidChange() }
    }

    func backgroundDidChange() {
        for lifetime in runtime.liveChildren { lifetime.observers.backgroundDidChange() }
        if runtime.node.isInBackground {
            runtime.autosave?.saveNow()
        } else {
            runtime.autosave?.appDidReturn()
        }
    }

    /// A window that closes takes its coordinator along, before any timer could fire.
    func saveSoon() {
        guard let autosave = runtime.autosave else { return }
        runtime.reconcile()
        autosave.saveChanges()
    }

    func start() {
        // Started alone, a coordinator that was nested no longer belongs to its old tree.
        if runtime.nesting?.stage == .away {
            runtime.nestingDidChange(to: nil)
            runtime.node.leave()
        }
        runtime.model.container.start(hasHost: runtime.host.host != nil)
        follow()
    }

    func stop(_ reason: TabReleaseReason, savingState: Bool) {
        runtime.memory.cancelPreloads()
        runtime.model.preloads.listDidChange()
        runtime.model.container.stop()
        follow()
        runtime.selecting.abandonRequests()
        runtime.model.selection.fallAsleep()
        runtime.model.releaseAll(reason, savesState: savingState)
        runtime.reconcile()
    }

    /// Moves from one host to another. The children hear nothing of it.
    func attach(_ new: any TabHost<Kind>) {
        runtime.transitions.interrupt()
        let host = runtime.host
        guard host.host !== new else { return runtime.model.note() }
        let (live, shown) = (runtime.liveChildren.map(\.tab), runtime.model.stage.front)

        if let (tab, visibility) = shown { host.forward(from: visibility, to: .hidden, for: tab) }
        for tab in live { host.uninstall(tab) }

        host.connect(new)
        barDidMove(toOtherTab: false)
        runtime.render()
        for tab in live {
            if let child = runtime.child(of: tab) { host.install(child, for: tab) }
        }
        guard let (tab, visibility) = shown else { return }
        // A child that is on its way out still has its did phase to come, so it needs a will.
        let start: Visibility = visibility == .disappearing ? .appearing : .hidden
        host.forward(from: .hidden, to: start, for: tab)
        host.forward(from: start, to: visibility, for: tab)
    }

    private func follow() {
        guard runtime.model.container.visibility != runtime.model.stage.container else { return }
        runtime.transitions.interrupt()
        runtime.model.followContainer()
        runtime.node.reportHeldDiagnostics()
    }
}
