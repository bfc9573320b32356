// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

extension View {
    /// A new item dismisses the sheet and presents another: swiftui/view/sheet(item:ondismiss:content:).
    public nonisolated func sheet<Item: Identifiable, Content: View>(
        item: Binding<Item?>, onDismiss: (() -> Void)? = nil,
        @ViewBuilder content: @escaping (Item) -> Content
    ) -> some View {
        ItemSheet(content: self, item: item, onDismiss: onDismiss, sheet: content)
    }
}

private struct ItemSheet<Content: View, Item: Identifiable, Modal: View> {
    let content: Content
    let item: Binding<Item?>
    let onDismiss: (() -> Void)?
    let sheet: (Item) -> Modal
}

extension ItemSheet: View, Primitive {
    typealias Body = Never

    func render(in pass: Pass) -> [Element] {
        let beneath = pass.render(content)
        let state = pass.node.kept(Sheet(in: pass.window))
        let item = pass.observing { self.item.wrappedValue }
        let id = item.map { AnyHashable($0.id) }
        (state.writeNil, state.onDismiss) = ({ self.item.wrappedValue = nil }, onDismiss)
        if id != state.id {
            if state.isUp, pass.window.behavior.writesNilAfterDismissal {
                pass.window.pendingActions.append(state.writeNil)
            }
            state.goDown()
            // UIKit drops a presentation from a view that is not in a window. No source says that
            // SwiftUI tries again.
            (state.id, state.isUp) = (id, id != nil && pass.node.hasAppeared)
        }
        state.item = item
        state.content = { [sheet] in AnyView(item.map(sheet)) }
        state.environment = pass.environment
        state.render(in: pass)
        return [Element(children: beneath + [Element(sheet: state)])]
    }
}

/// What one `sheet(item:)` has presented.
@MainActor
final class Sheet {
    fileprivate(set) var isUp: Bool = false
    fileprivate(set) var elements: [Element] = []
    fileprivate var id: AnyHashable?
    /// Kept, so that its identity is not given to another object.
    fileprivate var item: Any?
    fileprivate var content: () -> AnyView = { AnyView(EmptyView()) }
    fileprivate var environment: EnvironmentValues = EnvironmentValues()
    fileprivate var writeNil: () -> Void = {}
    fileprivate var onDismiss: (() -> Void)?
    private weak var window: TestWindow?

    fileprivate init(in window: TestWindow) { self.window = window }

    /// A sheet that is on screen is updated, even if the tab that presented it is not.
    func render(in pass: Pass) {
        guard isUp else { return }
        var pass = pass
        (pass.environment, pass.isFrozen, pass.navigator) = (environment, false, nil)
        if pass.window.behavior.keepsHiddenTabsSheets { pass.isHidden = false }
        pass.environment.dismiss = DismissAction { [weak self] in self?.dismiss() }
        elements = pass.child(id).evaluate(content)
    }

    /// It dismisses the current presentation (swiftui/dismissaction). No source says that a binding
    /// can refuse.
    func dismiss() {
        guard isUp else { return }
        writeNil()
        goDown()
    }

    fileprivate func goDown() {
        guard isUp else { return }
        (isUp, elements) = (false, [])
        window?.needsPass = true
        if let onDismiss { window?.pendingActions.append(onDismiss) }
    }
}
