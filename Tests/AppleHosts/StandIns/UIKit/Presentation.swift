// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

/// Source: uikit/uipresentationcontroller/containerview, an ancestor of the presented view.
@MainActor open class UIPresentationController: NSObject, KeyValueObservable {
    public let keyValueObservers: KeyValueObservers = KeyValueObservers()
    open internal(set) var containerView: UIView?
    open weak var delegate: (any UIAdaptivePresentationControllerDelegate)? {
        didSet { keyValueObservers.notify(\UIPresentationController.delegate) }
    }
}

extension UIViewController {
    var isBusyPresenting: Bool { modalTransition != nil || modal is UIAlertController }

    /// As in UIKit, the root presents, unless a controller on the way defines the context. A full
    /// screen modal takes the presenter's view out of the window.
    func showModal(_ controller: UIViewController, animated: Bool, completion: (() -> Void)?) {
        let chain = [self] + ancestors
        let wantsContext = controller.modalPresentationStyle == .currentContext
        let owner =
            chain.first { wantsContext && $0.definesPresentationContext } ?? chain.last ?? self
        StandIn.require(owner.modal == nil, "Already presenting.")
        StandIn.require(controller.presenter == nil && controller.parent == nil, "Already shown.")
        // Off the window, UIKit only logs (gh:jaredsinclair/JTSImageViewController#43).
        guard owner.viewIfLoaded?.window != nil, !owner.isBeingPresented else { return }
        owner.modal = controller
        controller.presenter = owner
        let window = owner.viewIfLoaded?.window
        let container = UIView()
        controller.presentationController?.containerView = container
        container.addSubview(controller.view)
        window?.addSubview(container)
        controller.isBeingPresented = true
        if controller.modalPresentationStyle == .fullScreen {
            owner.move(to: .disappearing)
            owner.viewIfLoaded?.removeFromSuperview()
            owner.move(to: .hidden)
        }
        controller.move(to: .visible)
        owner.transition(from: owner, to: controller, in: animated ? window : nil) {
            controller.isBeingPresented = false
            completion?()
        }
    }

    /// Whatever the modal has presented goes with it. A dismissal during the presentation is lost
    /// (gh:almerlucke/FCOverlayViewController#3).
    func hideModal(animated: Bool, isAlong: Bool = false, completion: (() -> Void)?) {
        guard let controller = modal, !controller.isBeingDismissed, !controller.isBeingPresented
        else { return }
        controller.hideModal(animated: false, isAlong: true, completion: nil)
        controller.isBeingDismissed = true
        let window = controller.viewIfLoaded?.window
        let isSlow = animated || (!isAlong && window?.dismissesSlowly == true)
        transition(from: controller, to: self, in: isSlow ? window : nil) { [self] in
            (modal, controller.presenter, controller.isBeingDismissed) = (nil, nil, false)
            controller.move(to: .hidden)
            controller.presentationController?.containerView?.removeFromSuperview()
            controller.presentationController?.containerView = nil
            controller.viewIfLoaded?.removeFromSuperview()
            if window?.replacesPresentationControllers == true {
                controller.presentationController = UIPresentationController()
            }
            if controller.modalPresentationStyle == .fullScreen {
                move(to: .appearing)
                window?.addSubview(view)
                move(to: .visible)
            }
            if modalTransition == nil { makeQueuedChanges() }
            completion?()
        }
    }

    private func transition(
        from: UIViewController, to: UIViewController, in window: UIWindow?,
        end: @escaping () -> Void
    ) {
        guard let window else { return end() }
        let transition = TransitionCoordinator(from: from, to: to)
        modalTransition = transition
        window.completions.append { [self] in
            if modalTransition === transition { modalTransition = nil }
            end()
            transition.complete()
            makeQueuedChanges()
        }
    }

    private func makeQueuedChanges() {
        (self as? UINavigationController)?.makeNextQueuedChange()
        for child in children { child.makeQueuedChanges() }
    }
}
