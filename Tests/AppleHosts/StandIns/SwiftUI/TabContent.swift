// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// swiftui/tabcontent
@available(iOS 18, macOS 15, tvOS 18, watchOS 11, visionOS 2, *)
@MainActor @preconcurrency public protocol TabContent<TabValue> {
    associatedtype TabValue: Hashable
    associatedtype Body: TabContent
    @TabContentBuilder<TabValue> @MainActor @preconcurrency var body: Body { get }
}

/// Tab content that the renderer handles itself, as the tagged views of iOS 17.
@MainActor protocol TabPrimitive {
    func renderTabs(in pass: Pass) -> [Element]
}

// Not Apple's: it spares each of the stand-in's primitives a `body`.
@available(iOS 18, macOS 15, tvOS 18, watchOS 11, visionOS 2, *)
extension TabContent where Body == Never {
    @_disfavoredOverload public var body: Never { fatalError("\(Self.self) has no body") }
}

@available(iOS 18, macOS 15, tvOS 18, watchOS 11, visionOS 2, *)
extension Never: TabContent {
    public typealias TabValue = Never
}

// swiftui/tabcontentbuilder. Apple's `buildBlock` takes at most ten tabs.
@available(iOS 18, macOS 15, tvOS 18, watchOS 11, visionOS 2, *)
@resultBuilder public struct TabContentBuilder<TabValue: Hashable> {
    public struct Content<C: TabContent> {
        let content: C
    }

    public static func buildExpression(_ content: some TabContent<TabValue>)
        -> some TabContent<TabValue>
    {
        content
    }

    public static func buildBlock(_ parts: any TabContent<TabValue>...) -> some TabContent<TabValue>
    {
        Tabs<TabValue>(parts: parts.map { $0 })
    }

    public static func buildIf(_ content: (some TabContent<TabValue>)?) -> some TabContent<TabValue>
    {
        Tabs<TabValue>(parts: content.map { [$0] } ?? [])
    }
}

@available(iOS 18, macOS 15, tvOS 18, watchOS 11, visionOS 2, *)
extension TabContentBuilder.Content: View, Primitive {
    public typealias Body = Never
    func render(in pass: Pass) -> [Element] { pass.renderTabs(content) }
}

@available(iOS 18, macOS 15, tvOS 18, watchOS 11, visionOS 2, *)
extension Pass {
    func renderTabs(_ content: some TabContent) -> [Element] {
        var pass = child(0, type: type(of: content))
        pass.evaluation = nil
        if let primitive = content as? any TabPrimitive { return primitive.renderTabs(in: pass) }
        return pass.renderTabs(pass.observing { content.body })
    }
}

@available(iOS 18, macOS 15, tvOS 18, watchOS 11, visionOS 2, *)
private struct Tabs<TabValue: Hashable> {
    let parts: [any TabContent]
    var badge: Text?
}

@available(iOS 18, macOS 15, tvOS 18, watchOS 11, visionOS 2, *)
extension Tabs: TabContent, TabPrimitive {
    typealias Body = Never

    func renderTabs(in pass: Pass) -> [Element] {
        var tabs = parts.enumerated().flatMap { pass.child($0).renderTabs($1) }
        for index in tabs.indices { tabs[index].badge = badge ?? tabs[index].badge }
        return tabs
    }
}

// swiftui/foreach/init(_:id:content:)-6epah and -iz9s
@available(iOS 18, macOS 15, tvOS 18, watchOS 11, visionOS 2, *)
extension ForEach: TabContent, TabPrimitive where Content: TabContent {
    public typealias TabValue = Content.TabValue

    public nonisolated init<V>(
        _ data: Data, id: KeyPath<Data.Element, ID>,
        @TabContentBuilder<V> content: @escaping (Data.Element) -> Content
    ) where V == Content.TabValue {
        (self.data, self.id, self.content) = (data, id, content)
    }

    public nonisolated init<V: Hashable>(
        _ data: Data, id: KeyPath<Data.Element, ID>,
        @TabContentBuilder<V?> content: @escaping (Data.Element) -> Content
    ) where Content.TabValue == V? {
        (self.data, self.id, self.content) = (data, id, content)
    }

    func renderTabs(in pass: Pass) -> [Element] {
        data.flatMap { item in
            let pass = pass.child(item[keyPath: id])
            return pass.renderTabs(pass.observing { content(item) })
        }
    }
}

@available(iOS 18, macOS 15, visionOS 2, *)
@available(tvOS, unavailable) @available(watchOS, unavailable)
public struct TabCustomizationBehavior: Sendable {
    public static let disabled: TabCustomizationBehavior = TabCustomizationBehavior()
}

@available(iOS 18, macOS 15, tvOS 18, watchOS 11, visionOS 2, *)
public struct AdaptableTabBarPlacement: Sendable {
    public static let tabBar: AdaptableTabBarPlacement = AdaptableTabBarPlacement()
    public static let sidebar: AdaptableTabBarPlacement = AdaptableTabBarPlacement()
}

@available(iOS 18, macOS 15, visionOS 2, *)
@available(tvOS, unavailable) @available(watchOS, unavailable)
extension TabContent {
    // swiftui/tabcontent/badge(_:)-66pvf
    public nonisolated func badge(_ label: Text?) -> some TabContent<TabValue> {
        Tabs<TabValue>(parts: [self], badge: label)
    }

    public nonisolated func badge(_ count: Int) -> some TabContent<TabValue> {
        badge(count == 0 ? nil : Text(String(count)))
    }

    public nonisolated func customizationID(_ id: String) -> some TabContent<TabValue> { self }

    // swiftui/tabcontent/customizationbehavior(_:for:)
    public nonisolated func customizationBehavior(
        _ behavior: TabCustomizationBehavior, for placements: AdaptableTabBarPlacement...
    ) -> some TabContent<TabValue> {
        self
    }
}
