/// Tells a guard or a callback what asked for a tab to be selected, or for a screen to be popped.
public struct TabSelectionSource: Hashable, Sendable, CustomStringConvertible {
    private enum Name: String {
        case tap, swipe, code, link, back, restore, fallback, launch, recheck, preload
    }

    private let name: Name

    /// The person tapped the bar.
    public static let tap: Self = Self(name: .tap)
    /// The person swiped.
    public static let swipe: Self = Self(name: .swipe)
    /// The app called `select` or `reopen`, or renamed the selected tab with `replace`.
    public static let code: Self = Self(name: .code)
    /// The app called `open`.
    public static let link: Self = Self(name: .link)
    /// The app called `goBack`, or the person pressed Back.
    public static let back: Self = Self(name: .back)
    /// The tab is being selected because it was selected in a snapshot that is being restored.
    public static let restore: Self = Self(name: .restore)
    /// The selected tab was removed or refused, and another is needed.
    public static let fallback: Self = Self(name: .fallback)
    /// The tab is the first selection, at launch or after a reset.
    public static let launch: Self = Self(name: .launch)
    /// The app called `recheckSelection`.
    public static let recheck: Self = Self(name: .recheck)
    /// The tab is about to be built ahead of use, not selected.
    public static let preload: Self = Self(name: .preload)

    /// The source's name, such as `tap`.
    public var description: String { name.rawValue }
}

/// A change of selection that has happened.
public struct TabSelectionChange<Kind: TabKind>: Hashable, Sendable {
    /// The tab that was selected before.
    public let from: Kind?
    /// The tab that is selected now, or nil if none can be.
    public let to: Kind?
    /// What asked for the change.
    public let source: TabSelectionSource
}

/// A tab that the selection guard is asked about.
public struct TabSelectionRequest<Kind: TabKind>: Hashable, Sendable {
    /// The tab that would be left, or nil for the first selection.
    public let from: Kind?
    /// The tab that is asked for.
    public let to: Kind
    /// What asked for the tab.
    public let source: TabSelectionSource

    /// Creates a request, so that a test can call a guard by itself.
    public init(from: Kind?, to: Kind, source: TabSelectionSource) {
        self.from = from
        self.to = to
        self.source = source
    }
}
