#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import UIKit

/// Tells its owner when a navigation controller shows a screen. The app's delegate still gets its
/// calls. `StackBinding`, `NavigationBarSlot` and `MoreController` each own one.
@MainActor final class NavigationListener {
    var onWillShow: (() -> Void)?
    var onShow: (() -> Void)?
    /// Whether this listener's owner would bring a screen back after an eviction.
    var restores: (UIViewController) -> Bool = { _ in false }
    /// Whether a screen has a pop guard. The back swipes are off while such a screen is on top,
    /// since a swipe would not ask the guard.
    var isGuarded: (UIViewController) -> Bool = { _ in false }
    private(set) weak var navigation: UINavigationController?
    private var proxy: NavigationDelegateProxy?

    /// Starts listening to `navigation`, or stops if it is nil. Repeating the call installs the
    /// proxy again if UIKit has cleared the delegate, as it does for More.
    func listen(to navigation: UINavigationController?) {
        if navigation === self.navigation { proxy?.reclaim() }
        guard navigation !== self.navigation || navigation?.delegate !== proxy else { return }
        self.navigation = navigation
        proxy?.remove(self)
        proxy = navigation.map {
            $0.delegate as? NavigationDelegateProxy ?? NavigationDelegateProxy(for: $0)
        }
        proxy?.add(self)
    }

    /// Turns the back swipes off or on to suit the top screen. Call it when that screen or its
    /// guard may have changed, and no swipe is under way.
    func updateSwipes() {
        proxy?.updateSwipes()
    }
}

extension UIViewController {
    /// Whether this screen belongs to a route of any stack that is bound to its navigation
    /// controller, and so would come back after an eviction.
    var isRestoredByRoute: Bool {
        let proxy = (parent as? UINavigationController)?.delegate as? NavigationDelegateProxy
        return proxy?.listeners.contains { $0.restores(self) } ?? false
    }
}
#endif
