#if canImport(SwiftUI)
import SwiftUI

extension View {
    /// Runs `action` when the person taps the selected tab that this view is in.
    ///
    /// ```swift
    /// .onTabReselect { model.refresh() }
    /// ```
    ///
    /// The action does not run for a tap that pops one of the tab's stacks, or in a view that is
    /// outside any tab's content. If you have set the coordinator's `secondTap`, the action runs
    /// whenever that closure asks for `.scrollToTop`.
    @MainActor
    public func onTabReselect(perform action: @escaping @MainActor () -> Void) -> some View {
        ReselectionListener(content: self, action: action)
    }
}

/// Runs the action of one `onTabReselect` exactly once for each second tap. The tap may be reported
/// twice: directly by `ChildViewState`, and by the `onChange` in `ReselectionListener`.
@MainActor
final class ReselectionHandler {
    private var action: @MainActor () -> Void = {}
    private var handled: Int = 0

    func use(_ action: @escaping @MainActor () -> Void) {
        self.action = action
    }

    func catchUp(with count: Int) {
        guard count > handled else { return }
        handled = count
        action()
    }
}

/// The view behind `onTabReselect(perform:)`.
@MainActor
private struct ReselectionListener<Content: View>: View {
    let content: Content
    let action: @MainActor () -> Void
    @Environment(\.surroundings.childState) var childState: ChildViewState?
    @State var handler: ReselectionHandler = ReselectionHandler()

    var body: some View {
        let _ = handler.use(action)
        // While the view is on screen, `childState` calls `handler` directly, so that the action
        // runs before SwiftUI pops the stack for the same tap. A view beneath a pushed screen has
        // had `onDisappear`, so it relies on `onChange`, which runs the action at the view's next
        // update.
        content
            .onAppear { childState?.add(handler) }
            .onDisappear { childState?.remove(handler) }
            .onChange(of: childState?.reselectionCount ?? 0) { _, count in
                handler.catchUp(with: count)
            }
    }
}
#endif
