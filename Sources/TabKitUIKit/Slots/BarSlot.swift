#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// One tab's permanent place in a tab bar controller, in which `TabBarPresenter` installs the tab's
/// child. `PlainBarSlot` and `NavigationBarSlot` adopt it.
@MainActor protocol BarSlot: ScreenHolder {
    var state: BarSlotState { get }
    /// The tab's appearance phase, as UIKit last reported it.
    var phase: TabAppearancePhase { get }
    /// Whether the tab is still open although the slot is out of sight, because the tab's screens
    /// are on a navigation controller that several tabs share, such as More's.
    var isCovered: Bool { get }
    /// Whether the slot hides its content. This is for a tab that UIKit shows although the
    /// coordinator does not show its child, as when the selection guard refuses a row of More.
    var isConcealed: Bool { get set }
}

/// The stored properties that `PlainBarSlot` and `NavigationBarSlot` have in common.
@MainActor final class BarSlotState {
    var onAppearanceChange: (() -> Void)?
    var onResize: ((any UIViewControllerTransitionCoordinator) -> Void)?
    /// Whether the last phase that the coordinator forwarded for this tab is any but
    /// `.didDisappear`. UIKit may show the slot while this is false, as when the selection guard
    /// refuses a tab that the person chose in the More list.
    var isChildShown: Bool = false
    fileprivate(set) var badge: TabBadge?
    /// The `UITabBarItem` or `UITab` that shows the badge.
    fileprivate weak var badgeHolder: AnyObject?
    /// The `accessibilityValue` that `badgeHolder` had before the badge replaced it.
    fileprivate var valueWithoutBadge: String?
}

extension BarSlot {
    /// Draws a badge on the slot's `UITab`, or else on its `tabBarItem`. If TabKit has set no
    /// badge, passing nil does nothing, which preserves any `badgeValue` that the app has set
    /// itself.
    func setBadge(_ badge: TabBadge?) {
        guard badge != nil || state.badge != nil else { return }
        if #available(iOS 18, *), let tab = controller.tab {
            draw(badge, on: tab, text: \.badgeValue, spoken: \.accessibilityValue)
        } else if let item = controller.tabBarItem {
            draw(badge, on: item, text: \.badgeValue, spoken: \.accessibilityValue)
        }
    }

    /// Draws the current badge again. Call it when the slot may have a new `tabBarItem` or `UITab`.
    func redrawBadge() {
        setBadge(state.badge)
    }

    private func draw<Holder: AnyObject>(
        _ badge: TabBadge?, on holder: Holder, text: ReferenceWritableKeyPath<Holder, String?>,
        spoken: ReferenceWritableKeyPath<Holder, String?>
    ) {
        let isNew = holder !== state.badgeHolder
        guard isNew || badge != state.badge else { return }
        if isNew || state.badge == nil { state.valueWithoutBadge = holder[keyPath: spoken] }
        state.badge = badge
        state.badgeHolder = holder
        // UIKit draws an empty string as a dot.
        holder[keyPath: text] = badge.map { $0.text ?? "" }
        holder[keyPath: spoken] = badge?.accessibilityValue ?? state.valueWithoutBadge
    }
}
#endif
