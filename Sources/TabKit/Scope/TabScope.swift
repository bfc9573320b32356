/// Gives a tab, a pushed screen or a sheet its state, stacks, tasks and lifecycle.
///
/// ```swift
/// init(scope: TabScope) {
///     query = scope.state("query", default: "")
///     scope.task { try await self.listenForUpdates() }
/// }
/// ```
///
/// A scope does not know the app's type of tab, so a feature module can take one.
///
/// The scope keeps the plugins and closures that you give it only until the child is released or
/// its coordinator is freed, so they may capture the child strongly. After the release, the scope
/// starts no tasks and accepts no plugins. ``TabState`` describes which writes to state are still
/// stored after the release.
@MainActor
public class TabScope {
    /// The coordinator's clock.
    public let clock: TabClock

    // Weak, so that the child, its scope and its closures form no cycle. A scope that a test, a
    // preview or a shared loader creates has no coordinator to own its lifetime, so it also holds
    // the lifetime strongly, in `freeStanding`.
    private(set) weak var lifetime: ChildLifetime?
    private var freeStanding: ChildLifetime?
    let access: StateAccess

    /// For a pushed screen or a sheet, the scope that owns the screen's stack.
    private weak var parent: TabScope?

    /// The name that diagnostics use for this scope's tab.
    var tabName: String? { lifetime?.tab == .root ? "rootScope" : parent?.tabName }

    /// `lifetime`, or nil once the child's release is complete.
    var activeLifetime: ChildLifetime? {
        guard let lifetime, !lifetime.hasEnded else { return nil }
        return lifetime
    }

    /// Creates a free-standing scope, which belongs to no coordinator, for testing a child alone.
    ///
    /// Keep the scope for as long as the test runs, since freeing it cancels its tasks.
    public convenience init(clock: some Clock<Duration> = ContinuousClock()) {
        self.init(ChildLifetime(node: TreeNode(clock: TabClock(clock))), isFreeStanding: true)
    }

    convenience init(_ lifetime: ChildLifetime, under parent: TabScope?) {
        self.init(lifetime, isFreeStanding: false)
        self.parent = parent
    }

    init(_ lifetime: ChildLifetime, isFreeStanding: Bool) {
        self.lifetime = lifetime
        (clock, access) = (lifetime.node.clock, lifetime.access)
        if isFreeStanding { freeStanding = lifetime }
    }

    // MARK: State

    /// Returns a value that outlives the child. It comes back after an eviction, and after a
    /// relaunch if the app restores a snapshot.
    ///
    /// Asking again for the same key gives the same object.
    ///
    /// If an app update has added a property to `Value`, a stored value takes that property from
    /// `default`. If a stored value still can't be read, you get `default` and a diagnostic, and
    /// the stored value stays in the storage until you assign the state.
    public func state<Value: Codable>(_ key: String, default: Value) -> TabState<Value> {
        activeLifetime?.states.state(key, default: `default`)
            ?? access.lateState(key, default: `default`)
    }

    // MARK: Plugins

    /// Adds a plugin, which hears the child's lifecycle calls until the child is released.
    ///
    /// Plugins hear each call after the child, in the order in which you added them. If the child
    /// is already on screen, the plugin first hears the appearance phases that it missed. Adding a
    /// plugin twice changes nothing.
    public func add(_ plugin: some TabLifecycleObserver) {
        activeLifetime?.observers.add(plugin)
    }

    /// Removes `plugin`, which hears no further calls.
    public func remove(_ plugin: some TabLifecycleObserver) {
        activeLifetime?.observers.remove(plugin)
    }

    // MARK: Tasks

    /// Starts work that is cancelled when the child is released.
    ///
    /// If `work` throws an error other than a cancellation, TabKit gives a diagnostic. If the child
    /// has been released already, `work` never starts.
    @discardableResult
    public func task(_ work: @escaping @MainActor () async throws -> Void) -> Task<Void, Never> {
        activeLifetime?.startTask(work) ?? TaskBag.cancelledTask()
    }

    /// Starts work at each `willAppear`, and cancels it at `didDisappear`.
    ///
    /// The work is also cancelled when the app enters the background, and starts again when the app
    /// returns.
    public func taskWhileVisible(_ work: @escaping @MainActor () async throws -> Void) {
        add(VisibleTask(scope: self, work: work))
    }

    // MARK: Memory

    /// How much the child counts toward ``TabMemoryPolicy/costLimit``, in a unit of your choice.
    ///
    /// A tab's cost starts at 1. The cost of a pushed screen or a sheet starts at 0, and is added
    /// to the cost of its tab.
    public var memoryCost: Int {
        get { activeLifetime?.weight.ownCost ?? 1 }
        set {
            if newValue < 0 { activeLifetime?.node.report(.negativeCost(newValue, tab: tabName)) }
            activeLifetime?.setCost(max(newValue, 0))
        }
    }

    /// Keeps the child from being evicted until you call ``TabEvictionHold/end()`` on the result.
    public func preventEviction() -> TabEvictionHold {
        TabEvictionHold(on: activeLifetime)
    }

    /// Keeps the child from being evicted until `work` returns or throws.
    ///
    /// ```swift
    /// try await scope.withEvictionPrevented { try await api.upload(photo) }
    /// ```
    public func withEvictionPrevented<Result>(_ work: @MainActor () async throws -> Result)
        async rethrows -> Result
    {
        let hold = preventEviction()
        defer { hold.end() }
        return try await work()
    }

    // MARK: For hosts

    /// Whether the child has been released.
    package var hasEnded: Bool { activeLifetime == nil }

    /// Whether this scope is neither a pushed screen or sheet nor inside one. No pop can remove
    /// such a scope, so its pop guard is never asked.
    package var isOutsideScreens: Bool {
        activeLifetime?.lineage.contains { $0.owner is ScreenStack } == false
    }

    /// Returns the object of this type that a host keeps with the scope. `make` creates the object
    /// on first use, and it is freed with the child.
    package func attachment<Object: AnyObject>(_ make: () -> Object) -> Object {
        lifetime?.attachments.object(make) ?? make()
    }

    /// Gives a diagnostic about this scope's tab.
    package func report(_ code: TabDiagnostic.Code, _ message: String) {
        let diagnostic = TabDiagnostic(code, tab: tabName, message)
        if let lifetime { lifetime.node.report(diagnostic) } else { Reporter.log(diagnostic) }
    }

    // MARK: Free-standing scopes

    /// A new scope for a preview. It counts as on screen and is never freed, so a model's tasks and
    /// loaders run.
    ///
    /// ```swift
    /// #Preview { SearchView(model: SearchModel(scope: .preview)) }
    /// ```
    public static var preview: TabScope { TabScope().preparedForPreview() }

    /// For previews: makes a scope that has no coordinator appear, and makes the scope retain
    /// itself so that it is never freed.
    func preparedForPreview() -> Self {
        freeStanding?.observers.keepAlive(self)
        containerAppearanceDidChange(.didAppear)
        return self
    }

    /// In a test, makes a scope that belongs to no coordinator appear or disappear.
    ///
    /// The scope's plugins and nested coordinators hear the phase. On a coordinator's scope, the
    /// call only gives a diagnostic.
    public func containerAppearanceDidChange(_ phase: TabAppearancePhase) {
        drive("containerAppearanceDidChange(_:)") {
            $0.observers.move(toward: Visibility(after: phase))
        }
    }

    /// In a test, ends a scope that belongs to no coordinator, as if its child had been released.
    ///
    /// The scope's plugins disappear and are released, and its tasks are cancelled. On a
    /// coordinator's scope, the call only gives a diagnostic.
    public func end() {
        drive("end()") { lifetime in
            lifetime.observers.move(toward: .hidden)
            lifetime.end(.stop, savingState: false)
        }
    }

    private func drive(_ call: String, _ change: @escaping @MainActor (ChildLifetime) -> Void) {
        guard let freeStanding else {
            activeLifetime?.node.report(.notFreeStanding(call, tab: tabName))
            return
        }
        freeStanding.node.submit(.essential) {
            if !freeStanding.hasEnded { change(freeStanding) }
        }
    }
}
