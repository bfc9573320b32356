#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Plugs a coordinator into the app's own tab bar controller.
///
///     let adapter = TabBarAdapter(coordinator, for: self)
///     self.adapter = adapter
///     tabs = [
///         UITab(title: "Shop", image: nil, identifier: "shop") { _ in
///             adapter.viewController(for: .shop)
///         },
///         UISearchTab { _ in adapter.viewController(for: .search) },
///     ]
///
/// The app sets the tabs, and may mix in tabs that are not TabKit's. Its delegate, set before or
/// after, still hears everything and can refuse a tap. Keep the adapter for as long as the bar.
///
/// A tap on the tab that is showing is answered `false`, so that UIKit does not pop as well as
/// TabKit, and the delegate still hears `didSelect`. UIKit does not promise that call when a guard
/// redirects a tap or allows it late, so `onSelectionChange` is the way to hear of every change.
///
/// Only a command such as `select` moves the person off a tab that is not TabKit's. If such a tab is
/// the first, the bar opens on it, unless a tab was selected in code or one other than the
/// coordinator's first was restored. A restored first tab can't be told from the default.
///
/// A tab that the person hides or moves keeps its child. To select or badge a tab in a group, the
/// adapter may run the providers of that group's tabs early, which builds no child. A group's
/// navigation bar shows the bar buttons and search controller that the child has when it appears.
@MainActor public final class TabBarAdapter<Kind: TabKind> {
    /// The coordinator, which the adapter keeps alive.
    public let coordinator: TabCoordinator<Kind>
    let presenter: TabBarPresenter<Kind>

    /// Connects `coordinator` to a tab bar controller. No child is built until one of its tabs appears.
    ///
    /// - Parameters:
    ///   - coordinator: The coordinator to show.
    ///   - tabBarController: The app's controller, which is held weakly.
    ///   - usesNavigation: Whether a tab's slot is a navigation controller, with the child as its
    ///     root. Asked once for each tab.
    ///   - navigation: Makes a navigation controller of your own, with no screens, to be the slot.
    ///     Asked once for each tab. With nil, `usesNavigation` decides.
    public init(
        _ coordinator: TabCoordinator<Kind>, for tabBarController: UITabBarController,
        usesNavigation: @escaping @MainActor (Kind) -> Bool = { _ in false },
        navigation: @escaping @MainActor (Kind) -> UINavigationController? = { _ in nil }
    ) {
        self.coordinator = coordinator
        presenter = TabBarPresenter(
            coordinator: coordinator, bar: tabBarController, usesNavigation: usesNavigation,
            navigation: navigation)
        presenter.start()
    }

    /// The tab's permanent slot, to give to the tab bar controller. It builds no child.
    public func viewController(for kind: Kind) -> UIViewController {
        presenter.slots.slot(for: kind).controller
    }

    /// The tab that `viewController` is in, at any depth. A modal is in none.
    public func kind(containing viewController: UIViewController) -> Kind? {
        presenter.slots.kind(containing: viewController)
    }

    /// Hears each change to the coordinator's list, in time to give the bar its new tabs.
    ///
    /// Setting it does not call it. It may hear the same list again, as after a reset. UIKit raises
    /// an exception if two `UITab`s hold one view controller, so reuse a slot's `tab`. Selecting a
    /// kind that has no tab gives a diagnostic, and the selection returns to the tab that shows.
    public var onKindsChange: (([Kind]) -> Void)? {
        get { presenter.onKindsChange }
        set { presenter.onKindsChange = newValue }
    }

    /// Whether a link dismisses a modal that would hide its tab. It starts out true.
    ///
    /// A modal whose `isModalInPresentation` is true always stays. A stack's sheets have their own rule.
    public var dismissesModalsForLinks: Bool {
        get { presenter.modals.dismissesForLinks }
        set { presenter.modals.dismissesForLinks = newValue }
    }
}
#endif
