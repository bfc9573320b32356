#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Keeps a stack's routes and the sheets over a view controller in step.
/// `TabStack.present(from:destination:)` makes one, and the stack's scope keeps it.
///
/// UIKit can lose or delay a call that is made during a transition. So each update presents or
/// dismisses at most one sheet, and the end of that transition starts the next update. Nothing
/// polls.
@MainActor final class SheetBinding<Route: Hashable>: TabLifecycleObserver, BuiltInObserver {
    let sources: SheetSources<Route>
    /// The outermost container of `base` when the lowest sheet was presented. If `base` has a
    /// different outermost container later, the tab has moved to another host, and the sheets must
    /// be dismissed and presented again.
    private weak var root: UIViewController?
    private let stack: TabStack<Route>
    private let watcher: IdleWatcher = IdleWatcher()
    private let probe: ProbeView = ProbeView()
    /// The sheets that have been made, in the order of their routes. They stay here while their tab
    /// is hidden.
    private var sheets: [Sheet] = []
    private var tabPlace: TabPlace = .hidden
    private var isTabMoving: Bool = false
    /// Whether the next sheets to be presented are returning, as after a relaunch or a switch back
    /// to their tab. Those are not animated.
    private var isRestoring: Bool = true
    private var isUpdating: Bool = false
    private var isPresentationDue: Bool = false
    private var hasEnded: Bool = false

    init(_ stack: TabStack<Route>, source: SheetSource<Route>) {
        self.stack = stack
        sources = SheetSources(own: source)
        source.base.onHostChange = { [weak self] in self?.update() }
        probe.onWindowChange = { [weak self] in self?.presentSoon() }
    }

    func update() {
        guard !hasEnded, !isUpdating else { return }
        isUpdating = true
        removeDismissedRoutes()
        updateTabPlace()
        takeDownUnwantedSheet()
        discardOutdatedSheets()
        isUpdating = false
        for sheet in sheets { sheet.reclaimDelegate() }
        stack.setCoversTab(sheets.contains { $0.isStaying && $0.coversPresenter })
        let isComplete = sheets.filter { $0.isStaying }.count == stack.routes.count
        isRestoring = !mayPresent || dueCount < stack.routes.count || (isRestoring && !isComplete)
        watch()
        if dueCount > 0, !isComplete { presentSoon() }
    }

    func end() {
        guard !hasEnded else { return }
        hasEnded = true
        watcher.cancel()
        probe.removeFromSuperview()
        let ended = sheets
        sheets = []
        let takeDown: @MainActor () -> Void = {
            for sheet in ended { sheet.closeIfDismissed() }
            ended.first { $0.isPresented }?.takeDown(sparingGuards: true)
            for sheet in ended { sheet.discard() }
        }
        guard ended.contains(where: { $0.scope.hasEnded && $0.mayYetDismissItself }) else {
            return takeDown()
        }
        Task { takeDown() }
    }

    func tabAppearanceDidChange(_ phase: TabAppearancePhase) {
        isTabMoving = phase.isUnderWay
        if !isTabMoving { update() }
    }

    /// Removes the routes of dismissed sheets before the state is read. A dismissal in code is
    /// otherwise noticed only when its animation has ended.
    func tabWillSaveState() {
        guard !isUpdating else { return }
        isUpdating = true
        removeDismissedRoutes()
        isUpdating = false
    }

    func tabWillBeReleased() {
        end()
    }

    private var source: SheetSource<Route> { sources.current(presenting: sheets) }
    private var base: UIViewController? { source.base.controller }

    // MARK: Which sheets should be up

    private var mayPresent: Bool { stack.presentsSheets || tabPlace == .hiddenUnderProtectedModal }

    /// How many sheets should be up, counted from the lowest.
    private var dueCount: Int {
        stack.presentsSheets ? stack.presentedCount : mayPresent ? stack.routes.count : 0
    }

    private func updateTabPlace() {
        let old = tabPlace
        tabPlace = nextTabPlace
        for sheet in sheets { sheet.tabPlace = tabPlace }
        guard tabPlace == .justHidden, old != tabPlace else { return }
        Task { [weak self] in
            guard let self, tabPlace == .justHidden else { return }
            tabPlace = .hidden
            update()
        }
    }

    private var nextTabPlace: TabPlace {
        if stack.presentsSheets { return .inFront }
        let up = sheets.filter { $0.isUp }
        let metByLink = up.filter { $0.isLinkUnderWay }
        let isInSheetThatStays = base?.lineage.last?.sheet?.tabPlace == .hiddenUnderProtectedModal
        if isInSheetThatStays || metByLink.contains(where: { $0.controller.isProtected }) {
            return .hiddenUnderProtectedModal
        }
        guard !up.isEmpty else { return .hidden }
        switch tabPlace {
        case .inFront:
            // The tab has just been hidden. If a child's code caused that, the same code may be
            // about to dismiss its sheet, so leave the sheets up until it has returned. Otherwise
            // take them down at once, since the app may present a modal or evict the tab on its
            // next line.
            return stack.isChangeLedByChild ? .justHidden : .hidden
        case .hiddenUnderProtectedModal where !metByLink.isEmpty:
            // Another link has arrived, and none of the sheets is protected this time.
            return .justHidden
        default:
            return tabPlace
        }
    }

    // MARK: Dismissing

    private func index(of sheet: Sheet) -> Int? {
        stack.routes.indices.first { stack.scope(at: $0) === sheet.scope }
    }

    private func removeDismissedRoutes() {
        for sheet in sheets where index(of: sheet) == nil { sheet.closeIfDismissed() }
        guard let lowest = sheets.firstIndex(where: { $0.wasDismissed }) else { return }
        let gone = sheets[lowest...].compactMap { index(of: $0) }
        guard let start = gone.first else { return }
        let (kept, added) = (Array(stack.routes[..<start]), stack.routes[(start + gone.count)...])
        // The app has pushed a route that is equal to a dismissed one. Remove the dismissed route
        // in a step of its own, or the new sheet would take over its state.
        if added.contains(where: { route in gone.contains { stack.routes[$0] == route } }) {
            stack.routes = kept
        }
        stack.routes = kept + added
    }

    /// Dismisses the lowest sheet that should not be up, and the sheets above it. Each sheet is
    /// presented on the one beneath, so those can't stay up. Any of them whose route is still on
    /// the stack is presented again later.
    private func takeDownUnwantedSheet() {
        let mayStay = tabPlace != .hidden && (base == nil || root === base?.lineage.last)
        // While a link waits for a pop guard, `presentedCount` leaves out some of the sheets that
        // the link will remove. Take those down, so that the guard's alert can be presented.
        let makesWay = stack.presentsSheets && stack.presentedCount < stack.routes.count
        let unwanted = sheets.indices.first { index in
            !mayStay || (makesWay && index >= stack.presentedCount)
                || stack.scope(at: index) !== sheets[index].scope
        }
        guard let unwanted, let sheet = sheets[unwanted...].first(where: { $0.isPresented })
        else { return }
        if !mayStay || makesWay {
            sheet.takeDown()
        } else if !sheet.mayYetDismissItself {
            sheet.takeDown(animated: true)
        }
    }

    private func discardOutdatedSheets() {
        let outdated = sheets.filter { !$0.isPresented && index(of: $0) == nil }
        sheets.removeAll { sheet in outdated.contains { $0 === sheet } }
        for sheet in outdated { sheet.discard() }
    }

    // MARK: Presenting

    /// Presents the next sheet from a task, so that a link can first write state in that sheet's
    /// scope.
    private func presentSoon() {
        guard !isPresentationDue else { return }
        isPresentationDue = true
        Task { [weak self] in
            self?.isPresentationDue = false
            self?.presentNext()
        }
    }

    private func presentNext() {
        let next = sheets.prefix { $0.isStaying }.count
        guard !hasEnded, next < dueCount,
            sheets.indices.allSatisfy({ stack.scope(at: $0) === sheets[$0].scope })
        else { return }
        let beneath = next == 0 ? baseInWindow : sheets[next - 1].controller
        guard let presenter = beneath?.presenterAvoidingSearch, presenter.isFreeToPresent,
            beneath?.transitionCoordinator == nil, !isTabMoving
        else {
            if next == 0, baseInWindow == nil, let outermost = base?.lineageInTab.last {
                probe.add(to: outermost.view)
            }
            return watch()
        }
        if next == sheets.count, let scope = stack.scope(at: next) {
            let sheet = makeSheet(for: stack.routes[next], scope: scope)
            guard !hasEnded else { return }
            sheets.append(sheet)
            // The app's `destination` may have changed the routes or the selection.
            guard next < dueCount, stack.scope(at: next) === scope else { return update() }
        }
        guard next < sheets.count else { return }
        let sheet = sheets[next]
        if next == 0 { root = base?.lineage.last }
        if sheet.coversPresenter { stack.setCoversTab(true) }
        // Block updates during the call, since the sheet's own callbacks may change the routes
        // while UIKit is still presenting.
        isUpdating = true
        sheet.present(on: presenter, animated: !isRestoring && next == stack.routes.count - 1)
        isUpdating = false
        if hasEnded { return sheet.takeDown() }
        // If the sheet was not presented, UIKit may have queued the presentation. So don't try
        // again at once, but wait until a transition ends or a modal is dismissed.
        if sheet.isPresented || sheet.wasDismissed { update() } else { watch() }
    }

    /// `base`, or else its nearest container in the tab that is in a window. `base` is out of the
    /// window while another screen is pushed over it.
    private var baseInWindow: UIViewController? {
        base?.lineageInTab.first { $0.viewIfLoaded?.window != nil }
    }

    /// Arranges for `update()` to run when the current transition ends or a modal is dismissed.
    private func watch() {
        let presented = sheets.first { $0.isPresented }?.controller.presentingViewController
        let waiting = dueCount > 0 ? (baseInWindow ?? base)?.presenterAvoidingSearch : nil
        guard let anchor = presented ?? waiting, !hasEnded else {
            return watcher.cancel()
        }
        // If several of these controllers are in a transition, wait for the topmost one, whose
        // transition ends last.
        let moving = ([anchor, base].compactMap { $0 } + anchor.modalChain).last {
            $0.transitionCoordinator != nil
        }
        watcher.wait(for: anchor, transition: moving?.transitionCoordinator) { [weak self] in
            self?.update()
        }
    }

    private func makeSheet(for route: Route, scope: TabScope) -> Sheet {
        var controller = ScreenScopes.makeScreen(in: scope) { source.destination(route, scope) }
        if controller.sheet != nil || controller.parent != nil
            || controller.presentingViewController != nil || base?.lineage.last === controller
        {
            scope.report(
                .hostFailed,
                "can't present the \(type(of: controller)) made for a sheet: it is another sheet, "
                    + "or is shown elsewhere. Make a new view controller for each sheet.")
            controller = ContentProblem.makePlaceholder()
        }
        // The sheet's first screen may have bound a stack before `destination` put that screen in a
        // navigation controller. Update the binding, so that it finds the navigation controller.
        scope.navigation.update()
        let sheet = Sheet(controller, scope: scope)
        sheet.onChange = { [weak self] in self?.update() }
        sheet.isGuarded = { [weak self, weak sheet] in
            guard let self, let index = sheet.flatMap(index(of:)) else { return false }
            return stack.isPopGuarded(at: index)
        }
        return sheet
    }
}

extension UIViewController {
    /// The controller from which to present a sheet over this one. A controller that is presenting
    /// a search can present nothing else, so this is the nearest of `lineage` that is not. The
    /// search controller itself is the last resort, because a sheet that it presents is dismissed
    /// when the search ends.
    fileprivate var presenterAvoidingSearch: UIViewController? {
        lineage.first { $0.presentedViewController?.isSearch != true } ?? presentedViewController
    }

    fileprivate var isFreeToPresent: Bool {
        viewIfLoaded?.window != nil && presentedViewController == nil
            && transitionCoordinator == nil
            && !lineage.contains { $0.isBeingPresented || $0.isBeingDismissed }
    }
}
#endif
