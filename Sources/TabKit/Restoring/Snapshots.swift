/// Takes a running coordinator's snapshot, and merges saved tabs into a running coordinator.
/// `TabCoordinator`, autosave and `NestedCoordinator` use it.
@MainActor
struct Snapshots<Kind: TabKind & Codable> {
    let selection: SelectionRequests<Kind>

    private var runtime: Runtime<Kind> { selection.runtime }
    private var account: Account<Kind> { runtime.account }

    func take() -> TabSnapshot<Kind> {
        let before = account
        let body = runtime.node.holdingInputs {
            account.saved.opened = []
            return collect(.everything)
        }
        // `collect` runs the children's code, which may have led to a change of account. The
        // snapshot is then empty, so that it has nothing of the old account.
        let isStale = runtime.node.isResetPending || account !== before
        return TabSnapshot(body: isStale ? SavedTabs() : body ?? SavedTabs())
    }

    /// Asks the children to save, and encodes the account. Returns nil if a reset is waiting or
    /// under way, since the old account must not be stored again.
    func collect(_ extent: SavePass.Extent, onUnfinishedEncoding: (() -> Void)? = nil) -> SavedTabs?
    {
        guard !runtime.node.isResetPending else { return nil }
        askChildrenToSave(onlyIfChanged: extent != .everything)
        guard !runtime.node.isResetPending else { return nil }
        var pass = SavePass(extent) { [node = account.node] in node.report($0) }
        pass.onUnfinishedEncoding = onUnfinishedEncoding
        return account.archive().encoded(pass)
    }

    func askChildrenToSave(onlyIfChanged: Bool = false) {
        account.selected?.store?.mayHaveChangedSinceSave = true
        account.rootStore?.mayHaveChangedSinceSave = true
        let lifetimes = runtime.liveLifetimes
        if let saving = lifetimes.first(where: \.isSaving) {
            if !onlyIfChanged {
                runtime.node.report(.snapshotWhileSaving(tab: saving.scope?.tabName))
            }
            return
        }
        for lifetime in lifetimes where !onlyIfChanged || lifetime.store.mayHaveChangedSinceSave {
            lifetime.store.mayHaveChangedSinceSave = true
            lifetime.saveAllState()
        }
    }

    func merge(_ archive: TabArchive, keeping: Keeping) {
        if archive.isDamaged { runtime.node.report(.damagedParkedScreens) }
        runtime.endingTransition {
            // A child may have writing that it has not put in its state yet, which the merge must
            // keep.
            if keeping == .writing { askChildrenToSave() }
            let plan = account.plan(archive, keeping: keeping)
            var tabs: [TabID?] = []
            runtime.withChildrenReleased(
                plan.rebuilt, .restore, savingState: false, hidingSelection: !plan.staysPut
            ) {
                let (order, hadSelectableTab) = (
                    account.model.list.order, account.model.list.firstSelectable != nil
                )
                tabs = account.merge(plan, isRootOpen: runtime.root != nil)
                account.model.preloads.listDidChange()
                if account.model.list.order != order {
                    selection.listDidChange(hadSelectableTab: hadSelectableTab)
                }
            }
            let (step, awaited) = account.mergeSelection(plan, tabs: tabs)
            selection.take(step)
            if let awaited { account.model.selection.awaitRestored(awaited) }
        }
        if keeping == .nothing { account.saved.opened = [] }
        if runtime.children.isEmpty {
            var restored = archive
            restored.isDamaged = false
            for index in restored.tabs.indices { restored.tabs[index].messages = [] }
            swapOut(&account.saved.lastRestored, for: restored)
        }
        runtime.snapshotDidChange()
    }

    /// Merges a guest's writing, routes and added tabs into the new account, when the app signs the
    /// guest in with `autosave(to:carryingOver:)`. Call this before the new account's saved tabs
    /// are merged. If `state` is given, the writing and the routes come from there.
    func carryOver(from guest: Account<Kind>, state: SavedTabs?, expectingSavedTabs: Bool) {
        var archive = state.map { TabArchive($0) } ?? guest.archive()
        for index in archive.tabs.indices {
            archive.tabs[index].messages = []
            archive.tabs[index].store?.keepOnlyWriting(keepingRoutes: true)
        }
        archive.root?.keepOnlyWriting(keepingRoutes: true)
        archive.tabs.removeAll(where: \.isTransferred)
        let added = guest.listed.filter { account.listedRecord($0) == nil }
        selection.changeList {
            for kind in added {
                let record = account.register(kind)
                account.place(record, at: .max)
                account.saved.opened.insert(record.id)
            }
        }
        merge(archive, keeping: .writing)
        account.wasEdited = true
        // Keep the tab selected that the guest was using. Otherwise the new account's saved
        // selection, which is merged next, would replace it.
        if expectingSavedTabs, guest.wasWrittenOrNavigated {
            account.model.selection.insistOnCurrent()
        }
    }

    /// Merges the last restored archive again. This lets the app set `restoresKinds` or
    /// `recentlyClosedLimit` just after a restore, with the same result as if it had set them
    /// before.
    func mergeAgain() {
        if let archive = account.saved.lastRestored { merge(archive, keeping: .writing) }
    }
}
