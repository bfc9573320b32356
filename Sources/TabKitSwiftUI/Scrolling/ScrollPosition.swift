#if canImport(SwiftUI)
import SwiftUI
import TabKit

extension View {
    /// Brings a scroll view or a list back to the same row after eviction or relaunch.
    ///
    /// ```swift
    /// ScrollView {
    ///     LazyVStack { ForEach(products) { ProductRow($0) } }.scrollTargetLayout()
    /// }
    /// .restoringScrollPosition(in: scope, ids: products.map(\.id))
    /// ```
    ///
    /// Until the stored row is among `ids` it shows a neighbour of that row, and it gives up once the
    /// person scrolls. A second tap on the tab scrolls to the top, and so does a new id in one of the
    /// scope's loaders. The rows of a `List` need `scrollPositionRow(_:)`.
    ///
    /// - Parameters:
    ///   - scope: The scope of the tab or of the pushed screen, which stores the row.
    ///   - ids: The rows' identities in order, exactly as their `ForEach` has them.
    ///   - key: The state's key. Each list in one scope needs its own.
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
    /// Unlike a `ScrollView`, a `List` does not say which row is at its top.
    @MainActor
    public func scrollPositionRow<ID: Hashable & Codable>(_ id: ID) -> some View {
        TrackedRow(content: self, id: id)
    }
}

private struct ListIdentity: Hashable {
    let scope: ObjectIdentifier
    let key: String
}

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
                    // Twice, because a list that has yet to be laid out may drop the first.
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
        // The list can't scroll so far, and stops at its very top with any header showing.
        withAnimation { proxy.scrollTo(first, anchor: .bottom) }
    }
}

@MainActor
private struct TrackedRow<Content: View, ID: Hashable & Codable>: View {
    let content: Content
    let id: ID
    @Environment(ScrollTracker<ID>.self) var tracker: ScrollTracker<ID>?

    var body: some View {
        let edge = tracker?.topEdge ?? 0
        content
            // A row behind a translucent bar has appeared too, but is not the top one.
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
