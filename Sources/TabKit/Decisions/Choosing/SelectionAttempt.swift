/// One search for a tab that the selection guard allows. After each refusal, `GuardRunner` moves
/// the search to another candidate: the tab that the guard redirects to, or else the next tab that
/// `recourse` offers.
struct SelectionAttempt {
    /// Which tabs to try after the guard has refused the candidate.
    enum Recourse {
        /// No others, so the selection stays. This is for a tap, a link or a `select`.
        case stay
        /// The older tabs in the history. This is for `goBack()`.
        case history
        /// The tabs in the history, and then those in the bar, in order. This is for when the guard
        /// is asked about the selected tab itself, as at launch or after `recheckSelection()`.
        case anyTab
    }

    enum Redirect: Equatable {
        case followed
        case alreadyRefused
        case cycle([TabID])
    }

    let recourse: Recourse
    let isAnimated: Bool
    private(set) var choice: SelectionChoice
    private(set) var refused: Set<TabID> = []
    /// The tabs from which the guard redirected on the way to the candidate, in order.
    private var chain: [TabID] = []
    /// The tabs that are left to try, with the next one last. Nil until the first refusal.
    private var alternatives: [TabID]?

    init(_ choice: SelectionChoice, recourse: Recourse, isAnimated: Bool) {
        self.choice = choice
        self.recourse = recourse
        self.isAnimated = isAnimated
    }

    var candidate: TabID { choice.tab }

    /// Whether `tab` is the candidate, or the first tab in the chain of redirects that led to the
    /// candidate. A new request for such a tab would only repeat this attempt.
    func isHeaded(for tab: TabID) -> Bool { tab == candidate || tab == chain.first }

    mutating func redirect(to tab: TabID) -> Redirect {
        guard tab != candidate, !refused.contains(tab) else {
            let path = chain + [candidate]
            return path.contains(tab) ? .cycle(path + [tab]) : .alreadyRefused
        }
        chain.append(candidate)
        refused.insert(candidate)
        move(to: tab)
        return .followed
    }

    /// Marks the candidate as refused, and moves to the next alternative. Returns false if none is
    /// left.
    mutating func advance(selection: SelectionState, list: TabList) -> Bool {
        refused.insert(candidate)
        chain = []
        guard recourse != .stay else { return false }
        if alternatives == nil {
            let bar = recourse == .anyTab ? list.order.filter(list.canSelect) : []
            alternatives = (Array(selection.wayBack(in: list)) + bar).reversed()
        }
        while let tab = alternatives?.popLast() {
            guard !refused.contains(tab) else { continue }
            move(to: tab)
            return true
        }
        return false
    }

    /// Call this when the list changes while the guard is waiting. It forgets that the guard
    /// refused the removed tabs, so that such a tab can be tried again if it returns to the list.
    mutating func forgetTabs(outside list: TabList) {
        refused = refused.filter(list.contains)
        chain = chain.filter(list.contains)
        alternatives = nil
    }

    private mutating func move(to tab: TabID) {
        choice.tab = tab
        if recourse == .anyTab { choice.source = .fallback }
    }
}
