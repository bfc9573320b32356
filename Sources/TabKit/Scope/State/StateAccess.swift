/// Decides whether a child may still change its `StateStore` after the child has been released.
///
/// The child's `TabScope`, `TabState`s and `TabStack`s each hold this object, so it outlives the
/// `ChildLifetime`. Some changes must be accepted after the release: a composer may clear its draft
/// after a link has parked it, and a button's task may finish after its tab was evicted.
@MainActor
final class StateAccess {
    /// How the child was released. This decides whether its later changes to the store are accepted
    /// or ignored.
    private struct Release {
        let reason: TabReleaseReason
        let keptState: Bool
        let wasLedByChild: Bool
        let generation: Int
        /// The `StateAccess` of the screen or tab that the child was inside.
        let outer: StateAccess?
        /// For a sheet, the key of the stack that it was on, so that the sheet can still be closed
        /// after its release.
        let sheetsKey: String?
    }

    private(set) weak var lifetime: ChildLifetime?
    private weak var store: StateStore?
    private weak var owner: (any ScopeOwner)?
    private weak var node: TreeNode?
    private let tab: TabID
    private var release: Release?

    init(_ lifetime: ChildLifetime) {
        (self.lifetime, store, owner) = (lifetime, lifetime.store, lifetime.owner)
        (node, tab) = (lifetime.node, lifetime.tab)
    }

    func childWasReleased(_ reason: TabReleaseReason, keepingState: Bool) {
        let stack = owner as? ScreenStack
        release = Release(
            reason: reason, keptState: keepingState,
            wasLedByChild: node?.queue.cause.isLedByChild == true,
            generation: store?.generation ?? 0,
            outer: owner?.outerLifetime?.access,
            sheetsKey: stack?.stored.isSheets == true ? stack?.routes?.key : nil)
    }

    /// The store of a released child whose screen is still parked.
    var parkedStore: StateStore? { isCurrent && placement == .parked ? store : nil }

    /// For a sheet whose presenting scope has been released too: that scope's `StateAccess`, and
    /// the key of the sheet's stack.
    var presenter: (access: StateAccess, key: String)? {
        guard let outer = release?.outer, outer.release != nil, let key = release?.sheetsKey else {
            return nil
        }
        return (outer, key)
    }

    /// The store that a released child may still write values in, if there is one.
    var storeForLateWrites: StateStore? {
        guard isCurrent, let placement else { return nil }
        // A parked screen accepts writes even from a cancelled task. Parking cancels the screen's
        // tasks, and a task that has just posted a draft must still be able to clear it.
        let isAllowed =
            placement == .parked
            || (release?.keptState == true && release?.reason != .reset && !Task.isCancelled)
        return isAllowed ? store : nil
    }

    /// Closes the released child's screen, if that screen is parked or is inside a parked screen.
    func closeParkedScreen() {
        guard let store = parkedStore else { return reportDropped("its requestPop()") }
        release?.outer?.store?.closeScreen(with: store)
        lateChangeWasMade()
    }

    var wasRebuiltForChild: Bool {
        release.map { $0.reason == .rebuild && $0.keptState && $0.wasLedByChild } == true
    }

    /// Closes the released child's sheet after a `rebuild`, even if the new child has already
    /// opened the stack that the sheet is on.
    func closeRebuiltSheet() {
        guard let store, let key = release?.sheetsKey,
            let stack = release?.outer?.store?.stacks[key],
            let index = stack.screens.firstIndex(where: { $0.store === store })
        else { return }
        if let routes = (stack.opener as? ScreenStack)?.routes {
            return routes.pop(to: index, parking: false)
        }
        stack.closeScreens(from: index)
        lateChangeWasMade()
    }

    /// Reports a released child's change to every owner up to the outermost coordinator, so that
    /// the change is saved and observers of the tab's values see it.
    func lateChangeWasMade() {
        for access in chain { access.owner?.stateDidChange(of: access.tab) }
    }

    /// Gives a diagnostic that `action` was ignored, if it came from an evicted child or a replaced
    /// root scope. An action of a cancelled task is ignored without a diagnostic.
    func reportDropped(_ action: @autoclosure () -> String) {
        if tab == .root, !Task.isCancelled {
            node?.report(.oldRootScope(action()))
            return
        }
        guard release?.reason.isEviction == true, !Task.isCancelled, placement != nil,
            let outermost = chain.last
        else { return }
        let name = (outermost.owner as? any TabOwner)?.name(of: outermost.tab)
        (node ?? outermost.node)?.report(.droppedAfterEviction(action(), tab: name))
    }

    /// Whether the child has been released, and `StateStore.revokeAccess()` has not been called on
    /// its store since, as it is for a newer child, a merge or a parked screen's return.
    private var isCurrent: Bool { release != nil && release?.generation == store?.generation }

    /// This object, and then the `StateAccess` of each screen and tab that the child is or was
    /// inside.
    private var chain: [StateAccess] {
        Array(
            sequence(first: self) {
                $0.release == nil ? $0.owner?.outerLifetime?.access : $0.release?.outer
            })
    }

    /// Where the child's store is in the present account. Nil once its screen has been closed, its
    /// tab has been forgotten or transferred, or the account has changed.
    private var placement: StateStore.Placement? {
        guard let store, let outermost = chain.last else { return nil }
        let root =
            (outermost.owner as? any TabOwner).map { $0.store(of: outermost.tab) }
            ?? (outermost.release == nil ? outermost.store : nil)
        return root?.placement(of: store)
    }
}
