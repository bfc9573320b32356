#if canImport(SwiftUI)
import SwiftUI
import TabKit

extension TabCoordinator {
    /// A binding to the selection, for a `TabView`, a sidebar or any other control of your own.
    ///
    /// ```swift
    /// Picker("Tab", selection: coordinator.selectionBinding) {
    ///     ForEach(coordinator.kinds, id: \.self) { Text($0.title).tag(Optional($0)) }
    /// }
    /// ```
    ///
    /// TabKit takes a write to be the person's tap. So the selection guard is asked, and writing
    /// the selected tab counts as a second tap. If the guard refuses, the view that asked for the
    /// binding is updated, so that the control moves back.
    ///
    /// With a ``TabHosting``, nil or a value that the coordinator does not list stands for a tab of
    /// your own. The binding keeps that value, and no child is visible, until one of the
    /// coordinator's tabs is selected. Without a ``TabHosting``, such a write is refused.
    ///
    /// While the selection guard has allowed no tab, `selection` is nil. The binding still has one
    /// of the tabs, because a `TabView` needs one, and that tab's content is hidden.
    public var selectionBinding: Binding<Kind?> { binding(reading: barInput.value(in:)) }

    /// A binding whose writes are taps, and whose value is what `read` gives.
    func binding(reading read: @escaping @MainActor (TabCoordinator) -> Kind?) -> Binding<Kind?> {
        let input = barInput
        input.hasControl = true
        // Call `read` now as well, so that the calling `body` observes the selection. SwiftUI may
        // call the getter outside any `body`, where nothing is observed.
        let drawn = BarInput.Drawn(value: read(self), kinds: kinds)
        // Make the binding from closures. SwiftUI is reported to call the setter of such a binding
        // for a second tap, although the value does not change.
        return Binding(get: { read(self) }, set: { input.write($0, drawn: drawn, in: self) })
    }

    /// Returns a tab's badge for SwiftUI's `badge(_:)`, or nil if the tab has none. For a dot, the
    /// text is empty.
    ///
    /// ```swift
    /// Tab("Cart", systemImage: "cart", value: AppTab.cart) { TabContentView(AppTab.cart) }
    ///     .badge(coordinator.badgeText(for: .cart))
    /// ```
    ///
    /// The badge's `accessibilityValue` is the text's accessibility label.
    public func badgeText(for kind: Kind) -> Text? {
        guard let badge = badge(for: kind) else { return nil }
        let text = Text(verbatim: badge.text ?? "")
        return badge.accessibilityValue.map { text.accessibilityLabel(Text(verbatim: $0)) } ?? text
    }
}
#endif
