#if canImport(SwiftUI)
import SwiftUI
import TabKit

extension View {
    /// Brings a scroll view or a list back to the same row after an eviction or a relaunch.
    ///
    /// ```swift
    /// ScrollView {
    ///     LazyVStack { ForEach(products) { ProductRow($0) } }.scrollTargetLayout()
    /// }
    /// .restoringScrollPosition(in: scope, ids: products.map(\.id))
    /// ```
    ///
    /// Until the stored row is among `ids`, the list shows a neighbouring row. TabKit gives up once
    /// the person scrolls. The list scrolls to the top for a second tap that has nothing to pop,
    /// and when one of the scope's loaders gets a new id. In a `List`, add `scrollPositionRow(_:)`
    /// to each row.
    ///
    /// - Parameters:
    ///   - scope: The scope of the tab or of the pushed screen, which stores the row.
    ///   - ids: The rows' identities in order, exactly as their `ForEach` has them.
    ///   - key: The key under which the row is stored. Each list in one scope needs a key of its
    ///     own.
    @MainActor
    public func restoringScrollPosition<ID: Hashable & Codable>(
        in scope: TabScope, ids: [ID], key: String = "scrollPosition"
    ) -> some View {
        RestoredList(self, scope: scope, place: scope.state(key, default: nil), ids: ids)
            .id(ListIdentity(scope: ObjectIdentifier(scope), key: key))
    }

    /// Marks a row of a `List` that has `restoringScrollPosition(in:ids:key:)`.
    ///
    /// ```swift
    /// List(products) { ProductRow($0).scrollPositionRow($0.id) }
    ///     .restoringScrollPosition(in: scope, ids: products.map(\.id))
    /// ```
    ///
    /// A `List` needs this because, unlike a `ScrollView`, it does not report which row is at its
    /// top.
    @MainActor
    public func scrollPositionRow<ID: Hashable & Codable>(_ id: ID) -> some View {
        TrackedRow(content: self, id: id)
    }
}

/// The `id` of a `RestoredList`. When the scope or the key changes, SwiftUI makes a new view with a
/// new `ScrollTracker`.
private struct ListIdentity: Hashable {
    let scope: ObjectIdentifier
    let key: String
}

/// The view behind `restoringScrollPosition(in:ids:key:)`. It reports the list's position to a
/// `ScrollTracker`, and makes the scrolls that the tracker asks for.
@MainActor
private struct RestoredList<Content: View, ID: Hashable & Codable>: View {
    private let content: Content
    private let scope: TabScope
    private let ids: [ID]
    @State private var tracker: ScrollTracker<ID>

    init(_ content: Content, scope: TabScope, place: TabState<ScrollPlace<ID>?>, ids: [ID]) {
        self.content = content
        self.scope = scope
        self.ids = ids
        _tracker = State(initialValue: ScrollTracker(place))
    }

    var body: some View {
        let _ = tracker.use(ids, in: scope)
        let topRow = tracker.topRow
        let listChanges = tracker.listChanges.count
        ScrollViewReader { proxy in
            content
                .scrollPosition(id: Bindable(tracker).position, anchor: .top)
                .environment(tracker)
                .onGeometryChange(for: Double.self) { geometry in
                    Double(geometry.frame(in: .global).minY)
                } action: {
                    tracker.topEdge = $0
                }
                .onAppear {
                    tracker.isOnScreen = true
                    startOver(with: proxy)
                }
                .onDisappear { tracker.isOnScreen = false }
                .onChange(of: ids, initial: true) {
                    startOver(with: proxy)
                    // Scroll again from a task, because a list that has not been laid out yet may
                    // ignore the first scroll.
                    if restore(with: proxy) { Task { @MainActor in restore(with: proxy) } }
                }
                .onChange(of: listChanges) { startOver(with: proxy) }
                .onChange(of: topRow) { _, row in tracker.position = row }
                .onTabReselect { scrollToTop(with: proxy) }
        }
    }

    @discardableResult
    private func restore(with proxy: ScrollViewProxy) -> Bool {
        guard let row = tracker.rowToRestore() else { return false }
        proxy.scrollTo(row, anchor: .top)
        return true
    }

    private func startOver(with proxy: ScrollViewProxy, isLastTry: Bool = false) {
        guard let first = tracker.rowToStartAt(isLastTry: isLastTry) else { return }
        proxy.scrollTo(first, anchor: .bottom)
        if !isLastTry { Task { @MainActor in startOver(with: proxy, isLastTry: true) } }
    }

    private func scrollToTop(with proxy: ScrollViewProxy) {
        guard tracker.isOnScreen, let first = ids.first else { return }
        tracker.listWillScrollToTop()
        // Ask for the first row at the bottom edge. The list can't scroll that far, so it stops at
        // its very top, with any header showing.
        withAnimation { proxy.scrollTo(first, anchor: .bottom) }
    }
}

/// The view behind `scrollPositionRow(_:)`. It tells the `ScrollTracker` whether its row is
/// visible.
@MainActor
private struct TrackedRow<Content: View, ID: Hashable & Codable>: View {
    let content: Content
    let id: ID
    @Environment(ScrollTracker<ID>.self) var tracker: ScrollTracker<ID>?

    var body: some View {
        let edge = tracker?.topEdge ?? 0
        content
            // A row behind a translucent bar gets `onAppear` too, but must not be stored as the top
            // row. So report the row as covered once its middle is above the list's top edge.
            .onGeometryChange(for: Bool.self) { geometry in
                let frame = geometry.frame(in: .global)
                return Double(frame.minY + frame.height / 2) < edge
            } action: {
                tracker?.row(id, isCovered: $0)
            }
            .onAppear { tracker?.row(id, hasAppeared: true) }
            .onDisappear { tracker?.row(id, hasAppeared: false) }
    }
}
#endif
