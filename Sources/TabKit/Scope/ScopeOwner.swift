/// The owner of a `ChildLifetime`, which the lifetime reports its changes to. That is the `Runtime`
/// for a tab or a root scope, and the `ScreenStack` for a pushed screen or a sheet.
@MainActor
protocol ScopeOwner: AnyObject {
    /// The screen or tab that the owner's children are inside. Nil for the outermost coordinator.
    var outerLifetime: ChildLifetime? { get }
    func weightDidChange(of tab: TabID, from old: Weight, to new: Weight)
    func stateDidChange(of tab: TabID)
    /// Called when a stack of sheets in `tab`'s own scope has changed. A change to the sheets of a
    /// screen inside the tab is not reported to the tab's owner.
    func sheetsDidChange(of tab: TabID)
    func messageHandlerDidChange(for tab: TabID)
    /// Whether the tab is the model's `frontTab` at every level of nesting, and no sheet of the
    /// root scope covers it. The root scope itself is frontmost until its coordinator stops,
    /// provided that any tab around that coordinator is.
    func isFrontmost(_ tab: TabID) -> Bool
}

/// A coordinator's `Runtime`, without its type of kind. `StateAccess` asks it whether a released
/// child's state still belongs to a tab, and `Link` asks it for the root scope's state.
@MainActor
protocol TabOwner: ScopeOwner {
    /// Whether one of TabKit's own UIKit or SwiftUI hosts shows the coordinator.
    var hasBuiltInHost: Bool { get }
    /// The tab's state in the account that is in use now.
    func store(of tab: TabID) -> StateStore?
    /// How diagnostics name the tab.
    func name(of tab: TabID) -> String?
}
