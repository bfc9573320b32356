#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Readies the slots for More, and hears of its rows, which the tab bar's delegate does not.
@MainActor final class MoreController<Kind: TabKind> {
    let listener: NavigationListener = NavigationListener()
    /// Called when a slot that could not be wrapped may be free.
    var onIdle: (() -> Void)?
    private let selection: BarSelection<Kind>
    private let watcher: IdleWatcher = IdleWatcher()
    private var roots: [ObjectIdentifier] = []
    private var overflow: Set<ObjectIdentifier> = []
    private weak var moreWithHiddenBar: UINavigationController?

    init(selection: BarSelection<Kind>) {
        self.selection = selection
    }

    /// Call whenever the bar may have moved.
    func update() {
        let more = selection.more
        listener.listen(to: more)
        // A tab with a navigation bar of its own would otherwise show two.
        let hides = (more?.topViewController as? ContentSlot)?.content is UINavigationController
        guard moreWithHiddenBar !== (hides ? more : nil) else { return }
        moreWithHiddenBar?.setNavigationBarHidden(false, animated: false)
        moreWithHiddenBar = hides ? more : nil
        moreWithHiddenBar?.setNavigationBarHidden(true, animated: false)
    }

    /// Wraps the stacks that `controllers` would put under More, before the bar gets them.
    func prepare(for controllers: [UIViewController]) {
        let slots = selection.slots
        for controller in Self.overflow(of: controllers) {
            if let slot = slots[slots.kind(ofSlot: controller)] as? NavigationBarSlot { wrap(slot) }
        }
    }

    /// Wraps the stacks that may go under More.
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

    /// Screens move only while UIKit is at rest. Until then More may show them, as any app's.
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

    /// With six tabs or more, a narrow bar keeps four.
    private static func overflow(of controllers: [UIViewController]) -> ArraySlice<UIViewController>
    {
        controllers.count > 5 ? controllers[4...] : []
    }
}
#endif
