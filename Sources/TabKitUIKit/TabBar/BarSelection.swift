#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Reads and sets what a tab bar controller shows, whether it has `viewControllers` or `tabs`.
@MainActor final class BarSelection<Kind: TabKind> {
    enum Shown: Equatable {
        case nothing
        case tab(Kind)
        /// A tab that is not TabKit's, or the More list.
        case other
    }

    private(set) weak var bar: UITabBarController?
    let slots: BarSlots<Kind>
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
    /// UIKit starts on the first tab, so being there shows no choice.
    var showsFirstTab: Bool { bar?.selectedIndex == 0 }

    /// Whether the bar's tabs have been replaced since `rememberRoots()`.
    var hasNewRoots: Bool { !lastRoots.elementsEqual(roots) { $0 == ObjectIdentifier($1) } }

    private var roots: [AnyObject] {
        guard #available(iOS 18, *), let tabs = bar?.tabs, !tabs.isEmpty else {
            return bar?.viewControllers ?? []
        }
        return tabs
    }

    /// Asking for it makes it, so a bar that is too short for More is never asked. UIKit reuses it
    /// when More returns to the bar, but resets its delegate.
    var more: UINavigationController? { roots.count > 5 ? bar?.moreNavigationController : nil }

    /// The tab that is open on More's stack, on screen or not.
    var kindInMore: Kind? { slots.kind(ofScreenInMore: more?.viewControllers.dropFirst().first) }

    /// Whether the app's own tab that last showed has left the bar.
    var hasLostOther: Bool {
        lastOther.map { $0 !== more && selector(of: $0) == nil } ?? true
    }

    var showsMore: Bool {
        guard let selected = bar?.selectedViewController, let more else { return false }
        // UIKit may also name the tab that is open on More, whose screens More has taken.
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

    /// Goes back to the More list or the app's own tab. Returns false if that is gone.
    func returnToOther() -> Bool {
        if showsMore, let more, lastOther === more || lastOther == nil {
            more.popToRootViewController(animated: true)
            return true
        }
        let select = lastOther.flatMap { selector(of: $0) }
        select?()
        return select != nil
    }

    /// A group makes a child's controller on demand, and until then the slot knows no tab.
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
        // For a group, the selected controller is its stack or its own, and not its child's.
        if #available(iOS 18, *), let tab = bar.selectedTab, tab is UITabGroup || tab.parent != nil,
            selected.tab == nil || selected.tab is UITabGroup
        {
            return tab.shownController ?? selected
        }
        return selected
    }

    /// What selects a controller, or nil if it is not in the bar, where UIKit would raise.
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
    /// What shows when the tab is chosen. A group may leave that to a child.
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
