#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Has the Back buttons of one stack's screens ask the pop guards.
@MainActor final class BackButtons {
    /// UIKit may hand back a copy of an action, so each is known by its identifier.
    private static let identifier: UIAction.Identifier = UIAction.Identifier("TabKit.back")

    private var taken: [Weak<UIViewController>] = []

    /// Takes over the buttons of `screens`, and gives all others back.
    func take(_ screens: [(controller: UIViewController, scope: TabScope)]) {
        let wanted = Set(screens.map { $0.controller })
        for controller in taken.compactMap({ $0.value }) where !wanted.contains(controller) {
            let item = controller.navigationItem
            if item.backAction?.identifier == Self.identifier { item.backAction = nil }
        }
        taken = screens.map { Weak(value: $0.controller) }
        for (controller, scope) in screens {
            let item = controller.navigationItem
            // The app's own action stays, and UIKit would add a button where the app has none.
            guard item.backAction == nil, !item.hidesBackButton else { continue }
            item.backAction = UIAction(identifier: Self.identifier) { [weak scope] _ in
                scope?.requestPop()
            }
        }
    }
}
#endif
