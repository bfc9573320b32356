/// What `AdaptiveRanking` has learnt, in the form that `SavedTabs` stores.
///
/// This is a stored format: never rename a field. A tab is an index into the snapshot's tabs.
struct SavedHabits: Codable, Sendable, Equatable {
    struct Build: Codable, Sendable, Equatable {
        var tab: Int
        var seconds: Double
    }

    /// The latest selections, oldest first.
    var visits: [Int]
    /// How long the visited tabs take to build, in order of index.
    var builds: [Build]
    /// `VisitForecast.trust`: the weights of the four `Clues`, in the order recent, frequent,
    /// following, going back.
    var trust: [Double]
    /// `RecencySafeguard.debt`: how much more rebuild time the ranking has wasted than
    /// least-recently-used eviction would have, in multiples of the typical build time.
    var debt: Double
}
