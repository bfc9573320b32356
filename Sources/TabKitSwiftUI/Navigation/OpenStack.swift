#if canImport(SwiftUI)
import TabKit

/// Whether a `NearestStack` shows its scope's path or its scope's sheets. The raw value names the
/// public view in diagnostics.
enum StackRole: String {
    case path = "TabNavigationStack(of:)"
    case sheets = ".sheets(of:)"
}

/// Gets the stack for one `NearestStack` from its scope, and reports the app's mistakes, such as
/// two types of route in one scope, or two views of one stack.
@MainActor
final class OpenStack<Route: Hashable> {
    let stack: TabStack<Route>
    private let role: StackRole
    /// A strong reference. For a path outside any tab, the initializer makes a scope that nothing
    /// else keeps alive.
    private let scope: TabScope?
    private let viewers: StackViewers?
    /// Why the view could not be given its scope's stack, as text for `reportRefusal()`. If this is
    /// not nil, `stack` is a placeholder that ignores pushes.
    private var refusal: String?

    init(_ role: StackRole, in givenScope: TabScope?) {
        self.role = role
        if givenScope == nil, role == .path {
            scope = TabScope()
            // Make the scope visible, so that the screens' tasks and loaders run in a preview.
            scope?.containerAppearanceDidChange(.didAppear)
        } else {
            scope = givenScope
        }
        viewers = scope?.attachment { StackViewers() }
        let knownType = viewers?.routeTypes[role] ?? Route.self
        if let scope, knownType == Route.self {
            viewers?.routeTypes[role] = Route.self
            stack = role == .path ? scope.ownPath(of: Route.self) : scope.ownSheets(of: Route.self)
            return
        }
        // Use a stack whose scope is freed at once, so that it ignores pushes. There must be some
        // stack, or a view that reads it from the environment would trap.
        stack = TabScope().ownPath(of: Route.self)
        refusal =
            scope == nil
            ? "it is not inside a tab. Move it into a tab's content, or pass "
                + "`in: coordinator.rootScope`."
            : "its scope already has one for \(knownType). Use one type, such as an enum with a "
                + "case for each."
    }

    func view(isOnScreen: Bool) {
        viewers?.onScreen.removeAll { $0.view == nil || $0.view === self }
        if isOnScreen { viewers?.onScreen.append(StackViewers.Entry(view: self)) }
    }

    func reportRefusal() {
        guard let refusal else { return }
        TabScope.reportMistake(
            "\(role.rawValue) shows no \(Route.self), since \(refusal)", in: scope)
    }

    /// Gives a diagnostic, at most once for each scope, if another view shows the same stack. It is
    /// called after a push.
    func reportSecondView(among surroundings: Surroundings) {
        guard let viewers, !viewers.hasReported else { return }
        // Check `surroundings` as well as the views on screen. If the second view is in the app's
        // own `fullScreenCover`, the first view is off screen, but its stack is still in the
        // cover's environment.
        viewers.hasReported =
            surroundings.stacks.contains { $0 === stack }
            || viewers.onScreen.filter { ($0.view as? OpenStack)?.stack === stack }.count > 1
        guard viewers.hasReported else { return }
        TabScope.reportMistake(
            "two views show one stack of \(Route.self), so a push shows in both. Use "
                + "\(role.rawValue) once in each tab, screen or sheet. A plain sheet has no scope "
                + "of its own, so present it with .sheets(of:).", in: scope)
    }
}

/// What the `OpenStack`s of one scope share: the types of route in use, and which `OpenStack`s have
/// their view on screen. The scope owns this object.
private final class StackViewers {
    struct Entry {
        /// An `OpenStack`. It is weak, since a hidden tab's views may get `onAppear` and never get
        /// `onDisappear`.
        weak var view: AnyObject?
    }

    var routeTypes: [StackRole: Any.Type] = [:]
    var onScreen: [Entry] = []
    var hasReported: Bool = false
}
#endif
