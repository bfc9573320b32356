#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Sets the screens of a navigation controller that a host supplies for a tab. That controller
/// outlives the tab's children, so its screens are replaced at each build and release.
///
/// Each `OwnNavigationController` has one, and `NavigationBarSlot` makes one for a navigation
/// controller of the app's.
@MainActor final class SuppliedStack {
    fileprivate static var table: WeakTable<SuppliedStack> = WeakTable()

    /// The scope of the child whose screens these are.
    weak var scope: TabScope?

    var isConcealed: Bool = false {
        didSet { updateVisibility() }
    }

    /// Whether the tab's screens are kept in `held`, with a blank screen in their place on the
    /// navigation controller. This is for a tab that UIKit shows although it is not selected, as
    /// when the selection guard has refused it. The tab's top screen would otherwise get appearance
    /// calls, which a navigation controller can't be stopped from sending.
    var isWithholding: Bool = false {
        didSet { if isWithholding != oldValue { setScreens(screens) } }
    }

    private weak var navigation: UINavigationController?
    /// The root screen of the last change that UIKit accepted.
    private weak var placedRoot: UIViewController?
    /// The screens that `setScreens` last asked the navigation controller to hold. Nil once UIKit
    /// has made that change.
    private var pending: [UIViewController]?
    private let updater: NavigationUpdater = NavigationUpdater()
    private var held: TabScreens = TabScreens()

    init(on navigation: UINavigationController) {
        self.navigation = navigation
        Self.table[navigation] = self
    }

    private var current: [UIViewController] { navigation?.viewControllers ?? [] }

    /// This stack's root screen, if More has moved the screens to its own navigation controller.
    /// This checks the root of `pending` as well as `placedRoot`, since UIKit may have made the
    /// pending change just before More took the screens.
    var rootInMore: UIViewController? {
        [placedRoot, current.isEmpty ? pending?.first : nil].compactMap { $0 }.first {
            $0.parent is UINavigationController && $0.parent?.suppliedStack == nil
        }
    }

    var isEmptiedByMore: Bool { rootInMore != nil }

    var screens: TabScreens {
        let inMore = rootInMore?.navigationController?.viewControllers.dropFirst()
        let stack = pending ?? inMore.map { Array($0) } ?? current
        return TabScreens(root: held.root, pushed: held.pushed + stack.dropFirst())
    }

    func setScreens(_ screens: TabScreens) {
        held = isWithholding ? screens : TabScreens(root: screens.root)
        let shown = isWithholding ? TabScreens() : screens
        pending = [shown.root ?? UIViewController()] + shown.pushed
        update()
    }

    /// Tries a pending change again when the navigation controller has appeared. UIKit may have
    /// refused the change earlier, and does not always announce when it is ready to accept one.
    func navigationDidAppear() {
        if pending != nil { update() }
    }

    private func update() {
        guard let navigation else { return }
        updater.perform(on: navigation) { [weak self] in self?.applyPending() ?? true }
        updateVisibility()
    }

    private func applyPending() -> Bool {
        guard let wanted = pending, let navigation else { return true }
        // Wait while the screens are on More's navigation controller. More later gives the old
        // screens back, which would replace any that were set here.
        guard !isEmptiedByMore else { return false }
        for screen in wanted where screen.parent !== navigation {
            screen.unembed()
            // A navigation controller may still hold the view of a screen that it has removed.
            screen.viewIfLoaded?.removeFromSuperview()
        }
        let before = current
        navigation.setViewControllers(wanted, animated: false)
        // The screens' own callbacks may have called `setScreens` again, or pushed more screens.
        guard pending == wanted else { return pending == nil }
        guard current.first === wanted.first, current != before || before == wanted else {
            return false
        }
        (pending, placedRoot) = (nil, wanted.first)
        updateVisibility()
        navigation.setNeedsUpdateOfChildPreferences()
        scope?.navigation.update()
        return true
    }

    /// Hides the navigation controller's view while `isConcealed` is set or a change is pending.
    /// During a pending change, the screens that UIKit has yet to remove may show the previous
    /// account's data.
    private func updateVisibility() {
        navigation?.viewIfLoaded?.isHidden = isConcealed || pending != nil
    }
}

extension UIViewController {
    /// This controller's `SuppliedStack`, if it is a navigation controller that a host supplies.
    var suppliedStack: SuppliedStack? { SuppliedStack.table[self] }
}
#endif
