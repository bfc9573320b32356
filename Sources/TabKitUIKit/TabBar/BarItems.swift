#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Makes the tab bar items of a `TabBarHost`, and updates them when a kind's payload changes.
@MainActor struct BarItems<Kind: TabKind> {
    /// The title, images and accessibility label of an item, as the app's closure last made it.
    private struct Wording {
        let title: String?
        let image: UIImage?
        let selectedImage: UIImage?
        let accessibilityLabel: String?
    }

    private let makeItem: @MainActor (Kind) -> UITabBarItem
    private var wordings: [Kind: Wording] = [:]

    init(makeItem: @escaping @MainActor (Kind) -> UITabBarItem) {
        self.makeItem = makeItem
    }

    /// Calls `makeItem` again for each tab, since a kind can be equal to an old one and have a new
    /// title. A property is copied to the slot's item only if its value differs from the one that
    /// `makeItem` gave last time. That preserves any change that the app has made to the item
    /// itself.
    func updated(for tabs: [(kind: Kind, slot: UIViewController)]) -> Self {
        var result = Self(makeItem: makeItem)
        for (kind, slot) in tabs {
            let new = makeItem(kind)
            result.wordings[kind] = Wording(
                title: new.title, image: new.image, selectedImage: new.selectedImage,
                accessibilityLabel: new.accessibilityLabel)
            guard let old = wordings[kind], let item = slot.tabBarItem else {
                slot.tabBarItem = new
                continue
            }
            if new.title != old.title { item.title = new.title }
            if new.image != old.image { item.image = new.image }
            if new.selectedImage != old.selectedImage { item.selectedImage = new.selectedImage }
            if new.accessibilityLabel != old.accessibilityLabel {
                item.accessibilityLabel = new.accessibilityLabel
            }
        }
        return result
    }
}
#endif
