/// Something inside a scope that has children of its own: a `NestedCoordinator` or a `ScreenStack`.
/// The scope's `ChildLifetime` owns its parts, and passes its lifecycle on to them.
@MainActor
protocol ScopePart: AnyObject {
    /// The lifetimes of a stack's screens, or of a nested coordinator's live tabs, in the order of
    /// the stack or the bar. A screen whose scope nothing has asked for has no lifetime, and is
    /// left out. A nested coordinator's root scope comes last.
    var liveScreens: [ChildLifetime] { get }
    /// Whether a `TabNesting.detach()` waits in the queue.
    var isDetaching: Bool { get }
    var hostsAllowEviction: Bool { get }
    /// Whether a host inside the part shows pushed screens that would not come back after an
    /// eviction.
    var hasUnsavedScreens: Bool { get }
    /// Whether a second tap would pop a `TabStack` in the part.
    var hasStacksToPop: Bool { get }
    /// Like `hasStacksToPop`, but also true for screens that the app pushed without a `TabStack`.
    var hasScreensToPop: Bool { get }

    /// Passes on the visibility of the scope that owns this part.
    func follow(_ visibility: Visibility)
    /// Called when the tab that the part is in may have become, or stopped being, the frontmost tab
    /// (see `ScopeOwner.isFrontmost`). `follow(_:)` is not enough: while a modal covers the
    /// container, a change of selection leaves the visibility the same.
    func frontDidChange()
    /// Passes on a second tap. `actions` is what the outer coordinator's `secondTap` has chosen, or
    /// nil for the default behaviour.
    func reselect(_ actions: TabSecondTap?)
    /// Evicts the hidden children inside the part. `isWarning` is true for the system's memory
    /// warning, which a policy with no limit ignores, and false for `handleMemoryPressure()`.
    func relievePressure(isWarning: Bool)
    func backgroundDidChange()
    func askChildrenToSave()
    /// Releases the part's children, and delivers their last events.
    func releaseChildren(_ reason: TabReleaseReason, savingState: Bool)
    /// Disconnects the part from the scope, after `releaseChildren`. With `savingState`, the part's
    /// state stays in the scope's `StateStore`.
    func leave(_ reason: TabReleaseReason, savingState: Bool)
}

/// Lets you detach a nested coordinator from its tab before the tab's child is released.
///
/// ``TabCoordinator/nest(in:key:)`` returns this object. You need not keep it: the coordinator
/// stays nested if you drop it.
@MainActor
public final class TabNesting {
    private let end: @MainActor () -> Void

    init(end: @escaping @MainActor () -> Void) {
        self.end = end
    }

    /// Stops the nested coordinator and takes it out of its tab, for example when its screen is
    /// popped.
    ///
    /// The coordinator's state stays with the tab, for the next coordinator that is nested under
    /// the same key. A second call does nothing.
    public func detach() {
        end()
    }
}
