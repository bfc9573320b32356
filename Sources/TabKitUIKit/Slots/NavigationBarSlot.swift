#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// A slot that is a navigation controller. `hidesBottomBarWhenPushed` needs the stack to be the tab
/// bar controller's own child.
///
/// More can't push a navigation controller, so it takes that controller's screens for its own
/// stack. A slot that may go under More therefore has one screen, a wrapper, which holds the real
/// stack out of More's reach. A child that has been given a wrapper keeps it for life.
final class NavigationBarSlot: NavigationSlot, BarSlot {
    final class Wrapper: ContentSlot {
        let stack: NavigationSlot = NavigationSlot(nibName: nil, bundle: nil)
        weak var slot: NavigationBarSlot?
    }

    let state: BarSlotState = BarSlotState()
    private(set) var wrapper: Wrapper?
    /// Set before the screens hear of it, since their callbacks may switch tabs again.
    private var ownPhase: TabAppearancePhase = .didDisappear

    var suppliesNavigation: Bool { true }
    var phase: TabAppearancePhase { wrapper?.appearancePhase ?? ownPhase }
    var isCovered: Bool { wrapper == nil && isEmptiedByMore }
    override var screens: TabScreens { wrapper?.stack.screens ?? super.screens }

    override var isConcealed: Bool {
        didSet {
            wrapper?.isConcealed = isConcealed
            if !isConcealed { isWithholding = false }
        }
    }

    override var tabBarItem: UITabBarItem! {
        didSet { redrawBadge() }
    }

    func setScreens(_ screens: TabScreens, scope: TabScope?) {
        self.scope = scope
        wrapper?.stack.scope = scope
        (wrapper?.stack ?? self).setScreens(screens)
    }

    func respondToReselection() {
        if phase.isShowing { (wrapper?.stack ?? self).popOrScrollToTop() }
    }

    /// Moves `screens` into a wrapper.
    func wrap(_ screens: TabScreens) {
        let wrapper = Wrapper()
        wrapper.slot = self
        wrapper.isConcealed = isConcealed
        wrapper.onAppearanceChange = { [state] in state.onAppearanceChange?() }
        wrapper.stack.scope = scope
        isWithholding = false
        self.wrapper = wrapper
        setNavigationBarHidden(true, animated: false)
        setScreens(TabScreens(root: wrapper))
        wrapper.stack.setScreens(screens)
        wrapper.content = wrapper.stack
    }

    func unwrapIfEmpty() {
        guard wrapper != nil, screens.root == nil, screens.pushed.isEmpty else { return }
        wrapper.take()?.onAppearanceChange = nil
        setNavigationBarHidden(false, animated: false)
        setScreens(TabScreens())
    }

    /// The app knows only this controller, and its bar is hidden while it holds a wrapper.
    override func pushViewController(_ screen: UIViewController, animated: Bool) {
        guard let wrapper, screen !== wrapper else {
            return super.pushViewController(screen, animated: animated)
        }
        wrapper.stack.pushViewController(screen, animated: animated)
    }

    override func viewWillAppear(_ animated: Bool) {
        ownPhase = .willAppear
        // Before super, so that a root built now is there for the start of the appearance.
        announcePhase()
        super.viewWillAppear(animated)
    }

    override func viewDidAppear(_ animated: Bool) {
        ownPhase = .didAppear
        super.viewDidAppear(animated)
        announcePhase()
    }

    override func viewWillDisappear(_ animated: Bool) {
        ownPhase = .willDisappear
        super.viewWillDisappear(animated)
        announcePhase()
    }

    override func viewDidDisappear(_ animated: Bool) {
        ownPhase = .didDisappear
        super.viewDidDisappear(animated)
        isWithholding = false
        announcePhase()
    }

    override func willTransition(
        to traits: UITraitCollection, with coordinator: any UIViewControllerTransitionCoordinator
    ) {
        state.onResize?(coordinator)
        super.willTransition(to: traits, with: coordinator)
    }

    override func viewWillTransition(
        to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator
    ) {
        state.onResize?(coordinator)
        super.viewWillTransition(to: size, with: coordinator)
    }

    private func announcePhase() {
        if wrapper == nil { state.onAppearanceChange?() }
    }
}
#endif
