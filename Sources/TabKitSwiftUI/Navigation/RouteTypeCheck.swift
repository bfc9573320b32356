#if canImport(SwiftUI)
import Observation
import TabKit

/// Gives a diagnostic when one `TabContentView` shows tabs with different types of route one after
/// another, as a split view's detail does. SwiftUI may trap on that. Each `TabContentView` has one,
/// which `StackView` finds in the environment.
///
/// TabKit can't avoid the trap by erasing the path's type. A `NavigationPath` does not reveal what
/// a `NavigationLink` has pushed, and Apple does not say that a `NavigationLink` can push onto an
/// array of another type than its value's.
@MainActor
final class RouteTypeCheck: Observable {
    /// The tab that the `TabContentView` shows. It stays nil if no view uses a selection binding,
    /// since the view then can't be a split view's detail.
    private var tab: AnyHashable?
    private var last: (tab: AnyHashable, route: Any.Type)?
    private var hasReported: Bool = false

    func willShow(_ tab: some Hashable) { self.tab = tab }

    /// Compares `route` with the previous tab's type of route. Only the first stack to appear in a
    /// tab is checked, since a later one is taken to be in a sheet.
    func stackDidAppear(of route: Any.Type, in scope: TabScope?) {
        guard let tab, tab != last?.tab, !hasReported else { return }
        defer { last = (tab, route) }
        guard let last, last.route != route else { return }
        hasReported = true
        scope?.report(
            .invalidCall,
            "'\(tab)' has routes of type \(route), and takes the place of '\(last.tab)', whose "
                + "routes are \(last.route). In a NavigationSplitView, SwiftUI may trap on that. "
                + "Give these tabs one route type.")
    }
}
#endif
