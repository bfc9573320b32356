// The stacks that a scope finds by their type of route, with no key.
extension TabScope {
    /// Returns the stack of pushed screens, whether you ask from a tab or from a screen on that
    /// stack.
    ///
    /// ```swift
    /// scope.path(of: Route.self).push(.thread(7))
    /// ```
    ///
    /// For a tab or a sheet, this is the scope's own stack under the key "path". For a pushed
    /// screen, it is the stack that the screen is on.
    ///
    /// Routes that are `Codable` come back after a relaunch. Other routes come back only after an
    /// eviction.
    public func path<Route: Hashable>(of type: Route.Type) -> TabStack<Route> {
        guard let screens = activeLifetime?.owner as? ScreenStack, !screens.stored.isSheets else {
            return ownPath(of: type)
        }
        if let known = screens.routes as? TabStack<Route> { return known }
        activeLifetime?.node.report(
            .pathOfAnotherType(type, actual: screens.stored.routeType, tab: tabName))
        return TabStack(key: Self.pathKey, owner: self)
    }

    /// Returns the nearest stack of sheets of this type, so that you can present or dismiss a
    /// sheet.
    ///
    /// ```swift
    /// scope.sheets(of: Sheet.self).push(.compose)
    /// ```
    ///
    /// TabKit looks in this scope first, and then in each screen around it, as far as the tab. If
    /// it finds no such stack, you get this scope's own stack under the key "sheets". The search
    /// never leads from a tab to the coordinator's `rootScope`.
    ///
    /// Routes that are `Codable` come back after a relaunch. Other routes come back only after an
    /// eviction.
    public func sheets<Sheet: Hashable>(of type: Sheet.Type) -> TabStack<Sheet> {
        guard let lifetime = activeLifetime else {
            // This scope has been released. It may be a sheet that a link parked along with the
            // screen that presents it, such as a composer that has just posted. Return the parked
            // stack, so that the sheet can still pop itself.
            guard let (presenter, key) = access.presenter else { return ownSheets(of: type) }
            let stack = TabStack<Sheet>(key: key, owner: self, access: presenter)
            stack.readParked(with: .savingIfCodable)
            return stack
        }
        let screens = sequence(first: lifetime) { ($0.owner as? ScreenStack)?.lifetime }
        for screen in screens {
            let stacks = screen.nested.compactMap { $0 as? ScreenStack }.filter(\.stored.isSheets)
            if let found = stacks.compactMap({ $0.routes as? TabStack<Sheet> }).first {
                return found
            }
        }
        let sheets = ownSheets(of: type)
        sheets.screens?.becomeSheets()
        return sheets
    }

    /// The scope's own stack under the key "path", for a view that is about to show it.
    package func ownPath<Route: Hashable>(of type: Route.Type) -> TabStack<Route> {
        stack(Self.pathKey, coding: .savingIfCodable)
    }

    /// The scope's own stack under the key "sheets", for a view that is about to show it.
    ///
    /// This does not mark the stack as sheets, since marking it can change routes, which SwiftUI
    /// does not allow while a `body` runs. The view must call `treatAsSheets()` later.
    package func ownSheets<Sheet: Hashable>(of type: Sheet.Type) -> TabStack<Sheet> {
        stack(Self.sheetsKey, coding: .savingIfCodable)
    }
}

extension RouteCoding where Route: Hashable {
    /// A coding that saves each route as it is if `Route` is `Codable`, and otherwise saves no
    /// route.
    static var savingIfCodable: Self {
        func coding<Saved: Hashable & Codable>(for type: Saved.Type) -> Any { RouteCoding<Saved>() }
        if let type = Route.self as? any (Hashable & Codable).Type,
            let own = coding(for: type) as? Self
        {
            return own
        }
        return Self(
            save: { .unsaved($0) }, read: { _ in .declined }, identify: { _ in nil }, isLive: false,
            isCodable: false)
    }
}
