/// The `TabState`s that one child has asked for. The child's `ChildLifetime` owns this list.
///
/// It copies each write from a `TabState` to its `StoredValue`, and updates the `TabState` when
/// something else, such as a late read, replaces the stored value.
@MainActor
final class OpenStates {
    /// The states by key. A key has two states if the app asks for it as `Value` in one place and
    /// as `Value?` in another, which type inference can cause.
    private var states: [String: [any AnyTabState]] = [:]
    /// Whether any of the states holds a class instance. Such a value can change without an
    /// assignment, so autosave checks it on a timer.
    private(set) var holdsObject: Bool = false
    private unowned let lifetime: ChildLifetime

    init(of lifetime: ChildLifetime) {
        self.lifetime = lifetime
    }

    func state<Value: Codable>(_ key: String, default fallback: Value) -> TabState<Value> {
        let known = states[key] ?? []
        for case let state as TabState<Value> in known { return state }
        guard known.allSatisfy({ unwrapped($0.valueType) == unwrapped(Value.self) }) else {
            handle(.unreadable(cause: nil), of: key, Value.self)
            return TabState(fallback)
        }
        let stored = lifetime.store.value(for: key)
        let (value, news) = stored.open(default: fallback)
        let state = lifetime.access.makeState(key, value: value, default: fallback)
        states[key] = known + [state]
        if !holdsObject, SavePass.Extent.objects.includes(Value.self) {
            holdsObject = true
            lifetime.node.tellLineage(.changeWhatIsShown)
        }
        stored.onReplace = { [weak lifetime] in
            guard let lifetime, !lifetime.hasEnded else { return }
            lifetime.node.asChild { lifetime.states.reload(key) }
        }
        handle(news, of: key, Value.self)
        return state
    }

    /// Sets each `TabState` back to its default, and leaves the `StateStore` as it is.
    func showDefaults() {
        for (key, states) in states {
            for state in states { state.showDefault(of: lifetime.store.value(for: key)) }
        }
    }

    /// Empties the list and returns the states, so that the caller chooses when the app's values
    /// are freed.
    func removeAll() -> Any { exchange(&states, with: [:]) }

    fileprivate func assign(_ value: some Codable, for key: String, from writer: AnyObject) {
        guard lifetime.acceptsChanges() else { return reload(key) }
        let stored = lifetime.store.value(for: key)
        if lifetime.isOnlyProposed { NavigationRequest.running?.undoOnRefusal(stored) }
        if lifetime.isSaving { stored.isCopiedByChild = true }
        guard stored.assign(value) else { return }
        reload(key, except: writer)
        lifetime.stateDidChange()
    }

    private func reload(_ key: String, except writer: AnyObject? = nil) {
        for state in states[key] ?? [] where state !== writer {
            handle(state.reload(from: lifetime.store.value(for: key)), of: key, state.valueType)
        }
    }

    private func handle(_ news: StoredValue.News?, of key: String, _ type: Any.Type) {
        guard let news else { return }
        let tab = lifetime.scope?.tabName
        switch news {
        case .unreadable(let cause):
            lifetime.node.report(.unreadableValue(key, type, cause: cause, tab: tab))
        case .mayBeRenamed(let unread):
            lifetime.node.report(.renamedProperties(unread, key: key, tab: tab))
        case .filled(let emptied):
            lifetime.stateDidChange()
            guard !emptied.isEmpty else { return }
            lifetime.node.report(.emptiedProperties(emptied, in: .state(key), tab: tab))
        }
    }
}

extension StateAccess {
    /// The state for a child that asks for it only after its release.
    func lateState<Value: Codable>(_ key: String, default fallback: Value) -> TabState<Value> {
        let stored = storeForLateWrites?.value(for: key)
        return makeState(
            key, value: stored.map { $0.open(default: fallback).value } ?? fallback,
            default: fallback)
    }

    fileprivate func makeState<Value: Codable>(_ key: String, value: Value, default fallback: Value)
        -> TabState<Value>
    {
        TabState(value, fallback: fallback, lifetime: lifetime) { [self] state in
            if let lifetime, !lifetime.hasEnded {
                return lifetime.states.assign(state.storage, for: key, from: state)
            }
            // The child has been released. A list whose view is being removed may still report a
            // scroll position, which must neither be stored nor give a diagnostic.
            guard !(unwrapped(Value.self) is any Incidental.Type) else { return }
            guard let stored = storeForLateWrites?.value(for: key) else {
                return reportDropped("its write to the state '\(TabDiagnostic.shortened(key))'")
            }
            // Parking removes the values that are not writing, so `stored` may have just been
            // created. Give `stored` the default, which it compares with the new value to decide
            // whether that value is writing.
            if stored.valueType == nil { _ = stored.open(default: fallback) }
            if stored.assign(state.storage) { lateChangeWasMade() }
        }
    }
}
