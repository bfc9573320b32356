#if canImport(SwiftUI)
import SwiftUI
import TabKit

/// A `NavigationStack` whose screens come back after an eviction or a relaunch, because its path is
/// stored in the tab's scope.
///
/// ```swift
/// TabNavigationStack(of: Route.self) {
///     NavigationLink("Mug", value: Route.product(7))
/// } destination: { route in
///     RouteView(route: route)
/// }
/// ```
///
/// Push with `NavigationLink(value:)` or with the stack's own methods. While a screen has a
/// `popGuard`, the back swipe is blocked and its Back button asks the guard.
@MainActor
public struct TabNavigationStack<Route: Hashable, Root: View, Destination: View>: View {
    /// The stack that the app passed in. If it is nil, the view shows the nearest scope's path.
    private let stack: TabStack<Route>?
    private let root: Root
    private let builder: ScreenBuilder<Route>

    /// Creates a navigation stack that shows the path of the nearest tab or sheet.
    ///
    /// The views inside find the path with `@Environment(TabStack<Route>.self)`. Outside any tab,
    /// as in a preview, the view has a path of its own, which is not saved.
    ///
    /// - Parameters:
    ///   - type: The type of the routes. The routes outlive a relaunch only if they are `Codable`.
    ///   - root: The view beneath the pushed screens.
    ///   - destination: A pushed screen's view. It runs at any update, as a `body` does.
    public init(
        of type: Route.Type, @ViewBuilder root: () -> Root,
        @ViewBuilder destination: @escaping @MainActor (Route) -> Destination
    ) {
        stack = nil
        self.root = root()
        builder = .live { AnyView(destination($0)) }
    }

    /// Creates a navigation stack that shows `stack`. Use this form if a screen has a model, since
    /// it makes each screen only once.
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
        builder = .once { AnyView(destination($0, $1)) }
    }

    /// The navigation stack.
    public var body: some View {
        if let stack {
            StackView(stack, root: root, builder: builder)
        } else {
            NearestStack(role: .path, givenScope: nil) { [root, builder] in
                // Give each stack new views. A new stack may be another account's, which must not
                // get the old screens' view state.
                StackView($0, root: root, builder: builder).id(ObjectIdentifier($0))
            }
        }
    }
}

/// The `NavigationStack` inside a `TabNavigationStack`. It owns the `StackModel`, and tells the
/// tab's `ChildViewState` what is on screen.
@MainActor
private struct StackView<Route: Hashable, Root: View>: View {
    private let stack: TabStack<Route>
    private let root: Root
    private let builder: ScreenBuilder<Route>
    @State private var model: StackModel<Route>
    @Environment(\.surroundings) private var surroundings: Surroundings
    @Environment(RouteTypeCheck.self) private var routeTypes: RouteTypeCheck?

    init(_ stack: TabStack<Route>, root: Root, builder: ScreenBuilder<Route>) {
        self.stack = stack
        self.root = root
        self.builder = builder
        _model = State(initialValue: StackModel(stack, builder: builder))
    }

    var body: some View {
        let _ = updateModel()
        let (id, childState) = (ObjectIdentifier(model), surroundings.childState)
        // Make the binding from a key path, because SwiftUI treats each new binding that is made
        // from closures as a different path.
        NavigationStack(path: Bindable(model).path) {
            // The `VStack` gives the root one identity. SwiftUI drops the path when the root's
            // identity changes, as it would with an `if` in the app's root view.
            VStack { root }
                .onAppear { childState?.screen(id, isOnScreen: true) }
                .onDisappear { childState?.screen(id, isOnScreen: false) }
                .navigationDestination(for: Route.self) { [model, builder, surroundings] in
                    RouteView(route: $0, model: model, builder: builder, surroundings: surroundings)
                }
        }
        .onAppear {
            childState?.stacksOnScreen[id] = stack
            routeTypes?.stackDidAppear(of: Route.self, in: stack.owner)
        }
        .onDisappear { childState?.stacksOnScreen[id] = nil }
        .onChange(of: model.version, initial: true) { model.updateTop() }
    }

    private func updateModel() {
        UpdateMark.viewWillUpdate()
        (model.stack, model.builder, model.surroundings) = (stack, builder, surroundings)
    }
}

/// The view that `StackView` gives SwiftUI for one route. It shows the screen that the `StackModel`
/// assigns to it.
@MainActor
private struct RouteView<Route: Hashable>: View {
    let route: Route
    let model: StackModel<Route>
    let builder: ScreenBuilder<Route>
    let surroundings: Surroundings
    @State var place: ScreenPlace<Route> = ScreenPlace()

    var body: some View {
        VStack {
            if let screen = model.screen(for: place, route: route) {
                screen.view(from: builder)
                    .inScreen(screen.scope, surroundedBy: surroundings)
                    .id(ObjectIdentifier(screen))
                    // Add the Back button and its modifiers only while the screen has a pop guard,
                    // so that they don't override the app's own modifiers at other times.
                    .background { if model.isGuarded(place) { backButton(for: screen) } }
            } else {
                Color.clear
            }
        }
        .onAppear {
            model.placeDidAppear(place, route: route)
            surroundings.childState?.screen(ObjectIdentifier(place), isOnScreen: true)
        }
        .onDisappear {
            model.placeDidDisappear(place)
            surroundings.childState?.screen(ObjectIdentifier(place), isOnScreen: false)
        }
    }

    /// Replaces the system's Back button with one that asks the pop guard. SwiftUI can't ask before
    /// a pop, and hiding its button also turns off the back swipe.
    private func backButton(for screen: Screen<Route>) -> some View {
        Color.clear.navigationBarBackButtonHidden().toolbar {
            ToolbarItem(placement: .cancellationAction) {
                Button {
                    screen.scope.requestPop()
                } label: {
                    Label("Back", systemImage: "chevron.backward")
                }
            }
        }
    }
}
#endif
