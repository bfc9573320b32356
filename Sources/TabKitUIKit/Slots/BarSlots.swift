#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// The slots of one `TabBarPresenter`. It makes each tab's slot on first use, and finds the tab
/// that a view controller belongs to.
@MainActor final class BarSlots<Kind: TabKind> {
    /// Called with each new slot, so that the presenter can set it up.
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
        // Give the slot a tab bar item of its own. A navigation controller that has none uses the
        // item of its root screen, which is replaced whenever a child is built or released.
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

    /// The tab that `screen` belongs to, where `screen` is the first one above More's list. It is
    /// either a slot, or a root screen that More has taken from a slot's navigation controller.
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
            // On the navigation controller of More or of a `UITabGroup`, a pushed screen belongs to
            // the nearest tab beneath it.
            let stack = (ancestor.parent as? UINavigationController)?.viewControllers ?? []
            let owner =
                ancestor.isTabRoot ? nil : stack.prefix { $0 !== ancestor }.last { $0.isTabRoot }
            if let kind = kind(ofSlot: owner) { return kind }
        }
        return nil
    }

    /// Records the coordinator's new list of tabs. Each slot's stored kind is replaced with the one
    /// in `list`, since two kinds can be equal and still have different payloads.
    func setListed(_ list: [Kind]) {
        listed = Set(list)
        for kind in list {
            if let slot = all[kind] { kinds[ObjectIdentifier(slot.controller)] = kind }
        }
    }

    /// Forgets the slots of tabs that are not in the coordinator's list. A slot stays if it still
    /// has a child's screens, or if UIKit or the app still holds its view controller.
    func dropUnused() {
        for kind in all.keys.filter({ !listed.contains($0) }) { dropIfUnused(kind) }
    }

    /// Forgets the slot of a removed tab, if it is empty and nothing else holds it. To find that
    /// out, this drops the strong reference and checks whether a weak one survives.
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
