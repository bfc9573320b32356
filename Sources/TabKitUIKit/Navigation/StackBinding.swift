#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Keeps a stack's routes and a navigation controller's screens in step.
/// `TabStack.bind(to:destination:)` makes one, and the stack's scope keeps it.
///
/// Either side can change without the other. So each update first removes the routes whose screens
/// have been popped, and then gives the navigation controller a screen for each route that has
/// none.
@MainActor
final class StackBinding<Route: Hashable>: AnyStackBinding, TabLifecycleObserver, BuiltInObserver {
    /// Whether a route's screen is on the navigation controller.
    private enum Place {
        /// The screen has not been seen on the navigation controller yet, so its absence does not
        /// mean that it was popped.
        case unplaced
        case placed
        /// The screen's pop has begun. Its route is removed even if the tab moves to another
        /// navigation controller before the pop ends.
        case leaving
    }

    private struct Screen {
        let scope: TabScope
        let controller: UIViewController
        var place: Place = .unplaced
    }

    /// The view controller that the app passed to `bind(to:destination:)`.
    private(set) weak var base: UIViewController?
    private let stack: TabStack<Route>
    private let destination: @MainActor (Route, TabScope) -> UIViewController
    private let listener: NavigationListener = NavigationListener()
    private let updater: NavigationUpdater = NavigationUpdater()
    private var backButtons: [UINavigationItem: GuardedBackButton] = [:]
    private var screens: [Screen] = []
    /// Screens that must be removed from the navigation controller, such as those whose routes were
    /// removed.
    private var outdated: Set<UIViewController> = []
    /// Screens that were put in `outdated` before they were ever seen on the navigation controller.
    /// UIKit may still add one, if it has delayed an earlier change, and it must then be removed.
    private var overdue: [Weak<UIViewController>] = []
    private var isVisible: Bool = false
    /// Whether the routes have just been emptied, and the pop that shows this has not ended yet.
    private var wasEmptied: Bool = false
    /// Whether a second tap has asked the next update to remove every screen above `base`,
    /// including those that were pushed without a route.
    private var popsToRoot: Bool = false
    /// The stack's `linkCount` as of the last update. If the stack's count differs from this one, a
    /// link has arrived, and `apply` removes any screens without a route that cover the link's
    /// screen.
    private var linkCount: Int
    private var isUpdating: Bool = false
    private var hasEnded: Bool = false
    private var hasReportedNoNavigation: Bool = false

    init(
        _ stack: TabStack<Route>, base: UIViewController,
        destination: @escaping @MainActor (Route, TabScope) -> UIViewController
    ) {
        self.stack = stack
        self.base = base
        self.destination = destination
        linkCount = stack.linkCount
        listener.isGuarded = { [weak self] in self?.isGuarded($0) ?? false }
        listener.restores = { [weak self] in self?.restores($0) ?? false }
        listener.onWillShow = { [weak self] in self?.noteLeavingScreens() }
        listener.onShow = { [weak self] in
            self?.wasEmptied = false
            self?.removePoppedRoutes()
            self?.update()
        }
    }

    func start() {
        update()
        // The app may put `base` in a navigation controller on its next line, and UIKit does not
        // announce that. So look again once the running code has returned.
        Task { [weak self] in
            if self?.listener.navigation == nil { self?.update() }
        }
    }

    func restores(_ controller: UIViewController) -> Bool {
        screens.contains { $0.controller === controller }
    }

    func routesDidChange() {
        // The stack also calls this when its routes were empty already, as after a refused link.
        // Such a call must not set `wasEmptied`.
        let isEmptying = !isUpdating && stack.routes.isEmpty && (wasEmptied || !screens.isEmpty)
        update()
        wasEmptied = isEmptying
    }

    func update() {
        guard !isUpdating, !hasEnded else { return }
        let navigation = navigation
        let isNew = navigation !== listener.navigation
        if isNew {
            for index in screens.indices where screens[index].place == .placed {
                screens[index].place = .unplaced
            }
        }
        listener.listen(to: navigation)
        guard let navigation else { return reportNoNavigation() }
        updateBackButtons()
        updater.perform(on: navigation) { [weak self] in
            guard let self else { return true }
            let isDone = apply(mayAnimate: !isNew)
            updateBackButtons()
            listener.updateSwipes()
            return isDone
        }
    }

    /// Returns the screens that the navigation controller should hold, given the `current` ones. It
    /// makes a screen for each route that has none.
    func arrange(_ current: [UIViewController]) -> [UIViewController] {
        let wasUpdating = isUpdating
        isUpdating = true
        defer { isUpdating = wasUpdating }
        removeRoutes(absentFrom: current) { $0 == .leaving }
        // The app's `destination` may change the routes, so read them again for each screen.
        while true {
            discardOutdatedScreens()
            guard let scope = stack.scope(at: screens.count) else { break }
            let controller = makeScreen(
                for: stack.routes[screens.count], scope: scope, above: current)
            screens.append(Screen(scope: scope, controller: controller))
        }
        overdue.removeAll { old in old.value.map(restores) ?? true }
        outdated.formUnion(overdue.compactMap { $0.value })
        // A screen that was pushed without a route stays only if the screen beneath it stays.
        let routed = Set(screens.map { $0.controller })
        var stays = true
        let kept = current.filter {
            stays = routed.contains($0) || (stays && !outdated.contains($0))
            return stays
        }
        let present = Set(kept)
        return kept + screens.map { $0.controller }.filter { !present.contains($0) }
    }

    /// Stops the binding, and takes the routes' screens off the navigation controller, which may
    /// outlive the tab's child.
    func end() {
        guard !hasEnded else { return }
        hasEnded = true
        let gone = outdated.union(screens.map { $0.controller })
        (screens, outdated) = ([], [])
        updateBackButtons()
        guard let navigation = listener.navigation else { return }
        listener.listen(to: nil)
        updater.perform(on: navigation) { [updater, weak navigation] in
            // This binding may be freed first, so the closure keeps `updater` alive until the
            // change has been made.
            withExtendedLifetime(updater) { navigation?.removeScreens(gone) ?? true }
        }
    }

    func tabAppearanceDidChange(_ phase: TabAppearancePhase) {
        // Screens that are added while the tab appears are being restored. Clear `isVisible` for
        // this update, so that they are not animated.
        (isVisible, wasEmptied) = (false, false)
        update()
        isVisible = phase == .didAppear
        reportNoNavigation()
    }

    /// If a second tap has just made the coordinator pop all the routes, this also pops any screens
    /// that the app pushed without a route between `base` and the first route's screen.
    func tabWasReselected() {
        guard wasEmptied else { return }
        (wasEmptied, popsToRoot) = (false, true)
        update()
    }

    func tabWillSaveState() {
        noticePops()
    }

    /// Removes the routes of screens whose pop the navigation controller has not reported to its
    /// delegate: a pop in a hidden tab, or one that is still animating. It ignores a back swipe
    /// that is under way, since the person may cancel the swipe.
    func noticePops() {
        guard let transition = listener.navigation?.transitionCoordinator else {
            return removePoppedRoutes()
        }
        if !transition.initiallyInteractive { removePoppedRoutes { $0 == .leaving } }
    }

    func tabWillBeReleased() {
        // If the host supplied the navigation controller, the host is about to remove all its
        // screens. Removing the routes' screens first would make the root screen appear. So stop
        // listening, which keeps `end()` from removing them.
        if listener.navigation?.suppliedStack != nil { listener.listen(to: nil) }
        end()
    }

    /// The nearest navigation controller in the tab that contains `base`, or `base` itself if it is
    /// one. It changes when the tab moves to another host. It is nil while that controller is
    /// empty, or while `SuppliedStack.isWithholding` has taken the tab's screens off it.
    private var navigation: UINavigationController? {
        let found =
            base?.lineageInTab.first { $0 is UINavigationController } as? UINavigationController
        let isWithheld = found?.suppliedStack?.isWithholding == true
        return found?.viewControllers.isEmpty == false && !isWithheld ? found : nil
    }

    /// Gives the navigation controller the screens that it should have. Returns false if UIKit has
    /// not made the change, so that `updater` tries again.
    private func apply(mayAnimate: Bool) -> Bool {
        guard !hasEnded, let navigation, navigation === listener.navigation else { return true }
        removePoppedRoutes()
        let current = navigation.viewControllers
        if popsToRoot, stack.routes.isEmpty {
            let baseIndex = current.firstIndex { base?.lineage.contains($0) == true } ?? 0
            outdated.formUnion(current[(baseIndex + 1)...])
        }
        popsToRoot = false
        var wanted = arrange(current)
        if linkCount != stack.linkCount {
            linkCount = stack.linkCount
            let covering = screensCoveringTop(of: wanted)
            outdated.formUnion(covering)
            wanted.removeAll(where: covering.contains)
        }
        outdated.subtract(wanted)
        // If the last change did not take effect, set the screens even if they are already the
        // wanted ones. UIKit may have only delayed that change, and this call then undoes it.
        if wanted != current || updater.wasRefused {
            let isCovered = navigation.presentedViewController?.skippingSearch != nil
            let animated = mayAnimate && isVisible && !isCovered
            isUpdating = true
            navigation.setViewControllers(wanted, animated: animated && wanted != current)
            isUpdating = false
            // Check only that `result` starts with `wanted`, since the screens' own callbacks may
            // have pushed more screens.
            let result = navigation.viewControllers
            guard result.starts(with: wanted), outdated.isDisjoint(with: result) else {
                return false
            }
        }
        outdated = []
        for index in screens.indices { screens[index].place = .placed }
        // A new screen may have bound a stack of its own before it was pushed, when it had no
        // navigation controller. Update that binding, which can find this navigation controller.
        for screen in screens where !current.contains(screen.controller) {
            screen.scope.navigation.update()
        }
        // A screen's own callbacks may have changed the routes meanwhile.
        if screens.count != stack.routes.count || firstOutdatedIndex != nil { update() }
        return true
    }

    /// The screens in `all` that were pushed without a route over the top route's screen, or over
    /// `base` if there are no routes.
    private func screensCoveringTop(of all: [UIViewController]) -> Set<UIViewController> {
        let top = screens.last.map { [$0.controller] } ?? base?.lineage ?? []
        let index = all.firstIndex(where: top.contains) ?? 0
        return Set(all.dropFirst(index + 1).prefix { !$0.isRestoredByRoute })
    }

    private func isGuarded(_ controller: UIViewController) -> Bool {
        screens.lastIndex { $0.controller === controller }.map(stack.isPopGuarded(at:)) ?? false
    }

    private func updateBackButtons() {
        var unneeded = backButtons
        for (index, screen) in screens.enumerated() where stack.isPopGuarded(at: index) {
            let item = screen.controller.navigationItem
            backButtons[item] =
                unneeded.removeValue(forKey: item)
                ?? GuardedBackButton(in: item, scope: screen.scope)
            backButtons[item]?.update()
        }
        for item in unneeded.keys { backButtons.removeValue(forKey: item)?.remove() }
    }

    private func noteLeavingScreens() {
        guard let navigation, navigation === listener.navigation else { return }
        let present = Set(navigation.viewControllers)
        // When More returns to its list, `base` is popped along with the tab's screens. The person
        // has left the tab and has not gone back, so the routes must stay.
        let baseStays =
            base === navigation || base?.lineage.contains(where: present.contains) == true
        for index in screens.indices {
            if present.contains(screens[index].controller) {
                screens[index].place = .placed
            } else if screens[index].place == .placed, baseStays {
                screens[index].place = .leaving
            }
        }
        // Schedule an update, since UIKit sends no `didShow` for a pop that is interrupted.
        if screens.contains(where: { $0.place == .leaving }) {
            Task { [weak self] in self?.update() }
        }
    }

    private func removePoppedRoutes(if counts: (Place) -> Bool = { $0 != .unplaced }) {
        guard !isUpdating, let navigation, navigation === listener.navigation else { return }
        isUpdating = true
        removeRoutes(absentFrom: navigation.viewControllers, if: counts)
        isUpdating = false
    }

    private func removeRoutes(absentFrom current: [UIViewController], if counts: (Place) -> Bool) {
        let present = Set(current)
        var popped: Set<ObjectIdentifier> = []
        for index in screens.indices
        where counts(screens[index].place) && !present.contains(screens[index].controller) {
            popped.insert(ObjectIdentifier(screens[index].scope))
            // If one of two equal routes is removed, the stack keeps the scope of the first, even
            // if the first is the screen that was popped. In that case `.unplaced` makes the next
            // update put this screen back.
            screens[index].place = .unplaced
            // A link parked this screen during a back swipe, and the person then completed the
            // swipe. Close the parked screen, which erases its writing.
            if screens[index].scope.hasEnded { screens[index].scope.requestPop() }
        }
        guard !popped.isEmpty else { return }
        let kept = stack.routes.indices.filter { index in
            stack.scope(at: index).map { popped.contains(ObjectIdentifier($0)) } != true
        }
        if kept.count < stack.routes.count { stack.routes = kept.map { stack.routes[$0] } }
    }

    private var firstOutdatedIndex: Int? {
        screens.indices.first { stack.scope(at: $0) !== screens[$0].scope }
    }

    private func discardOutdatedScreens() {
        guard let index = firstOutdatedIndex else { return }
        let rest = screens[index...]
        screens.removeSubrange(index...)
        for screen in rest {
            if stack.scope(at: screens.count) === screen.scope {
                screens.append(screen)
                continue
            }
            outdated.insert(screen.controller)
            if screen.place == .unplaced { overdue.append(Weak(value: screen.controller)) }
        }
    }

    private func makeScreen(for route: Route, scope: TabScope, above current: [UIViewController])
        -> UIViewController
    {
        let controller = ScreenScopes.makeScreen(in: scope) { destination(route, scope) }
        let isInUse =
            (current.contains(controller) && !outdated.contains(controller))
            || screens.contains { $0.controller === controller }
        guard !controller.canBePushed || isInUse else {
            ScreenScopes.set(scope, for: controller)
            // Removing this screen would also dismiss any modal that it presents in its own
            // context. So refuse a link that would remove the screen while such a modal
            // `isProtected`.
            scope.setProtection { [weak controller] in
                controller?.modalsInOwnContext.contains { $0.isProtected } == true
            }
            return controller
        }
        scope.report(
            .hostFailed,
            "can't push the \(type(of: controller)) made for a route: it is a navigation or split "
                + "view controller, or is on the stack already. Make a new screen for each route.")
        return ContentProblem.makePlaceholder()
    }

    private func reportNoNavigation() {
        guard isVisible, navigation == nil, !stack.routes.isEmpty, !hasReportedNoNavigation,
            base?.viewIfLoaded?.window != nil
        else { return }
        hasReportedNoNavigation = true
        stack.owner?.report(
            .hostFailed,
            "can't show a stack's routes: it is bound to a view controller with no navigation "
                + "controller in its tab. Bind it to one, or return true from usesNavigation.")
    }
}
#endif
