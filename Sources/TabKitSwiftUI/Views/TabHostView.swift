#if canImport(SwiftUI)
import SwiftUI
import TabKit

/// Shows a coordinator's tabs in a plain `TabView`.
///
/// ```swift
/// TabHostView(coordinator) { kind in
///     Page(kind: kind)
/// } label: { kind in
///     Label(kind.title, systemImage: kind.symbol)
/// }
/// ```
///
/// For a `TabView` of your own, use ``TabHosting``, on which this view is built. Keep the
/// coordinator in `@State` or in a model, because one that is made in a `body` starts over at each
/// update.
@MainActor
public struct TabHostView<Kind: TabKind, TabLabel: View>: View {
    var hosting: TabHosting<Kind, PlainTabView<Kind, TabLabel>>

    /// Creates a tab view from each tab's content and label. No child is built until the view
    /// appears, and then only the selected tab's.
    ///
    /// - Parameters:
    ///   - coordinator: The coordinator to show. It has one host at a time.
    ///   - content: A tab's content, as for ``TabContentView/init(_:content:)``.
    ///   - label: A tab's title and image in the bar. It needs no child.
    public init<Content: View>(
        _ coordinator: TabCoordinator<Kind>,
        @ViewBuilder content: @escaping @MainActor (Kind) -> Content,
        @ViewBuilder label: @escaping @MainActor (Kind) -> TabLabel
    ) {
        self.init(coordinator, label: label) { kind in TabContentView(kind) { content(kind) } }
    }

    /// Creates the view for a coordinator whose factory makes a ``TabScreen`` for each tab.
    ///
    /// - Parameters:
    ///   - coordinator: The coordinator to show. It has one host at a time.
    ///   - label: A tab's title and image in the bar. It needs no child.
    public init(
        _ coordinator: TabCoordinator<Kind>,
        @ViewBuilder label: @escaping @MainActor (Kind) -> TabLabel
    ) {
        self.init(coordinator, label: label) { TabContentView($0) }
    }

    private init(
        _ coordinator: TabCoordinator<Kind>, label: @escaping @MainActor (Kind) -> TabLabel,
        tab: @escaping @MainActor (Kind) -> TabContentView<Kind>
    ) {
        hosting = TabHosting(coordinator) {
            PlainTabView(coordinator: coordinator, tab: tab, label: label)
        }
        hosting.options.allowsOtherTabs = false
    }

    /// The tab view.
    public var body: some View { hosting }
}

/// The `TabView` inside a `TabHostView`, with an item for each of the coordinator's tabs.
@MainActor
struct PlainTabView<Kind: TabKind, TabLabel: View>: View {
    let coordinator: TabCoordinator<Kind>
    let tab: @MainActor (Kind) -> TabContentView<Kind>
    let label: @MainActor (Kind) -> TabLabel
    @Environment(ViewHost<Kind>.self) var host: ViewHost<Kind>?

    var body: some View {
        let listRevision = host?.listRevision
        // Read `listedValue`, and don't use `selectionBinding`. If this view replaces a
        // `TabHosting`, that binding's value may still be nil or a tab that the coordinator does
        // not list, and this `TabView` has no such item.
        TabView(selection: coordinator.binding(reading: coordinator.barInput.listedValue(in:))) {
            ForEach(coordinator.kinds, id: \.self) { kind in
                badgedContent(for: kind)
                    // The `id` redraws the label for each new list. SwiftUI would otherwise skip a
                    // label whose kind is equal to the old one, even if its payload is new.
                    .tabItem { item(for: kind).id(listRevision) }
                    .tag(Optional(kind))
            }
        }
    }

    private func badgedContent(for kind: Kind) -> some View {
        #if os(tvOS) || os(watchOS)
        tab(kind)
        #else
        tab(kind).badge(coordinator.badgeText(for: kind))
        #endif
    }

    @ViewBuilder
    private func item(for kind: Kind) -> some View {
        if let spokenBadge = coordinator.badge(for: kind)?.accessibilityValue {
            label(kind).accessibilityValue(Text(verbatim: spokenBadge))
        } else {
            label(kind)
        }
    }
}
#endif
