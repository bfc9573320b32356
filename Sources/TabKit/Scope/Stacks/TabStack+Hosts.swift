// What TabKit's own hosts need from a stack, beyond its public calls.
extension TabStack {
    /// Calls `handler` at once after each change of the routes, the guards, `linkCount` or
    /// `presentedCount`, until the stack's scope ends.
    package func addObserver(_ handler: @escaping @MainActor () -> Void) {
        screens?.addObserver(handler)
    }

    /// Whether the screen at `index`, or any screen, sheet or nested tab inside it, has a pop
    /// guard.
    package func isPopGuarded(at index: Int) -> Bool {
        signal.read()
        guard let screens, screens.stored.screens.indices.contains(index) else { return false }
        return screens.lifetime(of: screens.stored.screens[index])?.isGuarded == true
    }

    /// Whether the stack's sheets may be up: its tab is selected at every level of nesting, and no
    /// sheet of the root scope covers that tab.
    package var presentsSheets: Bool {
        signal.read()
        return screens?.lifetime?.isFrontmost == true
    }

    /// How many of the sheets should be up, counted from the lowest.
    ///
    /// While a link waits for a pop guard, this leaves out the sheets that have nothing to lose and
    /// that the link will take off, so that the guard's alert can show. If the guard refuses, those
    /// sheets are included again.
    package var presentedCount: Int {
        presentsSheets ? min(storage.count, screens?.sheetsKeptUp ?? .max) : 0
    }

    /// Whether a child's code or event led to the change that is under way. That child's code may
    /// not have returned yet, and may be about to dismiss its own sheet.
    package var isChangeLedByChild: Bool {
        screens?.lifetime?.node.queue.cause.isLedByChild == true
    }

    /// A host calls this to say whether a sheet of this stack, such as a full-screen one, hides the
    /// tab's container. While a sheet does, the stack's sheets stay visible although the container
    /// has disappeared.
    package func setCoversTab(_ coversTab: Bool) {
        screens?.coversTab = coversTab
    }

    /// Pops to the root because SwiftUI has emptied the path, which it does in the same way for
    /// Back and for a second tap.
    ///
    /// The screens are parked at first. If a second tap follows, they stay parked. Otherwise the
    /// host calls `undecidedPopWasBack()`, which closes them. Any other change to the stack closes
    /// them too.
    package func popUndecided() {
        screens?.popUndecided()
    }

    /// Closes the screens that `popUndecided()` parked, unless a second tap has come since.
    package func undecidedPopWasBack() {
        screens?.undecidedPopWasBack()
    }
}

extension TabScope {
    /// Sets a closure that says whether this screen must stay up, as a sheet with
    /// `isModalInPresentation` must. A link does not dismiss such a sheet to reveal its own screen,
    /// and a link whose routes would take the sheet off its stack is refused.
    package func setProtection(_ isProtected: (@MainActor () -> Bool)?) {
        activeLifetime?.isProtectedByHost = isProtected
    }

    /// Whether this scope was released by a `rebuild` that a child's code or event led to, as when
    /// a composer posts and the parent rebuilds the tab in response. The scope's sheet may then be
    /// about to dismiss itself.
    package var wasRebuiltForChild: Bool { access.wasRebuiltForChild }

    /// Closes this scope's sheet, after a `rebuild` has released the scope. A host calls it if the
    /// sheet has also dismissed itself, so that the new child does not present the sheet again.
    package func closeRebuiltSheet() {
        access.closeRebuiltSheet()
    }
}
