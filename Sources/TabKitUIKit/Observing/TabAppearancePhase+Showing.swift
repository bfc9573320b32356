#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit

extension TabAppearancePhase {
    var isShowing: Bool { self == .willAppear || self == .didAppear }
    var isUnderWay: Bool { self == .willAppear || self == .willDisappear }

    /// The less visible of the two.
    func limited(by other: TabAppearancePhase) -> TabAppearancePhase {
        [.didDisappear, .willDisappear, .willAppear].first { $0 == self || $0 == other } ?? self
    }
}
#endif
