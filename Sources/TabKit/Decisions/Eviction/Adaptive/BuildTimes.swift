/// How long each tab's child takes to build, in seconds. `AdaptiveRanking` uses it to estimate what
/// an eviction would cost.
struct BuildTimes {
    /// Measured times are clamped to this range. The lower bound keeps timing noise from deciding
    /// anything. The upper bound keeps a build that was paused in a debugger from outweighing all
    /// the others for long.
    private static let plausibleSeconds: ClosedRange<Double> = 0.001...60
    /// Roughly how many of the latest builds are averaged in `typicalSeconds`.
    private static let typicalSpan: Int = 32

    private var seconds: [TabID: Double] = [:]
    private var typicalSeconds: Double = plausibleSeconds.lowerBound
    private var typicalCount: Int = 0

    subscript(tab: TabID) -> Double? { seconds[tab] }

    /// The tab's build time as a multiple of the typical one. It is 1 for a tab that was never
    /// timed.
    func relativeTime(of tab: TabID) -> Double {
        (seconds[tab] ?? typicalSeconds) / typicalSeconds
    }

    mutating func record(_ measured: Double, for tab: TabID) {
        guard !measured.isNaN else { return }
        let range = Self.plausibleSeconds
        let time = min(max(measured, range.lowerBound), range.upperBound)
        // Averaging with the last value softens one slow build, such as a first one that fills a
        // cache.
        seconds[tab] = ((seconds[tab] ?? time) + time) / 2
        typicalCount = min(typicalCount + 1, Self.typicalSpan)
        typicalSeconds += (time - typicalSeconds) / Double(typicalCount)
    }

    /// Erases the times of the tabs that are not in `visits`. That takes a pass over all the stored
    /// times, so it does nothing until there are more than twice `VisitForecast.visitLimit` of
    /// them.
    mutating func trim(keeping visits: [TabID]) {
        guard seconds.count > 2 * VisitForecast.visitLimit else { return }
        let visited = Set(visits)
        seconds = seconds.filter { visited.contains($0.key) }
    }

    mutating func forget(_ tab: TabID) {
        seconds[tab] = nil
    }
}
