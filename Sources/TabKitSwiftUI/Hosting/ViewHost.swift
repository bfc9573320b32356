#if canImport(SwiftUI)
import Foundation
import Observation
import SwiftUI
import TabKit

/// The `TabHost` behind a `TabHosting`, whose `HostedContent` keeps it in `@State`. It turns the
/// coordinator's calls into state that the views observe, and the views' calls into commands.
///
/// Its initializer has no side effects, because SwiftUI makes and drops views that it never shows.
@MainActor
final class ViewHost<Kind: TabKind>: TabHost, SecondTapHost, Observable {
    let coordinator: TabCoordinator<Kind>
    private(set) var options: HostOptions = HostOptions()
    private(set) var isOnScreen: Bool = false

    private var children: [Kind: InstalledChild] = [:]
    /// For each tab, the `id` of the `ChildView` that appeared last. The entry is removed when that
    /// view disappears.
    private var newestViews: [Kind: UUID] = [:]
    private var renderedList: Int?
    private var drawnList: Int?
    /// The tab that the latest link has opened. It is cleared when that tab's `LinkTarget` reports
    /// that it has shown the tab's views.
    private var linkedTab: Kind?
    /// The tabs that have appeared since the last change of account.
    private var visited: Set<Kind> = []
    private var isGuardWaiting: Bool = false
    private var hasSelection: Bool = true
    private var renderedSelection: Kind?
    private let barChanges: Revision = Revision()
    private let childChanges: Revision = Revision()
    private let listChanges: Revision = Revision()
    private let links: Revision = Revision()
    private lazy var storage: ViewStorage = ViewStorage(
        coordinator.attachment { ViewStorage.Connection() })
    /// Nil while the scene's phase can't be trusted: the view appeared in `.background`, or has not
    /// appeared yet, and the phase has not changed since. See `viewDidAppear(in:)`.
    private var isSceneInBackground: Bool?

    init(_ coordinator: TabCoordinator<Kind>) {
        self.coordinator = coordinator
    }

    var input: BarInput<Kind> { coordinator.barInput }

    /// Whether the bar may have enough tabs to need a More list. If the app may add tabs that the
    /// coordinator does not list, any value of `Kind` could be in the bar.
    var mayHaveMore: Bool {
        #if os(macOS) || os(tvOS) || os(watchOS)
        false
        #else
        let capacity = MoreTracker<Kind>.barCapacity
        let allKinds = (Kind.self as? any CaseIterable.Type).map { $0.caseCount } ?? .max
        return coordinator.kinds.count > capacity || options.allowsOtherTabs && allKinds > capacity
        #endif
    }

    // MARK: For the views to observe

    /// The `id` of the `TabHosting`'s content. `accountWillChange()` may change it, so that SwiftUI
    /// discards all the bar's views and makes them again.
    var barGeneration: Int { barChanges.count }

    /// Changes with each new list of tabs, even if only a kind's payload differs.
    var listRevision: Int { listChanges.count }

    /// How many links have been allowed.
    var linkCount: Int { links.count }

    /// Whether `kind` is one of the tabs, or may become one because the list is still empty.
    func expects(_ kind: Kind) -> Bool {
        coordinator.contains(kind) || coordinator.kinds.isEmpty
    }

    func child(for kind: Kind) -> InstalledChild? {
        childChanges.read()
        return children[kind]
    }

    /// Whether every tab's content must be hidden, because the coordinator has no selection. That
    /// happens while the selection guard has allowed no tab, although the bar still highlights one.
    var hidesContent: Bool {
        childChanges.read()
        return !hasSelection
    }

    func isLinked(_ kind: Kind) -> Bool {
        childChanges.read()
        return kind == linkedTab
    }

    // MARK: From the views

    /// Takes the view's latest options. It is called from a `body`, so it must change nothing that
    /// is observed.
    func viewWillUpdate(with options: HostOptions) {
        UpdateMark.viewWillUpdate()
        self.options = options
        storage.update(options.storage)
        if input.host == nil { input.host = self }
        input.barWillShow(input.value(in: coordinator))
        if drawnList != listRevision { input.barWillMove() }
        drawnList = listRevision
    }

    func viewDidAppear(in phase: ScenePhase) {
        isOnScreen = true
        // Don't trust a first phase of `.background`. Outside a SwiftUI scene, as in a
        // `UIHostingController`, the phase may never change, which would pause the tabs for good.
        if phase != .background { isSceneInBackground = false }
        if let request = options.storage { storage.connect(request) }
        input.barWillMove()
        coordinator.hostAppearanceDidChange(.didAppear, in: self)
        passOnScenePhase()
    }

    func viewDidDisappear() {
        isOnScreen = false
        let wasAttached = coordinator.isAttached(self)
        coordinator.hostAppearanceDidChange(.didDisappear, in: self)
        if wasAttached { storage.saveNow() }
        storage.viewDidDisappear(inBackground: coordinator.isInBackground)
    }

    func storageMayHaveChanged() {
        guard let request = options.storage,
            storage.isConnected || isOnScreen && coordinator.isAttached(self)
        else { return }
        storage.connect(request)
    }

    func sceneDidMove(to phase: ScenePhase) {
        let wasActive = isSceneInBackground != true
        isSceneInBackground = phase == .background
        passOnScenePhase()
        // Save now, since an app can be quit from the app switcher without ever reaching the
        // background.
        if phase == .inactive, wasActive { storage.saveNow() }
    }

    private func passOnScenePhase() {
        guard let isSceneInBackground, coordinator.isAttached(self) else { return }
        coordinator.isInBackground = isSceneInBackground
    }

    func content(_ view: UUID, for kind: Kind, didAppear: Bool) {
        // Ignore the disappearance of a view that has been replaced, which may come long after the
        // new view has appeared.
        guard didAppear || newestViews[kind] == view else { return }
        newestViews[kind] = didAppear ? view : nil
        if input.host === self { input.content(for: kind, didAppear: didAppear) }
    }

    func linkDidShow(_ kind: Kind) {
        guard kind == linkedTab else { return }
        linkedTab = nil
        childChanges.advance()
    }

    // MARK: From the coordinator

    var animatesTransitions: Bool { false }

    // This method does not pass the tabs or the badges on to the views. The app's views read those
    // from the coordinator, since they draw the bar before a host is attached.
    func render(_ bar: TabBarState<Kind>) {
        if input.host !== self {
            input.host = self
            passOnScenePhase()
            if isOnScreen, let request = options.storage { storage.connect(request) }
        }
        isGuardWaiting = bar.isGuardWaiting
        if hasSelection != (bar.selection != nil) {
            hasSelection.toggle()
            childChanges.advance()
        }
        if let old = exchange(&renderedSelection, with: bar.selection), old != bar.selection {
            selectionDidLeave(old, isForLink: linkedTab != nil && linkedTab == bar.selection)
        }
        guard bar.listRevision != renderedList else { return }
        renderedList = bar.listRevision
        listChanges.advance()
        input.listDidChange(in: coordinator)
    }

    private func selectionDidLeave(_ kind: Kind, isForLink: Bool) {
        guard let state = children[kind]?.state else { return }
        state.tabWasLeft(isForLink: isForLink)
        // Hiding the tab dismisses its sheets, along with any alert that a guard shows on them. So
        // cancel the guards that are waiting for an answer, with two exceptions. If a link has left
        // the tab, that link may itself be waiting for the guard. If the tab was closed, a
        // `requestClose` of several tabs may already be asking about the next one.
        if state.hasSheetUp, !isForLink, coordinator.contains(kind) {
            coordinator.alertWasDismissed()
        }
    }

    func install(_ child: any TabChild<Kind>, for kind: Kind) {
        childChanges.advance()
        let installed = InstalledChild(
            child, in: coordinator.scope(for: kind), generation: childChanges.count)
        children[kind] = installed
        installed.scope?.add(installed.state)
    }

    func uninstallChild(for kind: Kind) {
        // Keep the child alive until `children` has been changed, in case a model's `deinit` calls
        // back into this host.
        let child = children.removeValue(forKey: kind)
        if let child { child.scope?.remove(child.state) }
        withExtendedLifetime(child) { childChanges.advance() }
    }

    func forward(_ phase: TabAppearancePhase, to kind: Kind, animated: Bool) {
        if phase == .willAppear { visited.insert(kind) }
        children[kind]?.state.appearanceDidChange(phase)
    }

    /// Refuses the eviction if the tab was just hidden while it showed a sheet or a pushed screen,
    /// and has the coordinator try again once the running code has returned. That sheet or screen
    /// may be about to call `dismiss()`, which must still remove its route.
    func canEvictChild(for kind: Kind) -> Bool {
        guard let state = children[kind]?.state, state.mayDismissItself else { return true }
        Task { [weak self] in
            state.stopAwaitingDismissal()
            guard let self else { return }
            // Report the current phase again, since the coordinator retries refused evictions after
            // any input.
            coordinator.hostAppearanceDidChange(isOnScreen ? .didAppear : .didDisappear, in: self)
        }
        return false
    }

    func hasUnsavedScreens(in kind: Kind) -> Bool {
        children[kind]?.state.hasUnsavedScreens == true
    }

    func reveal(_ kind: Kind) {
        if mayTakeAlertDown(revealing: kind) { coordinator.alertWasDismissed() }
        linkedTab = kind
        links.advance()
        childChanges.advance()
    }

    /// Whether a link to `kind` may dismiss a guard's alert. SwiftUI does not say where an alert
    /// is, so assume that one may be on any sheet, or on the tab that the link leaves.
    ///
    /// If this host is nested in another host's tab, only sheets are considered. The link may then
    /// be part of a link of the outer coordinator, which is itself waiting for the guard.
    private func mayTakeAlertDown(revealing kind: Kind) -> Bool {
        if coordinator.rootScope.outsideTabs.hasSheetUp { return true }
        guard let selection = coordinator.selection, let state = children[selection]?.state else {
            return false
        }
        return state.hasSheetUp || state.isShown && kind != selection && !state.isNested
    }

    func accountWillChange() {
        // SwiftUI may not update a hidden tab's views, which would leave the old account's views
        // and sheet in place. So if any hidden tab has been shown, make all the bar's views again.
        // Don't do so while the selection guard is waiting, since that could dismiss the guard's
        // sign-in screen.
        let hasHiddenViews = visited.count > (coordinator.showsOtherTab ? 0 : 1)
        if hasHiddenViews, !isGuardWaiting { barChanges.advance() }
        (visited, linkedTab) = ([], nil)
    }

    // MARK: The second tap

    func reselect(_ kind: Kind) {
        scrollToTop(in: kind)
    }

    func canPopByHand(in kind: Kind) -> Bool {
        children[kind]?.state.showsScreenPushedByHand == true
    }

    /// Does nothing, since SwiftUI has no call that pops a screen without a route. Newer systems
    /// pop such a screen by themselves.
    func popByHand(in kind: Kind) {}

    func scrollToTop(in kind: Kind) {
        children[kind]?.state.scrollToTop()
    }
}

extension CaseIterable {
    fileprivate static var caseCount: Int { allCases.count }
}
#endif
