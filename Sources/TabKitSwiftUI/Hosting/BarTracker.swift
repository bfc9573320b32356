#if canImport(SwiftUI)
/// Tells the person's choices from SwiftUI's own doing, by which tabs' content is on screen.
///
/// SwiftUI's only word of a tap is a write to a binding. It also writes when nobody has tapped, and
/// may not write for a tab chosen from More. `onAppear` alone is no better, as hidden tabs get it too.
/// A turn is the main actor's work up to its next task: one touch, or one update of the views.
struct BarTracker<Kind: Hashable> {
    /// The tab that the bar should show. Nil while it shows none of the coordinator's.
    private(set) var selection: Kind?
    /// Whether the bar was moved in this turn by something other than a tap.
    private(set) var isSettling: Bool = false

    /// How many views of each tab's content are on screen.
    private var onScreen: [Kind: Int] = [:]
    /// False from a change of selection until its content appears. What appears meanwhile is late.
    private var hasCaughtUp: Bool = true
    /// The last choice, whose content appears for a moment even if the guard refuses it.
    private var chosen: Kind?
    private var awaitsAnswer: Bool = false
    /// A tab whose content appeared though nothing had asked for it.
    private var unasked: Kind?
    /// A tab that counted as chosen without a write, which may yet come.
    private var unwritten: Kind?

    /// Whether `turnDidEnd()` has anything to do.
    var awaitsEndOfTurn: Bool { isSettling || isUnaskedTabAlone }

    /// Whether a write of the selected tab would be the person tapping it again.
    var writeIsSecondTap: Bool {
        guard let selection else { return false }
        return !isSettling && onScreen[selection] != nil && unwritten != selection
    }

    private var isUnaskedTabAlone: Bool { unasked != nil && onScreen.count == 1 }

    mutating func hostDidAppear() {
        (isSettling, unasked) = (true, nil)
    }

    mutating func selectionDidChange(to kind: Kind?) {
        guard kind != selection else { return }
        selection = kind
        hasCaughtUp = kind.map { onScreen[$0] != nil } ?? true
        unasked = nil
        if kind != unwritten { unwritten = nil }
        if kind != chosen || !awaitsAnswer { (isSettling, chosen) = (true, nil) }
    }

    /// A second view of what is already on screen means that a new bar is about to take over.
    mutating func contentWasMade(for kind: Kind) {
        if kind == selection, onScreen[kind] != nil { isSettling = true }
    }

    mutating func contentDidAppear(for kind: Kind) {
        onScreen[kind, default: 0] += 1
        if kind == selection {
            if kind != chosen { isSettling = true }
            hasCaughtUp = true
        } else if hasCaughtUp, !isSettling, kind != chosen {
            unasked = kind
        }
    }

    mutating func contentDidDisappear(for kind: Kind) {
        onScreen[kind] = onScreen[kind].flatMap { $0 > 1 ? $0 - 1 : nil }
        guard onScreen[kind] == nil else { return }
        if kind == unasked { unasked = nil }
        if kind == chosen { chosen = nil }
    }

    mutating func bindingWasWritten() {
        unwritten = nil
    }

    mutating func personDidChoose(_ kind: Kind?) {
        (chosen, awaitsAnswer, unasked, isSettling) = (kind, true, nil, false)
    }

    /// The coordinator has answered the choice. Unless it agreed, the bar is about to move back.
    mutating func choiceWasAnswered() {
        awaitsAnswer = false
        if chosen != nil, chosen != selection { isSettling = true }
    }

    /// Returns the tab that the person has chosen without a write, if there is one.
    mutating func turnDidEnd() -> Kind? {
        isSettling = false
        guard isUnaskedTabAlone else { return nil }
        unwritten = unasked
        return unasked.take()
    }
}
#endif
