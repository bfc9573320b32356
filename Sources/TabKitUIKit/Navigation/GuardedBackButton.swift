#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Replaces the system's Back button with one that asks the screen's pop guard. `StackBinding`
/// keeps one for each guarded screen.
///
/// The system's button can't be used, because its long-press menu pops without asking, even with a
/// `backAction`. Hiding that button also makes the long-press menu of each screen above end at this
/// screen, so no menu can pop the guarded screen.
@MainActor final class GuardedBackButton {
    fileprivate final class Item: UIBarButtonItem {}

    private let navigationItem: UINavigationItem
    private let button: Item
    private let hidesBackButton: PropertyOverride
    private var observations: [NSKeyValueObservation] = []

    init(in item: UINavigationItem, scope: TabScope) {
        navigationItem = item
        let goBack = UIAction { [weak item, weak scope] _ in
            if let appAction = item?.backAction {
                UIControl().sendAction(appAction)
            } else {
                scope?.requestPop()
            }
        }
        button = Item()
        button.primaryAction = goBack
        button.title = NSLocalizedString("Back", comment: "Leaves a screen.")
        button.image = UIImage(systemName: "chevron.backward")
        hidesBackButton = PropertyOverride(\.hidesBackButton, of: item, to: true) {
            item.observe(\.hidesBackButton, changeHandler: keyValueHandler($0))
        }

        let changed: @MainActor () -> Void = { [weak self] in self?.update() }
        hidesBackButton.onAppChange = { changed() }
        observations = [
            item.observe(\.leftBarButtonItem, changeHandler: keyValueHandler(changed)),
            item.observe(\.leftBarButtonItems, changeHandler: keyValueHandler(changed)),
            item.observe(\.leftItemsSupplementBackButton, changeHandler: keyValueHandler(changed)),
        ]
    }

    /// Shows the button only where UIKit would have shown its own: not if the app has hidden Back,
    /// or has replaced it with left items.
    func update() {
        hidesBackButton.reassert()
        let appItems = navigationItem.appLeftItems ?? []
        let isReplaced = !appItems.isEmpty && !navigationItem.leftItemsSupplementBackButton
        setLeftItems(hidesBackButton.appValue || isReplaced ? appItems : [button] + appItems)
    }

    func remove() {
        observations = []
        setLeftItems(navigationItem.appLeftItems ?? [])
        hidesBackButton.end()
    }

    private func setLeftItems(_ items: [UIBarButtonItem]) {
        guard items != navigationItem.leftBarButtonItems ?? [] else { return }
        navigationItem.leftBarButtonItems = items.isEmpty ? nil : items
    }
}

extension UINavigationItem {
    /// `leftBarButtonItems`, without the button that a pop guard adds.
    var appLeftItems: [UIBarButtonItem]? {
        get { leftBarButtonItems?.filter { !($0 is GuardedBackButton.Item) } }
        set { leftBarButtonItems = newValue }
    }
}
#endif
