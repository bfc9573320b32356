/// One number for each of the four clues, which are reasons to expect that a tab is selected next.
/// `VisitForecast` uses this type both for a tab's score under each clue (`votes`) and for the
/// weight of each clue (`trust`).
struct Clues {
    /// The tab was visited in the last few switches.
    var recent: Double = 0
    /// The tab is visited often.
    var frequent: Double = 0
    /// In the past, the tab was visited soon after the tab that is selected now.
    var following: Double = 0
    /// The person has just left the tab.
    var goingBack: Double = 0

    var sum: Double { recent + frequent + following + goingBack }

    static func += (total: inout Clues, more: Clues) {
        total = total.combined(with: more, by: +)
    }

    /// Each of these numbers combined with the same clue's number in `other`.
    func combined(with other: Clues, by combine: (Double, Double) -> Double) -> Clues {
        Clues(
            recent: combine(recent, other.recent),
            frequent: combine(frequent, other.frequent),
            following: combine(following, other.following),
            goingBack: combine(goingBack, other.goingBack))
    }
}

extension Clues {
    /// The four numbers in the order in which `SavedHabits.trust` stores them.
    var values: [Double] { [recent, frequent, following, goingBack] }

    /// Reads stored weights. It fails unless there are four, each above 0 and at most 1.
    init?(_ values: [Double]) {
        guard values.count == 4, values.allSatisfy({ $0 > 0 && $0 <= 1 }) else { return nil }
        self.init(
            recent: values[0], frequent: values[1], following: values[2], goingBack: values[3])
    }
}
