/// Gives a diagnostic if the app pushes a route on a stack of sheets that no view presents. Each
/// `ScreenStack` owns one check.
///
/// `sheets(of:)` makes a stack if it finds none, so a forgotten `.sheets(of:)` or `present(from:)`
/// would otherwise fail in silence.
@MainActor
final class UnpresentedSheetCheck {
    /// Whether a host has called `treatAsSheets()`, or the diagnostic has been given.
    private var isDone: Bool = false
    private var timer: OwnedTask?

    func presenterWasFound() {
        (isDone, timer) = (true, nil)
    }

    /// Starts a timer if the stack has a sheet and no known presenter. The diagnostic comes only
    /// after a second, since the presenting view may be about to appear.
    func sheetsDidChange(in stack: ScreenStack) {
        // Check only under TabKit's own hosts. A test or a host of the app's own may read the
        // routes without ever presenting them.
        guard !isDone, timer == nil, stack.hasSheetUp, let lifetime = stack.lifetime,
            (lifetime.lineage.last?.owner as? any TabOwner)?.hasBuiltInHost == true
        else { return }
        let clock = lifetime.node.clock
        timer = OwnedTask(at: clock.elapsed + .seconds(1), on: clock) { [weak self, weak stack] in
            self?.timer = nil
            // If the top sheet has a scope, the app is showing it in some way of its own.
            guard let stack, stack.hasSheetUp, stack.top == nil, let lifetime = stack.lifetime,
                lifetime.isFrontmost, lifetime.observers.isOnScreen
            else { return }
            self?.isDone = true
            lifetime.node.report(
                .unpresentedSheet(stack.stored.routeType, tab: lifetime.scope?.tabName))
        }
    }
}
