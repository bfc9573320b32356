import Foundation

/// Carries out the app's commands to evict, rebuild and preload children, applies a new policy, and
/// answers the system's memory warnings. `TabCoordinator` owns it. `EvictionState` decides which
/// child a limit evicts.
@MainActor
final class MemoryManager<Kind: TabKind> {
    /// The pause before each preload, so that the screen gets to draw in between.
    private static var pause: Duration { .milliseconds(100) }

    private let runtime: Runtime<Kind>
    private let guarding: GuardRunner<Kind>
    private var monitor: SystemPressureMonitor?

    init(_ runtime: Runtime<Kind>, guarding: GuardRunner<Kind>) {
        self.runtime = runtime
        self.guarding = guarding
        runtime.schedulePreload = { [weak self] in self?.schedulePreload() }
    }

    private var account: Account<Kind> { runtime.account }

    func policyDidChange() {
        let (policy, node) = (account.settings.policy, runtime.node)
        if policy.countLimit ?? 1 < 1 { node.report(.limitTooLow("countLimit", "1")) }
        if policy.costLimit ?? 1 < 1 { node.report(.limitTooLow("costLimit", "1")) }
        if policy.idleLimit ?? .zero < .zero { node.report(.limitTooLow("idleLimit", "zero")) }
        account.model.memory.policyDidChange(
            to: MemoryLimits(policy), pinned: account.pinnedTabs, list: account.model.list,
            at: runtime.now)
    }

    func evict(_ kind: Kind) {
        guard let record = account.listedRecord(kind, to: "evict"),
            account.model.memory.live.contains(record.id)
        else { return }
        let isSelected = record === account.selected
        guard isSelected || account.model.memory.isProtected(record.id) else {
            return account.model.memory.requestEviction(of: record.id, .requested)
        }
        let cause =
            isSelected
            ? "selected" : account.settings.policy.pinned.contains(kind) ? "pinned" : "held"
        runtime.node.report(.protectedTab(record.kind, cause))
    }

    func rebuild(_ kind: Kind) {
        guard let record = account.listedRecord(kind, to: "rebuild") else { return }
        runtime.withChildrenReleased([record.id], .rebuild, savingState: true)
    }

    // MARK: Pressure

    var listensForWarnings: Bool { monitor != nil }

    /// Starts listening for the system's memory warnings. With a nil `center`, it stops.
    func listenForWarnings(from center: NotificationCenter?) {
        monitor = center.map { center in
            SystemPressureMonitor(center: center) { [weak self] in
                // A nested coordinator does not act on the system's warning directly. Its parent's
                // `relievePressure` passes the warning on, unless the parent's
                // `respondsToSystemMemoryPressure` is false.
                guard let self, listensForWarnings, runtime.parent?.lifetime == nil else { return }
                runtime.submit(.essential) { self.relievePressure(isWarning: true) }
            }
        }
    }

    func relievePressure(isWarning: Bool) {
        runtime.applyingAtOnce {
            // Ignore the system's warning if the policy has no limit: such an app may not expect
            // its children ever to be evicted.
            guard !isWarning || account.model.memory.limits.hasAny else { return }
            account.cancelPreloads()
            for tab in account.model.list.order {
                account.model.memory.requestEviction(of: tab, .memoryPressure)
            }
        }
        for inner in runtime.liveLifetimes.flatMap(\.nested) {
            inner.relievePressure(isWarning: isWarning)
        }
    }

    // MARK: Preloading

    func preload(_ kind: Kind) {
        if let record = account.listedRecord(kind, to: "preload") {
            account.model.preloads.add(record.id)
        }
    }

    /// Starts the timer for the next preload. Children are preloaded one at a time, and only while
    /// the selected child is fully visible, no swipe or animation is under way, and the app is not
    /// in the background.
    private func schedulePreload() {
        guard account.model.appearance.isAtRest, !runtime.node.isInBackground,
            let selection = account.model.selection.cleared
        else {
            account.preloadTimer = nil
            return
        }
        account.model.preloads.selectionDidRest(on: selection, in: account.model.list)
        guard account.preloadTimer == nil, account.model.preloads.hasWork else { return }
        account.preloadTimer = OwnedTask(at: runtime.now + Self.pause, on: runtime.node.clock) {
            [weak self] in
            guard let self else { return }
            runtime.submit(.essential) { self.preloadNext() }
        }
    }

    private func preloadNext() {
        account.preloadTimer = nil
        guard account.model.appearance.isAtRest else { return }
        while let tab = account.model.preloads.next() {
            guard account.model.list.canSelect(tab), !account.model.memory.live.contains(tab),
                case .allow = guarding.verdict(on: SelectionChoice(tab: tab, source: .preload))
            else { continue }
            runtime.applyingAtOnce { account.model.preload(tab) }
            return account.model.preloadDidFit(tab)
        }
    }
}
