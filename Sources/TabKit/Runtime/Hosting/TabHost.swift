/// Adopt this protocol to show a coordinator's bar and children in a UI framework of your choice.
///
/// A host retains its coordinator and calls ``TabCoordinator/attach(_:)``. It then reports taps
/// with ``TabCoordinator/tap(_:)``, and its own appearance with
/// ``TabCoordinator/containerAppearanceDidChange(_:)``.
///
/// During a switch of tabs, the host gets these calls in order:
///
/// 1. `uninstallChild`, for each hidden child that is evicted to make room.
/// 2. `install`, if the new tab's child had to be built.
/// 3. `forward`, with `willDisappear` and `willAppear`.
/// 4. `render`, and then `animate` if the switch is animated.
/// 5. `forward`, with `didDisappear` and `didAppear`.
/// 6. `uninstallChild`, if the child that was left is evicted.
@MainActor
public protocol TabHost<Kind>: AnyObject {
    /// The app's tabs.
    associatedtype Kind: TabKind

    /// Draws the bar. It is also called after a refused tap or request, so that a bar that has
    /// already moved can return to the selected tab.
    ///
    /// A new tab is in the bar before its child is installed. A removed tab leaves the bar before
    /// its child disappears.
    func render(_ bar: TabBarState<Kind>)

    /// Adds a new child, which is still hidden. If this throws, TabKit reports a diagnostic and
    /// goes on making the other calls for that child.
    func install(_ child: any TabChild<Kind>, for kind: Kind) throws

    /// Removes a hidden child. Drop every reference to the child here, so that it can be freed.
    func uninstallChild(for kind: Kind)

    /// Passes an appearance phase to the UI framework, just before the child hears it.
    func forward(_ phase: TabAppearancePhase, to kind: Kind, animated: Bool)

    /// Whether switches go through ``animate(_:)``.
    var animatesTransitions: Bool { get }

    /// Animates a switch. Call ``TabTransition/finish()`` when the animation ends. If you have not
    /// called it after 5 seconds, TabKit finishes the transition.
    func animate(_ transition: TabTransition<Kind>)

    /// Responds to a tap on the selected tab, such as by scrolling to the top.
    ///
    /// It is not called for a tap that pops the tab's ``TabStack``, unless
    /// ``TabCoordinator/secondTap`` asks for a scroll as well.
    func reselect(_ kind: Kind)

    /// Returns whether a hidden child may be evicted now.
    ///
    /// If you return false, the child stays alive. While one of the policy's limits still calls for
    /// its eviction, TabKit asks again later.
    func canEvictChild(for kind: Kind) -> Bool

    /// Returns whether the tab shows pushed screens that are on no ``TabStack``, which an eviction
    /// would lose.
    ///
    /// Memory pressure does not evict such a tab. Any other eviction goes ahead, with a diagnostic.
    func hasUnsavedScreens(in kind: Kind) -> Bool

    /// Dismisses whatever would hide the result of a link to this tab, such as a sheet. It is
    /// called after the selection guard has allowed the link.
    func reveal(_ kind: Kind)

    /// Dismisses whatever is presented over the tabs, since that belongs to the old account.
    ///
    /// It is called at a reset or a change of storage, before the children are released.
    func accountWillChange()
}

extension TabHost {
    /// Does nothing.
    public func forward(_ phase: TabAppearancePhase, to kind: Kind, animated: Bool) {}
    /// By default, switches are animated.
    public var animatesTransitions: Bool { true }
    /// Finishes at once.
    public func animate(_ transition: TabTransition<Kind>) { transition.finish() }
    /// Does nothing.
    public func reselect(_ kind: Kind) {}
    /// Returns true.
    public func canEvictChild(for kind: Kind) -> Bool { true }
    /// Returns false.
    public func hasUnsavedScreens(in kind: Kind) -> Bool { false }
    /// Does nothing.
    public func reveal(_ kind: Kind) {}
    /// Does nothing.
    public func accountWillChange() {}
}

/// A host that must know the moment at which the app asks for a change of account. The UIKit hosts
/// adopt it, and `AccountChanger` calls it.
///
/// If the app asks inside a callback, the change waits in the queue. Whatever the app presents
/// between asking and ``TabHost/accountWillChange()``, such as a sign-in screen, belongs to the new
/// account, so the host must not dismiss it.
@MainActor
package protocol AccountRequestObserver {
    /// The app has just called `reset`, or `autosave` with a storage that may be another account's.
    ///
    /// If `isCertain` is true, `accountWillChange()` follows before the app's outermost call into
    /// TabKit returns. If it is false, the account may turn out to be the same, and
    /// `accountWillChange()` is then not called.
    func accountChangeWasRequested(isCertain: Bool)
}

/// What a host needs to draw the bar. TabKit provides it without building any child.
public struct TabBarState<Kind: TabKind> {
    /// The tabs, in order.
    public let kinds: [Kind]
    /// The selected tab.
    public let selection: Kind?
    /// The badge of each tab that has one.
    public let badges: [Kind: TabBadge]
    /// The tabs that are buttons, and never have a child.
    public let actionKinds: Set<Kind>
    /// The swipe or animation that is under way. When this becomes nil, show the selected tab at
    /// once.
    public let transition: TabTransition<Kind>?

    /// Whether the person is on a tab that the app has put in the same bar without the coordinator.
    /// While this is true, the host must not move the bar to `selection`.
    package var showsOtherTab: Bool = false
    /// Whether the selection guard is waiting. A modal that is presented meanwhile may be the
    /// guard's sign-in screen.
    package var isGuardWaiting: Bool = false
    /// Changes whenever the list does, even if a kind was only replaced by an equal one, such as
    /// with a new title. After a change, the host must read all of `badges`, and not only
    /// `changedBadges`.
    package var listRevision: Int = 0
    /// The tabs whose badge has changed since the previous call of `render`.
    package var changedBadges: [Kind] = []
}

extension TabBarState {
    /// Creates a bar at rest, so that a preview or a test can draw a custom bar by itself.
    public init(
        kinds: [Kind], selection: Kind?, badges: [Kind: TabBadge] = [:], actionKinds: Set<Kind> = []
    ) {
        self.init(
            kinds: kinds, selection: selection, badges: badges, actionKinds: actionKinds,
            transition: nil)
    }
}
