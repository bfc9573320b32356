#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import UIKit

/// Dismisses modals with no animation, so that what follows can push or present at once.
///
/// One that can't go yet waits out of sight, since it may be another account's.
@MainActor final class ModalDismisser {
    private var watchers: [ObjectIdentifier: IdleWatcher] = [:]

    func dismiss(_ modal: UIViewController, sparing spared: [UIViewController]) {
        let key = ObjectIdentifier(modal)
        if watchers.removeValue(forKey: key) != nil { modal.viewIfLoaded?.isHidden = false }
        guard let presenter = modal.presentingViewController, !modal.isBeingDismissed else {
            return
        }
        // UIKit can lose a dismissal during a presentation, and takes along whatever is above.
        let chain = [modal] + modal.modalChain
        guard chain.contains(where: { $0.isBeingPresented || spared.contains($0) }) else {
            return presenter.dismiss(animated: false)
        }
        modal.viewIfLoaded?.isHidden = true
        watchers[key] = IdleWatcher()
        let arriving = chain.first { $0.isBeingPresented }?.presentingViewController
        watchers[key]?.wait(for: arriving ?? presenter) { [weak self] in
            self?.dismiss(modal, sparing: spared)
        }
    }
}
#endif
