// The settings. After a setting is assigned, its getter returns the new value at once, even inside
// a callback. The value takes effect when the setter's command runs, which may be after a wait in
// the queue.
extension TabCoordinator {
    /// Decides which children stay alive. A new policy evicts at once whatever exceeds its limits.
    public var policy: TabMemoryPolicy<Kind> {
        get { setting(\.policy) }
        set { set(\.policy, to: newValue) { [memory] _ in memory.policyDidChange() } }
    }

    /// The tabs that act as buttons, such as Compose. Tapping or selecting one calls ``onAction``,
    /// and leaves the selection as it is.
    public var actionKinds: Set<Kind> {
        get { setting(\.actionKinds) }
        set {
            set(\.actionKinds, to: newValue) { [editor] in editor.actionKindsDidChange(from: $0) }
        }
    }

    /// Whether the tabs on both sides of the selected tab are built ahead of use, as suits a pager.
    public var preloadsNeighbors: Bool {
        get { setting(\.preloadsNeighbors) }
        set {
            set(\.preloadsNeighbors, to: newValue) { [runtime] _ in
                runtime.account.model.preloads.setIncludesNeighbors(newValue)
            }
        }
    }

    /// Whether the app, or this coordinator's window, is in the background. TabKit's hosts set it.
    ///
    /// While it is true, `taskWhileVisible` and preloading pause, in nested coordinators too.
    /// Changing it sends no appearance phase to any child. When it becomes true, `autosave` stores
    /// the state at once, and then stores each further change without its usual delay.
    public var isInBackground: Bool {
        get { setting(\.isInBackground) || runtime.node.parent?.isInBackground == true }
        set {
            guard newValue != runtime.setting(\.isInBackground) else { return }
            set(\.isInBackground, to: newValue) { [runtime] _ in runtime.setInBackground(newValue) }
        }
    }

    /// Whether a memory warning from the system evicts children, as ``handleMemoryPressure()``
    /// does. The default is true. Under a policy with no limit, a warning evicts nothing.
    public var respondsToSystemMemoryPressure: Bool {
        get { memory.listensForWarnings }
        set {
            guard newValue != respondsToSystemMemoryPressure else { return }
            memory.listenForWarnings(from: newValue ? notificationCenter : nil)
        }
    }

    /// Whether the list of tabs belongs to the person, as with open documents. The default is
    /// false.
    ///
    /// If it is true, a restore brings back the saved list, followed by any tabs that were added
    /// meanwhile. A reset returns to the list that the coordinator was created with.
    public var restoresKinds: Bool {
        get { setting(\.restoresKinds) }
        set {
            guard newValue != runtime.setting(\.restoresKinds) else { return }
            set(\.restoresKinds, to: newValue) { [weak self] _ in self?.mergeAgain?() }
        }
    }

    /// How many closed tabs stay in ``recentlyClosed`` with their state. The default is 20. With 0,
    /// closing a tab forgets it.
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
