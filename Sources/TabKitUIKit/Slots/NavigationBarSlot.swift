#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// A `BarSlot` whose view controller is a navigation controller, either TabKit's or the app's.
/// `TabBarPresenter` makes one for each tab for which the app asks for navigation. TabKit puts no
/// container around the navigation controller, because `hidesBottomBarWhenPushed` works only if it
/// is a direct child of the tab bar controller.
///
/// UIKit's More tab can't push a navigation controller, so it moves that controller's screens to
/// its own navigation controller. A slot that may be listed under More therefore has just one
/// screen, a `Wrapper`, and the tab's screens are on a second navigation controller inside the
/// wrapper. The wrapper stays at least until the child is uninstalled.
@MainActor final class NavigationBarSlot: BarSlot {
    /// The only screen on the navigation controller of a slot that may be listed under More. The
    /// tab's own screens are on the wrapper's `navigation`.
    final class Wrapper: ContentSlot {
        let navigation: OwnNavigationController = OwnNavigationController(nibName: nil, bundle: nil)
        weak var slot: NavigationBarSlot?
    }

    let state: BarSlotState = BarSlotState()
    /// Sets the screens of the slot's own navigation controller, as opposed to the wrapper's.
    let outer: SuppliedStack
    private(set) var wrapper: Wrapper?
    /// The slot's own navigation controller. It is nil only after `releaseIfUnused()` has freed it,
    /// and `BarSlots` then drops this slot too.
    private var navigation: UINavigationController?
    private let appearance: WindowAppearance?
    private let listener: NavigationListener = NavigationListener()

    /// Makes a slot from the app's navigation controller, or from a new `OwnNavigationController`
    /// if `appsOwn` is nil.
    init(_ appsOwn: UINavigationController?) {
        appearance = appsOwn.map { WindowAppearance(of: $0) }
        if let appsOwn {
            (navigation, outer) = (appsOwn, SuppliedStack(on: appsOwn))
            appearance?.onPhase = { [weak self] in
                if $0 == .didAppear { self?.outer.navigationDidAppear() }
                self?.didEnter($0)
            }
            listener.onShow = { [weak self] in self?.moveStrayScreens() }
        } else {
            let own = OwnNavigationController(nibName: nil, bundle: nil)
            (navigation, outer) = (own, own.supplied)
            own.onPhase = { [weak self] in self?.didEnter($0) }
            own.onResize = { [state] in state.onResize?($0) }
            own.onItemChange = { [weak self] in self?.redrawBadge() }
        }
    }

    var controller: UIViewController { navigation ?? UIViewController() }
    var suppliesNavigation: Bool { true }
    var isCovered: Bool { wrapper == nil && outer.isEmptiedByMore }
    var reselection: Reselection { Reselection(container: wrapper?.navigation ?? controller) }

    var phase: TabAppearancePhase {
        wrapper?.appearancePhase ?? appearance?.phase ?? own?.phase ?? .didDisappear
    }

    var screens: TabScreens {
        guard var screens = wrapper?.navigation.supplied.screens else { return outer.screens }
        screens.pushed += strayScreens
        return screens
    }

    var isConcealed: Bool {
        get { outer.isConcealed }
        set {
            outer.isConcealed = newValue
            wrapper?.isConcealed = newValue
            if !newValue { outer.isWithholding = false }
        }
    }

    private var own: OwnNavigationController? { navigation as? OwnNavigationController }

    /// Screens that the app has pushed on the slot's own navigation controller, where they cover
    /// the wrapper. `moveStrayScreens()` moves them to the wrapper's navigation controller.
    private var strayScreens: [UIViewController] {
        wrapper == nil || outer.isEmptiedByMore ? [] : outer.screens.pushed
    }

    func setScreens(_ screens: TabScreens, scope: TabScope?) {
        outer.scope = scope
        if !strayScreens.isEmpty { outer.setScreens(TabScreens(root: wrapper)) }
        let stack = wrapper?.navigation.supplied ?? outer
        stack.scope = scope
        stack.setScreens(screens)
    }

    /// Makes a `Wrapper` the slot's only screen, and moves `screens` into it.
    func wrap(_ screens: TabScreens) {
        let wrapper = Wrapper()
        wrapper.slot = self
        wrapper.isConcealed = isConcealed
        wrapper.onAppearanceChange = { [state] in state.onAppearanceChange?() }
        wrapper.navigation.supplied.scope = outer.scope
        if own == nil { wrapper.navigation.onResize = { [state] in state.onResize?($0) } }
        outer.isWithholding = false
        self.wrapper = wrapper
        own?.inner = wrapper.navigation
        navigation?.setNavigationBarHidden(true, animated: false)
        outer.setScreens(TabScreens(root: wrapper))
        wrapper.navigation.supplied.setScreens(screens)
        wrapper.content = wrapper.navigation
        if own == nil { listener.listen(to: navigation) }
    }

    func unwrapIfEmpty() {
        guard wrapper != nil, screens.root == nil, screens.pushed.isEmpty else { return }
        wrapper.take()?.onAppearanceChange = nil
        own?.inner = nil
        listener.listen(to: nil)
        navigation?.setNavigationBarHidden(false, animated: false)
        outer.setScreens(TabScreens())
    }

    /// Frees the navigation controller, unless UIKit or the app holds it. Returns whether it was
    /// freed.
    func releaseIfUnused() -> Bool {
        weak var survivor: UINavigationController?
        survivor = navigation.take()
        navigation = survivor
        return navigation == nil
    }

    private func moveStrayScreens() {
        guard !strayScreens.isEmpty else { return }
        // This runs in `didShow`, while UIKit is still ending the push, so move the screens in a
        // task.
        Task { [weak self] in
            guard let self, !strayScreens.isEmpty, navigation?.isBusy == false else { return }
            setScreens(screens, scope: outer.scope)
        }
    }

    private func didEnter(_ phase: TabAppearancePhase) {
        if phase == .didDisappear { outer.isWithholding = false }
        if wrapper == nil { state.onAppearanceChange?() }
    }
}
#endif
