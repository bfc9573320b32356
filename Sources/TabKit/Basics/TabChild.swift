/// Adopt this protocol in a child or a plugin to hear the child's lifecycle. Every method is
/// optional.
///
/// If you plan to subclass, implement the methods that you need in the class that adopts the
/// protocol. Swift does not call a subclass's method if the superclass left that method to the
/// protocol's default.
@MainActor
public protocol TabLifecycleObserver: AnyObject {
    /// The child is coming on screen or leaving it.
    func tabAppearanceDidChange(_ phase: TabAppearancePhase)
    /// The person tapped the tab while it was selected.
    func tabWasReselected()
    /// TabKit is about to read the child's ``TabState``s, so write anything that is not in them
    /// yet.
    ///
    /// TabKit calls this method before an eviction, a save, a close guard's question and a link
    /// that may take the screen off. With autosave, it also calls it every few seconds while the
    /// child is on screen.
    func tabWillSaveState()
    /// The child is about to be released. Events that you send from this method still reach the
    /// parent.
    func tabWillBeReleased()
}

extension TabLifecycleObserver {
    /// Does nothing.
    public func tabAppearanceDidChange(_ phase: TabAppearancePhase) {}
    /// Does nothing.
    public func tabWasReselected() {}
    /// Does nothing.
    public func tabWillSaveState() { DefaultSave.lastCaller = ObjectIdentifier(self) }
    /// Does nothing.
    public func tabWillBeReleased() {}
}

/// Lets `ChildObservers` find out whether an observer implements `tabWillSaveState`, which Swift
/// has no way to ask. Autosave need not poll an observer that leaves the method to its default.
///
/// The default implementation records its observer in `lastCaller`, which `ChildObservers` checks
/// after each call.
@MainActor
enum DefaultSave {
    static var lastCaller: ObjectIdentifier?
}

/// Marks a child or plugin of TabKit's own, which saves none of the person's writing in
/// `tabWillSaveState`. `ChildObservers` ignores such an observer when it decides whether autosave
/// must call that method at intervals.
package protocol BuiltInObserver {}

/// The content of one tab: a view controller, a view model or a child coordinator.
///
/// ```swift
/// final class SearchModel: TabChild {
///     let tabKind = AppTab.search
/// }
/// ```
@MainActor
public protocol TabChild<Kind>: TabLifecycleObserver {
    /// The app's tabs.
    associatedtype Kind: TabKind
    /// The tab that this child was built for.
    var tabKind: Kind { get }
}
