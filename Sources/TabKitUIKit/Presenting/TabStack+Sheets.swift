#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

extension TabStack {
    /// Presents the stack's routes as sheets, each on the one beneath, and keeps the two in step.
    ///
    ///     sheets.present(from: self) { sheet, scope in ComposeScreen(scope: scope) }
    ///
    /// A swipe down or a call of `dismiss` removes the sheet's route. While a sheet has a
    /// `popGuard`, a swipe down asks the guard first. The sheets are taken down while their tab is
    /// hidden, and return with it.
    ///
    /// TabKit presents the routes until the stack's scope ends, or until you call this method
    /// again. If a pushed screen calls it for its tab's stack, that call applies only until the
    /// screen is popped.
    ///
    /// - Parameters:
    ///   - viewController: A screen in the stack's tab, which is held weakly. The sheets wait until
    ///     it is in a window, and until any other modal over it has been dismissed. An active
    ///     search does not count as a modal. For the root scope, pass the host. The sheets then
    ///     follow the tabs to any other host.
    ///   - destination: Makes the view controller for a route. It runs once for each sheet, and
    ///     gets that sheet's own scope. TabKit does not change your `modalPresentationStyle`. A
    ///     sheet that returns with its tab keeps its delegate, its popover source and its detents.
    public func present(
        from viewController: UIViewController,
        destination: @escaping @MainActor (Route, TabScope) -> UIViewController
    ) {
        guard let owner, !owner.hasEnded else { return }
        treatAsSheets()
        let source = SheetSource(base: viewController, destination: destination)
        let bindings = owner.attachment { SheetBindings() }
        let earlier = bindings.byStack[ObjectIdentifier(self)]?.value as? SheetBinding<Route>
        // On a pushed screen, `sheets(of:)` returns the tab's stack, whose binding must outlast
        // that screen. So add this call to the existing binding, and don't replace it.
        if let screen = ScreenScopes.scope(binding: viewController), screen !== owner,
            let earlier, earlier.sources.addInner(source)
        {
            screen.attachment { SheetBindings() }.sources[ObjectIdentifier(self)] = source
            return earlier.update()
        }
        let binding = SheetBinding(self, source: source)
        bindings.byStack[ObjectIdentifier(self)] = Weak(value: binding)
        earlier?.end()
        owner.add(binding)
        addObserver { [weak binding] in binding?.update() }
        binding.update()
    }
}

/// A scope's attachment for `present(from:destination:)`. Both dictionaries are keyed by the
/// identity of the stack.
@MainActor private final class SheetBindings {
    /// The `SheetBinding` of each of the scope's own stacks.
    var byStack: [ObjectIdentifier: Weak<AnyObject>] = [:]
    /// The `SheetSource` of each call that this scope's screen has made for another scope's stack.
    var sources: [ObjectIdentifier: AnyObject] = [:]
}
#endif
