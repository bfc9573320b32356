#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// A `StackBinding` without its `Route` type, so that `ScopeNavigation` can hold several.
@MainActor protocol AnyStackBinding: AnyObject {
    var base: UIViewController? { get }
    func arrange(_ current: [UIViewController]) -> [UIViewController]
    func restores(_ controller: UIViewController) -> Bool
    func update()
    func noticePops()
    func end()
}

/// A scope's `StackBinding`s, and the screens that are moving from one host to another. It is
/// attached to the scope as `TabScope.navigation`, so it outlasts a change of host.
@MainActor final class ScopeNavigation {
    /// The tab's pushed screens, from when the old host uninstalls the child until the new host
    /// installs it.
    var handedOver: [UIViewController]?
    /// A modal that the old host's navigation controller had presented. It has been dismissed, and
    /// waits to be presented again in the new host.
    var handedOverModal: (controller: UIViewController, settings: PresentationSettings)?
    /// The tab's top screen, which will present `handedOverModal`.
    weak var top: UIViewController?
    private var bindings: [(stack: ObjectIdentifier, binding: any AnyStackBinding)] = []

    func add(_ binding: any AnyStackBinding, for stack: AnyObject) {
        if let index = bindings.firstIndex(where: { $0.stack == ObjectIdentifier(stack) }) {
            bindings.remove(at: index).binding.end()
        }
        bindings.append((ObjectIdentifier(stack), binding))
    }

    /// Adds a screen to `screens` for each route of the stacks that are bound to `screens.root`.
    /// Call it before the root is shown, so that only the top screen loads its view.
    func addRoutes(to screens: inout TabScreens) {
        guard let root = screens.root else { return }
        for (_, binding) in bindings where binding.base === root {
            screens.pushed = Array(binding.arrange([root] + screens.pushed).dropFirst())
        }
    }

    /// Whether a route would bring the screen back after an eviction.
    func restores(_ controller: UIViewController) -> Bool {
        bindings.contains { $0.binding.restores(controller) }
    }

    /// Presents `handedOverModal`, if there is one and `top` can present it. Call it when the tab
    /// may have come on screen.
    func presentHandedOverModal() {
        guard let (modal, settings) = handedOverModal, modal.presentingViewController == nil,
            let top,
            top.viewIfLoaded?.window != nil, top.presentedViewController == nil
        else { return }
        handedOverModal = nil
        settings.apply(to: modal)
        top.present(modal, animated: false)
    }

    /// Removes the routes of screens that have been popped or are being popped, so that a link
    /// starts from a path that does not include them.
    func linkWillArrive() {
        for (_, binding) in bindings { binding.noticePops() }
    }

    /// Updates each binding. Call it when the scope's screen may have been put in a navigation
    /// controller.
    func update() {
        for (_, binding) in bindings { binding.update() }
    }
}

extension TabScope {
    var navigation: ScopeNavigation { attachment { ScopeNavigation() } }
}
#endif
