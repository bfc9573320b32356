#if canImport(SwiftUI)
import Observation
import SwiftUI
import TabKit

/// Records which screen one `RouteView` shows. The view keeps it in `@State`, and `StackModel`
/// fills it in.
@MainActor
final class ScreenPlace<Route: Hashable> {
    /// The index in the stack that the view has claimed (see `StackModel`). It is nil until the
    /// view first appears, and again when `StackModel` drops that claim.
    fileprivate var index: Int?
    fileprivate weak var scope: TabScope?
    /// The screen to show. It stays set after a pop, so that the view has content as it slides
    /// away.
    fileprivate var screen: Screen<Route>?
}

/// Provides the path binding of one `StackView`, and decides which screen each of its `RouteView`s
/// shows.
///
/// SwiftUI gives a destination view its route but not its index, and a route may be on the stack
/// twice. The top screen's view appears first, and the lower ones appear as they are uncovered. So
/// when a view appears, it *claims* the highest index that has its route and that no other view has
/// claimed.
///
/// When a lower screen is removed, SwiftUI does not say whether each remaining view stays with its
/// route or with its index. So all the claims are then dropped and made again.
@MainActor
final class StackModel<Route: Hashable>: Observable {
    typealias Place = ScreenPlace<Route>

    private struct Claim {
        weak var place: Place?
        weak var scope: TabScope?
    }

    // `StackView` sets these three at each update.
    var stack: TabStack<Route>
    var builder: ScreenBuilder<Route>
    var surroundings: Surroundings = Surroundings()

    private var top: (route: Route, index: Int, screen: Screen<Route>)?
    private var endedTops: Int = 0
    private var claims: [Int: Claim] = [:]
    private var placesOnScreen: [ObjectIdentifier: (place: Place, route: Route)] = [:]
    /// The routes as they were when `followMoves()` last dropped the claims. It is cleared once the
    /// routes have changed again.
    private var movedPath: [Route]?
    private let changes: Revision = Revision()
    private let refusals: Revision = Revision()

    init(_ stack: TabStack<Route>, builder: ScreenBuilder<Route>) {
        self.stack = stack
        self.builder = builder
    }

    var childState: ChildViewState? { surroundings.childState }

    // MARK: SwiftUI's binding

    var path: [Route] {
        get {
            refusals.read()
            return stack.routes
        }
        set {
            if newValue.isEmpty, childState?.wasJustTappedAgain == true {
                // The system is popping for a second tap, which the coordinator has already
                // handled. Ignore the write, and make SwiftUI read the path again.
                refusals.advance()
            } else if let screen = top?.screen, screen.hasJustEnded {
                // In one action, the top screen has opened a link that parked it, and has then
                // called `dismiss()`. Close the parked screen, and ignore the write so that the
                // link's path stays.
                screen.scope.requestPop()
                refusals.advance()
            } else if newValue != stack.routes, !newValue.isEmpty || canPopToRoot {
                take(newValue)
            }
        }
    }

    /// Whether to accept SwiftUI's write of an empty path as a pop to the root. A split view also
    /// writes an empty path when its selection changes, and that write must be ignored. So a pop is
    /// accepted only if a pushed screen has appeared, and the stack is in a sheet, outside any tab,
    /// or in a tab that is shown or that code has only just hidden.
    private var canPopToRoot: Bool {
        guard let childState, !surroundings.isInSheet else { return !claims.isEmpty }
        return !claims.isEmpty && (childState.isShown || childState.wasJustHiddenByCode)
    }

    private func take(_ path: [Route]) {
        // A guarded screen hides the system's Back button, but SwiftUI can still pop it for the
        // Back menu, `dismiss()` or a second tap. Refuse that pop, and ask the guard.
        if stack.isPopGuarded(from: path.count) {
            stack.scope(at: path.count)?.requestPopAfterAction { [childState] in
                childState?.wasJustTappedAgain != true
            }
            return refusals.advance()
        }
        if path.isEmpty {
            // SwiftUI writes an empty path both for Back and for a second tap. Park the screens for
            // now. The task closes them, as Back does, unless a second tap is reported first.
            stack.popUndecided()
            Task { [stack] in stack.undecidedPopWasBack() }
        } else {
            stack.routes = path
        }
        // Make the top screen now, so that its title and transition are there when the push begins.
        updateTop()
    }

    // MARK: From the views

    /// A value that changes when `StackView` must call `updateTop()`. It changes even if the top
    /// route was popped and pushed again, which leaves the path equal.
    ///
    /// `updateTop()` must not change this value, since SwiftUI objects to an `onChange` that
    /// triggers itself.
    var version: [AnyHashable] {
        [ObjectIdentifier(stack), path, endedTops + (top?.screen.scope.hasEnded == true ? 1 : 0)]
    }

    func updateTop() {
        let (index, route, old) = (stack.routes.count - 1, stack.routes.last, top.take())
        if old?.screen.scope.hasEnded == true { endedTops += 1 }
        if let route, let screen = Screen.at(index, of: stack, builder: builder) {
            top = (route, index, screen)
        }
        if top?.screen !== old?.screen || top?.index != old?.index { changes.advance() }
        followMoves()
    }

    /// The screen that a `RouteView` should show. A view that has claimed no index is either about
    /// to appear as the top screen, or is leaving and keeps the screen that it had.
    func screen(for place: Place, route: Route) -> Screen<Route>? {
        changes.read()
        placesOnScreen[ObjectIdentifier(place)]?.route = route
        guard let top, top.route == route else { return place.screen }
        if place.index == top.index {
            (place.scope, place.screen) = (top.screen.scope, top.screen)
        } else if heldIndex(of: place, route: route) == nil, !isClaimed(top.index) {
            place.screen = top.screen
        }
        return place.screen
    }

    func isGuarded(_ place: Place) -> Bool {
        let index = place.screen === top?.screen ? top?.index : place.index
        return index.map(stack.isPopGuarded(at:)) == true
    }

    func placeDidAppear(_ place: Place, route: Route) {
        placesOnScreen[ObjectIdentifier(place)] = (place, route)
        followMoves()
        guard let index = heldIndex(of: place, route: route) ?? freeIndex(of: route) else { return }
        claim(index, for: place)
    }

    func placeDidDisappear(_ place: Place) {
        placesOnScreen[ObjectIdentifier(place)] = nil
        followMoves()
    }

    /// Drops all the claims if any claimed screen has moved to another index, as when a screen
    /// beneath it is removed.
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
        // Claim the top index for the view that stays on screen, since that view gets no new
        // `onAppear`.
        guard placesOnScreen.count == 1, let (place, route) = placesOnScreen.values.first,
            route == path.last
        else { return }
        claim(path.count - 1, for: place)
    }

    private func claim(_ index: Int, for place: Place) {
        guard let screen = Screen.at(index, of: stack, builder: builder) else { return }
        if screen !== place.screen { changes.advance() }
        if let other = claims[index]?.place, other.index == index { other.index = nil }
        (place.index, place.scope, place.screen) = (index, screen.scope, screen)
        claims[index] = Claim(place: place, scope: screen.scope)
    }

    private func heldIndex(of place: Place, route: Route) -> Int? {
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
