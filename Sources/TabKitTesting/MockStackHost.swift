import TabKit

/// Stands in for a navigation controller or for presented sheets in a test. It makes one screen for
/// each route of a stack.
///
/// ```swift
/// let navigation = MockStackHost(shop.stack) { route, scope in ScreenModel(route, scope) }
/// shop.showProduct(7)
/// #expect(navigation.screens.map(\.title) == ["Mug"])
/// ```
///
/// A screen is kept until its scope ends.
@MainActor
public final class MockStackHost<Route: Hashable, Screen> {
    /// Holds one screen for `MockStackHost`. Only the screen's scope keeps it alive, so the screen
    /// is freed when that scope ends.
    private final class Holder: TabLifecycleObserver, BuiltInObserver {
        let screen: Screen

        init(_ screen: Screen) { self.screen = screen }
    }

    private struct Entry {
        weak var scope: TabScope?
        weak var holder: Holder?
    }

    private let stack: TabStack<Route>
    private let destination: @MainActor (Route, TabScope) -> Screen
    private var entries: [Entry] = []
    private var showsSheets: Bool = false
    private var isUpdating: Bool = false

    /// Creates a host for a stack of pushed screens. It makes a screen for each route that the
    /// stack has, and follows the stack's changes for as long as you keep the host.
    public init(
        _ stack: TabStack<Route>, destination: @escaping @MainActor (Route, TabScope) -> Screen
    ) {
        self.stack = stack
        self.destination = destination
        stack.addObserver { [weak self] in self?.update() }
        update()
    }

    /// Creates a host that treats a stack's routes as sheets, with the same rules for links and
    /// hidden tabs as in a real host.
    public convenience init(
        sheets stack: TabStack<Route>, destination: @escaping @MainActor (Route, TabScope) -> Screen
    ) {
        stack.treatAsSheets()
        self.init(stack, destination: destination)
        showsSheets = true
    }

    /// The screens, lowest first. For a stack of sheets, this is empty while their tab is not
    /// selected.
    public var screens: [Screen] {
        entries.prefix(showsSheets ? stack.presentedCount : .max).compactMap { $0.holder?.screen }
    }

    /// Presses Back, or swipes the top sheet down, as the person would.
    ///
    /// If the screen has a pop guard, call ``ManualClock/settle()`` afterwards to let the guard
    /// answer.
    public func goBack() {
        stack.scope(at: stack.routes.count - 1)?.requestPop(source: showsSheets ? .swipe : .back)
    }

    private func update() {
        // Making a screen may push or pop, which calls this method again. The outer call's loop
        // picks up that change.
        guard !isUpdating else { return }
        isUpdating = true
        defer { isUpdating = false }
        // The screens that were taken out of `entries` although their scopes have not ended, as
        // when a screen beneath them was removed. The loop reuses each one at its new index.
        var moved: [ObjectIdentifier: Holder] = [:]
        while true {
            while let top = entries.last,
                top.scope == nil || top.scope !== stack.scope(at: entries.count - 1)
            {
                if let scope = top.scope, !scope.hasEnded {
                    moved[ObjectIdentifier(scope)] = top.holder
                }
                entries.removeLast()
            }
            guard let scope = stack.scope(at: entries.count) else { return }
            let holder =
                moved[ObjectIdentifier(scope)]
                ?? Holder(destination(stack.routes[entries.count], scope))
            scope.add(holder)
            entries.append(Entry(scope: scope, holder: holder))
        }
    }
}
