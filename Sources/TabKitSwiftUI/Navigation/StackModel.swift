#if canImport(SwiftUI)
import Observation
import SwiftUI
import TabKit

/// A pushed screen's view. Its scope keeps it, so that it is made once however many views show it.
@MainActor
final class PushedScreen {
    let content: AnyView
    private(set) weak var scope: TabScope?

    init(_ content: AnyView, in scope: TabScope) {
        self.content = content
        self.scope = scope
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
/// its route that no other view has appeared as. Nor does it say whether a view follows its route
/// or its depth, so when screens move down the stack, all the views start over.
@MainActor
final class StackModel<Route: Hashable>: Observable {
    private struct Claim {
        weak var place: ScreenPlace?
        weak var scope: TabScope?
    }

    // The view sets these at each update.
    var stack: TabStack<Route>
    var childState: ChildViewState?
    var makeScreen: @MainActor (Route, TabScope) -> AnyView = { _, _ in AnyView(EmptyView()) }

    private var top: (route: Route, index: Int, scope: TabScope, screen: PushedScreen)?
    private var endedTops: Int = 0
    private var claims: [Int: Claim] = [:]
    private var placesOnScreen: [ObjectIdentifier: (place: ScreenPlace, route: Route)] = [:]
    /// The path, for as long as it is the one in which screens have moved.
    private var movedPath: [Route]?
    private let changes: Revision = Revision()
    private let refusals: Revision = Revision()

    init(_ stack: TabStack<Route>) {
        self.stack = stack
    }

    var path: [Route] {
        get {
            refusals.read()
            return stack.routes
        }
        set {
            guard newValue != stack.routes else { return }
            // A split view empties the path when its selection changes. The person can only have
            // popped screens that they could see.
            if newValue.isEmpty, childState?.isShown == false || claims.isEmpty { return }
            // The Back menu, `dismiss()` and the system's second tap get past a hidden Back button.
            if stack.routes.indices.dropFirst(newValue.count).contains(where: {
                stack.isPopGuarded(at: $0)
            }) {
                stack.scope(at: newValue.count)?.requestPop()
                return refusals.advance()
            }
            if newValue.isEmpty { childState?.hasJustPopped = true }
            stack.routes = newValue
            // At once, so that the screen's title and transition are there when the push begins.
            updateTop()
        }
    }

    /// Changes when `updateTop()` is due, even if a route was popped and pushed again.
    ///
    /// That call leaves it as it is, since SwiftUI objects to an `onChange` that sets itself off.
    var version: [AnyHashable] {
        [ObjectIdentifier(stack), path, endedTops + (top?.scope.hasEnded == true ? 1 : 0)]
    }

    func updateTop() {
        let (index, route, old) = (stack.routes.count - 1, stack.routes.last, top.take())
        if old?.scope.hasEnded == true { endedTops += 1 }
        if let route, let (scope, screen) = screen(at: index, for: route) {
            top = (route, index, scope, screen)
        }
        if top?.screen !== old?.screen || top?.index != old?.index { changes.advance() }
        followMoves()
    }

    /// What a view shows. One without a place of its own is about to be the top, or is leaving.
    func screen(for place: ScreenPlace, route: Route) -> PushedScreen? {
        changes.read()
        placesOnScreen[ObjectIdentifier(place)]?.route = route
        guard let top, top.route == route else { return place.screen }
        if place.index == top.index {
            (place.scope, place.screen) = (top.scope, top.screen)
        } else if heldIndex(of: place, route: route) == nil, !isClaimed(top.index) {
            place.screen = top.screen
        }
        return place.screen
    }

    func isGuarded(_ place: ScreenPlace) -> Bool {
        let index = place.screen === top?.screen ? top?.index : place.index
        return index.map(stack.isPopGuarded) == true
    }

    func placeDidAppear(_ place: ScreenPlace, route: Route) {
        placesOnScreen[ObjectIdentifier(place)] = (place, route)
        followMoves()
        guard let index = heldIndex(of: place, route: route) ?? freeIndex(of: route) else { return }
        claim(index, for: place, route: route)
    }

    func placeDidDisappear(_ place: ScreenPlace) {
        placesOnScreen[ObjectIdentifier(place)] = nil
        followMoves()
    }

    private func followMoves() {
        let hasMoved = claims.contains {
            $1.scope?.hasEnded == false && stack.scope(at: $0) !== $1.scope
        }
        if hasMoved {
            for claim in exchange(&claims, with: [:]).values { claim.place?.index = nil }
            movedPath = stack.routes
        }
        guard let path = movedPath.take(), path == stack.routes else { return }
        movedPath = path
        // The view that stays on screen gets no `onAppear` to say that it is the top.
        guard placesOnScreen.count == 1, let (place, route) = placesOnScreen.values.first,
            route == path.last
        else { return }
        claim(path.count - 1, for: place, route: route)
    }

    private func claim(_ index: Int, for place: ScreenPlace, route: Route) {
        guard let (scope, screen) = screen(at: index, for: route) else { return }
        if screen !== place.screen { changes.advance() }
        if let other = claims[index]?.place, other.index == index { other.index = nil }
        (place.index, place.scope, place.screen) = (index, scope, screen)
        claims[index] = Claim(place: place, scope: scope)
    }

    private func screen(at index: Int, for route: Route) -> (TabScope, PushedScreen)? {
        stack.scope(at: index).map { scope in
            (scope, scope.attachment { PushedScreen(makeScreen(route, scope), in: scope) })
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
