#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Fills a navigation controller that a host supplies, which lasts while its screens come and go.
@MainActor final class SuppliedStack {
    fileprivate static var table: WeakTable<SuppliedStack> = WeakTable()

    /// Its screens are those of this scope's child.
    weak var scope: TabScope?

    var isConcealed: Bool = false {
        didSet { updateVisibility() }
    }

    /// Keeps the screens off the stack, since a navigation controller can't be stopped from telling
    /// its top screen that it appears.
    var isWithholding: Bool = false {
        didSet { if isWithholding != oldValue { setScreens(screens) } }
    }

    private weak var navigation: UINavigationController?
    /// The bottom of the stack as UIKit last accepted it.
    private weak var placedRoot: UIViewController?
    /// The stack that UIKit has yet to accept.
    private var pending: [UIViewController]?
    private let updater: NavigationUpdater = NavigationUpdater()
    private var held: TabScreens = TabScreens()

    init(on navigation: UINavigationController) {
        self.navigation = navigation
        Self.table[navigation] = self
    }

    private var current: [UIViewController] { navigation?.viewControllers ?? [] }

    /// The first of its screens, if More has taken them. A change may have landed just before.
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

    /// UIKit may have refused a change for a reason whose end nothing announces.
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
        // More would put the old screens back over these.
        guard !isEmptiedByMore else { return false }
        for screen in wanted where screen.parent !== navigation {
            screen.unembed()
            // A navigation controller can keep the view of a screen that has left it.
            screen.viewIfLoaded?.removeFromSuperview()
        }
        let before = current
        navigation.setViewControllers(wanted, animated: false)
        // The screens' own callbacks may have pushed more, or replaced them all.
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

    /// Screens that should have gone may be another account's, so they wait out of sight.
    private func updateVisibility() {
        navigation?.viewIfLoaded?.isHidden = isConcealed || pending != nil
    }
}

extension UIViewController {
    /// What fills it, if it is a navigation controller that a host supplies.
    var suppliedStack: SuppliedStack? { SuppliedStack.table[self] }
}
#endif
