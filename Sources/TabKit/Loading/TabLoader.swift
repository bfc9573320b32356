import Observation

/// Loads a value for a tab, and tells a view when to show a spinner, an error or the content.
///
/// ```swift
/// let products = scope.loader { try await api.products() }
/// products.onValue(in: scope) { self.show($0) }
/// ```
///
/// A loader starts when you create it, and goes on while its tab is hidden. A new load cancels any
/// load that is running, so only the latest result counts.
@MainActor
public final class TabLoader<Value>: Observable {
    private let scope: TabScope
    private let options: TabLoadOptions
    /// The scope owns the plugin, so that releasing the child frees the app's closures and all that
    /// they capture.
    private weak var plugin: LoaderPlugin<Value>?

    private var state: LoadState = LoadState()
    private var lastValue: Value?
    private var lastError: (any Error)?
    private var attemptTasks: [Task<Void, Never>] = []
    private var spinnerTimer: Task<Void, Never>?
    private var listeners: Listeners = Listeners()
    /// Resets a loader that belongs to no tab when the account changes. Nil for a loader that
    /// belongs to a tab, since a change of account releases that tab's child.
    private var shared: SharedLoaderAccount?
    /// The scopes that show the loader's value. Their lists return to the top when the id changes.
    private var users: WeakList<TabScope> = WeakList()
    /// The calls of `refresh()` that wait for loading to end. Each call's key is `state.attempt`
    /// from just before that call started its load.
    private var waiters: [Int: AsyncStream<Never>.Continuation] = [:]
    private let signal: Signal = Signal()

    /// Creates a loader that belongs to no tab, so that a parent can share it among its children.
    ///
    /// The loader keeps `work` for as long as it lives, so capture the parent weakly. Freeing the
    /// loader cancels its load. A change of account calls ``reset()``, so the next person never
    /// sees the value.
    public convenience init(
        options: TabLoadOptions = TabLoadOptions(), clock: some Clock<Duration> = ContinuousClock(),
        _ work: @escaping @MainActor () async throws -> Value
    ) {
        self.init(in: TabScope(clock: clock), isShared: true, options: options, work: work)
    }

    init(
        in scope: TabScope, isShared: Bool = false, options: TabLoadOptions,
        id: (any AnyLoadID)? = nil,
        last: (value: Value, age: Duration)? = nil,
        keep: (@MainActor (Value?) -> Void)? = nil,
        work: @escaping @MainActor () async throws -> Value
    ) {
        self.scope = scope
        self.options = options
        if isShared {
            shared = SharedLoaderAccount(node: scope.lifetime?.node) { [weak self] in self?.reset()
            }
        }
        if let last {
            lastValue = .some(last.value)
            state.resume(
                withValueFrom: scope.clock.elapsed - last.age,
                hasMaximumAge: options.maximumAge != nil)
        }
        let plugin = LoaderPlugin(work: work, id: id, keep: keep, loader: self, scope: scope)
        if !scope.hasEnded { self.plugin = plugin }
        noteID(in: scope)
        id?.watch { [weak self] in self?.idMayHaveChanged() }
        scope.add(plugin)
        reloadIfNeeded()
    }

    // MARK: Reading

    /// The latest value. It stays through a refresh, even one that fails.
    public var value: Value? { observed(isOutdated ? nil : lastValue) }

    /// The error of the latest load, if that load failed.
    ///
    /// A cancellation counts as an error only if TabKit did not ask for it and the tab is on
    /// screen. A hidden tab loads again when it appears.
    public var error: (any Error)? { observed(isOutdated ? nil : lastError) }

    /// Whether a load is running.
    public var isLoading: Bool { observed(state.isLoading) }

    /// Whether to show a spinner: there is no value yet, and the load has run for longer than
    /// ``TabLoadOptions/spinnerDelay``.
    public var showsSpinner: Bool { observed(state.face == .spinner) }

    /// Whether the app's `id` closure gives a new id that the loader has not handled yet, so that
    /// `lastValue` is still for the old id. That can happen because `LoadID.watch` reports a change
    /// in a later task, after the code that made the change has returned.
    private var isOutdated: Bool {
        guard plugin?.id?.hasChanged == true else { return false }
        // Handle the change in a task of our own. If the `id` closure reads something that is not
        // observable, `LoadID.watch` will never report the change.
        Task { [weak self] in self?.idMayHaveChanged() }
        return true
    }

    /// What to draw now.
    public var display: TabLoadDisplay<Value> {
        if let value { return .content(value) }
        if let error { return .error(error) }
        return showsSpinner ? .spinner : .nothing
    }

    /// Calls `handler` at once, and again whenever ``display`` changes, for as long as you keep the
    /// returned observation.
    ///
    /// The handler gets `.content` once for each new value. In the handler, capture the object that
    /// keeps the observation weakly.
    public func observe(_ handler: @escaping @MainActor (TabLoadDisplay<Value>) -> Void)
        -> TabObservation
    {
        shared?.wasRead()
        var drawn: LoadState.Face?
        let observation = listeners.add { [self] (_: Void) in
            guard drawn != state.face else { return }
            drawn = state.face
            handler(display)
        }
        observation.handler?(())
        return observation
    }

    /// Calls `configure` with the current value, if there is one, and with each new value, until
    /// the child of `scope` is released.
    ///
    /// Each appearance of that child also calls ``reloadIfNeeded()``, which refreshes a shared
    /// loader's stale value.
    public func onValue(in scope: TabScope, _ configure: @escaping @MainActor (Value) -> Void) {
        var subscription = LoadSubscription { [self] in reloadIfNeeded() }
        scope.add(subscription)
        // If the child has been released, `scope.add` did not keep the subscription, and
        // `configure` must not run.
        guard !isKnownUniquelyReferenced(&subscription) else { return }
        wasUsed(in: scope)
        subscription.observation = observe { if case .content(let value) = $0 { configure(value) } }
    }

    /// Notes that `scope` shows this loader's value. From then on, the scope's lists return to the
    /// top when the loader's id changes, and a loader that belongs to no tab is reset when the
    /// scope's account changes.
    package func wasUsed(in scope: TabScope) {
        shared?.wasUsed(byChildOf: scope.lifetime?.node)
        noteID(in: scope)
    }

    private func noteID(in scope: TabScope) {
        guard let id = plugin?.id, let lifetime = scope.activeLifetime else { return }
        users.append(scope)
        if id.remember(in: lifetime, forValue: Value.self) { scope.scrollListsToTop() }
    }

    // MARK: Loading

    /// Loads again, and cancels any load that is running. After the child's release, it does
    /// nothing.
    public func reload() {
        guard let work = plugin?.work else { return }
        followID()
        cancelAttempt()
        if !state.isLoading { startSpinnerTimer() }
        state.start()
        if options.spinnerDelay <= .zero { state.becomeSlow() }
        swapOut(&lastError, for: nil)

        let attempt = state.attempt
        attemptTasks.append(
            scope.task { [weak self] in
                let result: Result<Value, any Error>
                do {
                    try Task.checkCancellation()
                    result = .success(try await work())
                } catch {
                    result = .failure(error)
                }
                if !Task.isCancelled { self?.finish(attempt, with: result) }
            })
        if let timeout = options.timeout {
            attemptTasks.append(
                after(timeout) {
                    $0.finish(attempt, with: .failure(TabLoadTimeoutError(timeout: timeout)))
                })
        }
        publish()
    }

    /// Erases the value and loads again.
    public func reset() {
        forget()
        reload()
        publish()
    }

    /// Loads again, and returns when the load has succeeded, failed or been cancelled. Use it for
    /// pull to refresh, as in `refreshable`.
    public func refresh() async {
        let attempt = state.attempt
        reload()
        guard state.isLoading else { return }
        // Wait on a stream and not a continuation, so that the wait also ends if the caller is
        // cancelled.
        let (ending, waiter) = AsyncStream<Never>.makeStream()
        waiters[attempt] = waiter
        for await _ in ending {}
        waiters[attempt] = nil
    }

    /// Loads again if the last load was cancelled, the id has changed, or the value is older than
    /// ``TabLoadOptions/maximumAge``.
    ///
    /// A loader that you get from a scope does this by itself whenever its tab appears.
    public func reloadIfNeeded() {
        followID()
        if state.needsLoad(at: scope.clock.elapsed, maximumAge: options.maximumAge) { reload() }
    }

    private func idMayHaveChanged() {
        guard followID() else { return }
        if plugin?.isShown == true { reload() }
    }

    /// If the id has changed, erases the value and cancels the load. Returns whether the id has
    /// changed.
    @discardableResult
    private func followID() -> Bool {
        guard let id = plugin?.id, id.takeChange() else { return false }
        forget()
        users.forEachAlive(noteID)
        publish()
        // A hidden tab does not load for the new id until it appears. Let the callers of
        // `refresh()` return, or they would wait until that appearance.
        if plugin?.isShown != true { endWaits() }
        return true
    }

    private func forget() {
        shared?.wasEmptied()
        cancelAttempt()
        spinnerTimer?.cancel()
        _ = (lastValue.take(), lastError.take())
        plugin?.keep?(nil)
        state.forget()
    }

    private func endWaits() {
        for waiter in exchange(&waiters, with: [:]).values { waiter.finish() }
    }

    func childWillBeReleased() {
        finish(state.attempt, with: .failure(CancellationError()))
    }

    private func finish(_ attempt: Int, with result: Result<Value, any Error>) {
        idMayHaveChanged()
        guard state.awaits(attempt) else { return }
        switch result {
        case .success(let value):
            swapOut(&lastValue, for: .some(value))
            state.succeed(at: scope.clock.elapsed)
            plugin?.keep?(.some(value))
        // In a hidden tab a cancellation is no error, since the next appearance loads again. A tab
        // that is on screen would stay blank, so there the next case shows the cancellation as an
        // error, and the person can retry.
        case .failure(let error) where error.isCancellation && plugin?.isShown != true:
            state.interrupt()
        case .failure(let error):
            lastError = error
            state.fail()
        }
        cancelAttempt()
        spinnerTimer?.cancel()
        endWaits()
        publish()
    }

    private func startSpinnerTimer() {
        guard lastValue == nil, options.spinnerDelay > .zero else { return }
        spinnerTimer = after(options.spinnerDelay) { loader in
            loader.state.becomeSlow()
            loader.publish()
        }
    }

    private func after(_ delay: Duration, _ fire: @escaping @MainActor (TabLoader) -> Void) -> Task<
        Void, Never
    > {
        let deadline = scope.clock.now.advanced(by: delay)
        return scope.task { [weak self, clock = scope.clock] in
            try await clock.sleep(until: deadline)
            if let self, !Task.isCancelled { fire(self) }
        }
    }

    private func cancelAttempt() {
        let tasks = attemptTasks
        attemptTasks = []
        for task in tasks where !ScopeTask.isSpared(task) { task.cancel() }
    }

    private func observed<Result>(_ result: @autoclosure () -> Result) -> Result {
        shared?.wasRead()
        signal.read()
        return result()
    }

    private func publish() {
        signal.fire()
        listeners.tell(())
    }
}

extension TabScope {
    /// Starts loading a value for this scope's child.
    ///
    /// When the child is released, the load is cancelled and `work` is freed, so `work` may capture
    /// the child strongly.
    public func loader<Value>(
        options: TabLoadOptions = TabLoadOptions(),
        _ work: @escaping @MainActor () async throws -> Value
    ) -> TabLoader<Value> {
        TabLoader(in: self, options: options, work: work)
    }
}
