/// A tab that is to become the selection, and why. A `SelectionAttempt` carries it to the guard,
/// and `SelectionState.commit` applies it.
struct SelectionChoice {
    var tab: TabID
    var source: TabSelectionSource
    /// Whether the tab was asked for before the container first appeared.
    var wasMadeBeforeLaunch: Bool = false
    /// Whether TabKit made the choice itself, to settle `SelectionState.question`. It is false for
    /// a request such as a tap, a link or a restore.
    var isConfirmation: Bool = false

    /// Whether the person or the app asked for the tab. Only such a choice moves the bar away from
    /// a tab that is not the coordinator's.
    var isRequested: Bool { !isConfirmation && source != .restore }
}

/// The selected tab, whether the selection guard has allowed it, and the history of selections.
/// `TabModel` owns it.
struct SelectionState {
    /// Whether `current` was asked for before the container first appeared, as by a link at a cold
    /// launch, and whether it has already won over a restored selection. See `resistRestore()`.
    private enum LaunchChoice {
        case absent, standing, outrankedARestore
    }

    private(set) var current: TabID?
    /// Whether the guard has allowed `current`. Until then, the bar shows the tab as selected, but
    /// its child is neither built nor shown.
    private(set) var isCleared: Bool = false
    /// Non-nil while the guard has yet to decide on `current`, or on a tab to replace it. The value
    /// is the source that the guard will be given. Other comments call this the open question.
    private(set) var question: TabSelectionSource? = .launch
    /// Whether the container has appeared since the coordinator was created, last stopped or last
    /// changed its account.
    private(set) var isAwake: Bool = false
    /// Whether the container has ever appeared for this account.
    private(set) var hasShown: Bool = false
    /// Whether the person or the app has ever asked for a tab, for this account.
    private(set) var wasChosen: Bool = false
    /// The tab that was selected in a restored snapshot, while that tab is not in the list yet.
    /// TabKit tries to select it when it joins the list.
    private(set) var awaited: TabID?
    /// The tab that the running command has just selected. `SelectionRequests` ignores a `select`
    /// of this tab from a callback, taking it for the app's model repeating the change. This is
    /// cleared when the command ends, or when another that may change the selection is submitted.
    private(set) var echo: TabID?
    /// The selection that `onSelectionChange` last heard of.
    private(set) var announced: TabID?
    /// The tabs that were selected earlier. It may include `current` and tabs that are not in the
    /// list, which `wayBack(in:)` leaves out.
    private(set) var history: RecencyList = RecencyList()

    private var source: TabSelectionSource = .launch
    private var launchChoice: LaunchChoice = .absent
    private var changes: Changes = .nothing
    private var wasRenamed: Bool = false

    /// Starts with nothing selected. `announced` is the selection that the app last heard of, which
    /// is the old account's after a change of account.
    init(announced: TabID? = nil) {
        self.announced = announced
    }

    var cleared: TabID? { isCleared ? current : nil }

    /// The tabs that going back can reach, most recent first.
    func wayBack(in list: TabList) -> some Sequence<TabID> {
        history.newestFirst.lazy.filter { [current] in $0 != current && list.canSelect($0) }
    }

    mutating func commit(_ choice: SelectionChoice) {
        if choice.isConfirmation {
            // Neither the person nor the app asked for this tab, so don't clear `awaited`: the
            // restored tab may still join the list and become the selection.
            if choice.tab != current { launchChoice = .absent }
        } else {
            if let current, choice.source != .restore {
                if choice.source == .back {
                    history.remove(current)
                } else {
                    history.makeNewest(current)
                }
            }
            (awaited, wasChosen) = (nil, wasChosen || choice.isRequested)
            launchChoice = choice.wasMadeBeforeLaunch ? .standing : .absent
        }
        move(to: choice.tab, source: choice.source)
        history.remove(choice.tab)
        changes.insert(.history)
        isCleared = true
        question = nil
    }

    /// Shows `tab` as selected in the bar. The guard must still be asked before its child is built.
    mutating func propose(_ tab: TabID?, source: TabSelectionSource) {
        if tab != current { launchChoice = .absent }
        move(to: tab, source: source)
        isCleared = false
        question = source
    }

    /// Opens `question`, so that the guard is asked again whether the selected tab may stay.
    mutating func doubt() {
        if question == nil { question = current == nil ? .fallback : .recheck }
    }

    mutating func noTabWasAllowed() {
        question = nil
    }

    mutating func awaitRestored(_ tab: TabID?) {
        awaited = tab
    }

    /// Notes that `replace` has given the selected tab another kind. The tab's ID is the same, but
    /// `onSelectionChange` must hear of the new kind.
    mutating func currentWasRenamed() {
        (wasRenamed, echo) = (true, current)
        if announced == current { source = .code }
        changes.insert(.selection)
    }

    mutating func endEcho() {
        echo = nil
    }

    /// Treats the current tab as if the app had asked for it before the first appearance, so that a
    /// restored selection does not replace it.
    mutating func insistOnCurrent() {
        launchChoice = .standing
        awaited = nil
    }

    mutating func countAsChosen() {
        wasChosen = true
    }

    mutating func wake() {
        // Autosave skips an account until it has been shown or edited, or a tab has been asked for.
        // So report a change at the first appearance to prompt a save, although the history is the
        // same.
        if !hasShown { changes.insert(.history) }
        (isAwake, hasShown) = (true, true)
    }

    mutating func fallAsleep() {
        isAwake = false
        launchChoice = .absent
    }

    /// Returns whether a tab that was asked for before the first appearance stays selected in spite
    /// of a restore.
    ///
    /// Such a tab wins over every restore before that appearance. After the appearance it wins over
    /// a restore only if that restore is the first, as when a link launches the app and the saved
    /// tabs arrive late.
    mutating func resistRestore() -> Bool {
        let resists = launchChoice == .standing || (launchChoice != .absent && !isAwake)
        launchChoice = resists ? .outrankedARestore : .absent
        return resists
    }

    mutating func replaceHistory(oldestFirst tabs: [TabID]) {
        history = RecencyList()
        for tab in tabs { history.makeNewest(tab) }
        changes.insert(.history)
    }

    mutating func forget(_ tab: TabID) {
        history.remove(tab)
        changes.insert(.history)
        if awaited == tab { awaited = nil }
    }

    mutating func takeChanges() -> Changes {
        defer { changes = .nothing }
        return changes
    }

    mutating func takeAnnouncement() -> Effect? {
        guard announced != current || wasRenamed else { return nil }
        defer { (announced, wasRenamed) = (current, false) }
        return .announce(source)
    }

    private mutating func move(to tab: TabID?, source: TabSelectionSource) {
        guard tab != current else { return }
        current = tab
        echo = tab
        self.source = source
        changes.formUnion([.selection, .history])
    }
}
