#if canImport(SwiftUI)
import SwiftUI
import TabKit

/// A `NavigationStack` whose path is a tab's stack, so that its screens outlive eviction and relaunch.
///
/// ```swift
/// TabNavigationStack(context.stack("path", of: Route.self)) {
///     NavigationLink("Mug", value: Route.product(7))
/// } destination: { route, scope in
///     RouteView(model: RouteModel(route, scope: scope))
/// }
/// ```
///
/// Push with `NavigationLink(value:)` or with the stack's own methods. While a screen has a
/// `popGuard`, the back swipe is blocked and its Back button asks the guard.
@MainActor
public struct TabNavigationStack<Route: Hashable, Root: View, Destination: View>: View {
    private let stack: TabStack<Route>
    private let root: Root
    private let destination: @MainActor (Route, TabScope) -> Destination
    @State private var model: StackModel<Route>
    @Environment(ChildViewState.self) private var childState: ChildViewState?
    @Environment(RouteTypeCheck.self) private var routeTypes: RouteTypeCheck?

    /// Creates the view.
    ///
    /// - Parameters:
    ///   - stack: The routes to show.
    ///   - root: The view beneath the pushed screens.
    ///   - destination: Makes a pushed screen from its route and its own scope. It runs once for
    ///     each screen, so make the screen's model here, and read changing values in its `body`.
    public init(
        _ stack: TabStack<Route>, @ViewBuilder root: () -> Root,
        @ViewBuilder destination: @escaping @MainActor (Route, TabScope) -> Destination
    ) {
        self.stack = stack
        self.root = root()
        self.destination = destination
        _model = State(initialValue: StackModel(stack))
    }

    /// The navigation stack.
    public var body: some View {
        let _ = updateModel()
        let id = ObjectIdentifier(model)
        // A key path, because SwiftUI takes each binding made from closures for another path.
        NavigationStack(path: Bindable(model).path) {
            // SwiftUI drops the path when the root changes identity, as an `if` would make it.
            VStack { root }
                .onAppear { childState?.screensOnScreen.insert(id) }
                .onDisappear { childState?.screensOnScreen.remove(id) }
                .navigationDestination(for: Route.self) { [model] in
                    RouteView(route: $0, model: model)
                }
        }
        .onAppear {
            childState?.stacksOnScreen.insert(id)
            routeTypes?.stackDidAppear(of: Route.self, in: stack.owner)
        }
        .onDisappear { childState?.stacksOnScreen.remove(id) }
        .onChange(of: model.version, initial: true) {
            childState?.hasJustPopped = false
            model.updateTop()
        }
    }

    private func updateModel() {
        (model.stack, model.childState) = (stack, childState)
        model.makeScreen = { [destination] in
            AnyView(destination($0, $1).environment(\.tabScope, $1))
        }
    }
}

/// The destination for one route, which shows the screen that the model gives it.
@MainActor
private struct RouteView<Route: Hashable>: View {
    let route: Route
    let model: StackModel<Route>
    @State var place: ScreenPlace = ScreenPlace()

    var body: some View {
        VStack {
            if let screen = model.screen(for: place, route: route) {
                screen.content.id(ObjectIdentifier(screen))
                    // Only while it is guarded, so that it never overrides the app's own modifiers.
                    .background { if model.isGuarded(place) { backButton(for: screen) } }
            } else {
                Color.clear
            }
        }
        .onAppear {
            model.placeDidAppear(place, route: route)
            model.childState?.screensOnScreen.insert(ObjectIdentifier(place))
        }
        .onDisappear {
            model.placeDidDisappear(place)
            model.childState?.screensOnScreen.remove(ObjectIdentifier(place))
        }
    }

    /// SwiftUI can't ask before a pop. Hiding its Back button is what stops the swipe.
    private func backButton(for screen: PushedScreen) -> some View {
        Color.clear.navigationBarBackButtonHidden().toolbar {
            ToolbarItem(placement: .cancellationAction) {
                Button {
                    screen.scope?.requestPop()
                } label: {
                    Label("Back", systemImage: "chevron.backward")
                }
            }
        }
    }
}
#endif
