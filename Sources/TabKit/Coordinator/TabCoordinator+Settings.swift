// A setting reads back at once, and comes into force when its turn comes.
extension TabCoordinator {
    /// Which children to keep alive. A change applies at once.
    public var policy: TabMemoryPolicy<Kind> {
        get { setting(\.policy) }
        set { set(\.policy, to: newValue) { [memory] _ in memory.policyDidChange() } }
    }

    /// Tabs that are buttons, such as Compose. A request for one calls ``onAction`` instead.
    public var actionKinds: Set<Kind> {
        get { setting(\.actionKinds) }
        set {
            set(\.actionKinds, to: newValue) { [editor] in editor.actionKindsDidChange(from: $0) }
        }
    }

    /// Whether the tabs on both sides of the selection are preloaded, as a pager wants.
    public var preloadsNeighbors: Bool {
        get { setting(\.preloadsNeighbors) }
        set {
            set(\.preloadsNeighbors, to: newValue) { [runtime] _ in
                runtime.account.model.preloads.setIncludesNeighbors(newValue)
            }
        }
    }

    /// Whether the app, or this coordinator's window, is in the background. Hosts set it.
    ///
    /// While it is true, `taskWhileVisible` and preloading pause, in nested coordinators too, and
    /// no child hears an appearance phase for it. Setting it makes `autosave` store at once, and so
    /// does each change while it is set.
    public var isInBackground: Bool {
        get { setting(\.isInBackground) || runtime.node.parent?.isInBackground == true }
        set {
            guard newValue != runtime.setting(\.isInBackground) else { return }
            set(\.isInBackground, to: newValue) { [runtime] _ in runtime.setInBackground(newValue) }
        }
    }

    /// Whether the system's memory warnings evict, under a policy with a limit. It starts out true.
    public var respondsToSystemMemoryPressure: Bool {
        get { memory.listensForWarnings }
        set {
            guard newValue != respondsToSystemMemoryPressure else { return }
            memory.listenForWarnings(from: newValue ? notificationCenter : nil)
        }
    }

    /// Whether the list is the person's own, as with open documents. It starts out false.
    ///
    /// If it is, a restore brings the list back, ahead of any tabs that were added meanwhile, and a
    /// reset returns to the list that the coordinator was created with.
    public var restoresKinds: Bool {
        get { setting(\.restoresKinds) }
        set {
            guard newValue != runtime.setting(\.restoresKinds) else { return }
            set(\.restoresKinds, to: newValue) { [weak self] _ in self?.mergeAgain?() }
        }
    }

    /// How many closed tabs are kept, with their state. It starts at 20, and 0 keeps nothing.
    public var recentlyClosedLimit: Int {
        get { setting(\.recentlyClosedLimit) }
        set {
            set(\.recentlyClosedLimit, to: max(newValue, 0)) { [weak self, runtime] old in
                if newValue < 0 { runtime.node.report(.negativeClosedLimit(newValue)) }
                if newValue > old { self?.mergeAgain?() }
                runtime.account.trimClosedTabs()
            }
        }
    }

    private func setting<Value>(_ key: KeyPath<Settings<Kind>, Value>) -> Value {
        observing(.settings)
        return runtime.setting(key)
    }

    private func set<Value>(
        _ key: WritableKeyPath<Settings<Kind>, Value>, to value: Value,
        then didChange: @escaping @MainActor (_ old: Value) -> Void
    ) {
        let change = SettingChange(key, to: value, in: runtime.account.settings)
        runtime.waitingSettings.append(change)
        let wasAccepted = runtime.submit(.essential) { [runtime] in
            if let index = runtime.waitingSettings.firstIndex(where: { $0 === change }) {
                runtime.waitingSettings.remove(at: index)
            }
            let new = change.settings[keyPath: key]
            didChange(swapOut(&runtime.account.settings[keyPath: key], for: new))
            runtime.signals.fire(.settings)
        }
        if !wasAccepted { runtime.waitingSettings.removeLast() }
    }
}
