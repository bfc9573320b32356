#if canImport(SwiftUI)
import SwiftUI
import TabKit

/// What a `TabContentView` needs to show one child. `ViewHost` keeps one for each live child.
@MainActor
final class InstalledChild {
    /// The view that the factory's child provides, or nil if the child has none.
    let content: AnyView?
    let scope: TabScope?
    /// A number that differs for each child. It is the view's `id`, so that a rebuilt tab gets none
    /// of the old child's `@State`.
    let generation: Int
    let state: ChildViewState = ChildViewState()
    /// The text for `reportMissingView(of:)`, which says why the child has no view and how to give
    /// it one. Nil if the child has a view, or once the diagnostic has been given.
    private var missingView: String?

    init<Kind: TabKind>(_ child: any TabChild<Kind>, in scope: TabScope?, generation: Int) {
        content = (child as? any TabViewProviding)?.content
        (self.scope, self.generation) = (scope, generation)
        guard content == nil else { return }
        missingView =
            child is ContentOnlyChild<Kind>
            ? "its coordinator has no factory. Give TabHostView or TabContentView the tab's content."
            : "\(type(of: child)) has no view. Wrap it in TabScreen(context, model:content:), or "
                + "give TabHostView or TabContentView the tab's content."
    }

    /// Gives a diagnostic, at most once, that neither the factory nor the host has a view for the
    /// tab.
    func reportMissingView(of kind: some TabKind) {
        guard let cause = missingView.take() else { return }
        scope?.report(.hostFailed, "can't show '\(kind)': \(cause)")
    }
}
#endif
