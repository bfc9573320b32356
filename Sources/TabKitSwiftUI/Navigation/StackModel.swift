#if canImport(SwiftUI)
import Observation
import SwiftUI
import TabKit

/// A pushed screen's view. Its scope keeps it, so that it is made once however many views show it.
@MainActor
final class PushedScreen {
    let content: AnyView

    init(_ content: AnyView) {
        self.content = content
    }
}

/// Which screen one destination view stands for.
@MainActor
final class ScreenPlace {
    /// Nil until the view first appears.
    fileprivate var index: Int?
    fileprivate weak var scope: TabScope?
    /// Kept after a pop, for the view to show as it slides away.
    fileprivate var screen: PushedScreen?
}

/// The path of one ``TabNavigationStack``, and the screen for each of its destination views.
///
/// Screens are made in actions and never in a `body`, since a new screen's model may do anything.
///
/// SwiftUI gives a destination its route but not its position, which is in doubt for a route that
/// was pushed twice. Screens first appear from the top down, so a view is the highest screen with
/// its route that no other view has appeared as.
@MainActor
final class StackModel<Route: Hashable & Codable>: Observable {
    private struct Claim {
        weak var place: ScreenPlace?
    }

    // The view sets these at each update.
    var stack: TabStack<Route>
    var childState: ChildViewState?
    var makeScreen: @MainActor (Route, TabScope) -> AnyView = { _, _ in AnyView(EmptyView()) }

    private var top: (route: Route, index: Int, scope: TabScope, screen: PushedScreen)?
    private var endedTops: Int = 0
    private var claims: [Int: Claim] = [:]
    private let changes: Revision = Revision()

    init(_ stack: TabStack<Route>) {
        self.stack = stack
    }

    var path: [Route] {
        get { stack.routes }
        set {
            guard newValue != stack.routes else { return }
            if newValue.isEmpty {
                // A split view empties the path when its selection changes. The person can only
                // have popped screens that they could see.
                guard childState?.isShown != false, !claims.isEmpty else { return }
                childState?.hasJustPopped = true
            }
            stack.routes = newValue
            // At once, so that the screen's title and transition are there when the push begins.
            updateTop()
        }
    }

    /// Changes when `updateTop()` is due, even if a route was popped and pushed again.
    ///
    /// That call leaves it as it is, since SwiftUI objects to an `onChange` that sets itself off.
    var version: [AnyHashable] {
        [ObjectIdentifier(stack), stack.routes, endedTops + (top?.scope.hasEnded == true ? 1 : 0)]
    }

    func updateTop() {
        let (index, route, old) = (stack.routes.count - 1, stack.routes.last, top.take())
        if old?.scope.hasEnded == true { endedTops += 1 }
        if let route, let (scope, screen) = screen(at: index, for: route) {
            top = (route, index, scope, screen)
        }
        if top?.screen !== old?.screen || top?.index != old?.index { changes.advance() }
    }

    /// What a view shows. One without a place of its own is about to be the top, or is leaving.
    func screen(for place: ScreenPlace, route: Route) -> PushedScreen? {
        changes.read()
        guard let top, top.route == route else { return place.screen }
        if place.index == top.index {
            (place.scope, place.screen) = (top.scope, top.screen)
        } else if heldIndex(of: place, route: route) == nil, !isClaimed(top.index) {
            place.screen = top.screen
        }
        return place.screen
    }

    func placeDidAppear(_ place: ScreenPlace, route: Route) {
        guard let index = heldIndex(of: place, route: route) ?? freeIndex(of: route),
            let (scope, screen) = screen(at: index, for: route)
        else { return }
        if screen !== place.screen { changes.advance() }
        (place.index, place.scope, place.screen) = (index, scope, screen)
        claims[index] = Claim(place: place)
    }

    private func screen(at index: Int, for route: Route) -> (TabScope, PushedScreen)? {
        stack.scope(at: index).map { scope in
            (scope, scope.attachment { PushedScreen(makeScreen(route, scope)) })
        }
    }

    private func heldIndex(of place: ScreenPlace, route: Route) -> Int? {
        place.index.flatMap { stack.routes.dropFirst($0).first == route ? $0 : nil }
    }

    private func freeIndex(of route: Route) -> Int? {
        let routes = stack.routes
        return routes.indices.last { routes[$0] == route && !isClaimed($0) }
            ?? routes.lastIndex(of: route)
    }

    private func isClaimed(_ index: Int) -> Bool {
        claims[index]?.place.map { $0.index == index && $0.scope?.hasEnded == false } == true
    }
}
#endif
