#if canImport(SwiftUI)
import Foundation
import SwiftUI
import TabKit

/// Shows a spinner while a loader loads, and then your content, or an error with a retry button.
/// The spinner appears only after the loader's delay.
///
/// ```swift
/// TabLoadingView(model.products) { products in ProductList(products) }
/// ```
///
/// Showing this view does not start a load. If it shows a shared loader in a tab, that loader is
/// reset when the tab's account changes. To draw the states yourself, switch over the loader's
/// `display`.
@MainActor
public struct TabLoadingView<Value, Content: View>: View {
    private let loader: TabLoader<Value>
    private let content: @MainActor (Value) -> Content
    @Environment(\.tabScope) private var scope: TabScope?

    /// Creates the view. `content` keeps its view state when a refresh brings a new value.
    public init(
        _ loader: TabLoader<Value>, @ViewBuilder content: @escaping @MainActor (Value) -> Content
    ) {
        self.loader = loader
        self.content = content
    }

    /// The view for the loader's `display`.
    public var body: some View {
        // Tell the loader which scope shows it, so that a shared loader is reset when that scope's
        // account changes. The loader can't find that out itself, because a `body` runs outside the
        // child's callbacks.
        let _ = scope.map { loader.wasUsed(in: $0) }
        switch loader.display {
        case .nothing:
            Color.clear
        case .spinner:
            ProgressView()
        case .error(let error):
            ContentUnavailableView {
                Label("Unable to Load", systemImage: "exclamationmark.triangle")
            } description: {
                Text(verbatim: error.localizedDescription)
            } actions: {
                Button("Try Again") { loader.reload() }
            }
        case .content(let value):
            content(value)
        }
    }
}
#endif
