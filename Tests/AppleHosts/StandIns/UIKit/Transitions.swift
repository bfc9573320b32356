// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// Source: uikit/uiviewcontrollertransitioncoordinator.

public struct UITransitionContextViewControllerKey: Hashable, Sendable {
    public static let from: Self = Self(isFrom: true)
    public static let to: Self = Self(isFrom: false)
    private let isFrom: Bool
}

@MainActor public protocol UIViewControllerAnimatedTransitioning: NSObjectProtocol {}
@MainActor public protocol UIViewControllerInteractiveTransitioning: NSObjectProtocol {}

@MainActor public protocol UIViewControllerTransitionCoordinatorContext: NSObjectProtocol {
    var initiallyInteractive: Bool { get }
    func viewController(forKey key: UITransitionContextViewControllerKey) -> UIViewController?
}

@MainActor
public protocol UIViewControllerTransitionCoordinator:
    UIViewControllerTransitionCoordinatorContext
{
    @discardableResult
    func animate(
        alongsideTransition animation: (
            (any UIViewControllerTransitionCoordinatorContext) -> Void
        )?,
        completion: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?
    ) -> Bool
}

@MainActor final class TransitionCoordinator: NSObject, UIViewControllerTransitionCoordinator {
    var initiallyInteractive: Bool = false
    private weak var from: UIViewController?
    private weak var to: UIViewController?
    private let isAnimated: Bool
    private var completions: [(any UIViewControllerTransitionCoordinatorContext) -> Void] = []

    init(from: UIViewController? = nil, to: UIViewController? = nil, isAnimated: Bool = true) {
        (self.from, self.to, self.isAnimated) = (from, to, isAnimated)
    }

    func viewController(forKey key: UITransitionContextViewControllerKey) -> UIViewController? {
        key == .from ? from : to
    }

    func animate(
        alongsideTransition animation: (
            (any UIViewControllerTransitionCoordinatorContext) -> Void
        )?,
        completion: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?
    ) -> Bool {
        guard isAnimated else { return false }
        animation?(self)
        if let completion { completions.append(completion) }
        return true
    }

    func complete() {
        while !completions.isEmpty { completions.removeFirst()(self) }
    }
}
