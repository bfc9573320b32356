// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

extension View {
    public nonisolated func sheet<Content: View>(
        isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil,
        @ViewBuilder content: @escaping () -> Content
    ) -> some View {
        Presenting(content: self, isPresented: isPresented, isAlert: false, modal: content)
    }

    /// Any of an alert's buttons dismisses it: swiftui/view/alert(_:ispresented:actions:).
    @available(iOS 15, macOS 12, tvOS 15, watchOS 8, *)
    public nonisolated func alert<A: View>(
        _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, @ViewBuilder actions: () -> A
    ) -> some View {
        let parts = TupleView<Void>(views: [Text(titleKey), actions()])
        return Presenting(content: self, isPresented: isPresented, isAlert: true) { parts }
    }

    @available(iOS 15, macOS 12, tvOS 15, watchOS 8, *)
    public nonisolated func confirmationDialog<A: View>(
        _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, @ViewBuilder actions: () -> A
    ) -> some View {
        alert(titleKey, isPresented: isPresented, actions: actions)
    }
}

private struct Presenting<Content: View, Modal: View> {
    let content: Content
    let isPresented: Binding<Bool>
    let isAlert: Bool
    let modal: () -> Modal
}

extension Presenting: View, Primitive {
    typealias Body = Never

    func render(in pass: Pass) -> [Element] {
        let beneath = pass.render(content)
        guard pass.observing({ isPresented.wrappedValue }) else { return beneath }
        var pass = pass.child("modal")
        pass.environment.dismiss = DismissAction { isPresented.wrappedValue = false }
        var parts = pass.evaluate(modal)
        for index in parts.indices where isAlert {
            guard let action = parts[index].action else { continue }
            parts[index].action = { @MainActor in
                action()
                isPresented.wrappedValue = false
            }
        }
        return [Element(children: beneath + [Element(children: parts, isPresented: true)])]
    }
}
