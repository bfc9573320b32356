/// How a request to select a tab ended.
public struct TabRequestOutcome: Hashable, Sendable, CustomStringConvertible {
    /// The outcome's name, such as `selected`.
    public let description: String

    /// The tab is selected.
    public static let selected: Self = Self(description: "selected")
    /// The tab was not selected because the selection guard denied or redirected the request, or
    /// because the tab can't be selected. A link is also refused if its routes don't match the
    /// tab's stack, or if a screen that it would take off must stay, as when a pop guard says no.
    public static let refused: Self = Self(description: "refused")
    /// The request was dropped before it had an answer, because of a newer request, a change of
    /// account or a stop, or because the coordinator was freed.
    public static let superseded: Self = Self(description: "superseded")
}
