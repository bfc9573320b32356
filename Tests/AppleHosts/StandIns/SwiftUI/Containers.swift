// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

public struct Alignment: Sendable {
    public static let center: Alignment = Alignment()
    public static let top: Alignment = Alignment()
    public static let topTrailing: Alignment = Alignment()
    public static let bottom: Alignment = Alignment()
}

public struct ZStack<Content: View> {
    let content: Content

    public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
        self.content = content()
    }
}

extension ZStack: View, Primitive {
    public typealias Body = Never
    func render(in pass: Pass) -> [Element] { [Element(children: pass.render(content))] }
}

// The rest show their content, and do nothing else.

public struct HorizontalAlignment: Sendable {
    public static let leading: HorizontalAlignment = HorizontalAlignment()
    public static let center: HorizontalAlignment = HorizontalAlignment()
}

public struct VStack<Content: View> {
    let content: Content

    public init(
        alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> Content
    ) {
        self.content = content()
    }
}

extension VStack: View {
    public var body: some View { ZStack { content } }
}

public struct LazyVStack<Content: View> {
    let content: Content

    public init(
        alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> Content
    ) {
        self.content = content()
    }
}

extension LazyVStack: View {
    public var body: some View { ZStack { content } }
}

public struct HStack<Content: View> {
    let content: Content

    public init(spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
        self.content = content()
    }
}

extension HStack: View {
    public var body: some View { ZStack { content } }
}

public struct Spacer: View {
    public nonisolated init() {}

    public var body: some View { Color.clear }
}

public struct Section<Parent, Content, Footer> {
    let header: Parent
    let content: Content
}

extension Section where Parent == Text, Content: View, Footer == EmptyView {
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
        (header, self.content) = (Text(titleKey), content())
    }
}

extension Section where Parent == EmptyView, Content: View, Footer == EmptyView {
    public init(@ViewBuilder content: () -> Content) {
        (header, self.content) = (EmptyView(), content())
    }
}

extension Section: View where Parent: View, Content: View, Footer: View {
    public var body: some View {
        header
        content
    }
}

public struct Picker<Label: View, SelectionValue: Hashable, Content: View> {
    let content: Content
}

extension Picker where Label == Text {
    public init(
        _ titleKey: LocalizedStringKey, selection: Binding<SelectionValue>,
        @ViewBuilder content: () -> Content
    ) {
        self.content = content()
    }
}

extension Picker: View {
    public var body: some View { ZStack { content } }
}

public protocol PickerStyle {}

// swiftui/pickerstyle/segmented
@available(watchOS, unavailable)
public struct SegmentedPickerStyle: PickerStyle {}

@available(watchOS, unavailable)
extension PickerStyle where Self == SegmentedPickerStyle {
    public static var segmented: SegmentedPickerStyle { SegmentedPickerStyle() }
}

extension View {
    public nonisolated func pickerStyle<S: PickerStyle>(_ style: S) -> some View { self }
}
