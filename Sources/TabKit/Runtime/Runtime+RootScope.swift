/// A closure that the app gave to `configureRootScope`, and the scope that it last ran for.
/// `Runtime` uses it to run the closure once for each root scope.
@MainActor
final class RootScopeHandler {
    let configure: @MainActor (TabScope) -> Void
    weak var configured: TabScope?

    init(_ configure: @escaping @MainActor (TabScope) -> Void) {
        self.configure = configure
    }
}

// Manages the root scope. Like a tab, it has a `ChildLifetime`, but it has no child and is never
// evicted. It is made on first use, so an app that does not ask for it pays nothing.
extension Runtime {
    var rootScope: TabScope {
        signals.signal(for: .rootScope).read()
        if let scope = root?.scope { return scope }
        let lifetime = ChildLifetime(
            tab: .root, node: node, store: account.makeRootStore(), owner: self)
        let scope = TabScope(lifetime, under: nil)
        lifetime.observers.keepAlive(scope)
        root = lifetime
        // The new scope has no observers yet, so this runs none of the app's code.
        lifetime.observers.move(toward: rootVisibility)
        return scope
    }

    /// Whether the root scope is presenting a sheet. While it is, the tabs' own sheets are not
    /// presented.
    var rootHasSheet: Bool {
        root?.nested.contains { ($0 as? ScreenStack)?.hasSheetUp == true } == true
    }

    /// If a full-screen sheet of the root scope hides the container, dismisses that stack's sheets
    /// that have nothing to lose. This is for a link to a tab with no child: no tab is built while
    /// the container is hidden, so the link could not run.
    func takeDownEmptyRootCovers() {
        for case let sheets as ScreenStack in root?.nested ?? [] where sheets.coversTab {
            sheets.takeDownEmptySheets()
        }
    }

    /// Ends the root scope. The next use of `rootScope` makes a new one from the account's
    /// `rootStore`.
    func releaseRootScope(_ reason: TabReleaseReason, savingState: Bool) {
        guard let old = root, old.isAlive else { return }
        old.observers.move(toward: .hidden)
        old.end(reason, savingState: savingState)
        node.asChild { root = nil }
        sheetsDidChange(of: .root)
        account.model.note(.rootScope)
    }

    /// Runs each closure given to `configureRootScope(_:)` that has not run for the present root
    /// scope.
    func configureRootScope() {
        for handler in callbacks.rootScopeHandlers {
            let scope = rootScope
            guard handler.configured !== scope else { continue }
            handler.configured = scope
            node.asChild { handler.configure(scope) }
        }
    }

    /// Runs the app's `configureRootScope(_:)` closures if the root scope is new, and gives that
    /// scope the container's visibility. `performEffects` calls this method.
    func updateRootScope() {
        // Don't make a root scope in the middle of a restore or a change of account, or for a
        // stopped coordinator, such as one whose parent tab is evicted.
        if !account.model.isSuspended, !account.model.container.isStopped { configureRootScope() }
        guard let root, root.isAlive else { return }
        root.observers.move(toward: rootVisibility)
    }

    private var rootVisibility: Visibility {
        account.model.isSuspended
            ? root?.observers.nestedVisibility ?? .hidden
            : account.model.container.visibilityOnAnyTab
    }
}
