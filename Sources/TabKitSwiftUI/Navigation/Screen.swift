#if canImport(SwiftUI)
import SwiftUI
import TabKit

/// The app's `destination` closure, which `TabNavigationStack` and `sheets` pass to each `Screen`.
enum ScreenBuilder<Route> {
    /// A closure that runs once for each screen, outside any `body`, since it may make a model.
    case once(@MainActor (Route, TabScope) -> AnyView)
    /// A closure that runs at any update, as a `body` does.
    case live(@MainActor (Route) -> AnyView)
}

/// A pushed screen or a sheet, for `StackModel` and `SheetModel`. The screen's scope owns this
/// object, so that a `ScreenBuilder.once` runs only once however often the screen shows.
@MainActor
final class Screen<Route: Hashable>: TabLifecycleObserver, BuiltInObserver {
    let scope: TabScope
    private(set) var route: Route
    /// The result of a `ScreenBuilder.once`.
    private var madeView: AnyView?
    private var ending: UpdateMark?
    private let release: Revision = Revision()

    private init(_ route: Route, in scope: TabScope) {
        self.route = route
        self.scope = scope
        scope.add(self)
    }

    /// Returns the screen at `index` of `stack`, and makes it if necessary. Never call it from a
    /// `body`, since making a screen runs the app's code, which may change observed state.
    static func at(_ index: Int, of stack: TabStack<Route>, builder: ScreenBuilder<Route>)
        -> Screen?
    {
        guard let scope = stack.scope(at: index) else { return nil }
        let route = stack.routes[index]
        let screen = scope.attachment { Screen(route, in: scope) }
        // Store the route again, since a route that equals the old one may still have a newer
        // payload, as when its `==` compares only an ID.
        screen.route = route
        if screen.madeView == nil, case .once(let make) = builder {
            screen.madeView = make(route, scope)
        }
        return screen
    }

    /// Whether the screen's scope has ended, because the screen left its stack or its tab's child
    /// was released. It is observable.
    var hasEnded: Bool { release.count > 0 }

    /// Whether the screen has ended since the views were last updated. The action that ended it may
    /// be the screen's own, and may be about to call `dismiss()`.
    var hasJustEnded: Bool { ending?.isBeforeUpdate == true }

    func view(from builder: ScreenBuilder<Route>) -> AnyView? {
        if case .live(let make) = builder { make(route) } else { madeView }
    }

    func tabWillBeReleased() {
        ending = UpdateMark()
        release.advance()
    }
}
#endif
