#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import UIKit

/// What a tab shows: its child's view controller, and the screens pushed above it on a stack that
/// is not the child's own.
struct TabScreens {
    var root: UIViewController?
    var pushed: [UIViewController] = []
}

extension UIViewController {
    /// UIKit raises an exception for these two.
    var canBePushed: Bool { !(self is UINavigationController || self is UISplitViewController) }
}
#endif
