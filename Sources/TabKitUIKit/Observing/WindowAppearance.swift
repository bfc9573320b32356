#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Follows the appearance of a controller that TabKit can't subclass, by its view's window.
///
/// UIKit moves the view in the middle of its own work, so each did phase waits for a later turn.
@MainActor final class WindowAppearance {
    var onPhase: ((TabAppearancePhase) -> Void)?
    private(set) var phase: TabAppearancePhase = .didDisappear
    private let probe: ProbeView = ProbeView()

    init(of controller: UIViewController) {
        probe.add(to: controller.view)
        probe.onWindowChange = { [weak self] in self?.windowDidChange() }
    }

    private func windowDidChange() {
        let isShowing = probe.window != nil
        guard isShowing != phase.isShowing else { return }
        Task { [weak self] in self?.finish() }
        enter(isShowing ? .willAppear : .willDisappear)
    }

    private func finish() {
        if phase == .willAppear { return enter(.didAppear) }
        if phase == .willDisappear { enter(.didDisappear) }
    }

    private func enter(_ phase: TabAppearancePhase) {
        self.phase = phase
        onPhase?(phase)
    }
}
#endif
