/// The fixed limits that an app can run into. The manual states these figures too, most of them in
/// `docs/guarantees.md`.
enum Limits {
    /// How many commands and events one call from outside the queue may set off, before
    /// `FeedbackBudget` treats them as a feedback loop.
    static let followUps: Int = 200_000
    /// How many commands or events may follow one another, each set off by the one before, before
    /// `FeedbackBudget` treats them as a feedback loop.
    static let chain: Int = 10_000
    /// How many edits, settings, reports from hosts and completion handlers may still run after a
    /// feedback loop was stopped. Resets have a separate allowance of the same size.
    static let followUpsAfterCut: Int = 1_000
    /// How many events may wait while there is no `onEvent`.
    static let heldEvents: Int = 100_000
    /// How many messages may wait for one tab. It also limits the requests that wait for a
    /// selection guard's answer, and the links that wait for an empty list to get its tabs.
    static let heldMessages: Int = 1_000
    /// The size of one encoded state value, in bytes.
    static let valueSize: Int = 16 << 20
    /// The size of a whole stored snapshot, in bytes.
    static let snapshotSize: Int = 256 << 20
    /// How many tabs one coordinator may have in a snapshot.
    static let savedTabs: Int = 100_000
    /// How many tabs that are out of the list still have their state saved. Saved tabs whose kind
    /// can't be read have a separate allowance of the same size.
    static let carriedTabs: Int = 1_000
    /// How many levels deep coordinators and stacks may be nested, counted together.
    static let nestingDepth: Int = 32
    /// How many screens one stack may have.
    static let stackDepth: Int = 1_000
    /// How many parked screens one stack stores.
    static let parkedScreens: Int = 50
    /// How many plugins that are added during one lifecycle call still hear that call. It ends the
    /// loop of a plugin that keeps adding another.
    static let pluginsAddedInOneCall: Int = 10_000
    /// How long a host's animation may take before `HostLink` finishes the transition itself.
    static let animation: Duration = .seconds(5)
    /// The longest delay, 100 years. An app may write "never" as a huge duration, and the system's
    /// clocks trap on a deadline that overflows. The `Int64` is for watches with a 32-bit `Int`.
    static let delay: Duration = .seconds(100 * 365 * 24 * 3600 as Int64)
    /// How much of a tab's name, a key or an error a diagnostic quotes, in Unicode scalars.
    static let quotation: Int = 300
}
