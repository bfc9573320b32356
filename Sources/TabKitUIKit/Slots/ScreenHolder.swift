#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// A tab's place in a host.
@MainActor protocol ScreenHolder: UIViewController {
    var screens: TabScreens { get }
    /// Whether the child's view controller becomes the root of a navigation stack.
    var suppliesNavigation: Bool { get }
    func setScreens(_ screens: TabScreens, scope: TabScope?)
}

extension ScreenHolder {
    /// Shows a child, or a placeholder if it throws. The child's controller must be none of `taken`.
    func install(_ child: some TabChild, scope: TabScope?, excluding taken: [UIViewController])
        throws
    {
        do {
            let root = try child.content(excluding: taken)
            guard !suppliesNavigation || root.canBePushed else {
                throw ContentProblem.notPushable(type(of: root))
            }
            // The app may have pushed on the empty slot already.
            let pushed = (scope?.navigation.handedOver.take() ?? []) + screens.pushed
            var screens = TabScreens(root: root, pushed: pushed)
            if suppliesNavigation { scope?.navigation.addRoutes(to: &screens) }
            setScreens(screens, scope: scope)
        } catch {
            setScreens(TabScreens(root: ContentProblem.makePlaceholder()), scope: scope)
            throw error
        }
    }

    /// Lets go of the child. If it lives on in another host, its pushed screens go with it.
    func uninstall(scope: TabScope?) {
        if let scope, !scope.hasEnded { scope.navigation.handedOver = screens.pushed }
        dismissInnerModal()
        setScreens(TabScreens(), scope: nil)
    }

    /// Whether the tab has pushed screens that no stack's routes would bring back.
    var hasUnsavedScreens: Bool {
        guard let root = screens.root else { return false }
        return screens.pushed.contains { !$0.isRestoredByRoute } || root.holdsUnsavedScreens
    }
}

extension UIViewController {
    fileprivate var isRestoredByRoute: Bool {
        let proxy = (parent as? UINavigationController)?.delegate as? NavigationDelegateProxy
        return proxy?.listeners.contains { $0.restores(self) } ?? false
    }

    fileprivate var holdsUnsavedScreens: Bool {
        let pushed = (self as? UINavigationController)?.viewControllers.dropFirst() ?? []
        return pushed.contains { !$0.isRestoredByRoute && !$0.isTabRoot }
            || children.contains { $0.holdsUnsavedScreens }
    }

    /// Whether it stands for a tab, where several share the stack of More or of a group.
    var isTabRoot: Bool {
        if #available(iOS 18, *), tab != nil { return true }
        return self is ContentSlot
    }
}
#endif
