#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import UIKit

/// Hears what the app does to its tab bar controller, of which the delegate is not told.
///
/// UIKit does not promise key-value observing, so this only makes the news of a new list come
/// sooner. The selection is not observed: UIKit sets that in the middle of its own work.
@MainActor final class BarObserver {
    var onWindowChange: (() -> Void)?
    var onTabsChange: (() -> Void)?
    private weak var bar: UITabBarController?
    private let probe: ProbeView = ProbeView()
    private var observations: [NSKeyValueObservation] = []

    init(_ bar: UITabBarController) {
        self.bar = bar
        let changed: @MainActor () -> Void = { [weak self] in self?.onTabsChange?() }
        probe.onWindowChange = { [weak self] in self?.onWindowChange?() }
        observations = [bar.observe(\.viewControllers, changeHandler: keyValueHandler(changed))]
        guard #available(iOS 18, *) else { return }
        observations.append(bar.observe(\.tabs, changeHandler: keyValueHandler(changed)))
    }

    /// While one of the app's own tabs shows, no slot hears of the bar coming and going.
    func watchWindow() {
        if let view = bar?.viewIfLoaded { probe.add(to: view) }
    }
}
#endif
