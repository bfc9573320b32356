#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// The slot of each tab, made on first use.
@MainActor final class BarSlots<Kind: TabKind> {
    /// Sets up a new slot.
    var onCreate: ((Kind, any BarSlot) -> Void)?
    private(set) var all: [Kind: any BarSlot] = [:]
    private var kinds: [ObjectIdentifier: Kind] = [:]
    private var listed: Set<Kind> = []
    private let makeSlot: @MainActor (Kind) -> any BarSlot

    init(makeSlot: @escaping @MainActor (Kind) -> any BarSlot) {
        self.makeSlot = makeSlot
    }

    subscript(kind: Kind?) -> (any BarSlot)? { kind.flatMap { all[$0] } }

    func slot(for kind: Kind) -> any BarSlot {
        if let slot = all[kind] { return slot }
        let slot = makeSlot(kind)
        // A navigation controller with no item of its own borrows its root's, and the root changes.
        slot.controller.tabBarItem = slot.controller.tabBarItem ?? UITabBarItem()
        slot.setScreens(TabScreens(), scope: nil)
        all[kind] = slot
        kinds[ObjectIdentifier(slot.controller)] =
            listed.firstIndex(of: kind).map { listed[$0] } ?? kind
        onCreate?(kind, slot)
        return slot
    }

    func kind(ofSlot controller: UIViewController?) -> Kind? {
        let slot = (controller as? NavigationBarSlot.Wrapper)?.slot?.controller ?? controller
        return slot.flatMap { kinds[ObjectIdentifier($0)] }
    }

    /// The tab of the first screen above More's list, which More may have taken from a slot.
    func kind(ofScreenInMore screen: UIViewController?) -> Kind? {
        guard let screen else { return nil }
        return kind(ofSlot: screen)
            ?? kind(
                ofSlot: all.values.map { $0.controller }.first {
                    $0.suppliedStack?.rootInMore === screen
                })
    }

    func kind(containing controller: UIViewController) -> Kind? {
        for ancestor in controller.lineage {
            if let kind = kind(ofSlot: ancestor) { return kind }
            // On the stack of More or of a group, a screen belongs to the tab beneath it.
            let stack = (ancestor.parent as? UINavigationController)?.viewControllers ?? []
            let owner =
                ancestor.isTabRoot ? nil : stack.prefix { $0 !== ancestor }.last { $0.isTabRoot }
            if let kind = kind(ofSlot: owner) { return kind }
        }
        return nil
    }

    /// Takes a new list, in which a kind that is equal to an old one may carry a new payload.
    func setListed(_ list: [Kind]) {
        listed = Set(list)
        for kind in list {
            if let slot = all[kind] { kinds[ObjectIdentifier(slot.controller)] = kind }
        }
    }

    /// Forgets the slots of removed tabs, once neither UIKit nor the app holds them.
    func dropUnused() {
        for kind in all.keys.filter({ !listed.contains($0) }) { dropIfUnused(kind) }
    }

    func dropIfUnused(_ kind: Kind) {
        guard !listed.contains(kind), all[kind]?.screens.root == nil,
            let identity = all[kind].map({ ObjectIdentifier($0.controller) })
        else { return }
        if let slot = all[kind] as? NavigationBarSlot {
            if slot.releaseIfUnused() { (all[kind], kinds[identity]) = (nil, nil) }
            return
        }
        weak var survivor: (any BarSlot)?
        survivor = all.removeValue(forKey: kind)
        all[kind] = survivor
        if survivor == nil { kinds[identity] = nil }
    }
}
#endif
