#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import UIKit

/// Waits until a view controller's transition ends, or a modal over it is dismissed. UIKit may then
/// accept a change that it has refused. `NavigationUpdater`, `SheetBinding` and `ModalDismisser`
/// are among the types that use one to know when to try again.
@MainActor final class IdleWatcher {
    private var work: (() -> Void)?
    private var probes: [ProbeView] = []
    private weak var transition: AnyObject?

    /// Runs `work` once, when the transition ends or a modal is dismissed. It replaces any work
    /// that is still waiting.
    ///
    /// - Parameter other: A transition to wait for in place of the controller's own.
    func wait(
        for controller: UIViewController,
        transition other: (any UIViewControllerTransitionCoordinator)? = nil,
        then work: @escaping () -> Void
    ) {
        cancel()
        self.work = work
        // UIKit does not announce that a modal was dismissed, but the modal's container view then
        // leaves the window, which a `ProbeView` can detect.
        for modal in controller.modalChain {
            // Ask the active presentation controller, since a popover that has adapted to a sheet
            // is not in the container of its `presentationController`.
            guard let container = modal.activePresentationController?.containerView else {
                continue
            }
            let probe = ProbeView()
            probe.add(to: container)
            probe.onWindowChange = { [weak self] in self?.runSoon() }
            probes.append(probe)
        }
        guard let current = other ?? controller.transitionCoordinator, current !== transition else {
            return
        }
        transition = current
        let isQueued = current.animate(alongsideTransition: nil) { [weak self] _ in
            self?.work.take()?()
            // UIKit may still refuse changes until all the transition's completions have returned,
            // so `work` may have called `wait` again. If so, run the new `work` in a task.
            self?.runSoon()
        }
        if !isQueued { runSoon() }
    }

    func cancel() {
        work = nil
        for probe in probes {
            probe.onWindowChange = nil
            probe.removeFromSuperview()
        }
        probes = []
    }

    private func runSoon() {
        Task { [weak self] in self?.work.take()?() }
    }
}
#endif
