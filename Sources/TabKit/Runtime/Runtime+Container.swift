// Starts and stops a coordinator, connects its host, and follows its container's appearance.
extension Runtime {
    func containerDidEnter(_ phase: TabAppearancePhase) {
        account.model.container.report(phase)
        followContainer()
        guard phase == .didDisappear, !node.observers.isEmpty else { return }
        finishCommand()
        node.observers.tell(.disappear)
    }

    /// Handles one host's report of its appearance.
    ///
    /// A host that begins to appear becomes the attached host. Any other report from a host that
    /// has been replaced does not reach the children. If the attached host disappears while another
    /// is on screen, that other host is attached.
    func container(of new: any TabHost<Kind>, didEnter phase: TabAppearancePhase) {
        if host.host(new, didEnter: phase), host.host !== new { attach(new) }
        guard host.host === new || host.host == nil else { return }
        guard let front = host.onScreen.frontmost, !Visibility(after: phase).isShowing else {
            return containerDidEnter(phase)
        }
        attach(front.host)
        containerDidEnter(front.phase)
    }

    func barDidMove(toOtherTab: Bool) {
        guard toOtherTab != account.model.container.showsOtherTab else { return }
        account.model.container.barDidMove(toOtherTab: toOtherTab)
        account.model.note(.selection)
        followContainer()
    }

    func follow(parent: Visibility?) {
        account.model.container.follow(parent: parent)
        followContainer()
    }

    func setInBackground(_ isInBackground: Bool) {
        let wasInBackground = node.isInBackground
        node.isSetToBackground = isInBackground
        if node.isInBackground != wasInBackground { backgroundDidChange() }
    }

    func backgroundDidChange() {
        for lifetime in liveLifetimes { lifetime.observers.backgroundDidChange() }
        node.observers.tell(.enterOrLeaveBackground)
    }

    func start() {
        // If this coordinator was nested and has left its parent tab, `start()` makes it
        // independent, so that the old parent's resets don't reach it.
        if let status = parent?.status, status != .linked {
            if status == .away { leaveAccountToTab() }
            parent = nil
            node.leave()
        }
        account.model.container.start(hasHost: host.host != nil)
        frontDidChange(of: .root)
        followContainer()
    }

    func stop(_ reason: TabReleaseReason, savingState: Bool) {
        applyingAtOnce {
            account.cancelPreloads()
            account.model.preloads.listDidChange()
            account.model.container.stop()
            frontDidChange(of: .root)
            followContainer()
            account.abandonRequests()
            account.model.selection.fallAsleep()
            for tab in account.model.list.order {
                account.model.memory.requireRelease(of: tab, reason, savesState: savingState)
            }
        }
    }

    /// Moves the live children from the old host to `new`. The hosts get appearance phases for the
    /// move, but the children hear none.
    func attach(_ new: any TabHost<Kind>) {
        endingTransition {
            guard host.host !== new else { return account.model.note() }
            let live = liveChildren.compactMap { account[$0.tab] }
            let shown = account[account.model.appearance.front?.tab]
            let visibility = account.model.appearance.front?.visibility ?? .hidden

            if let shown { host.forward(from: visibility, to: .hidden, for: shown) }
            for record in live { host.host?.uninstallChild(for: record.kind) }

            host.connect(new)
            barDidMove(toOtherTab: false)
            host.render(account)
            for record in live {
                if let child = child(of: record.id) { host.install(child, for: record.kind) }
            }
            // A link at a cold launch may have come before any host was attached, so that no host
            // got `reveal`. If that link is still waiting, call `reveal` on the new host.
            if let linked = account.selected, linked.mailbox.holdsNewLink {
                new.reveal(linked.kind)
            }
            guard let shown else { return }
            // For a child that is disappearing, the new host must hear `willAppear` and
            // `willDisappear`, to match the `didDisappear` that is still to come.
            let start: Visibility = visibility == .disappearing ? .appearing : .hidden
            host.forward(from: .hidden, to: start, for: shown)
            host.forward(from: start, to: visibility, for: shown)
        }
    }

    private func followContainer() {
        guard account.model.container.visibility != account.model.appearance.container else {
            return
        }
        endingTransition { account.model.followContainer() }
        node.reportHeldDiagnostics()
        if account.model.appearance.container.isShowing { node.containerDidAppear() }
    }
}
