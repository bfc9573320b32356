/// Delivers one child's lifecycle calls to the child, then to its plugins, and to the stacks and
/// coordinators that are nested in it. The child's `ChildLifetime` owns this object.
@MainActor
final class ChildObservers {
    let node: TreeNode

    /// Nil while the factory runs, and for any scope that is not a coordinator's tab.
    private(set) var child: (any TabLifecycleObserver)?
    private(set) var nested: [any ScopePart] = []
    /// The visibility that was last passed on to the stacks and coordinators in `nested`.
    private(set) var nestedVisibility: Visibility = .hidden
    private var visibility: Visibility = .hidden
    /// Whether the app may implement `tabWillSaveState` in the child or a plugin, in which case
    /// autosave must call that method from time to time. Only calling the method reveals whether
    /// the app implements it (see `DefaultSave`). So adding any observer of the app's sets this to
    /// true, and the next `askToSave()` finds the real answer.
    private(set) var mayWriteWhenAskedToSave: Bool = false
    private var isPlaying: Bool = false
    private var plugins: PluginList = PluginList()

    /// Keeps the scope alive, since plugins hold it only weakly.
    ///
    /// Nil for a scope that has no coordinator, as in a test. Such a scope owns this object, so a
    /// reference back would form a cycle. A preview's scope forms that cycle on purpose, so that it
    /// is never freed.
    private(set) var scope: TabScope?

    init(node: TreeNode) {
        self.node = node
    }

    var isOnScreen: Bool { visibility != .hidden }

    // MARK: Adding and removing observers

    func keepAlive(_ scope: TabScope) {
        self.scope = scope
    }

    func childWasBuilt(_ child: any TabLifecycleObserver) {
        self.child = child
        // A child that added itself as a plugin would hear everything twice.
        plugins.remove(child)
        didAdd(child)
    }

    func add(_ plugin: any TabLifecycleObserver) {
        let start = plugins.latestSerial
        guard plugin !== child, plugins.add(plugin) else { return }
        didAdd(plugin)
        // If a plugin is added from inside an appearance callback, the `forEachPlugin` loop that is
        // delivering the phase will reach the new plugin too.
        guard !isPlaying else { return }
        node.holdingInputs {
            isPlaying = true
            node.asChild { forEachPlugin(after: start) { $0.catchUp(to: visibility) } }
            isPlaying = false
        }
    }

    private func didAdd(_ observer: any TabLifecycleObserver) {
        guard !mayWriteWhenAskedToSave, !(observer is any BuiltInObserver) else { return }
        mayWriteWhenAskedToSave = true
        if isOnScreen { node.tellLineage(.changeWhatIsShown) }
    }

    func remove(_ plugin: any TabLifecycleObserver) {
        withExtendedLifetime(plugin) { plugins.remove(plugin) }
    }

    func nest(_ part: any ScopePart) {
        nested.append(part)
    }

    func unnest(_ part: any ScopePart) {
        nested.removeAll { $0 === part }
    }

    /// Removes the plugins and the nested stacks and coordinators, and returns them for the caller
    /// to free.
    func removeAll() -> (PluginList, [any ScopePart]) {
        (exchange(&plugins, with: PluginList()), exchange(&nested, with: []))
    }

    // MARK: Delivering calls

    /// Delivers one appearance phase. Nested stacks and coordinators appear after the child, and
    /// disappear before the child.
    func play(_ phase: TabAppearancePhase, before: () -> Void = {}, after: () -> Void = {}) {
        let target = Visibility(after: phase)
        if !target.isShowing { moveNested(to: target) }
        isPlaying = true
        node.asChild {
            before()
            visibility = target
            child?.tabAppearanceDidChange(phase)
            forEachPlugin { $0.catchUp(to: target) }
        }
        isPlaying = false
        after()
        if target.isShowing { moveNested(to: target) }
        if phase == .didAppear || phase == .didDisappear { node.tellLineage(.changeWhatIsShown) }
    }

    func move(toward target: Visibility) {
        var next = visibility
        while let phase = next.step(toward: target) { play(phase) }
    }

    func backgroundDidChange() {
        let isInBackground = node.isInBackground
        if visibility != .hidden {
            node.asChild {
                forEachPlugin {
                    ($0.plugin as? any BackgroundObserver)?.backgroundDidChange(to: isInBackground)
                }
            }
        }
        for part in nested { part.backgroundDidChange() }
    }

    func askToSave() {
        var foundOwn = false
        tell { observer in
            DefaultSave.lastCaller = nil
            observer.tabWillSaveState()
            if DefaultSave.lastCaller != ObjectIdentifier(observer),
                !(observer is any BuiltInObserver)
            {
                foundOwn = true
            }
        }
        mayWriteWhenAskedToSave = foundOwn
    }

    func tell(_ call: (any TabLifecycleObserver) -> Void) {
        node.asChild {
            if let child { call(child) }
            forEachPlugin { $0.plugin.map(call) }
        }
    }

    private func moveNested(to target: Visibility) {
        nestedVisibility = target
        for part in nested { part.follow(target) }
    }

    /// Calls `body` for each plugin whose serial number is above `start`, in the order of adding.
    /// The loop also reaches plugins that `body` adds, and skips plugins that `body` removes.
    private func forEachPlugin(after start: Int = 0, _ body: (PluginList.Entry) -> Void) {
        let last = plugins.latestSerial + Limits.pluginsAddedInOneCall
        var serial = start
        while let entry = plugins.first(after: serial) {
            guard entry.serial <= last else { return node.report(.pluginLoop(tab: scope?.tabName)) }
            serial = entry.serial
            body(entry)
        }
    }
}
