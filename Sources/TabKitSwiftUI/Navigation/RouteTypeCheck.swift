#if canImport(SwiftUI)
import Observation
import TabKit

/// Reports tabs that take turns in one place, as in a split view's detail, with unlike routes.
///
/// SwiftUI may trap there. An erased path is no cure: `NavigationPath` does not say what a link has
/// pushed, and Apple does not say that a link can push onto an array of another type than its value's.
@MainActor
final class RouteTypeCheck: Observable {
    /// The tab that has the place. Nil where it can't be a split view's detail.
    private var tab: AnyHashable?
    private var last: (tab: AnyHashable, route: Any.Type)?
    private var hasReported: Bool = false

    func willShow(_ tab: some Hashable) { self.tab = tab }

    /// Only a tab's first stack counts, since a later one is in a sheet.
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
