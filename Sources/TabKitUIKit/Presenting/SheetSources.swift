#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// The arguments of one call of `present(from:destination:)`, which `SheetSources` chooses among.
@MainActor final class SheetSource<Route> {
    let base: SheetBase
    let destination: @MainActor (Route, TabScope) -> UIViewController

    init(
        base: UIViewController,
        destination: @escaping @MainActor (Route, TabScope) -> UIViewController
    ) {
        self.base = SheetBase(base)
        self.destination = destination
    }
}

/// Chooses which call of `present(from:destination:)` supplies a `SheetBinding`'s view controller
/// and `destination`. There are several calls if pushed screens also call that method on their
/// tab's stack of sheets. `own` is the call that made the binding.
@MainActor final class SheetSources<Route> {
    private let own: SheetSource<Route>
    /// The later calls, made by screens inside the scope that owns the stack. Each source is kept
    /// alive by the scope of the screen that made the call, so its entry becomes nil when that
    /// screen's scope is freed.
    private var inner: [Weak<SheetSource<Route>>] = []

    init(own: SheetSource<Route>) {
        self.own = own
    }

    /// Adds a source to `inner`. Returns false, and adds nothing, if the view controller of `own`
    /// has been freed. Nothing could then present the sheets after the calling screen was popped,
    /// so the caller makes a new binding.
    func addInner(_ source: SheetSource<Route>) -> Bool {
        guard own.base.controller != nil else { return false }
        inner = inner.filter { $0.value != nil } + [Weak(value: source)]
        return true
    }

    /// The source to use. It is the latest in `inner` whose view controller has the same outermost
    /// container as `own`'s, or is in a modal that is not one of `sheets`. If there is no such
    /// source, it is `own`.
    func current(presenting sheets: [Sheet]) -> SheetSource<Route> {
        inner.compactMap { $0.value }.last { source in
            guard let root = source.base.controller?.lineage.last else { return false }
            return root === own.base.controller?.lineage.last
                || (root.presentingViewController != nil
                    && !sheets.contains { $0.controller === root })
        } ?? own
    }
}
#endif
