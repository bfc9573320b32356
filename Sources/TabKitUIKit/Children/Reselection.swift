#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import UIKit

/// A host, or an adapter's delegate. A search through a tab's controllers stops there, since a
/// nested coordinator answers for what is inside.
@MainActor protocol HostBoundary {}

extension UIViewController {
    /// Pops to the root if there is anything to pop, and otherwise scrolls to the top.
    func popOrScrollToTop() {
        if !popVisibleStacks() { scrollToTop() }
    }

    /// Whether it is a host of TabKit's, or a tab bar controller with an adapter.
    var isHost: Bool {
        self is any HostBoundary || (self as? UITabBarController)?.delegate is any HostBoundary
    }

    /// Itself and the containers around it, as far as the nearest host.
    var lineageInTab: [UIViewController] { Array(lineage.prefix { $0 === self || !$0.isHost }) }

    /// Looks through any container, such as a split view, which may show more than one stack.
    private func popVisibleStacks() -> Bool {
        guard !isHost else { return false }
        if let stack = self as? UINavigationController, stack.viewControllers.count > 1 {
            stack.popToRootViewController(animated: true)
            return true
        }
        let visible = children.filter { $0.viewIfLoaded?.window != nil && !$0.view.isHidden }
        return visible.map { $0.popVisibleStacks() }.contains(true)
    }

    private func scrollToTop() {
        guard !isHost else { return }
        switch self {
        case let stack as UINavigationController:
            stack.topViewController?.scrollToTop()
        case let parent as TabParentViewController:
            parent.frontChild?.scrollToTop()
        default:
            (contentScrollView(for: .top) ?? viewIfLoaded?.mainScrollView)?.moveToTop(
                animated: true)
        }
    }
}
#endif
