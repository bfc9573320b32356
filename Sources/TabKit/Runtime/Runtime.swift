/// Holds one coordinator's parts, and is told of all that happens to them.
///
/// Every strong reference points down from here, so dropping it frees everything.
@MainActor
final class Runtime<Kind: TabKind> {
    let node: TreeNode
    let clock: TabClock
    let reporter: Reporter = Reporter()
    let signals: Signals = Signals()
    let directory: TabDirectory<Kind> = TabDirectory()
    let host: HostLink<Kind>
    let attachments: Attachments = Attachments()

    // No access to these calls out, so none can overlap, and every switch would pay for the check.
    @exclusivity(unchecked) var model: TabModel = TabModel()
    @exclusivity(unchecked) private(set) var account: Account<Kind> = Account()
    @exclusivity(unchecked) private(set) var nesting: Nesting?
    @exclusivity(unchecked) private(set) var autosave: TabAutosave?
    @exclusivity(unchecked) private(set) var isReconciling: Bool = false
    @exclusivity(unchecked) private var lifetimes: SlotTable<ChildLifetime?> = SlotTable(blank: nil)
    /// The same tabs' observers, so that a switch reaches them without touching their lifetimes.
    @exclusivity(unchecked) private var observers: SlotTable<ChildObservers?> = SlotTable(
        blank: nil)

    /// The pins of the policy that is in force, for tabs that are listed later.
    private(set) var pinnedKinds: Set<Kind> = []
    /// The last one that the app asked for, which may still be waiting its turn.
    private(set) weak var latestAutosave: TabAutosave?
    /// The kind that the selected tab had, if any, until its renaming is announced.
    @exclusivity(unchecked) private(set) var formerSelection: [Kind] = []
    /// How often the account was replaced.
    private(set) var accountCount: Int = 0
    /// How many of those times were its own resets.
    private(set) var resetCount: Int = 0

    // What `callbacks` holds. Even comparing one with nil looks up metadata.
    @exclusivity(unchecked) private(set) var hasGuard: Bool = false
    @exclusivity(unchecked) private(set) var reportsActivity: Bool = false

    // An old value is freed after the write, in case its `deinit` gives a command.
    var settings: Settings<Kind> {
        didSet { withExtendedLifetime(oldValue) {} }
    }
    @exclusivity(unchecked) var callbacks: Callbacks<Kind> {
        didSet {
            hasGuard = callbacks.selectionGuard != nil
            reportsActivity = callbacks.onActivity != nil || !callbacks.activityListeners.isEmpty
            withExtendedLifetime(oldValue) {}
        }
    }

    private(set) lazy var post: @MainActor (Kind, Kind.Event) -> Void = { [weak self] in
        self?.submitEvent($1, from: $0)
    }

    init(settings: Settings<Kind>, callbacks: Callbacks<Kind>, clock: TabClock) {
        (self.settings, self.callbacks) = (settings, callbacks)
        self.clock = clock
        node = TreeNode(clock: clock)
        host = HostLink(directory: directory, node: node)
        node.reporter = reporter
        reporter.selectedTab = { [weak self] in self?.selectedKind.map { "\($0)" } }
    }

    // MARK: Reading

    var selectedKind: Kind? { directory.kind(of: model.selection.current) }

    /// The lifetimes of the live children, in bar order.
    var liveChildren: [ChildLifetime] { model.list.order.compactMap { lifetimes[$0] } }

    func lifetime(of tab: TabID) -> ChildLifetime? { lifetimes[tab] }
    func observers(of tab: TabID) -> ChildObservers? { observers[tab] }

    func child(of tab: TabID) -> (any TabChild<Kind>)? {
        observers[tab]?.child as? any TabChild<Kind>
    }

    func isListed(_ kind: Kind) -> Bool {
        directory.id(of: kind).map { model.list.contains($0) } ?? false
    }

    /// The slot of a tab in the bar. For any other it reports that the app can't `verb` it.
    func listedTab(_ kind: Kind, to verb: @autoclosure () -> String) -> TabID? {
        if let tab = directory.id(of: kind), model.list.contains(tab) { return tab }
        node.report(.unknownTab(kind, verb(), in: directory.listed))
        return nil
    }

    /// The same, but also for a tab that is out of the bar with its state kept.
    func knownTab(_ kind: Kind, to verb: String) -> TabID? {
        directory.id(of: kind) ?? listedTab(kind, to: verb)
    }

    func hostsAllowEviction(of tab: TabID) -> Bool {
        host.allowsEviction(of: tab)
            && lifetimes[tab]?.nested.allSatisfy { $0.hostsAllowEviction } != false
    }

    func hasUnsavedScreens(in tab: TabID) -> Bool {
        (host.isConnected && host.host?.hasUnsavedScreens(in: directory[tab]) == true)
            || lifetimes[tab]?.nested.contains { $0.hasUnsavedScreens } == true
    }

    // MARK: What happened

    /// Forgets the model's and the app's data. Call it with no child left.
    func startOver(with next: Account<Kind>) {
        model = model.startingOver()
        accountCount += 1
        _ = exchange(&formerSelection, with: [])
        host.listDidChange()
        _ = exchange(&account, with: next)
    }

    func resetDidEnd() {
        resetCount += 1
        model.note(.resets)
    }

    func tabWillBeRenamed(_ tab: TabID) {
        if tab == model.selection.announced, formerSelection.isEmpty {
            formerSelection = [directory[tab]]
        }
        if tab == model.selection.current { model.selection.currentWasRenamed() }
    }

    func pinsDidChange(to kinds: Set<Kind>) {
        _ = exchange(&pinnedKinds, with: kinds)
    }

    func autosaveWasRequested(_ autosave: TabAutosave) {
        latestAutosave = autosave
    }

    func autosaveDidChange(to autosave: TabAutosave) {
        withExtendedLifetime(self.autosave) { self.autosave = autosave }
        node.onLeftStateChange = { [weak self] in
            self?.account.cache.listDidChange()
            self?.autosave?.stateDidChange()
        }
    }

    /// Something that a snapshot holds has changed, here and so in every coordinator above.
    func snapshotDidChange() {
        autosave?.stateDidChange()
        nesting?.lifetime?.stateDidChange()
    }

    func nestingDidChange(to nesting: Nesting?) {
        self.nesting = nesting
    }

    func childWillBeBuilt(in lifetime: ChildLifetime) {
        (lifetimes[lifetime.tab], observers[lifetime.tab]) = (lifetime, lifetime.observers)
    }

    func takeLifetime(of tab: TabID) -> ChildLifetime? {
        observers[tab] = nil
        return lifetimes[tab].take()
    }

    func takeFormerSelection() -> Kind? { formerSelection.popLast() }

    /// Performs the model's effects until there is none.
    func reconcile() {
        isReconciling = true
        while let effect = model.nextEffect() { perform(effect) }
        isReconciling = false
        nesting?.weightDidChange(to: model.memory.live.sum.total)
    }
}

extension Runtime: ScopeOwner {
    func stateDidChange(of tab: TabID) {
        if autosave != nil {
            account.cache.tabDidChange(tab)
            account.belongsToStorage = true
        }
        snapshotDidChange()
    }

    func weightDidChange(of tab: TabID, from _: Weight, to weight: Weight) {
        model.memory.weightDidChange(of: tab, to: weight, at: clock.elapsed)
        nesting?.weightDidChange(to: model.memory.live.sum.total)
        if !isReconciling { node.submit(.essential) { self.reconcile() } }
    }

    func messageHandlerDidChange(for tab: TabID) {
        guard account.mailbox.holdsMessages(for: tab) else { return }
        node.submit(.essential) {
            if self.model.stage.shows(tab) { self.deliverMessages(to: tab) }
        }
    }
}
