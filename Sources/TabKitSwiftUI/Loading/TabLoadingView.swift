#if canImport(SwiftUI)
import Foundation
import SwiftUI
import TabKit

/// Shows a loader's value, or until there is one, a delayed spinner or the error with a retry.
///
/// ```swift
/// TabLoadingView(model.products) { products in ProductList(products) }
/// ```
///
/// Showing it starts no load. A shared loader that it shows in a tab is reset with that tab's
/// account. For views of your own, switch over the loader's `display`.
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
        // A body is no callback of the child's, so a shared loader can't tell whose read this is.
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
