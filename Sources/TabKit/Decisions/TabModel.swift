/// The state that a coordinator's decisions depend on: the list, the selection, appearance and
/// memory.
///
/// `Account` owns it. A command only records here what is wanted. `Runtime` then calls
/// `nextEffect()` and performs the result, until there is none. So if a callback changes something
/// during one effect, such as a cost or an eviction hold, the very next effect takes that into
/// account.
struct TabModel {
    // These five are not `private(set)`, so that other types can call their mutating methods. Each
    // of them keeps its own fields read-only.
    var selection: SelectionState = SelectionState()
    var memory: EvictionState = EvictionState()
    var preloads: PreloadState = PreloadState()
    var container: ContainerState = ContainerState()
    var closed: ClosedTabs = ClosedTabs()

    private(set) var list: TabList = TabList()
    private(set) var appearance: AppearanceState = AppearanceState()

    /// Counts the `suspend()` calls that have no matching `resume()` yet. While it is above zero,
    /// children are being replaced, as in a restore or a change of account. No tab is shown in that
    /// time, and the app is not told of a change of selection.
    private var suspensions: Int = 0
    private var changes: Changes = .nothing
    private var barIsStale: Bool = false
    private var barListIsStale: Bool = false
    private var preloading: TabID?
    private var forgotten: [TabID] = []

    var isSuspended: Bool { suspensions > 0 }

    /// The selected tab, once the selection guard has allowed it, even while a modal hides the
    /// container. It is nil while the person is on a tab that the app has put in the same bar
    /// without the coordinator.
    var frontTab: TabID? { container.showsOtherTab ? nil : selection.cleared }

    /// The first tab that `goBack()` would try.
    var previousTab: TabID? { selection.wayBack(in: list).first { _ in true } }

    /// The model for the next account. Only what is copied here survives a change of account.
    func startingOver() -> TabModel {
        var next = TabModel()
        next.selection = SelectionState(announced: selection.announced)
        next.memory = EvictionState(limits: memory.limits, pinned: memory.pinned)
        next.preloads = PreloadState(includesNeighbors: preloads.includesNeighbors)
        (next.list, next.container, next.appearance) = (list, container, appearance)
        (next.suspensions, next.barListIsStale) = (suspensions, barListIsStale)
        next.note(changes.union([.selection, .history, .badges]))
        return next
    }

    // MARK: What happened

    /// Records `change` for the observers, and has the host draw the bar again. Call it with no
    /// argument if only the bar needs drawing.
    mutating func note(_ change: Changes = .nothing) {
        changes.formUnion(change)
        barIsStale = true
    }

    mutating func listDidChange(to list: TabList) {
        self.list = list
        for (tab, _) in closed.entries where list.contains(tab) { closed.remove(tab) }
        kindsDidChange()
    }

    /// Returns the position that the tab got.
    mutating func insert(_ tab: TabID, at index: Int, isSelectable: Bool) -> Int {
        kindsDidChange()
        return list.insert(tab, at: index, isSelectable: isSelectable)
    }

    /// Returns the position that the tab had.
    mutating func remove(_ tab: TabID) -> Int? {
        kindsDidChange()
        return list.remove(tab)
    }

    mutating func tabWasClosed(_ tab: TabID, at position: Int) {
        closed.add(tab, from: position)
        selection.forget(tab)
        kindsDidChange()
    }

    mutating func kindsDidChange() {
        note([.list, .history, .children])
        barListIsStale = true
    }

    mutating func tabWasForgotten(_ tab: TabID) {
        if closed.contains(tab) { kindsDidChange() }
        closed.remove(tab)
        selection.forget(tab)
        preloads.forget(tab)
        forgotten.append(tab)
        note(.badges)
    }

    mutating func commit(_ choice: SelectionChoice, at now: Duration) {
        if let old = selection.current, old != choice.tab { memory.tabWasLeft(old, at: now) }
        memory.tabWasSelected(choice.tab)
        selection.commit(choice)
        note()
    }

    mutating func propose(_ tab: TabID?, source: TabSelectionSource, at now: Duration) {
        if let old = selection.current, old != tab { memory.tabWasLeft(old, at: now) }
        selection.propose(tab, source: source)
        note()
    }

    mutating func motionDidChange(to motion: AppearanceState.Motion) {
        appearance.motionDidChange(to: motion)
        note()
    }

    /// Copies the container's visibility into `appearance`, from which the children get their
    /// phases. The caller must end any swipe or animation first.
    mutating func followContainer() {
        appearance.containerDidChange(to: container.visibility)
        if appearance.container.isShowing { selection.wake() }
    }

    mutating func suspend() {
        suspensions += 1
    }

    mutating func resume() {
        suspensions -= 1
    }

    mutating func preload(_ tab: TabID) {
        preloading = tab
        memory.willPreload(tab, in: preloads)
    }

    /// Ranks a preloaded child as the most recently used after the selected one.
    ///
    /// Until this call the child ranks as the least recently used. So if it costs more than was
    /// estimated and exceeds the limit, it is first in line for eviction.
    mutating func preloadDidFit(_ tab: TabID) {
        memory.tabWasSelected(tab)
        if let current = selection.current { memory.tabWasSelected(current) }
    }

    // MARK: The next effect

    /// The next effect to perform, or nil if none is left. The order of the lines here is the order
    /// in which the steps of a switch happen.
    mutating func nextEffect() -> Effect? {
        if let effect = notifyObservers() { return effect }
        appearance.turn(to: isSuspended ? nil : appearance.swipeTarget ?? selection.cleared)
        if let effect = buildIncoming() { return effect }
        if let effect = appearance.nextWillPhase() { return effect }
        if let effect = announce() { return effect }
        if let effect = appearance.nextDidPhase() { return effect }
        if let effect = memory.nextRelease(hiddenIn: appearance) { return effect }
        if let effect = buildPreloaded() { return effect }
        return tidy()
    }

    private mutating func notifyObservers() -> Effect? {
        let due = exchange(&changes, with: .nothing).union(selection.takeChanges())
        if !due.isEmpty { return .publish(due) }
        // The host needs a place for a new tab before that tab's child is installed.
        guard barListIsStale, !isSuspended else { return nil }
        (barListIsStale, barIsStale) = (false, false)
        return .render
    }

    private mutating func buildIncoming() -> Effect? {
        guard let tab = appearance.tabToShow else { return nil }
        let isSelected = tab == selection.current
        if isSelected { memory.selectionWillShow(tab) }
        guard !appearance.shows(tab), !memory.live.contains(tab) else { return nil }
        // Evict first: with heavy tabs, building first would raise the peak by a whole child.
        if let effect = memory.nextRelease(hiddenIn: appearance) { return effect }
        // Nothing is evicted to make room for the target of a swipe, which may yet be cancelled.
        if isSelected, let (victim, reason) = memory.victim(selection: tab, makingRoomFor: tab),
            !appearance.shows(victim)
        {
            return .evict(victim, reason)
        }
        memory.childWillBeBuilt(tab, isSelected: isSelected)
        return .build(tab)
    }

    private mutating func announce() -> Effect? {
        guard !isSuspended else { return nil }
        if barIsStale {
            barIsStale = false
            return .render
        }
        if let announcement = selection.takeAnnouncement() { return announcement }
        guard appearance.motion == .animationDue else { return nil }
        appearance.motionDidChange(to: .animating)
        return .animate
    }

    private mutating func buildPreloaded() -> Effect? {
        guard let tab = preloading.take(),
            memory.canMakeRoom(for: tab, selection: selection.current)
        else { return nil }
        if let (victim, reason) = memory.victim(selection: selection.current, makingRoomFor: tab) {
            preloading = tab
            return .evict(victim, reason)
        }
        memory.childWillBeBuilt(tab, isSelected: false)
        return .build(tab)
    }

    private mutating func tidy() -> Effect? {
        if let effect = memory.nextEffect(selection: selection.current, appearance: appearance) {
            return effect
        }
        guard !isSuspended, let tab = forgotten.popLast() else {
            memory.effectsDidEnd()
            return nil
        }
        memory.forget(tab)
        return .discard(tab)
    }
}
