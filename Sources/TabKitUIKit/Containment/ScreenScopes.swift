#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Finds the scope that a view controller belongs to. `ScreenHolder`, `StackBinding` and `Sheet`
/// register the scope of each tab's content, pushed screen and sheet here.
@MainActor enum ScreenScopes {
    private static var table: WeakTable<TabScope> = WeakTable()
    /// The scope of the screen that the app's `destination` closure is making, while that closure
    /// runs.
    private static var making: TabScope?

    static func makeScreen(in scope: TabScope, with make: () -> UIViewController)
        -> UIViewController
    {
        let outer = making
        making = scope
        defer { making = outer }
        return make()
    }

    /// The scope of the screen that has passed `controller` to `bind(to:)` or `present(from:)`. If
    /// that call is made inside a `destination` closure, `controller` may not be registered yet.
    /// This then returns the scope of the screen that the closure is making.
    static func scope(binding controller: UIViewController) -> TabScope? {
        scope(around: controller) ?? making
    }

    static func set(_ scope: TabScope?, for screen: UIViewController) {
        table[screen] = scope
    }

    /// The scope of the tab, pushed screen or sheet that `controller` is in. A screen that was
    /// pushed without a route gets the scope of its navigation controller's root.
    static func scope(around controller: UIViewController) -> TabScope? {
        for screen in controller.lineage {
            let root = (screen as? UINavigationController)?.viewControllers.first
            if let scope = table[screen] ?? root.flatMap({ table[$0] }) { return scope }
        }
        return nil
    }
}
#endif
