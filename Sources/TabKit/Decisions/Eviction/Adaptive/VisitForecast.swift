/// Predicts for `AdaptiveRanking` which tabs will be selected soon, from the latest visits.
///
/// Each remembered visit adds votes for its tab under the four `Clues`. `trust` weighs the clues,
/// and a clue gains trust when it predicted the tab that was selected next.
struct VisitForecast {
    /// How many visits are remembered. This bounds the memory, and the work done at each switch.
    static let visitLimit: Int = 256

    /// The factor by which a vote shrinks for each switch. A `recent` vote shrinks with the visit's
    /// age, and a `following` vote with its distance from the last visit to the selected tab before
    /// it.
    private static let fade: Double = 0.7
    /// The weight of the `following` votes after an earlier visit to the selected tab, if the
    /// person reached that tab from the same tab as this time. After any other visit to it, the
    /// weight is 1.
    private static let sameRouteWeight: Double = 4
    private static let learningRate: Double = 0.1
    /// The least `trust` that a clue can have. A clue gains trust in proportion to the trust that
    /// it has, so one that reached zero could never recover.
    private static let leastTrust: Double = 0.01
    private static let firstTrust: Clues = Clues(
        recent: 0.1, frequent: 0.4, following: 0.4, goingBack: 0.1)
    /// Added to `trust` in `demand(for:)`. `trust` measures only how well a clue predicts the very
    /// next switch. But keeping a child also saves a rebuild at later switches, which `frequent`
    /// and `following` predict.
    private static let longRunWeight: Clues = Clues(frequent: 0.5, following: 0.5)

    /// Oldest first. The last is the selected tab.
    private(set) var visits: [TabID]
    private(set) var trust: Clues
    /// Recomputed from `visits` whenever that changes.
    private var votes: [TabID: Clues] = [:]
    private var totalVotes: Clues = Clues()

    init(visits: [TabID] = [], trust: Clues? = nil) {
        self.visits = visits
        self.trust = trust ?? Self.firstTrust
        castVotes()
    }

    /// How strongly `tab` is expected, compared with other tabs. It is zero for a tab not in
    /// `visits`.
    func demand(for tab: TabID) -> Double {
        let weights = trust.combined(with: Self.longRunWeight, by: +)
        return shareOfVotes(for: tab).combined(with: weights, by: *).sum
    }

    mutating func recordVisit(to tab: TabID) {
        // A relaunch selects the last tab again, which is not a switch.
        guard tab != visits.last else { return }
        trustClues(thatForesaw: tab)
        if visits.count == Self.visitLimit { visits.removeFirst() }
        visits.append(tab)
        castVotes()
    }

    mutating func forget(_ tab: TabID) {
        guard visits.contains(tab) else { return }
        visits.removeAll { $0 == tab }
        castVotes()
    }

    private func shareOfVotes(for tab: TabID) -> Clues {
        votes[tab, default: Clues()].combined(with: totalVotes) { $1 > 0 ? $0 / $1 : 0 }
    }

    /// Shifts `trust` toward the clues that gave `tab`, which has just been selected, the largest
    /// share of their votes. This is one step of online expectation-maximization for a mixture's
    /// weights.
    private mutating func trustClues(thatForesaw tab: TabID) {
        let credit = shareOfVotes(for: tab).combined(with: trust, by: *)
        let total = credit.sum
        guard total > 0 else { return }
        trust = trust.combined(with: credit) { trust, credit in
            max(trust + Self.learningRate * (credit / total - trust), Self.leastTrust)
        }
    }

    private mutating func castVotes() {
        let selected = visits.last
        let previous = visits.dropLast().last
        votes.removeAll(keepingCapacity: true)
        // Start the total with a `following` vote that belongs to no tab. Otherwise a tab that has
        // followed the selected tab only once could get all of that clue's votes, and look certain.
        var total = Clues(following: 1)
        // Only each tab's share of the votes matters. So making each newer `recent` vote larger has
        // the same effect as making the older ones fade.
        var vote = Clues(recent: 1, frequent: 1)
        for (index, tab) in visits.enumerated() {
            vote.recent *= 1 / Self.fade
            if tab == selected {
                let isSameRoute = index > 0 && visits[index - 1] == previous
                vote.following = isSameRoute ? Self.sameRouteWeight : 1
            } else {
                vote.goingBack = index == visits.count - 2 ? 1 : 0
                votes[tab, default: Clues()] += vote
                total += vote
                vote.following *= Self.fade
            }
        }
        totalVotes = total
    }
}
