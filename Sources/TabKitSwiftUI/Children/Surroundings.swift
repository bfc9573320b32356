#if canImport(SwiftUI)
import SwiftUI
import TabKit

/// A `TabStack` without its `Route` type, so that `Surroundings` and `ChildViewState` can hold
/// several.
@MainActor
protocol AnyStack: AnyObject {
    var hasScreens: Bool { get }
    var isChangeLedByChild: Bool { get }
    func puttingItself(inEnvironmentOf view: AnyView) -> AnyView
}

extension TabStack: AnyStack {
    var hasScreens: Bool { !routes.isEmpty }

    func puttingItself(inEnvironmentOf view: AnyView) -> AnyView { AnyView(view.environment(self)) }
}

/// The tab and the stacks that a view is inside, as one value in the environment. `TabContentView`
/// and `NearestStack` set it.
///
/// SwiftUI is reported to lose the environment in pushed screens and sheets. So `StackView` and
/// `SheetPresenter` read this value, and set it again on each screen with
/// `inScreen(_:surroundedBy:)`.
struct Surroundings: Hashable, EnvironmentKey {
    static var defaultValue: Surroundings { Surroundings() }

    var childState: ChildViewState?
    /// The stacks of the enclosing `TabNavigationStack(of:)` and `sheets(of:)` views, nearest
    /// first.
    var stacks: [any AnyStack] = []
    /// Whether the view is in one of TabKit's sheets, which may show while its tab is off screen.
    var isInSheet: Bool = false

    private var identity: [ObjectIdentifier?] {
        [childState.map(ObjectIdentifier.init)] + stacks.map { ObjectIdentifier($0) }
    }

    static func == (one: Self, other: Self) -> Bool {
        one.identity == other.identity && one.isInSheet == other.isInSheet
    }

    func hash(into hasher: inout Hasher) { hasher.combine(identity) }

    /// A copy with one field changed.
    func with<Value>(_ field: WritableKeyPath<Self, Value>, _ value: Value) -> Self {
        var copy = self
        copy[keyPath: field] = value
        return copy
    }
}

extension EnvironmentValues {
    var surroundings: Surroundings {
        get { self[Surroundings.self] }
        set { self[Surroundings.self] = newValue }
    }
}

extension View {
    /// Sets the environment of a pushed screen or a sheet: its own scope, and the `Surroundings`
    /// and stacks of the view that shows it.
    @MainActor
    func inScreen(_ scope: TabScope, surroundedBy surroundings: Surroundings) -> some View {
        surroundings.stacks.reduce(AnyView(self)) { $1.puttingItself(inEnvironmentOf: $0) }
            .environment(\.surroundings, surroundings)
            .environment(\.tabScope, scope)
    }
}
#endif
