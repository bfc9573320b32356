#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// A light container view controller in which a tab's content is shown. `ContainerPresenter` makes
/// one for each live child. In a tab bar, its subclass `PlainBarSlot` stays while children are
/// built and evicted inside it.
class ContentSlot: TabParentViewController, ScreenHolder {
    var onAppearanceChange: (() -> Void)?
    private let holder: ContentHolder = ContentHolder()
    private let updater: NavigationUpdater = NavigationUpdater()
    /// Screens that an uninstalled child had pushed on `sharedStack`, and that UIKit has not
    /// removed yet.
    private var leftBehind: [UIViewController] = []

    var content: UIViewController? {
        get { holder.content }
        set {
            holder.replace(with: newValue, in: self)
            updateContent(animated: false)
        }
    }

    /// Whether the content is hidden and treated as having disappeared. This is for a tab that
    /// UIKit shows although the coordinator does not, as when the selection guard has refused the
    /// tab.
    var isConcealed: Bool = false {
        didSet { if isConcealed != oldValue { updateContent(animated: false) } }
    }

    var controller: UIViewController { self }
    var suppliesNavigation: Bool { false }

    var screens: TabScreens {
        content?.suppliedStack?.screens ?? TabScreens(root: content, pushed: sharedScreens)
    }

    /// The navigation controller on which UIKit has pushed this slot, if any. It belongs to More or
    /// to a `UITabGroup`, so other tabs use it too.
    var sharedStack: UINavigationController? { parent as? UINavigationController }

    var isCovered: Bool { sharedStack.map { $0.topViewController !== self } ?? false }

    var reselection: Reselection {
        guard isCovered, let sharedStack else { return Reselection(container: self) }
        return Reselection(container: sharedStack, coveredSlot: self)
    }

    /// The screens that this tab has pushed on `sharedStack`.
    var sharedScreens: [UIViewController] {
        guard let stack = sharedStack?.viewControllers, let index = stack.firstIndex(of: self)
        else { return [] }
        return stack[(index + 1)...].prefix { !$0.isTabRoot }.filter { !leftBehind.contains($0) }
    }

    func setScreens(_ screens: TabScreens, scope: TabScope?) {
        removeSharedScreens()
        content?.suppliedStack?.setScreens(TabScreens())
        guard screens.root?.canBePushed == true, !screens.pushed.isEmpty else {
            content = screens.root
            return
        }
        // The child has pushed screens on a navigation controller that its previous host supplied.
        // This slot supplies none, so make one here, or those screens would be lost.
        let stack = OwnNavigationController(nibName: nil, bundle: nil)
        stack.supplied.scope = scope
        stack.supplied.setScreens(screens)
        content = stack
    }

    override func appearanceDidChange(animated: Bool) {
        onAppearanceChange?()
        updateContent(animated: animated)
    }

    private func updateContent(animated: Bool) {
        viewIfLoaded?.isHidden = isConcealed
        holder.forward(isConcealed ? .didDisappear : appearancePhase, animated: animated)
    }

    private func removeSharedScreens() {
        leftBehind += sharedScreens
        guard let stack = sharedStack, !leftBehind.isEmpty else { return }
        updater.perform(on: stack) { [weak self, weak stack] in
            guard let self, let stack else { return true }
            stack.removeScreens(Set(leftBehind))
            leftBehind.removeAll { !stack.viewControllers.contains($0) }
            return leftBehind.isEmpty
        }
    }
}
#endif
