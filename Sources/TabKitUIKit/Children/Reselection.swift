#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import UIKit

/// Pops or scrolls a tab's view controllers for a second tap. `TabBarPresenter` and
/// `ContainerPresenter` get one from the tab's slot. It works on the view controllers alone: the
/// coordinator pops the routes of a `TabStack` itself.
@MainActor struct Reselection {
    /// The view controller that contains the tab's screens.
    let container: UIViewController
    /// The tab's slot, if the tab has pushed screens over it on a navigation controller that tabs
    /// share, which is More's or a `UITabGroup`'s. `container` is then that navigation controller.
    var coveredSlot: UIViewController?

    var canPop: Bool { coveredSlot != nil || !stacksToPop.isEmpty }

    /// What a second tap does by default.
    func popOrScrollToTop() {
        if canPop { pop() } else { container.scrollToTop() }
    }

    func pop() {
        if let coveredSlot, let shared = container as? UINavigationController {
            shared.popToViewController(coveredSlot, animated: true)
        } else {
            for stack in stacksToPop { stack.popToRootViewController(animated: true) }
        }
    }

    /// Scrolls the visible screen to the top. If a navigation controller in or around the tab
    /// `isBusy`, this waits until it is free, since a push or a pop may change which screen is
    /// visible.
    func scrollToTop() {
        let stacks = container.lineage.compactMap { $0 as? UINavigationController }
        guard let busy = (stacks + container.visibleStacks).first(where: { $0.isBusy }) else {
            if container.viewIfLoaded?.window != nil { container.scrollToTop() }
            return
        }
        let watcher = IdleWatcher()
        // Nothing else holds `watcher`, so the closure keeps it alive until the closure has run.
        watcher.wait(for: busy) { [weak container] in
            watcher.cancel()
            // Try again in a task, since the end of one transition may start the next pop.
            Task { [weak container] in container.map { Reselection(container: $0) }?.scrollToTop() }
        }
    }

    /// The visible navigation controllers that have pushed screens. One that is inside another of
    /// them is left out, since popping the outer one removes it.
    private var stacksToPop: [UINavigationController] {
        let stacks = container.visibleStacks.filter { $0.viewControllers.count > 1 }
        return stacks.filter { stack in
            !stacks.contains { stack.lineage.dropFirst().contains($0) }
        }
    }
}

extension UIViewController {
    /// The navigation controllers that are on screen in this controller, at any depth. A container
    /// such as a split view may show more than one.
    fileprivate var visibleStacks: [UINavigationController] {
        guard !isHost else { return [] }
        let visible = children.filter { $0.viewIfLoaded?.window != nil && !$0.view.isHidden }
        return [self as? UINavigationController].compactMap { $0 }
            + visible.flatMap { $0.visibleStacks }
    }

    fileprivate func scrollToTop() {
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
