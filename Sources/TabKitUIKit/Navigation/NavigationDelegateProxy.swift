#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import UIKit

/// The delegate of a navigation controller, for as long as it has a ``NavigationListener``.
final class NavigationDelegateProxy: DelegateProxy, UINavigationControllerDelegate {
    private var entries: [Weak<NavigationListener>] = []
    private var observation: NSKeyValueObservation?

    var listeners: [NavigationListener] { entries.compactMap { $0.value } }

    init(for navigation: UINavigationController) {
        super.init(
            read: { [weak navigation] in navigation?.delegate },
            write: { [weak navigation] in
                navigation?.delegate = $0 as? any UINavigationControllerDelegate
            })
        observation = navigation.observe(
            \.delegate, changeHandler: keyValueHandler { [weak self] in self?.delegateWasSet() })
    }

    func add(_ listener: NavigationListener) {
        entries.append(Weak(value: listener))
    }

    func remove(_ listener: NavigationListener) {
        entries.removeAll { $0.value == nil || $0.value === listener }
        if entries.isEmpty { resign() }
    }

    func navigationController(
        _ navigation: UINavigationController, willShow screen: UIViewController, animated: Bool
    ) {
        for listener in listeners { listener.onWillShow?() }
        forward(#function, about: screen) {
            let delegate = $0 as? any UINavigationControllerDelegate
            let willShow = delegate?.navigationController(_:willShow:animated:)
            willShow?(navigation, screen, animated)
        }
    }

    func navigationController(
        _ navigation: UINavigationController, didShow screen: UIViewController, animated: Bool
    ) {
        for listener in listeners { listener.onShow?() }
        forward(#function, about: screen) {
            let delegate = $0 as? any UINavigationControllerDelegate
            let didShow = delegate?.navigationController(_:didShow:animated:)
            didShow?(navigation, screen, animated)
        }
    }
}
#endif
