// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

/// What the views around a scroll view tell it, and what it tells its rows.
struct Scrolling {
    var readers: [Box<[Scroller]>] = []
    var position: ScrollBinding?
    /// The scroll view whose rows are being rendered, until a row is reached.
    var scroller: Scroller?
    /// How many rows below the top edge the views are.
    var rowsFromTop: Int = 0
}

struct ScrollBinding {
    let read: () -> AnyHashable?
    let write: (AnyHashable?) -> Void
}

/// A list or a scroll view, as a person finds it. Five rows fit on screen.
@_spi(Testing) @MainActor public final class Scroller {
    fileprivate(set) var rows: [AnyHashable] = []
    fileprivate var top: Int = 0
    fileprivate var position: ScrollBinding?
    fileprivate var lastPosition: AnyHashable??
    fileprivate var hasTargets: Bool = false
    /// False in the update that gives it its first rows.
    fileprivate var isLaidOut: Bool = false
    fileprivate weak var window: TestWindow?

    /// The identity of the row at the top.
    public var topRow: AnyHashable? { rows.indices.contains(top) ? rows[top] : nil }

    /// Scrolls as the person does, through each row on the way. It updates no view.
    public func scroll(to id: some Hashable) {
        guard let end = rows.firstIndex(of: id) else { fatalError("No row has the identity \(id)") }
        repeat {
            jump(to: rows[top + (end - top).signum()])
            reportPosition()
        } while top != end
    }

    @discardableResult
    fileprivate func jump(to id: AnyHashable) -> Bool {
        guard let index = rows.firstIndex(of: id) else { return false }
        top = index
        window?.needsPass = true
        return true
    }

    fileprivate func reportPosition() {
        guard hasTargets else { return }
        lastPosition = topRow
        position?.write(topRow)
    }

    /// The row above the top one is behind the navigation bar, and so has appeared too.
    fileprivate func shows(_ index: Int) -> Bool { (top - 1..<top + 5).contains(index) }
}

extension Pass {
    /// The pass for one item of a `ForEach`, which appears only while it is scrolled into view.
    func row(_ id: some Hashable) -> Pass {
        guard let scroller = scrolling.scroller else { return self }
        var pass = self
        pass.scrolling.scroller = nil
        pass.isHidden = isHidden || !scroller.shows(scroller.rows.count)
        pass.scrolling.rowsFromTop = scroller.rows.count - scroller.top
        scroller.rows.append(id)
        return pass
    }

    fileprivate func renderScrolling(_ content: some View, position: ScrollBinding?) -> [Element] {
        let scroller = node.kept(Scroller())
        let hadRows = !scroller.rows.isEmpty
        (scroller.rows, scroller.position, scroller.window) = ([], position, window)
        for reader in scrolling.readers { reader.value.append(scroller) }
        var pass = self
        pass.scrolling = Scrolling(scroller: scroller)
        let children = pass.render(content)
        if scroller.top >= scroller.rows.count, scroller.top > 0 {
            (scroller.top, window.needsPass) = (max(scroller.rows.count - 1, 0), true)
        }

        // No source says that the binding's first value is obeyed, or that layout leaves it alone.
        let wanted = observing { position?.read() }
        if let last = scroller.lastPosition, let wanted, wanted != last, scroller.isLaidOut {
            scroller.jump(to: wanted)
        }
        scroller.lastPosition = .some(wanted)
        if !hadRows, !scroller.rows.isEmpty {
            window.pendingActions.append {
                scroller.isLaidOut = true
                scroller.reportPosition()
            }
        }
        return [Element(children: children, scroller: scroller)]
    }
}

public struct ScrollView<Content: View> {
    let content: Content

    public init(@ViewBuilder content: () -> Content) { self.content = content() }
}

extension ScrollView: View, Primitive {
    public typealias Body = Never

    func render(in pass: Pass) -> [Element] {
        pass.renderScrolling(content, position: pass.scrolling.position)
    }
}

public struct List<SelectionValue: Hashable, Content: View> {
    let selection: Binding<SelectionValue?>?
    let content: Content
    private let edition: Box<Void> = Box(())

    @available(watchOS 10, *)
    public init(selection: Binding<SelectionValue?>?, @ViewBuilder content: () -> Content) {
        (self.selection, self.content) = (selection, content())
    }

    @available(watchOS 10, *)
    public init<Data: RandomAccessCollection, ID: Hashable, RowContent: View>(
        _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<SelectionValue?>?,
        @ViewBuilder rowContent: @escaping (Data.Element) -> RowContent
    ) where Content == ForEach<Data, ID, RowContent> {
        (self.selection, content) = (selection, ForEach(data, id: id, content: rowContent))
    }
}

extension List where SelectionValue == Never {
    public init(@ViewBuilder content: () -> Content) {
        (selection, self.content) = (nil, content())
    }

    public init<Data: RandomAccessCollection, ID: Hashable, RowContent: View>(
        _ data: Data, id: KeyPath<Data.Element, ID>,
        @ViewBuilder rowContent: @escaping (Data.Element) -> RowContent
    ) where Content == ForEach<Data, ID, RowContent> {
        (selection, content) = (nil, ForEach(data, id: id, content: rowContent))
    }

    public init<Data: RandomAccessCollection, RowContent: View>(
        _ data: Data, @ViewBuilder rowContent: @escaping (Data.Element) -> RowContent
    ) where Content == ForEach<Data, Data.Element.ID, RowContent>, Data.Element: Identifiable {
        self.init(data, id: \.id, rowContent: rowContent)
    }
}

extension List: View, Primitive {
    public typealias Body = Never

    func render(in pass: Pass) -> [Element] {
        // A list takes no notice of `scrollPosition(id:)` (mattmassicotte/Multipass#2).
        guard let selection else { return pass.renderScrolling(content, position: nil) }
        let bar = pass.node.kept(TabBar(in: pass.window, isList: true))
        bar.bind(to: selection, edition: edition)
        bar.tabs = pass.render(content).map { Element(tag: $0.tag, item: [$0], badge: $0.badge) }
        return [Element(bar: bar)]
    }
}

public struct UnitPoint: Sendable {
    public static let top: UnitPoint = UnitPoint()
    public static let bottom: UnitPoint = UnitPoint()
}

public struct ScrollViewProxy {
    let scroll: (AnyHashable) -> Void

    public func scrollTo<ID: Hashable>(_ id: ID, anchor: UnitPoint? = nil) { scroll(id) }
}

public struct ScrollViewReader<Content: View> {
    let content: (ScrollViewProxy) -> Content

    public init(@ViewBuilder content: @escaping (ScrollViewProxy) -> Content) {
        self.content = content
    }
}

extension ScrollViewReader: View, Primitive {
    public typealias Body = Never

    func render(in pass: Pass) -> [Element] {
        let scrollers = pass.node.kept(Box<[Scroller]>([]))
        scrollers.value = []
        var pass = pass
        pass.scrolling.readers.append(scrollers)
        let dropsEarly = pass.window.behavior.dropsEarlyScrolls
        let proxy = ScrollViewProxy { [weak scrollers] id in
            _ = scrollers?.value.first { ($0.isLaidOut || !dropsEarly) && $0.jump(to: id) }
        }
        return pass.evaluate { content(proxy) }
    }
}

// swiftui/view/scrollposition(id:anchor:)
@available(iOS 17, macOS 14, tvOS 17, watchOS 10, *)
extension View {
    public nonisolated func scrollPosition<ID: Hashable>(id: Binding<ID?>, anchor: UnitPoint? = nil)
        -> some View
    {
        ScrollModified(
            content: self,
            position: ScrollBinding(
                read: { id.wrappedValue.map { AnyHashable($0) } },
                write: { id.wrappedValue = $0?.base as? ID }))
    }

    public nonisolated func scrollTargetLayout(isEnabled: Bool = true) -> some View {
        ScrollModified(content: self, marksTargets: isEnabled)
    }
}

private struct ScrollModified<Content: View> {
    let content: Content
    var position: ScrollBinding?
    var marksTargets: Bool = false
}

extension ScrollModified: View, Primitive {
    typealias Body = Never

    func render(in pass: Pass) -> [Element] {
        var pass = pass
        if let position { pass.scrolling.position = position }
        if marksTargets { pass.scrolling.scroller?.hasTargets = true }
        return pass.render(content)
    }
}
