#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Shows a coordinator's tabs in a tab bar controller of your own.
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
/// You set the bar's tabs, and may mix in tabs that are not TabKit's. Your delegate still gets
/// every call and can refuse a tap, whether you set it before or after making the adapter. Keep the
/// adapter for as long as the bar.
///
/// For a tap on the selected tab, the adapter returns `false` from `shouldSelect`, so that UIKit
/// does not pop as well as TabKit. Your delegate still gets `didSelect`. UIKit does not promise
/// that call when a guard redirects a tap or allows it later, so use `onSelectionChange` to hear of
/// every change.
///
/// While the person is on a tab that is not TabKit's, TabKit leaves that tab only for a command
/// such as `select`. If such a tab is the bar's first, the bar opens on it, unless you have
/// selected a tab in code or a selection was restored. A restored selection of the coordinator's
/// first tab is ignored here, since TabKit can't tell it from the default selection.
///
/// A tab that the person hides or moves keeps its child. To select a tab in a `UITabGroup` or to
/// show its badge, the adapter may run the view controller providers of that group's tabs early,
/// which builds no child. A group's navigation bar shows the bar buttons and the search controller
/// that the child has when it appears.
@MainActor public final class TabBarAdapter<Kind: TabKind> {
    /// The coordinator, which the adapter keeps alive.
    public let coordinator: TabCoordinator<Kind>
    let presenter: TabBarPresenter<Kind>

    /// Connects `coordinator` to a tab bar controller. No child is built until one of the
    /// coordinator's tabs appears.
    ///
    /// - Parameters:
    ///   - coordinator: The coordinator to show.
    ///   - tabBarController: Your tab bar controller, which is held weakly.
    ///   - usesNavigation: Returns whether TabKit should put a tab's content in a navigation
    ///     controller, as its root. It is called once for each tab.
    ///   - navigation: Makes a navigation controller of your own for a tab, with no screens in it.
    ///     It is called once for each tab. If it returns nil, `usesNavigation` decides.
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

    /// Returns the view controller to give to the tab bar controller for a tab. This is the tab's
    /// slot, which stays in the bar while children are built and evicted inside it. Asking for it
    /// builds no child.
    public func viewController(for kind: Kind) -> UIViewController {
        presenter.slots.slot(for: kind).controller
    }

    /// Returns the tab that contains `viewController`, at any depth. For a modal, it returns nil.
    public func kind(containing viewController: UIViewController) -> Kind? {
        presenter.slots.kind(containing: viewController)
    }

    /// Called when the coordinator's list of tabs changes. Give the bar its new tabs here.
    ///
    /// Setting the closure does not call it. It may get the same list again, as after a reset.
    /// UIKit raises an exception if two `UITab`s hold one view controller, so if the result of
    /// ``viewController(for:)`` has a `tab` already, reuse that tab. If you select a kind that has
    /// no tab in the bar, TabKit gives a diagnostic, and the selection returns to the tab that is
    /// showing.
    public var onKindsChange: (([Kind]) -> Void)? {
        get { presenter.onKindsChange }
        set { presenter.onKindsChange = newValue }
    }

    /// Whether a link dismisses a modal that you presented yourself, if it would hide the link's
    /// tab. The default is true.
    ///
    /// A link never dismisses a modal on which you have set `isModalInPresentation`, unless that
    /// modal is an alert. This setting does not apply to the sheets of a `TabStack`.
    public var dismissesModalsForLinks: Bool {
        get { presenter.modals.dismissesForLinks }
        set { presenter.modals.dismissesForLinks = newValue }
    }
}
#endif
