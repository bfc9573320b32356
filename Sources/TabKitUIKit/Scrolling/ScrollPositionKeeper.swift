#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Stores a scroll view's position in a scope's state, and scrolls a rebuilt view back to it. Each
/// call of `restoreScrollPosition` starts one.
///
/// It uses key-value observing, so that the app keeps the scroll view's delegate. A list can't
/// safely be asked about its rows while it is changing them, so an observed change only marks the
/// position as stale. The keeper reads or restores the position at the next layout.
@MainActor
final class ScrollPositionKeeper<Item: Hashable & Codable>: TabLifecycleObserver, BuiltInObserver {
    /// Converts between a list's index paths and the identities of its items.
    struct Identities {
        let item: @MainActor (IndexPath) -> Item?
        let indexPath: @MainActor (Item) -> IndexPath?
    }

    private weak var scrollView: UIScrollView?
    private let identities: Identities
    private let state: TabState<ScrollPlace<Item>?>
    private var restoration: ScrollRestoration<Item>
    private let probe: ProbeView = ProbeView()
    private var observations: [NSKeyValueObservation] = []
    private var listChanges: TabObservation?
    private var isStale: Bool = true
    private var isRestoring: Bool = false

    /// Starts a keeper, which `scope` keeps alive.
    static func start(
        on scrollView: UIScrollView, in scope: TabScope, key: String, identities: Identities
    ) {
        let state: TabState<ScrollPlace<Item>?> = scope.state(key, default: nil)
        let keeper = ScrollPositionKeeper(scrollView, state: state, identities: identities)
        keeper.listChanges = scope.observeListChange { [weak keeper] in keeper?.returnToTop() }
        scope.add(keeper)
    }

    private init(
        _ scrollView: UIScrollView, state: TabState<ScrollPlace<Item>?>, identities: Identities
    ) {
        self.scrollView = scrollView
        self.state = state
        self.identities = identities
        restoration = ScrollRestoration(to: state.value)
        probe.onLayout = { [weak self] in self?.update() }
        probe.onWindowChange = { [weak self] in self?.setNeedsUpdate() }
        probe.add(to: scrollView)
        let changed: @MainActor () -> Void = { [weak self] in self?.setNeedsUpdate() }
        observations = [
            scrollView.observe(\.contentOffset, changeHandler: keyValueHandler(changed)),
            scrollView.observe(\.contentSize, changeHandler: keyValueHandler(changed)),
        ]
    }

    func tabAppearanceDidChange(_ phase: TabAppearancePhase) {
        if phase != .willAppear { update() }
    }

    func tabWillSaveState() {
        update()
    }

    func tabWillBeReleased() {
        (observations, listChanges) = ([], nil)
        probe.removeFromSuperview()
    }

    /// Scrolls to the top after a loader's id has changed. The list then has different rows, so the
    /// stored position does not apply.
    private func returnToTop() {
        restoration.end()
        scrollView?.moveToTop(animated: false)
    }

    private func setNeedsUpdate() {
        guard !isRestoring else { return }
        if scrollView?.isDragging == true { restoration.end() }
        isStale = true
        probe.setNeedsLayout()
    }

    private func update() {
        // Outside a window, a list's insets and visible rows differ from what the person saw.
        guard isStale, let scrollView, scrollView.window != nil, scrollView.bounds.height > 0
        else { return }
        isStale = false
        restoration.listDidMove(to: scrollView.scrolledDistance, limit: scrollView.scrollLimit)
        if restoration.isWaiting { return restore(scrollView) }
        let place = place(of: scrollView)
        if place != state.value { state.value = place }
    }

    private func restore(_ scrollView: UIScrollView) {
        isRestoring = true
        defer { isRestoring = false }
        var (start, isNeighbor): (Double?, Bool) = (nil, false)
        for (rank, item) in (restoration.pending?.candidates ?? []).enumerated() {
            guard let path = identities.indexPath(item) else { continue }
            start = (scrollView as? any ItemList)?.scrollToStart(ofItemAt: path)
            isNeighbor = rank > 0
            break
        }
        guard
            let distance = restoration.nextOffset(
                itemStart: start, isNeighbor: isNeighbor, limit: scrollView.scrollLimit),
            distance != scrollView.scrolledDistance
        else { return }
        scrollView.contentOffset.y = CGFloat(distance) - scrollView.adjustedContentInset.top
    }

    private func place(of scrollView: UIScrollView) -> ScrollPlace<Item>? {
        let offset = scrollView.scrolledDistance
        guard let list = scrollView as? any ItemList, let top = list.topItem,
            let id = identities.item(top.path)
        else { return ScrollPlace(offset: offset, item: nil) }
        return ScrollPlace(offset: offset, item: (id, top.start)) {
            list.path($0, after: top.path).flatMap { identities.item($0) }
        }
    }
}

extension UIScrollView {
    /// How far the view is scrolled down. Unlike `contentOffset.y`, it is 0 at the top whatever the
    /// height of the bars.
    var scrolledDistance: Double { Double(contentOffset.y + adjustedContentInset.top) }

    func moveToTop(animated: Bool) {
        setContentOffset(
            CGPoint(x: contentOffset.x, y: -adjustedContentInset.top), animated: animated)
    }

    fileprivate var scrollLimit: Double {
        let insets = adjustedContentInset
        return Double(contentSize.height + insets.top + insets.bottom - bounds.height)
    }
}
#endif
