#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit

extension TabCoordinator {
    /// Attaches a new host, which has yet to appear. A host that is on screen keeps the children
    /// until it does.
    func attachOffScreen(_ host: some TabHost<Kind>) {
        guard !hasHostOnScreen else { return }
        attach(host)
        hostAppearanceDidChange(.didDisappear, in: host)
    }

    /// Has the coordinator retry the evictions that were refused, as it does after any input.
    func askAgainAboutEvictions(_ host: some TabHost<Kind>, in phase: TabAppearancePhase) {
        hostAppearanceDidChange(phase, in: host)
    }
}
#endif
