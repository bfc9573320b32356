#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import TabKitUIKit
import UIKit

extension MockTabChild: TabViewControllerProviding {
    /// The screen that a UIKit host shows, which is the same until the child is released.
    public var viewController: UIViewController {
        context.attachment {
            var configuration = UIContentUnavailableConfiguration.empty()
            configuration.text = caption
            let screen = UIViewController()
            screen.contentUnavailableConfiguration = configuration
            return screen
        }
    }
}
#endif
