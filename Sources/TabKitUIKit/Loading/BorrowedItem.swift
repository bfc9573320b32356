#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import UIKit

/// Copies the content's title, bar buttons and search controller into the navigation item of a
/// `TabLoaderViewController`, which owns this object. Any of those that the app has set on the
/// `TabLoaderViewController` itself is left alone.
@MainActor final class BorrowedItem {
    private let target: UINavigationItem
    private weak var source: UINavigationItem?
    /// This property and the next three hold what was last copied to `target`. If `target` has a
    /// different value, the app has set that value, and it is not replaced.
    private var title: String?
    private var left: [UIBarButtonItem]?
    private var right: [UIBarButtonItem]?
    private var search: UISearchController?
    private var observations: [NSKeyValueObservation] = []

    init(into target: UINavigationItem) {
        self.target = target
    }

    func follow(_ source: UINavigationItem?) {
        self.source = source
        let changed: @MainActor () -> Void = { [weak self] in self?.update() }
        observations = [
            source?.observe(\.title, changeHandler: keyValueHandler(changed)),
            // Observe the single buttons too, since setting one does not notify the observers of
            // `leftBarButtonItems` or `rightBarButtonItems`.
            source?.observe(\.leftBarButtonItem, changeHandler: keyValueHandler(changed)),
            source?.observe(\.rightBarButtonItem, changeHandler: keyValueHandler(changed)),
            source?.observe(\.leftBarButtonItems, changeHandler: keyValueHandler(changed)),
            source?.observe(\.rightBarButtonItems, changeHandler: keyValueHandler(changed)),
            source?.observe(\.searchController, changeHandler: keyValueHandler(changed)),
        ].compactMap { $0 }
        update()
    }

    /// Copies the current values of `source` to `target`. `TabLoaderViewController` also calls this
    /// at each appearance and layout, because UIKit does not promise that key-value observing
    /// works, and setters such as `setRightBarButton(_:animated:)` notify no observer.
    func update() {
        title = copy(\.title, over: title)
        left = copy(\.appLeftItems, over: left, empty: [])
        right = copy(\.rightBarButtonItems, over: right, empty: [])
        search = copy(\.searchController, over: search)
    }

    private func copy<Part: Equatable>(
        _ part: ReferenceWritableKeyPath<UINavigationItem, Part?>, over last: Part?,
        empty: Part? = nil
    ) -> Part? {
        let (current, new) = (target[keyPath: part] ?? empty, source?[keyPath: part])
        guard current == empty || current == last else { return nil }
        if current != new ?? empty { target[keyPath: part] = new }
        return new
    }
}
#endif
