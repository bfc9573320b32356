// Questions whose answer depends on the screens and tabs that a child is inside.
extension ChildLifetime {
    /// This lifetime, and then that of each screen and tab that it is inside, innermost first.
    var lineage: [ChildLifetime] { Array(sequence(first: self) { $0.owner?.outerLifetime }) }

    /// Whether this lifetime is that of a coordinator's root scope, or is inside a root scope.
    var isInRootScope: Bool { tab == .root || owner?.outerLifetime?.isInRootScope == true }

    /// Whether the running code may change this scope's state and stacks.
    ///
    /// Returns false, with a diagnostic, if a task that is left over from an earlier account tries
    /// to change the root scope or a screen inside it. Such a task can't reach a new child's scope,
    /// but it can ask the coordinator for the new account's `rootScope`.
    func acceptsChanges() -> Bool {
        guard InputQueue.runningChild == nil, ScopeTask.isOutdated(for: node), isInRootScope else {
            return true
        }
        node.report(.commandFromOldAccount)
        return false
    }

    /// Whether this lifetime is, or is inside, a screen that is not on its stack yet, because the
    /// running link has only added the screen to a `PathProposal`.
    var isOnlyProposed: Bool {
        NavigationRequest.running != nil
            && lineage.contains { screen in
                (screen.owner as? ScreenStack).map { $0.index(of: screen) == nil } == true
            }
    }
}
