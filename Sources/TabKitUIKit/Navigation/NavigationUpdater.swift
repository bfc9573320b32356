#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import UIKit

/// Retries a change to a navigation controller's screens until UIKit has made it. `StackBinding`,
/// `SuppliedStack` and `ContentSlot` each own one.
///
/// During a transition or under an alert, UIKit either drops a change or makes it later. So the
/// closure that is passed to `perform` must change the screens only with `setViewControllers`,
/// which is safe to repeat, and must return whether the change took effect.
@MainActor final class NavigationUpdater {
    /// Whether the last change did not take effect. UIKit may still make such a change later.
    private(set) var wasRefused: Bool = false
    private let watcher: IdleWatcher = IdleWatcher()
    private var changeCount: Int = 0

    /// Runs `change` now or as soon as UIKit is free, and again until it returns true. It replaces
    /// any earlier change that is still waiting.
    func perform(on navigation: UINavigationController, _ change: @escaping @MainActor () -> Bool) {
        watcher.cancel()
        changeCount += 1
        let count = changeCount
        if !navigation.isChangingScreens, !wasRefused || navigation.transitionCoordinator == nil {
            let isDone = change()
            guard count == changeCount else { return }
            wasRefused = !isDone
            if isDone { return }
        }
        watcher.wait(for: navigation) { [weak self, weak navigation] in
            if let navigation { self?.perform(on: navigation, change) }
        }
    }
}

extension UINavigationController {
    /// Whether UIKit might drop or delay a change of screens that is made now.
    var isBusy: Bool {
        let isHeld = transitionCoordinator != nil || presentedViewController is UIAlertController
        return isChangingScreens || (isHeld && viewIfLoaded?.window != nil)
    }

    /// Takes screens off the stack, with no animation. Returns whether UIKit made the change.
    @discardableResult
    func removeScreens(_ gone: Set<UIViewController>) -> Bool {
        let kept = viewControllers.filter { !gone.contains($0) }
        if kept != viewControllers { setViewControllers(kept, animated: false) }
        return kept == viewControllers
    }

    /// Whether this controller is pushing or popping. A transition of one of its ancestors does not
    /// count.
    fileprivate var isChangingScreens: Bool {
        transitionCoordinator?.viewController(forKey: .to)?.parent === self
    }
}
#endif
