/// The app's commands about which children are alive.
@MainActor
struct MemoryCommands<Kind: TabKind> {
    let runtime: Runtime<Kind>

    /// The pause before each preload, so that the screen gets to draw in between.
    private static var pause: Duration { .milliseconds(100) }

    var pinnedTabs: [TabID] { runtime.pinnedKinds.compactMap { runtime.directory.id(of: $0) } }

    func apply(_ policy: TabMemoryPolicy<Kind>) {
        if policy.countLimit ?? 1 < 1 { runtime.node.report(.limitTooLow("countLimit", "1")) }
        if policy.costLimit ?? 1 < 1 { runtime.node.report(.limitTooLow("costLimit", "1")) }
        if policy.idleLimit ?? .zero < .zero {
            runtime.node.report(.limitTooLow("idleLimit", "zero"))
        }
        runtime.pinsDidChange(to: policy.pinned)
        runtime.model.memory.policyDidChange(
            to: MemoryLimits(policy), pinned: Set(pinnedTabs), list: runtime.model.list,
            at: runtime.clock.elapsed)
    }

    func evict(_ kind: Kind) {
        guard let tab = runtime.listedTab(kind, to: "evict"),
            runtime.model.memory.live.contains(tab)
        else { return }
        let isSelected = tab == runtime.model.selection.current
        guard isSelected || runtime.model.memory.isProtected(tab) else {
            return runtime.model.memory.requestEviction(of: tab, .requested)
        }
        let cause = isSelected ? "selected" : runtime.pinnedKinds.contains(kind) ? "pinned" : "held"
        runtime.node.report(.protectedTab(runtime.directory[tab], cause))
    }

    func relievePressure() {
        cancelPreloads()
        for tab in runtime.model.list.order {
            runtime.model.memory.requestEviction(of: tab, .memoryPressure)
        }
        runtime.reconcile()
        for inner in runtime.liveChildren.flatMap(\.nested) { inner.relievePressure() }
    }

    func rebuild(_ kind: Kind) {
        guard let tab = runtime.listedTab(kind, to: "rebuild") else { return }
        releaseNow(tab, .rebuild, savingState: true)
    }

    /// Releases a child even if it is on screen. The tab gets a new one when the command settles.
    func releaseNow(_ tab: TabID, _ reason: TabReleaseReason, savingState: Bool) {
        if runtime.model.stage.shows(tab) { runtime.transitions.interrupt() }
        runtime.model.memory.requireRelease(of: tab, reason, savesState: savingState)
        guard runtime.model.stage.shows(tab) else { return runtime.reconcile() }
        runtime.model.suspend()
        runtime.reconcile()
        runtime.model.resume()
    }

    // MARK: Preloading

    func preload(_ kind: Kind) {
        if let tab = runtime.listedTab(kind, to: "preload") { runtime.model.preloads.add(tab) }
    }

    func setPreloadsNeighbors(_ isOn: Bool) {
        runtime.model.preloads.setIncludesNeighbors(isOn)
    }

    func cancelPreloads() {
        runtime.model.preloads.cancel()
        runtime.account.preloadTimer = nil
    }

    /// Children are built one at a time, and only while the app is in front and the screen at rest.
    func schedulePreload() {
        guard runtime.model.stage.isAtRest, !runtime.node.isInBackground,
            let selection = runtime.model.selection.cleared
        else {
            runtime.account.preloadTimer = nil
            return
        }
        runtime.model.preloads.selectionDidRest(on: selection, in: runtime.model.list)
        guard runtime.account.preloadTimer == nil, runtime.model.preloads.hasWork else { return }
        let time = runtime.clock.elapsed + Self.pause
        runtime.account.preloadTimer = OwnedTask(at: time, on: runtime.clock) { [weak runtime] in
            runtime?.submit(.essential) { $0.memory.preloadNext() }
        }
    }

    private func preloadNext() {
        runtime.account.preloadTimer = nil
        guard runtime.model.stage.isAtRest else { return }
        while let tab = runtime.model.preloads.next() {
            guard runtime.model.list.canSelect(tab), !runtime.model.memory.live.contains(tab),
                case .allow = runtime.guarding.verdict(on: tab, source: .preload)
            else { continue }
            runtime.model.preload(tab)
            runtime.reconcile()
            return runtime.model.preloadDidFit(tab)
        }
    }
}
