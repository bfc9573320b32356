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
    /// `RecencySafeguard.debt`: the extra rebuild time that `AdaptiveRanking`'s evictions have
    /// cost, compared with evicting the least recently used tab. The unit is one typical build.
    var debt: Double
}
