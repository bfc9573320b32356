#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import UIKit

/// Hears each screen that a navigation controller shows, and leaves the app its delegate.
@MainActor final class NavigationListener {
    var onWillShow: (() -> Void)?
    var onShow: (() -> Void)?
    /// Whether a screen would come back after an eviction, thanks to this listener's owner.
    var restores: (UIViewController) -> Bool = { _ in false }
    /// Whether a screen has a pop guard, which a swipe back would get past.
    var isGuarded: (UIViewController) -> Bool = { _ in false }
    private(set) weak var navigation: UINavigationController?
    private var proxy: NavigationDelegateProxy?

    /// Repeating the call also makes up for a delegate that UIKit has cleared.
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

    /// Call when the top screen or its guard may have changed, and no swipe is under way.
    func updateSwipes() {
        proxy?.updateSwipes()
    }
}

extension UIViewController {
    /// Whether some stack that is bound to its navigation controller would bring it back.
    var isRestoredByRoute: Bool {
        let proxy = (parent as? UINavigationController)?.delegate as? NavigationDelegateProxy
        return proxy?.listeners.contains { $0.restores(self) } ?? false
    }
}
#endif
