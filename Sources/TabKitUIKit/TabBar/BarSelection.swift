#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Reads and sets which tab a tab bar controller shows, for `BarSteering` and `TabBarPresenter`. It
/// hides the differences between `viewControllers`, the `tabs` of iOS 18, groups and More.
@MainActor final class BarSelection<Kind: TabKind> {
    enum Shown: Equatable {
        case nothing
        case tab(Kind)
        /// A tab that is not TabKit's, or the More list.
        case other
    }

    private(set) weak var bar: UITabBarController?
    let slots: BarSlots<Kind>
    /// The view controller that the bar showed when `shown` was last `.other`. It is the More list,
    /// or a tab that is not TabKit's.
    private weak var lastOther: UIViewController?
    private var lastRoots: [ObjectIdentifier] = []

    init(bar: UITabBarController, slots: BarSlots<Kind>) {
        self.bar = bar
        self.slots = slots
    }

    var shown: Shown {
        guard let controller = shownController else { return .nothing }
        return slots.kind(ofSlot: controller).map { .tab($0) } ?? .other
    }

    var shownKind: Kind? { slots.kind(ofSlot: shownController) }
    var isInWindow: Bool { bar?.viewIfLoaded?.window != nil }
    /// Whether the bar is on its first tab. UIKit starts there by default, so this does not mean
    /// that anyone chose that tab.
    var showsFirstTab: Bool { bar?.selectedIndex == 0 }

    /// Whether the bar's `tabs` or `viewControllers` have changed since `rememberRoots()`.
    var hasNewRoots: Bool { !lastRoots.elementsEqual(roots) { $0 == ObjectIdentifier($1) } }

    private var roots: [AnyObject] {
        guard #available(iOS 18, *), let tabs = bar?.tabs, !tabs.isEmpty else {
            return bar?.viewControllers ?? []
        }
        return tabs
    }

    /// More's navigation controller, or nil if the bar has too few tabs for More. Count the tabs
    /// first, because reading `moreNavigationController` creates that controller. If More leaves
    /// the bar and later returns, UIKit reuses the controller but resets its delegate.
    var more: UINavigationController? { roots.count > 5 ? bar?.moreNavigationController : nil }

    /// The tab that is open on More's navigation controller, whether or not More is on screen.
    var kindInMore: Kind? { slots.kind(ofScreenInMore: more?.viewControllers.dropFirst().first) }

    /// Whether the bar can't return to `lastOther`, which is the More list or the app's own tab
    /// that it last showed. Either there was none, or that tab has been removed from the bar.
    var hasLostOther: Bool {
        lastOther.map { $0 !== more && selector(of: $0) == nil } ?? true
    }

    var showsMore: Bool {
        guard let selected = bar?.selectedViewController, let more else { return false }
        // While More shows a tab, `selectedViewController` may be that tab's controller and not
        // More's. If the tab's controller is a navigation controller, it can be recognised by being
        // empty, since More has taken its screens.
        return selected === more || selected.parent === more
            || (selected as? UINavigationController)?.viewControllers.isEmpty == true
    }

    func canShow(_ kind: Kind) -> Bool {
        resolveTab(of: kind)
        return slots[kind].flatMap { selector(of: $0.controller) } != nil
    }

    func show(_ kind: Kind) {
        guard shownKind != kind else { return }
        resolveTab(of: kind)
        slots[kind].flatMap { selector(of: $0.controller) }?()
    }

    func rememberRoots() {
        lastRoots = roots.map { ObjectIdentifier($0) }
    }

    func rememberOther() {
        lastOther = shownController
    }

    /// Moves the bar back to `lastOther`, which is the More list or a tab that is not TabKit's.
    /// Returns false if the bar has no such tab to return to.
    func returnToOther() -> Bool {
        if showsMore, let more, lastOther === more || lastOther == nil {
            more.popToRootViewController(animated: true)
            return true
        }
        let select = lastOther.flatMap { selector(of: $0) }
        select?()
        return select != nil
    }

    /// Makes UIKit set the `tab` property of the slot for `kind`, if one of the bar's `UITab`s
    /// provides that slot. A `UITabGroup` runs a child tab's view controller provider only on
    /// demand, so this reads each tab's `viewController` until it finds the slot.
    func resolveTab(of kind: Kind) {
        guard #available(iOS 18, *), slots[kind]?.controller.tab == nil else { return }
        _ = bar?.tabs.lazy.flatMap { $0.withDescendants }.first {
            slots.kind(ofSlot: $0.viewController) == kind
        }
    }

    private var shownController: UIViewController? {
        guard let bar, let selected = bar.selectedViewController else { return nil }
        if showsMore {
            return slots[kindInMore]?.controller ?? more?.viewControllers.dropFirst().first ?? more
        }
        // Inside a group, `selectedViewController` may be the group's navigation controller or the
        // group's own controller, and not that of the selected child.
        if #available(iOS 18, *), let tab = bar.selectedTab, tab is UITabGroup || tab.parent != nil,
            selected.tab == nil || selected.tab is UITabGroup
        {
            return tab.shownController ?? selected
        }
        return selected
    }

    /// A closure that selects `controller`, or nil if `controller` is not in the bar. UIKit may
    /// raise an exception if it is asked to select a controller that the bar does not have.
    private func selector(of controller: UIViewController) -> (() -> Void)? {
        guard let bar else { return nil }
        if #available(iOS 18, *), let tab = controller.tab, tab.tabBarController === bar {
            return { bar.selectedTab = tab }
        }
        guard bar.viewControllers?.contains(controller) == true else { return nil }
        return { bar.selectedViewController = controller }
    }
}

@available(iOS 18, *) extension UITab {
    /// The view controller that shows when this tab is chosen. For a group, that may be the
    /// controller of its selected, default or first child.
    var shownController: UIViewController? {
        guard let group = self as? UITabGroup else { return viewController }
        if let controller = group.selectedChild?.shownController ?? viewController {
            return controller
        }
        let preferred = group.children.first { $0.identifier == group.defaultChildIdentifier }
        return (preferred ?? group.children.first)?.shownController
    }

    fileprivate var withDescendants: [UITab] {
        [self] + ((self as? UITabGroup)?.children.flatMap { $0.withDescendants } ?? [])
    }
}
#endif
