#if canImport(SwiftUI)
import TabKit

/// What one child's views and its `ViewHost` tell each other: which screens and sheets are showing,
/// and when a second tap has come. `InstalledChild` owns it, and the views find it in their
/// `Surroundings`.
@MainActor
final class ChildViewState: TabLifecycleObserver, BuiltInObserver {
    /// The stack of each `TabNavigationStack` of the child that is on screen, keyed by the identity
    /// of its `StackModel`.
    var stacksOnScreen: [ObjectIdentifier: any AnyStack] = [:]
    /// The screens that are on screen in `stacksOnScreen`. A stack's root is identified by its
    /// `StackModel`, and a pushed screen by its `ScreenPlace`.
    private var screensOnScreen: Set<ObjectIdentifier> = []
    /// The `SheetModel`s whose sheet is up, in this child or in a host nested in it, as of the
    /// views' last update.
    private var sheetsOnScreen: Set<ObjectIdentifier> = []
    /// The state of the enclosing tab's child, if this child's host is inside another host's tab.
    private weak var outer: ChildViewState?
    /// Whether the child is appearing or has appeared in this host.
    private(set) var isShown: Bool = false
    /// Whether a screen that was pushed without a route was showing when the child last began to
    /// disappear.
    private(set) var hasUnsavedScreens: Bool = false
    /// Marks the moment at which a link, or a child's code or event, selected another tab while
    /// this child showed a pushed screen.
    private var hiddenByCode: UpdateMark?
    private var isSecondTapNew: Bool = false
    /// Whether a second tap has popped a stack to its root, and the `onTabReselect` actions are
    /// waiting for that root to appear.
    private var isScrollDue: Bool = false
    private let reselections: Revision = Revision()
    private var handlers: [ReselectionHandler] = []

    var isNested: Bool { outer != nil }

    func nest(in outer: ChildViewState?) {
        self.outer = outer
    }

    // MARK: What is on screen

    /// Whether a stack on screen shows neither its root nor a route's view. It must then be showing
    /// a screen that has no route.
    var showsScreenPushedByHand: Bool { stacksOnScreen.count > screensOnScreen.count }

    var hasSheetUp: Bool { !sheetsOnScreen.isEmpty }

    func sheet(_ id: ObjectIdentifier, isOnScreen: Bool) {
        if isOnScreen { sheetsOnScreen.insert(id) } else { sheetsOnScreen.remove(id) }
        outer?.sheet(id, isOnScreen: isOnScreen)
    }

    func screen(_ id: ObjectIdentifier, isOnScreen: Bool) {
        if isOnScreen { screensOnScreen.insert(id) } else { screensOnScreen.remove(id) }
        // Scroll from a task, so that the lists in the root view have appeared by then.
        if isOnScreen, exchange(&isScrollDue, with: false) { Task { tellHandlers() } }
    }

    func appearanceDidChange(_ phase: TabAppearancePhase) {
        if phase == .willDisappear { hasUnsavedScreens = showsScreenPushedByHand }
        isShown = phase == .willAppear || phase == .didAppear
    }

    // MARK: A screen that selects another tab, and then dismisses itself

    /// Called when another tab is selected. Sets `hiddenByCode` if this child was showing a pushed
    /// screen, and a link or a child's code or event made the switch.
    ///
    /// Any other switch may come from the sidebar of a split view. SwiftUI then writes an empty
    /// path to the stack's binding, and that write must not be taken for the screen's own
    /// `dismiss()`.
    func tabWasLeft(isForLink: Bool) {
        let pushed = stacksOnScreen.values.first { $0.hasScreens }
        if let pushed, isForLink || pushed.isChangeLedByChild { hiddenByCode = UpdateMark() }
    }

    /// Whether code has hidden the child since the views were last updated. That code may be a
    /// pushed screen's action, which is about to call `dismiss()`.
    var wasJustHiddenByCode: Bool { hiddenByCode?.isBeforeUpdate == true }

    var mayDismissItself: Bool { hasSheetUp || wasJustHiddenByCode }

    func stopAwaitingDismissal() {
        (sheetsOnScreen, hiddenByCode) = ([], nil)
    }

    // MARK: The second tap

    /// Whether this child, or the child of an enclosing tab, has just had a second tap. It stays
    /// true until the task that `tabWasReselected()` starts has run.
    var wasJustTappedAgain: Bool { isSecondTapNew || outer?.wasJustTappedAgain == true }

    /// How often the child has been asked to scroll to the top.
    var reselectionCount: Int { reselections.count }

    func tabWasReselected() {
        isSecondTapNew = true
        Task { isSecondTapNew = false }
    }

    func add(_ handler: ReselectionHandler) {
        remove(handler)
        handlers.append(handler)
    }

    func remove(_ handler: ReselectionHandler) {
        handlers.removeAll { $0 === handler }
    }

    /// Runs the views' `onTabReselect` actions. If a stack was just popped and its root is not on
    /// screen yet, they run once the root has appeared.
    func scrollToTop() {
        let isRootComing = stacksOnScreen.contains { id, stack in
            !stack.hasScreens && !screensOnScreen.contains(id)
        }
        if isRootComing, !showsScreenPushedByHand { isScrollDue = true } else { tellHandlers() }
    }

    private func tellHandlers() {
        reselections.advance()
        for handler in handlers { handler.catchUp(with: reselections.count) }
    }
}
#endif
