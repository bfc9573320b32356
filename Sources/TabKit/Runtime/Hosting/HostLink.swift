/// The host, if there is one, and the parts of the bar that only it cares about.
@MainActor
final class HostLink<Kind: TabKind> {
    /// Whether there has been a host. Every switch asks, and this is cheaper to read than `host`.
    @exclusivity(unchecked) private(set) var isConnected: Bool = false
    private(set) weak var host: (any TabHost<Kind>)?
    private(set) var actionKinds: Set<Kind> = []
    private(set) var transition: TabTransition<Kind>?
    /// Whether the host is inside `animate`.
    private(set) var isStartingAnimation: Bool = false

    private(set) var onScreen: HostsOnScreen<Kind> = HostsOnScreen()

    private var listRevision: Int = 0
    private var lentRevision: Int = 0
    private var timeout: OwnedTask?
    private var overlapTimer: OwnedTask?
    /// The children whose will phase was animated, so that their did phase says the same.
    private var wasAnimated: SlotTable<Bool> = SlotTable(blank: false)
    private let directory: TabDirectory<Kind>
    private let node: TreeNode

    init(directory: TabDirectory<Kind>, node: TreeNode) {
        self.directory = directory
        self.node = node
    }

    var animates: Bool { isConnected && host?.animatesTransitions == true }

    // MARK: What happened

    func connect(_ host: any TabHost<Kind>) {
        (self.host, isConnected) = (host, true)
        listDidChange()
    }

    func listDidChange() {
        listRevision += 1
    }

    /// Returns whether the host has only now begun to appear.
    func host(_ host: any TabHost<Kind>, didEnter phase: TabAppearancePhase) -> Bool {
        let isNew = onScreen.host(host, didEnter: phase)
        if !onScreen.hasSeveral {
            overlapTimer = nil
        } else if overlapTimer == nil {
            // Not at once: a host that replaces another may appear before that one disappears.
            overlapTimer = OwnedTask(at: node.clock.elapsed + .seconds(1), on: node.clock) {
                [weak self] in
                if self?.onScreen.hasSeveral == true { self?.node.report(.multipleHosts) }
            }
        }
        return isNew
    }

    func actionKindsDidChange(to kinds: Set<Kind>) {
        _ = exchange(&actionKinds, with: kinds)
    }

    func transitionDidChange(to transition: TabTransition<Kind>?) {
        (self.transition, timeout) = (transition, nil)
    }

    // MARK: Calls on the host

    func render(selection: TabID?, showsOtherTab: Bool, account: Account<Kind>) {
        defer {
            if exchange(&lentRevision, with: listRevision) != listRevision {
                directory.listWasLent()
            }
        }
        guard let host else { return }
        let changedBadges = account.badges.lend()
        host.render(
            TabBarState(
                kinds: directory.listed, selection: directory.kind(of: selection),
                badges: account.badges.badges, actionKinds: actionKinds, transition: transition,
                showsOtherTab: showsOtherTab, isGuardWaiting: account.wait != nil,
                listRevision: listRevision, changedBadges: changedBadges))
    }

    func install(_ child: any TabChild<Kind>, for tab: TabID) {
        guard isConnected else { return }
        do {
            try host?.install(child, for: directory[tab])
        } catch {
            node.report(.hostFailed(error, kind: directory[tab]))
        }
    }

    func uninstall(_ tab: TabID) {
        if isConnected { host?.uninstallChild(for: directory[tab]) }
    }

    @inline(never)
    func forward(_ phase: TabAppearancePhase, to tab: TabID) {
        if phase == .willAppear || phase == .willDisappear { wasAnimated[tab] = transition != nil }
        host?.forward(phase, to: directory[tab], animated: wasAnimated[tab])
    }

    func forward(from start: Visibility, to target: Visibility, for tab: TabID) {
        var visibility = start
        while let phase = visibility.step(toward: target) { forward(phase, to: tab) }
    }

    func animate() {
        guard let animation = transition else { return }
        isStartingAnimation = true
        if let host { host.animate(animation) } else { animation.finish() }
        isStartingAnimation = false
        guard transition === animation else { return }
        timeout = OwnedTask(at: node.clock.elapsed + Limits.animation, on: node.clock) {
            animation.finish()
        }
    }

    func allowsEviction(of tab: TabID) -> Bool {
        !isConnected || host?.canEvictChild(for: directory[tab]) != false
    }
}
