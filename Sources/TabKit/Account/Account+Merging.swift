/// What a merge of saved tabs into an `Account` will do. `Account.plan` works it out before any
/// child is released, and `Account.merge` applies it afterwards.
@MainActor
struct MergePlan<Kind: TabKind> {
    let archive: TabArchive
    let keeping: Keeping
    /// The kind of each saved tab, by index. Nil where this version of the app can't read or use
    /// it.
    let kinds: [Kind?]
    /// The indexes of the saved tabs that this version of the app can't read.
    let unreadable: [Int]
    /// The listed tabs that stay in the list with their own state. The saved state only fills in
    /// the values that they lack.
    let kept: Set<TabID>
    /// The tabs whose child must be released, so that the next child is built from the saved state.
    let rebuilt: [TabID]
    /// Whether the current tab stays selected, rather than the saved selection being restored.
    let staysPut: Bool
}

// Merges saved tabs into an account. A launch, a `restore`, a late read and the nesting of a
// coordinator all use this code.
extension Account where Kind: Codable {
    func plan(_ archive: TabArchive, keeping: Keeping) -> MergePlan<Kind> {
        let readable = CaseNames.resolve(
            archive.tabs.map { ($0.kind.read(as: Kind.self), $0.name) })
        let kinds = readable.map { $0.flatMap { isUsable($0) ? $0 : nil } }
        let emptied = Set(archive.tabs.flatMap { $0.kind.takeEmptiedProperties() }).sorted()
        if !emptied.isEmpty { node.report(.emptiedProperties(emptied, in: .kinds, tab: nil)) }
        let entries = Dictionary(
            zip(kinds, archive.tabs).compactMap { kind, entry in
                kind.flatMap { known[$0] }.map { ($0.id, entry) }
            }, uniquingKeysWith: { first, _ in first })
        let current = model.selection.current
        var kept = settings.restoresKinds ? saved.opened : []
        switch keeping {
        case .nothing where settings.restoresKinds:
            for record in listedRecords where entries[record.id] == nil {
                if model.appearance.shows(record.id) || record.hasAnythingToLose {
                    kept.insert(record.id)
                }
            }
        case .nothing:
            break
        case .writing:
            kept.formUnion(listedRecords.filter(\.wasWrittenOrNavigated).map(\.id))
            let isUnderWay = wait?.attempt.recourse == .stay
            if let current, isUnderWay || wasWrittenOrNavigated {
                kept.insert(current)
            }
        case .children:
            kept = Set(model.list.order)
        }
        let isShown = keeping == .writing ? model.selection.hasShown : model.selection.isAwake
        let rebuilt = listedRecords.filter { record in
            switch keeping {
            case .nothing: !kept.contains(record.id)
            case .writing: entries[record.id]?.store != nil && !record.keepsChildThroughLateRead
            case .children: false
            }
        }
        return MergePlan(
            archive: archive, keeping: keeping, kinds: kinds,
            unreadable: readable.indices.filter { readable[$0] == nil }, kept: kept,
            rebuilt: rebuilt.map(\.id), staysPut: isShown && current.map(kept.contains) == true)
    }

    /// Whether the person has chosen a tab, or has written or navigated in one.
    var wasWrittenOrNavigated: Bool {
        wasChosen || known.values.contains(where: \.wasWrittenOrNavigated)
    }

    /// Merges everything except the selection and the history. Returns the ID of each saved tab, by
    /// index, or nil for a tab that was left out.
    func merge(_ plan: MergePlan<Kind>, isRootOpen: Bool = false) -> [TabID?] {
        let replaces = plan.keeping == .nothing
        var replaced = replaces ? makeRoom(for: plan) : []
        var (tabs, bar): ([TabID?], [TabRecord<Kind>]) = ([], [])
        var seen: Set<TabID> = []
        for (kind, entry) in zip(plan.kinds, plan.archive.tabs) {
            guard let kind, replaces || !saved.erased.contains(kind) else {
                tabs.append(nil)
                continue
            }
            let record = register(kind)
            tabs.append(record.id)
            guard seen.insert(record.id).inserted else { continue }
            if settings.restoresKinds, !plan.kept.contains(record.id) { takePayload(of: kind) }
            if entry.isListed, !model.closed.contains(record.id) { bar.append(record) }
            if !model.list.contains(record.id) { record.departure = nextSerial() }
            merge(
                entry, into: record,
                keeping: replaced.remove(record.id) == nil ? .writing : .nothing)
        }
        for tab in replaced { self[tab]?.store?.merge(StateStore(), keeping: .nothing) }
        // The app may not have listed the tabs of the saved bar yet. Give them the highest
        // `departure`, so that a save with too many unlisted tabs leaves these out last.
        for record in bar { record.departure = nextSerial() }

        mergeList(bar, plan, saved: seen)
        mergeClosedTabs(plan.archive.outline.closed ?? [], tab: tabs.tab(at:))
        if replaces || plan.archive.outline.habits != nil {
            model.memory.habitsWereRestored(
                plan.archive.outline.habits.map { AdaptiveRanking($0, tab: tabs.tab(at:)) })
        }
        carryUnreadableTabs(of: plan)
        if plan.archive.root != nil || rootStore != nil {
            // `isRootOpen` means that the root scope is in use, as when the app asks for
            // `rootScope` and only then nests the coordinator. The scope then keeps its writing,
            // and the saved state supplies the rest.
            makeRootStore().merge(
                plan.archive.root ?? StateStore(),
                keeping: replaces && !isRootOpen ? .nothing : .writing)
        }
        return tabs
    }

    /// Merges the selection and the history. `step` is what the caller must do with the selection
    /// guard, if anything. `awaited` is the saved selection, if that tab is not in the list yet.
    func mergeSelection(_ plan: MergePlan<Kind>, tabs: [TabID?]) -> (
        step: GuardStep?, awaited: TabID?
    ) {
        let selection = plan.archive.outline.selection.flatMap(tabs.tab(at:))
        let history = plan.archive.outline.history.compactMap(tabs.tab(at:))
        guard plan.staysPut else {
            return model.restore(selection: selection, history: history, choiceContext)
        }
        model.restoreBehind(selection: selection, history: history)
        return (nil, nil)
    }

    /// Copies from `old` which tabs the person erased and opened, and whether they chose a tab, so
    /// that a late read does not undo that. `old` is the same person's earlier account, which was
    /// replaced or freed before the storage could be read.
    func takeEdits(from old: Account) {
        (wasEdited, saved.awaitsRead) = (true, true)
        for kind in old.saved.erased { saved.tabWasErased(kind) }
        saved.opened.formUnion(
            old.saved.opened.compactMap { old[$0].flatMap { known[$0.kind]?.id } })
        if old.model.selection.wasChosen { model.selection.countAsChosen() }
    }

    /// Prepares a merge that replaces the state. It forgets the unlisted tabs, except those with
    /// waiting messages, and returns the tabs whose state is to be replaced.
    private func makeRoom(for plan: MergePlan<Kind>) -> Set<TabID> {
        for record in known.values where !model.list.contains(record.id) {
            if record.mailbox.isEmpty { forget(record) }
        }
        return Set(known.values.map(\.id)).subtracting(plan.kept)
    }

    private func merge(_ entry: TabArchive.Entry, into record: TabRecord<Kind>, keeping: Keeping) {
        if let own = record.store {
            own.merge(entry.store ?? StateStore(), keeping: keeping)
        } else {
            record.store = entry.store
        }
        if entry.store != nil, record.context == nil { record.isUnbuiltSinceRestore = true }
        guard !entry.messages.isEmpty else { return }
        for message in entry.messages + record.mailbox.takeAll() { hold(message, for: record) }
    }

    private func mergeList(
        _ bar: [TabRecord<Kind>], _ plan: MergePlan<Kind>, saved tabs: Set<TabID>
    ) {
        guard settings.restoresKinds else {
            saved.list = model.list.order.isEmpty ? bar.map(\.id) : []
            return
        }
        let others = plan.kept.subtracting(bar.map(\.id))
        let order = bar + listedRecords.filter { others.contains($0.id) }
        if order.map(\.id) != model.list.order { replaceList(with: order) { tabs.contains($0.id) } }
    }

    private func mergeClosedTabs(_ closed: [SavedTabs.Closed], tab: (Int) -> TabID?) {
        let newer = exchange(&model.closed, with: ClosedTabs()).entries.map {
            ($0.tab, $0.position)
        }
        let older = closed.compactMap { entry in tab(entry.tab).map { ($0, entry.position) } }
        let known = Set(newer.map(\.0))
        for entry in closed where entry.discarded == true {
            guard let tab = tab(entry.tab), !known.contains(tab), !model.list.contains(tab) else {
                continue
            }
            self[tab]?.wasDiscarded = true
        }
        for (tab, position) in older.filter({ !known.contains($0.0) }) + newer
        where !model.list.contains(tab) {
            model.tabWasClosed(tab, at: position)
        }
        trimClosedTabs()
    }

    private func carryUnreadableTabs(of plan: MergePlan<Kind>) {
        let positions = Dictionary(
            (plan.archive.outline.closed ?? []).map { ($0.tab, $0.position) }, uniquingKeysWith: max
        )
        var before = plan.keeping == .nothing ? [] : saved.unreadable
        let indexes = Dictionary(
            before.enumerated().map { ([$1.entry.kind.name, $1.entry.name], $0) },
            uniquingKeysWith: min)
        var found: [(entry: TabArchive.Entry, closedAt: Int?)] = []
        // A kind that could not be encoded was saved as empty text. Such an entry is dropped.
        for index in plan.unreadable where !plan.archive.tabs[index].kind.name.isEmpty {
            let entry = plan.archive.tabs[index]
            guard let known = indexes[[entry.kind.name, entry.name]] else {
                found.append((entry, positions[index]))
                continue
            }
            if let store = entry.store {
                before[known].entry.store?.merge(store, keeping: .writing)
            }
            before[known].entry.store = before[known].entry.store ?? entry.store
        }
        saved.unreadable =
            found.filter { !$0.entry.isListed } + found.filter(\.entry.isListed) + before
        // Many unreadable tabs usually mean that the `Kind` type has changed. In that case, give
        // one diagnostic for all of them.
        let others = found.count > 12 ? found.count - 1 : 0
        for (entry, _) in found.dropLast(others) {
            node.report(.unknownSavedTab(entry.name ?? entry.kind.name, others: others))
        }
    }
}

extension Account: AnyAccount where Kind: Codable {
    var wasChosen: Bool { model.selection.wasChosen }

    var stores: [StateStore] {
        known.values.compactMap(\.store) + saved.unreadable.compactMap(\.entry.store)
            + [rootStore].compactMap(\.self)
    }

    var isDoomed: Bool { node.account.pendingResets > 0 }

    func mergeAlone(_ archive: TabArchive?, keeping: Keeping) {
        if keeping == .nothing {
            (model, wasEdited) = (model.startingOver(), archive != nil)
            if settings.restoresKinds { setFirstKinds() }
        }
        let plan = plan(archive ?? TabArchive(listing: listed), keeping: keeping)
        let tabs = merge(plan)
        // With no children, no guard is waiting, so the returned steps can be ignored. The guard is
        // asked about the selection when the coordinator next appears.
        _ = model.chooseAfterListChange(hadSelectableTab: true, choiceContext)
        model.selection.awaitRestored(mergeSelection(plan, tabs: tabs).awaited)
    }
}

extension [TabID?] {
    /// The tab at `index`, or nil if a damaged snapshot has an index that is out of range.
    fileprivate func tab(at index: Int) -> TabID? { indices.contains(index) ? self[index] : nil }
}
