#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Why a child can't be shown. `ScreenHolder.install` throws it. The coordinator puts `description`
/// in the middle of a diagnostic, so it is a clause and not a whole sentence.
enum ContentProblem: Error, CustomStringConvertible {
    case noFactory
    case noViewController(Any.Type)
    case inUse(Any.Type)
    case notPushable(Any.Type)

    /// Makes the error screen that takes the place of a tab, a pushed screen or a sheet that can't
    /// be shown.
    @MainActor static func makePlaceholder() -> UIViewController {
        TabErrorViewController(message: "This tab can’t be shown.")
    }

    var description: String {
        switch self {
        case .noFactory:
            "its coordinator has no factory. In UIKit, give it one that makes each tab's child"
        case .noViewController(let type):
            "\(type) is not a view controller, and does not adopt TabViewControllerProviding"
        case .inUse(let type):
            "this \(type) is already another tab's, or contains the host"
        case .notPushable(let type):
            "\(type) can't go on a navigation stack, and this tab's slot is one"
        }
    }
}

extension TabChild {
    /// The view controller to show for this child. Throws a `ContentProblem` if the child has none,
    /// or if `isTaken` says that the view controller is in use already.
    func content(isTaken: (UIViewController) -> Bool) throws -> UIViewController {
        guard !(self is ContentOnlyChild<Kind>) else { throw ContentProblem.noFactory }
        let provided = (self as? any TabViewControllerProviding)?.viewController
        guard let content = provided ?? self as? UIViewController else {
            throw ContentProblem.noViewController(type(of: self))
        }
        guard !isTaken(content) else { throw ContentProblem.inUse(type(of: content)) }
        return content
    }
}
#endif
