#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Handles UIKit's More tab for a `TabBarPresenter`. It listens to More's navigation controller,
/// because the tab bar controller's delegate is not told when the person chooses a row of the More
/// list. It also gives a `NavigationBarSlot.Wrapper` to each navigation slot that may be listed
/// under More.
@MainActor final class MoreController<Kind: TabKind> {
    let listener: NavigationListener = NavigationListener()
    /// Called when `wrap` may be worth trying again, after it found a navigation controller that
    /// `isBusy`.
    var onIdle: (() -> Void)?
    private let selection: BarSelection<Kind>
    private let watcher: IdleWatcher = IdleWatcher()
    private var roots: [ObjectIdentifier] = []
    private var overflow: Set<ObjectIdentifier> = []
    private weak var moreWithHiddenBar: UINavigationController?

    init(selection: BarSelection<Kind>) {
        self.selection = selection
    }

    /// Attaches `listener` to More's navigation controller, and hides or shows that controller's
    /// navigation bar. Call it whenever the tab bar may have moved to another tab.
    func update() {
        let more = selection.more
        listener.listen(to: more)
        // Hide More's navigation bar if the tab's content is a navigation controller, or two bars
        // would show.
        let hides = (more?.topViewController as? ContentSlot)?.content is UINavigationController
        guard moreWithHiddenBar !== (hides ? more : nil) else { return }
        moreWithHiddenBar?.setNavigationBarHidden(false, animated: false)
        moreWithHiddenBar = hides ? more : nil
        moreWithHiddenBar?.setNavigationBarHidden(true, animated: false)
    }

    /// Gives a `NavigationBarSlot.Wrapper` to each navigation slot that a narrow bar would list
    /// under More, since More can't push a navigation controller. Call it before the bar is given
    /// `controllers`.
    func prepare(for controllers: [UIViewController]) {
        let slots = selection.slots
        for controller in Self.overflow(of: controllers) {
            if let slot = slots[slots.kind(ofSlot: controller)] as? NavigationBarSlot { wrap(slot) }
        }
    }

    /// Gives a wrapper to each navigation slot that may be listed under More. Any other slot loses
    /// its wrapper if the wrapper has no screens.
    func updateWrappers() {
        let controllers = compactRoots
        if controllers.map({ ObjectIdentifier($0) }) != roots {
            roots = controllers.map { ObjectIdentifier($0) }
            overflow = Set(Self.overflow(of: controllers).map { ObjectIdentifier($0) })
        }
        for case let slot as NavigationBarSlot in selection.slots.all.values {
            if slot.outer.isEmptiedByMore { overflow.insert(ObjectIdentifier(slot.controller)) }
            if overflow.contains(ObjectIdentifier(slot.controller)) {
                wrap(slot)
            } else {
                slot.unwrapIfEmpty()
            }
        }
    }

    /// Moves a slot's screens into a wrapper. If the navigation controller that has those screens
    /// is busy, this only arranges for `onIdle` to be called later. Until then More may take the
    /// screens and show them itself, as it does for any tab that is a navigation controller.
    private func wrap(_ slot: NavigationBarSlot) {
        let navigation = slot.controller as? UINavigationController
        guard slot.wrapper == nil,
            let holder = slot.outer.isEmptiedByMore ? selection.more : navigation
        else { return }
        guard !holder.isBusy else {
            return watcher.wait(for: holder) { [weak self] in self?.onIdle?() }
        }
        let screens = slot.screens
        if holder !== navigation { holder.popToRootViewController(animated: false) }
        if !slot.outer.isEmptiedByMore { slot.wrap(screens) }
    }

    private var compactRoots: [UIViewController] {
        guard #available(iOS 18, *), let bar = selection.bar, !bar.tabs.isEmpty else {
            return selection.bar?.viewControllers ?? []
        }
        return bar.tabs.filter { bar.compactTabIdentifiers?.contains($0.identifier) ?? true }
            .compactMap { ($0 as? UITabGroup)?.managingNavigationController ?? $0.shownController }
    }

    /// The controllers that a narrow bar puts under More. With six tabs or more, those are the
    /// fifth and later ones.
    private static func overflow(of controllers: [UIViewController]) -> ArraySlice<UIViewController>
    {
        controllers.count > 5 ? controllers[4...] : []
    }
}
#endif
