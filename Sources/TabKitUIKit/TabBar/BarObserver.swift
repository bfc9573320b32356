#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import UIKit

/// Tells a `TabBarPresenter` when the app replaces the tab bar controller's tabs, and when that
/// controller enters or leaves a window. UIKit tells the delegate of neither.
///
/// UIKit does not promise that key-value observing works, so the presenter also checks the tabs at
/// other times. This class only lets the presenter notice a change sooner. It does not observe the
/// selected tab, because UIKit sets that before it has finished changing the bar.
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

    /// Starts calling `onWindowChange`, if the tab bar controller's view has loaded. This is needed
    /// because no slot gets appearance calls while the bar shows a tab that is not TabKit's.
    func watchWindow() {
        if let view = bar?.viewIfLoaded { probe.add(to: view) }
    }
}
#endif
