// The steps that change the list. They can leave the selection on a tab that is not listed. The
// caller corrects that once after its last step, usually through `SelectionRequests.changeList`.
extension Account {
    func setKinds(_ kinds: [Kind], keepingStateOf kept: Set<Kind>) {
        for kind in kinds { takePayload(of: kind) }
        kindsListedByApp = Set(kinds)
        for kind in kinds { known[kind]?.originalKind = nil }
        guard kinds != listed else { return }
        let order = kinds.map(registerForAdding)
        saved.opened.formUnion(order.map(\.id).filter { !model.list.contains($0) })
        replaceList(with: order) { kept.contains($0.kind) || $0.isUnbuiltSinceRestore }
    }

    /// Sets the list that was given to the coordinator's initializer. Its tabs are left out of
    /// `saved.opened`, so that a restored list can replace them.
    func setFirstKinds() {
        for record in listedRecords { record.isUnbuiltSinceRestore = false }
        setKinds(usableKinds(in: settings.firstKinds), keepingStateOf: [])
        saved.opened = []
    }

    /// Whether `kind` is one of the app's own tabs, and not one that the person opened, such as a
    /// document. Every kind of a `CaseIterable` type is the app's own.
    func isListedByApp(_ kind: Kind) -> Bool {
        Kind.self is any CaseIterable.Type || kindsListedByApp.contains(kind)
            || settings.firstKinds.contains(kind)
    }

    /// Gives a new account the old account's list of tabs, when the app owns that list
    /// (`restoresKinds` is false). Tabs that the previous person added are left out, since their
    /// kinds may name that person's documents. A tab that `replace` renamed gets its first kind
    /// back.
    func keepOnlyListOfApp(from old: Account) {
        let kinds = old.listedRecords.compactMap { record -> Kind? in
            guard let original = record.originalKind else {
                return isListedByApp(record.kind) ? record.kind : nil
            }
            settings.movePin(from: record.kind, to: original)
            // Undo the rename, unless a tab of the original kind has been opened since. In that
            // case drop the renamed tab, so that the kind is not listed twice.
            return old.listedRecord(original) == nil ? original : nil
        }
        guard kinds != listed else { return }
        var seen: Set<Kind> = []
        replaceList(with: kinds.filter { seen.insert($0).inserted }.map(register)) { _ in false }
        model.note(.settings)
    }

    /// The record for a tab that is being added to the list. If the tab was closed with the close
    /// guard's consent, its old state is erased, since the person chose to discard their edits.
    func registerForAdding(_ kind: Kind) -> TabRecord<Kind> {
        if let record = known[kind], record.wasDiscarded {
            saved.tabWasErased(kind)
            forget(record)
        }
        return register(kind)
    }

    /// Returns `given` without duplicates and unusable kinds, and reports those as diagnostics.
    func usableKinds(in given: [Kind]) -> [Kind] {
        var (seen, repeated): (Set<Kind>, Set<Kind>) = ([], [])
        return given.filter { kind in
            guard isUsable(kind) else { return false }
            if seen.insert(kind).inserted { return true }
            if repeated.insert(kind).inserted { node.report(.duplicateTab(kind)) }
            return false
        }
    }

    /// Returns false, with a diagnostic, for a kind that is not equal to itself, such as one that
    /// contains a NaN. No lookup could ever find such a tab.
    func isUsable(_ kind: Kind) -> Bool {
        if kind != kind { node.report(.unequalToItself(kind)) }
        return kind == kind
    }

    var listedRecords: [TabRecord<Kind>] { model.list.order.compactMap { self[$0] } }

    func replaceList(
        with order: [TabRecord<Kind>], keepingStateOf isKept: (TabRecord<Kind>) -> Bool
    ) {
        let old = listedRecords
        let actions = Set(settings.actionKinds.compactMap { known[$0]?.id })
        model.listDidChange(to: TabList(order.map(\.id), actions: actions))
        swapOut(&listed, for: order.map(\.kind))
        for record in order { record.wasDiscarded = false }
        for record in old where !model.list.canSelect(record.id) {
            retire(record, keepingState: model.list.contains(record.id) || isKept(record))
        }
        for tab in pinnedTabs { model.memory.setPinned(true, for: tab) }
        if !order.isEmpty { saved.list = [] }
    }

    var pinnedTabs: Set<TabID> { Set(settings.policy.pinned.compactMap { known[$0]?.id }) }

    /// Inserts the tab into the list, with `index` clamped to the list's bounds. Returns the tab's
    /// position.
    @discardableResult
    func place(_ record: TabRecord<Kind>, at index: Int) -> Int {
        let isAction = settings.actionKinds.contains(record.kind)
        let position = model.insert(record.id, at: index, isSelectable: !isAction)
        listed.insert(record.kind, at: position)
        record.wasDiscarded = false
        model.memory.setPinned(settings.policy.pinned.contains(record.kind), for: record.id)
        saved.list = []
        return position
    }

    /// Removes a tab from the list and returns its position. Its record and its child are
    /// untouched.
    @discardableResult
    func lift(_ record: TabRecord<Kind>) -> Int {
        guard let position = model.remove(record.id) else { return 0 }
        listed.remove(at: position)
        return position
    }

    /// Schedules the release of a tab's child, after the tab has left the list or become an action.
    /// Unless `keepingState` is true, it also forgets the tab.
    func retire(_ record: TabRecord<Kind>, keepingState: Bool) {
        model.memory.requireRelease(of: record.id, .removed, savesState: keepingState)
        model.preloads.forget(record.id)
        if !model.list.contains(record.id) {
            saved.opened.remove(record.id)
            record.departure = nextSerial()
            swapOut(&record.closing, for: nil)
        }
        if !keepingState { forget(record) }
    }

    /// Forgets the oldest closed tabs that are over the limit. Returns their kinds.
    @discardableResult
    func trimClosedTabs() -> [Kind] {
        var trimmed: [Kind] = []
        while let record = self[model.closed.surplus(over: settings.recentlyClosedLimit)] {
            forget(record)
            trimmed.append(record.kind)
        }
        return trimmed
    }

    /// Replaces a known tab's kind with `kind`, which is equal to it but may have another payload.
    /// The payload is whatever `==` ignores, such as a document's title.
    func takePayload(of kind: Kind) {
        guard let record = known[kind] else { return }
        let old = record.kind
        guard !withUnsafeBytes(of: old, { old in withUnsafeBytes(of: kind, old.elementsEqual) })
        else { return }
        rename(record, to: kind)
        record.context?.kindWasListed(kind)
        if announced == kind { swapOut(&announced, for: kind) }
        // Two kinds can have the same payload in different bytes, and `==` ignores the payload, so
        // compare their dumps. Notify observers only of a real change. Otherwise an app that calls
        // `setKinds` at every notification would loop.
        var (before, after) = ("", "")
        dump(old, to: &before, maxDepth: 32)
        dump(kind, to: &after, maxDepth: 32)
        guard before != after else { return }
        model.note(record.id == model.selection.current ? [.payloads, .selection] : .payloads)
        model.kindsDidChange()
    }
}
