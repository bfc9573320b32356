// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

extension View {
    public nonisolated func sheet<Content: View>(
        isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil,
        @ViewBuilder content: @escaping () -> Content
    ) -> some View {
        Presenting(content: self, isPresented: isPresented, style: .sheet, modal: content)
    }

    /// No source says whether the views beneath hear `onDisappear`. Here they do.
    @available(iOS 14, tvOS 14, watchOS 7, *) @available(macOS, unavailable)
    public nonisolated func fullScreenCover<Content: View>(
        isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil,
        @ViewBuilder content: @escaping () -> Content
    ) -> some View {
        Presenting(content: self, isPresented: isPresented, style: .cover, modal: content)
    }

    /// Any of an alert's buttons dismisses it: swiftui/view/alert(_:ispresented:actions:).
    @available(iOS 15, macOS 12, tvOS 15, watchOS 8, *)
    public nonisolated func alert<A: View>(
        _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, @ViewBuilder actions: () -> A
    ) -> some View {
        let parts = TupleView<Void>(views: [Text(titleKey), actions()])
        return Presenting(content: self, isPresented: isPresented, style: .alert) { parts }
    }

    @available(iOS 15, macOS 12, tvOS 15, watchOS 8, *)
    public nonisolated func confirmationDialog<A: View>(
        _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>,
        titleVisibility: Visibility = .automatic, @ViewBuilder actions: () -> A
    ) -> some View {
        alert(titleKey, isPresented: isPresented, actions: actions)
    }
}

private struct Presenting<Content: View, Modal: View> {
    enum Style { case sheet, cover, alert }

    let content: Content
    let isPresented: Binding<Bool>
    let style: Style
    let modal: () -> Modal
}

extension Presenting: View, Primitive {
    typealias Body = Never

    func render(in pass: Pass) -> [Element] {
        let isUp = pass.observing { isPresented.wrappedValue }
        var covered = pass
        if isUp, style == .cover { covered.isHidden = true }
        let beneath = covered.render(content)
        guard isUp else { return beneath }
        var pass = pass.child("modal")
        pass.environment.dismiss = DismissAction { isPresented.wrappedValue = false }
        var parts = pass.evaluate(modal)
        for index in parts.indices where style == .alert {
            guard let action = parts[index].action else { continue }
            parts[index].action = { @MainActor in
                action()
                isPresented.wrappedValue = false
            }
        }
        var presented = Element(children: parts, isPresented: true)
        if style == .alert { presented.cancel = { isPresented.wrappedValue = false } }
        return [Element(children: beneath + [presented])]
    }
}

/// https://developer.apple.com/documentation/swiftui/visibility
@available(iOS 15, macOS 12, tvOS 15, watchOS 8, *)
public enum Visibility: Hashable, CaseIterable, Sendable {
    case automatic, visible, hidden
}
