/// The facts outside `TabModel` that it needs to choose a selection. `Account` supplies them.
struct ChoiceContext {
    var now: Duration = .zero
    /// The tab that the app wants to start on.
    var firstTab: TabID?
    /// The attempt for which the guard has answered `.wait`, while that wait lasts.
    var waiting: SelectionAttempt?
}

/// A step that involves the selection guard. `TabModel` calls no closures, so it returns the step,
/// and `SelectionRequests.take` carries it out.
enum GuardStep: Equatable {
    /// Ask the guard about `SelectionState.question` now.
    case ask
    /// Ask whether the selection may move to this restored tab.
    case restore(TabID)
    /// Cancel the guard's wait, which is about a tab that is not wanted any more.
    case cancelWait
}

// Chooses a selection when nobody has asked for a tab: at launch, after a change of the list, after
// a restore, and after `recheckSelection()`.
extension TabModel {
    /// Returns an attempt that settles `SelectionState.question`, starting with the selected tab if
    /// there is one. Returns nil if no question is open, the container has not appeared or there is
    /// no tab to try.
    mutating func attemptForOpenQuestion() -> SelectionAttempt? {
        guard selection.isAwake, let source = selection.question else { return nil }
        guard let tab = selection.current ?? previousTab ?? list.firstSelectable else {
            selection.noTabWasAllowed()
            return nil
        }
        let choice = SelectionChoice(tab: tab, source: source, isConfirmation: true)
        return SelectionAttempt(choice, recourse: .anyTab, isAnimated: false)
    }

    /// If no tab is selected, marks one as selected in the bar before the guard is asked. It does
    /// so only for the first selection, or while the container has not appeared. The tab is the
    /// most recent one in the history, or else `defaultTab`.
    mutating func proposeDefault(_ context: ChoiceContext) {
        guard selection.current == nil, !isSuspended, let question = selection.question,
            question == .launch || !selection.isAwake, let tab = previousTab ?? defaultTab(context)
        else { return }
        propose(tab, source: question, at: context.now)
    }

    func defaultTab(_ context: ChoiceContext) -> TabID? {
        context.firstTab.flatMap { list.canSelect($0) ? $0 : nil } ?? list.firstSelectable
    }

    /// Repairs the selection after the list has changed. If the selected tab was removed,
    /// `successor` is the first tab to try in its place.
    mutating func chooseAfterListChange(
        hadSelectableTab: Bool, successor: TabID? = nil, _ context: ChoiceContext
    ) -> GuardStep? {
        // A request that is waiting for the guard is newer than the restored selection, so the
        // restored tab must not take over when it joins the list.
        if selection.isCleared, context.waiting?.recourse == .stay { selection.awaitRestored(nil) }
        let lostSelection = selection.current.map { !list.canSelect($0) } ?? false
        if let awaited = selection.awaited, list.canSelect(awaited) {
            if lostSelection { propose(nil, source: .fallback, at: context.now) }
            return moveToRestored(awaited, context)
        }
        guard lostSelection || selection.current == nil else { return nil }
        let isFirst = !hadSelectableTab || selection.question == .launch
        propose(
            lostSelection ? successor : nil, source: isFirst ? .launch : .fallback, at: context.now)
        proposeDefault(context)
        // If the selected tab was removed while the guard waits on a request, as during a sign-in,
        // ask the guard about a replacement now. Otherwise the screen would stay empty until that
        // wait ends.
        guard lostSelection, let waiting = context.waiting else { return nil }
        return waiting.recourse == .anyTab ? nil : .ask
    }

    /// Applies a saved selection and history. If the saved tab is not in the list yet, the most
    /// recent listed tab in `history` is chosen for the time being, and the saved tab is returned
    /// as `awaited`.
    mutating func restore(selection restored: TabID?, history: [TabID], _ context: ChoiceContext)
        -> (step: GuardStep?, awaited: TabID?)
    {
        selection.awaitRestored(nil)
        guard !selection.resistRestore() else {
            selection.replaceHistory(oldestFirst: history + [restored].compactMap(\.self))
            return (nil, nil)
        }
        selection.replaceHistory(oldestFirst: history)
        if let restored, list.canSelect(restored) {
            return (moveToRestored(restored, context), nil)
        }
        let recent = history.last(where: list.canSelect)
        return (recent.flatMap { moveToRestored($0, context) }, restored)
    }

    /// Adds a saved history, and then the saved selection, to the history as its oldest entries.
    /// The current selection does not change.
    mutating func restoreBehind(selection restored: TabID?, history: [TabID]) {
        let older = history + [restored].compactMap(\.self)
        selection.replaceHistory(oldestFirst: older + selection.history.oldestFirst)
    }

    private mutating func moveToRestored(_ tab: TabID, _ context: ChoiceContext) -> GuardStep? {
        selection.awaitRestored(nil)
        if selection.isAwake, selection.isCleared {
            return tab == selection.current ? nil : .restore(tab)
        }
        // Asking again about the tab that the guard is deciding on would show a second sign-in.
        if tab == selection.current, context.waiting?.candidate == tab { return nil }
        propose(tab, source: .restore, at: context.now)
        // Cancel the guard's wait only if it is about the selection that `propose` has just
        // replaced. A request that is waiting for the guard, such as a link, wins over the restored
        // selection.
        return context.waiting?.recourse == .anyTab ? .cancelWait : nil
    }
}
