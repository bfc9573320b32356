/// `Runtime`'s connection to the attached host. It makes the calls on the host, and holds the swipe
/// or animation that is under way.
@MainActor
final class HostLink<Kind: TabKind> {
    private(set) weak var host: (any TabHost<Kind>)?
    private(set) var transition: TabTransition<Kind>?
    /// Whether the host's `animate` is running.
    private(set) var isStartingAnimation: Bool = false

    private(set) var onScreen: HostsOnScreen<Kind> = HostsOnScreen()

    private var listRevision: Int = 0
    private var timeout: OwnedTask?
    private var overlapTimer: OwnedTask?
    /// The tabs whose last `willAppear` or `willDisappear` was forwarded as animated. The matching
    /// `didAppear` or `didDisappear` is forwarded as animated too, although the transition has
    /// ended.
    private var animated: Set<TabID> = []
    private let node: TreeNode

    init(node: TreeNode) {
        self.node = node
    }

    var animates: Bool { host?.animatesTransitions == true }

    // MARK: What happened

    func connect(_ host: any TabHost<Kind>) {
        self.host = host
        listDidChange()
    }

    func listDidChange() {
        listRevision += 1
    }

    /// Records a host's appearance phase. Returns true if the host was not on screen before and now
    /// is.
    func host(_ host: any TabHost<Kind>, didEnter phase: TabAppearancePhase) -> Bool {
        let isNew = onScreen.host(host, didEnter: phase)
        if !onScreen.hasSeveral {
            overlapTimer = nil
        } else if overlapTimer == nil {
            // Wait a second before giving the `multipleHosts` diagnostic: a host that replaces
            // another may appear before the old one disappears.
            overlapTimer = OwnedTask(at: node.clock.elapsed + .seconds(1), on: node.clock) {
                [weak self] in
                if self?.onScreen.hasSeveral == true { self?.node.report(.multipleHosts) }
            }
        }
        return isNew
    }

    func transitionDidChange(to transition: TabTransition<Kind>?) {
        (self.transition, timeout) = (transition, nil)
    }

    // MARK: Calls on the host

    func render(_ account: Account<Kind>) {
        guard let host else { return }
        // Use the account's value of each action's kind. If the app's `==` compares only an ID,
        // that value may be newer than the one in `settings.actionKinds`, with another title for
        // example.
        host.render(
            TabBarState(
                kinds: account.listed, selection: account.selected?.kind,
                badges: account.badges.byKind,
                actionKinds: Set(
                    account.settings.actionKinds.map { account.known[$0]?.kind ?? $0 }),
                transition: transition, showsOtherTab: account.model.container.showsOtherTab,
                isGuardWaiting: account.wait != nil, listRevision: listRevision,
                changedBadges: account.badges.takeChanged()))
    }

    func install(_ child: any TabChild<Kind>, for kind: Kind) {
        do {
            try host?.install(child, for: kind)
        } catch {
            node.report(.hostFailed(error, kind: kind))
        }
    }

    func forward(_ phase: TabAppearancePhase, to record: TabRecord<Kind>) {
        guard let host else { return }
        let isWill = phase == .willAppear || phase == .willDisappear
        let wasAnimated = animated.remove(record.id) != nil
        if isWill, transition != nil { animated.insert(record.id) }
        host.forward(phase, to: record.kind, animated: isWill ? transition != nil : wasAnimated)
    }

    func forward(from start: Visibility, to target: Visibility, for record: TabRecord<Kind>) {
        var visibility = start
        while let phase = visibility.step(toward: target) { forward(phase, to: record) }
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
}
