#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// The scope of each tab's content, pushed screen and sheet.
@MainActor enum ScreenScopes {
    private static var table: WeakTable<TabScope> = WeakTable()

    static func set(_ scope: TabScope?, for screen: UIViewController) {
        table[screen] = scope
    }

    /// That of the screen that `controller` is in. One pushed by hand has that of its stack's root.
    static func scope(around controller: UIViewController) -> TabScope? {
        for screen in controller.lineage {
            let root = (screen as? UINavigationController)?.viewControllers.first
            if let scope = table[screen] ?? root.flatMap({ table[$0] }) { return scope }
        }
        return nil
    }
}
#endif
