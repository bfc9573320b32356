#if canImport(SwiftUI)
import Foundation
import SwiftUI
import TabKit

/// Shows one tab's content inside a ``TabHosting``. It is blank while the tab has no child, and
/// while the selection guard has allowed no tab.
///
/// ```swift
/// Tab("Cart", systemImage: "cart", value: AppTab.cart) {
///     TabContentView(AppTab.cart) { CartView() }
/// }
/// ```
///
/// Evaluating this view never builds a child. Outside a ``TabHosting``, or for a tab that the
/// coordinator does not list, it shows a placeholder and gives a diagnostic.
@MainActor
public struct TabContentView<Kind: TabKind>: View {
    private let kind: Kind
    private let content: AnyView?
    @Environment(ViewHost<Kind>.self) private var host: ViewHost<Kind>?
    @State private var routeTypes: RouteTypeCheck = RouteTypeCheck()

    /// Creates a view that shows the ``TabScreen`` that the coordinator's factory makes for `kind`.
    public init(_ kind: Kind) {
        self.kind = kind
        content = nil
    }

    /// Creates the view with the tab's content, which takes the place of any view from the factory.
    ///
    /// `content` runs at any update, as a `body` does, but only while the tab has a child. So an
    /// eviction discards the content's `@State`, and its ``TabStored`` values stay.
    public init<Content: View>(
        _ kind: Kind, @ViewBuilder content: @escaping @MainActor () -> Content
    ) {
        self.kind = kind
        self.content = AnyView(DeferredView(content: content))
    }

    /// The tab's content.
    public var body: some View {
        // The `ZStack` makes this exactly one view. With none or several, a `TabView` would lose or
        // gain items.
        ZStack {
            if let host, host.expects(kind) {
                let _ = host.input.hasControl ? routeTypes.willShow(kind) : ()
                ChildView(kind: kind, host: host, content: content).id(kind).environment(routeTypes)
            } else {
                // Report from a task, which SwiftUI cancels if it removes the view. SwiftUI may
                // evaluate the view of a tab that was just closed once more, and that must not give
                // a diagnostic.
                UnavailableTabView().task { if !Task.isCancelled { reportMisuse() } }.id(kind)
            }
        }
    }

    private func reportMisuse() {
        guard let coordinator = host?.coordinator else {
            return TabDiagnostic.log(
                .invalidCall,
                "can't show '\(kind)': its TabContentView is not inside a TabHosting for "
                    + "\(Kind.self). Wrap the bar in TabHosting(coordinator) { ... }.")
        }
        coordinator.report(
            .unknownTab, tab: kind,
            "can't show '\(kind)': it has a TabContentView, but is not one of the tabs. Add it "
                + "with setKinds(_:), or give that tab a view of your own.")
    }
}

/// The inside of a `TabContentView`. It shows the tab's current child, and tells the `ViewHost`
/// when it appears and disappears.
@MainActor
private struct ChildView<Kind: TabKind>: View {
    let kind: Kind
    let host: ViewHost<Kind>
    let content: AnyView?
    @State var id: UUID = UUID()
    @State var hasAppeared: Bool = false
    @Environment(\.surroundings) var outer: Surroundings

    var body: some View {
        let _ = hasAppeared ? () : host.input.contentWasMade(for: kind)
        ZStack {
            if let child = host.child(for: kind) {
                let _ = child.state.nest(in: outer.childState)
                LinkTarget(content: view(for: child), isLinked: host.isLinked(kind)) {
                    host.linkDidShow(kind)
                }
                .environment(
                    \.surroundings, Surroundings(childState: child.state, stacks: outer.stacks)
                )
                .environment(\.tabScope, child.scope)
                .id(child.generation)
            } else {
                Color.clear
            }
        }
        // Make the content transparent, and don't remove it, so that it keeps its `@State` while
        // the selection guard allows no tab.
        .opacity(host.hidesContent ? 0 : 1)
        .disabled(host.hidesContent)
        .onAppear {
            hasAppeared = true
            host.content(id, for: kind, didAppear: true)
        }
        .onDisappear { host.content(id, for: kind, didAppear: false) }
    }

    private func view(for child: InstalledChild) -> AnyView {
        content ?? child.content
            ?? AnyView(UnavailableTabView().onAppear { child.reportMissingView(of: kind) })
    }
}

/// The placeholder that `TabContentView` shows for content that can't be shown.
private struct UnavailableTabView: View {
    var body: some View {
        ContentUnavailableView("Tab Unavailable", systemImage: "exclamationmark.triangle")
    }
}
#endif
