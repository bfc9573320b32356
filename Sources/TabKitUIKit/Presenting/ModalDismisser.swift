#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import UIKit

/// Dismisses modals, by default with no animation, so that what follows can push or present at once.
///
/// One that can't go yet waits out of sight, since it may be another account's.
@MainActor final class ModalDismisser {
    private var watchers: [ObjectIdentifier: IdleWatcher] = [:]

    func dismiss(
        _ modal: UIViewController, sparing spared: [UIViewController], animated: Bool = false
    ) {
        let key = ObjectIdentifier(modal)
        if watchers.removeValue(forKey: key) != nil { modal.viewIfLoaded?.isHidden = false }
        guard let presenter = modal.presentingViewController, !modal.isBeingDismissed else {
            return
        }
        // UIKit can lose a dismissal during another transition, and takes along whatever is above.
        let chain = [modal] + modal.modalChain
        let moving = chain.first {
            $0.isBeingPresented || ($0.isBeingDismissed && modal.sheet != nil)
        }
        guard moving != nil || chain.contains(where: spared.contains) else {
            for each in chain { each.sheet?.willBeTakenDown() }
            return presenter.dismiss(animated: animated)
        }
        modal.sheet?.willBeTakenDown()
        modal.viewIfLoaded?.isHidden = !animated
        watchers[key] = IdleWatcher()
        // It keeps itself until then, since a sheet's scope may end first.
        watchers[key]?.wait(for: moving?.presentingViewController ?? presenter) {
            self.dismiss(modal, sparing: spared, animated: animated)
        }
    }
}
#endif
