// Turns an account into a `TabArchive`, for a snapshot or for a merge into another account.
extension Account where Kind: Codable {
    func archive() -> TabArchive {
        let bar = model.list.order.isEmpty ? saved.list.compactMap { self[$0] } : listedRecords
        let (named, waiting) = unlistedRecords(besides: Set(bar.map(\.id)))
        // Save a tab whose kind can't be decoded only if it has state or is among the closed tabs.
        // With `restoresKinds` the list is the person's data, so also save such a tab if it was in
        // the bar.
        let unreadable = saved.unreadable.filter {
            $0.entry.store != nil || $0.closedAt != nil
                || ($0.entry.isListed && settings.restoresKinds)
        }
        if max(waiting.count, unreadable.count) > Limits.carriedTabs, !saved.hasReportedOverflow {
            saved.hasReportedOverflow = true
            node.report(.tooManyCarriedTabs)
        }
        let unlisted = (named + waiting.suffix(Limits.carriedTabs)).sorted {
            $0.departure < $1.departure
        }
        let indexes = Dictionary(uniqueKeysWithValues: zip((bar + unlisted).map(\.id), 0...))

        var archive = TabArchive(
            tabs: bar.map { $0.entry(isListed: true) } + unlisted.map { $0.entry(isListed: false) },
            outline: model.savedSelection(indexes: indexes) { self[$0]?.wasDiscarded == true })
        for (entry, position) in unreadable.suffix(Limits.carriedTabs) {
            if let position {
                let closed = SavedTabs.Closed(tab: archive.tabs.count, position: position)
                archive.outline.closed = (archive.outline.closed ?? []) + [closed]
            }
            archive.tabs.append(entry)
        }
        saved.lent.removeAll { $0.receipt == nil }
        for lent in saved.lent where known[lent.record.kind] == nil {
            archive.tabs.append(lent.record.entry(isListed: true))
            archive.tabs[archive.tabs.count - 1].isTransferred = true
        }
        archive.root = rootStore
        archive.hasInitialListAndSelection =
            hasInitialListAndSelection && archive.tabs.count == bar.count
        return archive
    }

    private var hasInitialListAndSelection: Bool {
        let selection = model.selection.awaited ?? model.selection.current
        return model.previousTab == nil && saved.list.isEmpty
            && (selection == nil || selection == model.defaultTab(choiceContext))
            && (!settings.restoresKinds || (listed == settings.firstKinds && !wasEdited))
    }

    /// The tabs to save that are not in the bar.
    ///
    /// `named` are those that the snapshot refers to by index: the closed tabs and the awaited
    /// selection. `waiting` are the others that have state, in the order in which they left the
    /// list.
    private func unlistedRecords(besides bar: Set<TabID>) -> (
        named: [TabRecord<Kind>], waiting: [TabRecord<Kind>]
    ) {
        var (named, waiting): ([TabRecord<Kind>], [TabRecord<Kind>]) = ([], [])
        for record in known.values where !bar.contains(record.id) {
            if record.id == model.selection.awaited || model.closed.contains(record.id) {
                named.append(record)
            } else if record.store?.isEmpty == false {
                // Unlisted tabs without state are left out, or they would pile up from launch to
                // launch.
                waiting.append(record)
            }
        }
        return (named, waiting.sorted { $0.departure < $1.departure })
    }
}

extension TabModel {
    /// The selection, history, closed tabs and habits, as a snapshot stores them. `indexes` gives
    /// each tab's index in the snapshot. The caller adds the tabs themselves.
    fileprivate func savedSelection(indexes: [TabID: Int], wasDiscarded: (TabID) -> Bool)
        -> SavedTabs
    {
        // While a restored selection is waiting for its tab to be listed, save that selection
        // again. The current tab only stands in for it, and is saved as the newest in the history.
        let (current, selected) = (selection.current, selection.awaited ?? selection.current)
        var history = selection.history.oldestFirst.filter { $0 != current && $0 != selected }
        if let current, current != selected { history.append(current) }
        let closedTabs = closed.entries.compactMap { tab, position in
            indexes[tab].map {
                SavedTabs.Closed(
                    tab: $0, position: position, discarded: wasDiscarded(tab) ? true : nil)
            }
        }
        return SavedTabs(
            selection: selected.flatMap { indexes[$0] },
            history: history.compactMap { indexes[$0] },
            habits: memory.habits?.saved { indexes[$0] },
            closed: closedTabs.isEmpty ? nil : closedTabs)
    }
}
