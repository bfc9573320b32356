#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// A `BarSlot` that embeds the child's view controller, and supplies no navigation controller.
/// `TabBarPresenter` makes one for each tab for which the app does not ask for navigation.
final class PlainBarSlot: ContentSlot, BarSlot {
    let state: BarSlotState = BarSlotState()
    private var titleObservation: NSKeyValueObservation?

    var phase: TabAppearancePhase { appearancePhase }

    override var tabBarItem: UITabBarItem! {
        didSet {
            redrawBadge()
            followTitle()
        }
    }

    /// If the slot is in a `UISearchTab`, this returns the navigation item of the content's top
    /// screen. UIKit looks for the search controller in the slot's item, but the app sets it on its
    /// own screen's.
    override var navigationItem: UINavigationItem {
        guard #available(iOS 18, *), tab is UISearchTab, parent is UITabBarController,
            let front = (content as? UINavigationController)?.topViewController ?? content
        else { return super.navigationItem }
        return front.navigationItem
    }

    override func setScreens(_ screens: TabScreens, scope: TabScope?) {
        super.setScreens(screens, scope: scope)
        updateSharedBar()
    }

    override func appearanceDidChange(animated: Bool) {
        state.onAppearanceChange?()
        super.appearanceDidChange(animated: animated)
        guard phase.isShowing else { return }
        followTitle()
        updateSharedBar()
    }

    override func willTransition(
        to traits: UITraitCollection, with coordinator: any UIViewControllerTransitionCoordinator
    ) {
        state.onResize?(coordinator)
        super.willTransition(to: traits, with: coordinator)
    }

    override func viewWillTransition(
        to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator
    ) {
        state.onResize?(coordinator)
        super.viewWillTransition(to: size, with: coordinator)
    }

    /// Keeps the slot's `title` equal to its tab bar item's. The navigation bar of More or of a
    /// `UITabGroup` shows that title as the tab's heading.
    private func followTitle() {
        guard let item: UIBarItem = tabBarItem else { return }
        titleObservation = item.observe(
            \.title, changeHandler: keyValueHandler { [weak self] in self?.copyTitle() })
        copyTitle()
    }

    private func copyTitle() {
        guard sharedStack != nil, let heading = tabBarItem.title, heading != title else { return }
        title = heading
    }

    /// Copies the content's bar buttons and search controller to the slot's navigation item, which
    /// is the item that the navigation bar of More or of a `UITabGroup` shows.
    private func updateSharedBar() {
        let source = sharedStack != nil && content?.canBePushed == true ? content : nil
        let item = super.navigationItem
        item.leftBarButtonItems = source?.navigationItem.leftBarButtonItems
        item.rightBarButtonItems = source?.navigationItem.rightBarButtonItems
        if item.searchController !== source?.navigationItem.searchController {
            item.searchController = source?.navigationItem.searchController
        }
    }
}
#endif
