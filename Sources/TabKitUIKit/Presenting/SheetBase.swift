#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import UIKit

/// The view controller that the app passed to `present(from:destination:)`. Each `SheetSource` has
/// one.
///
/// If the app passed a host, `controller` is whichever host of the same coordinator is attached
/// now. So the root scope's sheets move with the tabs when the app swaps one host for another.
@MainActor final class SheetBase {
    var onHostChange: (() -> Void)?
    private weak var given: UIViewController?
    private weak var hosts: CoordinatorHosts?

    init(_ given: UIViewController) {
        self.given = given
    }

    var controller: UIViewController? {
        // Check whether `given` is a host at each read, since the app may give its own tab bar
        // controller a `TabBarAdapter` only after it has called `present(from:destination:)`.
        if hosts == nil, let given, given.isHost {
            hosts = CoordinatorHosts.including(given)
            hosts?.addFollower(self)
        }
        return hosts?.current ?? given
    }
}
#endif
