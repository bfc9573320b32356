#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// A slot: the place in a host where one tab's screens are shown. `ContentSlot` and every `BarSlot`
/// adopt it, so that `ContainerPresenter` and `TabBarPresenter` install and uninstall children in
/// the same way.
@MainActor protocol ScreenHolder: AnyObject {
    var controller: UIViewController { get }
    var screens: TabScreens { get }
    /// Whether the child's view controller becomes the root of a navigation stack.
    var suppliesNavigation: Bool { get }
    var reselection: Reselection { get }
    func setScreens(_ screens: TabScreens, scope: TabScope?)
}

extension ScreenHolder {
    /// Shows the child's view controller. If that can't be shown, this shows a placeholder and
    /// throws a `ContentProblem`.
    func install(_ child: some TabChild, scope: TabScope?, isTaken: (UIViewController) -> Bool)
        throws
    {
        do {
            let root = try child.content(isTaken: isTaken)
            guard !suppliesNavigation || root.canBePushed else {
                throw ContentProblem.notPushable(type(of: root))
            }
            ScreenScopes.set(scope, for: root)
            // Keep the screens that the child had pushed in its previous host, and any that the app
            // pushed on the slot while the tab had no child.
            let pushed = (scope?.navigation.handedOver.take() ?? []) + screens.pushed
            var screens = TabScreens(root: root, pushed: pushed)
            if suppliesNavigation { scope?.navigation.addRoutes(to: &screens) }
            setScreens(screens, scope: scope)
        } catch {
            setScreens(TabScreens(root: ContentProblem.makePlaceholder()), scope: scope)
            throw error
        }
    }

    /// Removes the child's screens from the slot. If the child was released, its modals are
    /// dismissed.
    ///
    /// If the child is moving to another host, its screens move with it, and so do the modals that
    /// those screens presented. The slot's navigation controller stays behind, so a modal that it
    /// presented is dismissed. The new host presents that modal again, but not the modals above it.
    func uninstall(scope: TabScope?) {
        let next = scope?.hasEnded == false ? scope?.navigation : nil
        next?.handedOver = screens.pushed
        for modal in innerModals {
            // If the child is moving to another host, skip a modal that one of its own screens
            // presented, since that modal moves with the screen. A modal that the slot's navigation
            // controller presented does not move, and is dealt with below.
            guard next == nil || modal.presentingViewController?.suppliedStack != nil else {
                continue
            }
            // Just dismiss the modal if the new host need not present it: the child was released,
            // or the modal is a search, or it is a stack's sheet, which its `SheetBinding` presents
            // again.
            guard let next, let kept = modal.skippingSearch, kept.sheet == nil else {
                ModalDismisser.dismiss(modal)
                continue
            }
            next.handedOverModal = (kept, PresentationSettings(of: kept))
            CoordinatorHosts.cancelGuards(waitingOn: kept.modalChain) {
                modal.presentingViewController?.dismiss(animated: false) {
                    Task { [weak scope] in scope?.navigation.presentHandedOverModal() }
                }
            }
        }
        next?.top = screens.pushed.last ?? screens.root
        setScreens(TabScreens(), scope: nil)
    }

    /// The modals whose `presentingViewController` is the slot or one of the tab's screens, as with
    /// the `.currentContext` style. This leaves out those that UIKit presents from the window's
    /// root controller.
    var innerModals: Set<UIViewController> {
        // Search from the tab's root screen too, since it is not always inside `controller`. More
        // moves that screen to its own navigation controller, and `SuppliedStack.isWithholding`
        // takes it out while UIKit shows a tab that is not selected.
        let stack = screens.root?.parent
        let tops = [controller, screens.root, stack?.suppliedStack == nil ? nil : stack]
        return Set(tops.flatMap { $0?.modalsInOwnContext ?? [] })
    }

    /// Whether the tab has screens that were pushed without a route, which an eviction would lose.
    func hasUnsavedScreens(scope: TabScope?) -> Bool {
        guard let root = screens.root else { return false }
        let unrouted = screens.pushed.filter { scope?.navigation.restores($0) != true }
        return unrouted.contains { !$0.isRestoredByRoute } || root.holdsUnsavedScreens
    }
}

extension UIViewController {
    fileprivate var holdsUnsavedScreens: Bool {
        let pushed = (self as? UINavigationController)?.viewControllers.dropFirst() ?? []
        return pushed.contains { !$0.isRestoredByRoute && !$0.isTabRoot }
            || children.contains { $0.holdsUnsavedScreens }
    }

    /// Whether this controller is the first screen of a tab. On the navigation controller of More
    /// or of a `UITabGroup`, it marks where one tab's screens end and the next tab's begin.
    var isTabRoot: Bool {
        if #available(iOS 18, *), tab != nil { return true }
        return self is ContentSlot
    }
}
#endif
