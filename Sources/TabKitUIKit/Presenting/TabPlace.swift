#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
/// Whether the tab that owns a stack of sheets is showing, which decides whether those sheets may
/// be up. The stack's `SheetBinding` works it out, and passes it to each `Sheet`.
enum TabPlace {
    case inFront
    /// The tab has just been hidden, and its sheets stay up until the running code has returned to
    /// the run loop. A sheet may send an event that selects another tab, and only then call
    /// `dismiss`. TabKit would not notice that call if it had already taken the sheet down.
    case justHidden
    /// A link has hidden the tab while a modal was protected by `isModalInPresentation`. No link
    /// may dismiss that modal, so the sheets stay up over the link's tab until they are closed.
    case hiddenUnderProtectedModal
    case hidden

    /// Whether the sheets are up though the tab is hidden.
    var keepsSheetsUp: Bool { self == .justHidden || self == .hiddenUnderProtectedModal }
}
#endif
