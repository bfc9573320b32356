// The commands for tabs that people open and close. Each edit applies to the list as it is when the
// edit runs, so the app can give several in one callback.
extension TabCoordinator {
    /// Replaces the list of tabs.
    ///
    /// A removed tab loses its state, badge and waiting messages, unless it is in `kept`. A tab in
    /// `kept` has them again when it returns to the list. A tab whose state was restored, and whose
    /// child has not been built since, is treated as if it were in `kept`.
    public func setKinds(_ kinds: [Kind], keepingStateOf kept: Set<Kind> = []) {
        // With `restoresKinds` the list belongs to the person's account. So submit this call as an
        // `InputRole.edit`, which a change of account can drop while it waits in the queue.
        guard !runtime.setting(\.restoresKinds) else {
            return edit { $0.setKinds(kinds, keepingStateOf: kept) }
        }
        runtime.submitAffectingSelection(.listChange) { [editor] in
            editor.setKinds(kinds, keepingStateOf: kept)
        }
    }

    /// Sets a tab's badge, or clears it with nil. This builds no child, and the badge stays when
    /// the tab's child is released.
    public func setBadge(_ badge: TabBadge?, for kind: Kind) {
        runtime.submit(.request) { [editor] in editor.setBadge(badge, for: kind) }
    }

    /// Adds a tab at the end of the list. The new tab is not selected or built, unless no tab was
    /// selected.
    public func append(_ kind: Kind) {
        insert(kind, at: .max)
    }

    /// Adds a tab at `index`, or at the nearer end if that is out of range.
    ///
    /// A tab that was closed, or was removed with its state kept, gets that state back. The
    /// exception is a tab that ``closeGuard`` allowed to close: it starts afresh, since the person
    /// chose to discard their edits. Use `reopen` to bring those edits back.
    public func insert(_ kind: Kind, at index: Int) {
        edit { $0.insert(kind, at: index) }
    }

    /// Moves a tab so that it ends up at `index`, or at the nearer end if that is out of range.
    public func move(_ kind: Kind, to index: Int) {
        edit { $0.move(kind, to: index) }
    }

    /// Closes a tab if ``closeGuard`` allows it. The tab joins ``recentlyClosed``, and keeps its
    /// state.
    ///
    /// If the tab was selected, the next tab is selected, or else the one before.
    ///
    /// You can follow this call with a ``forget(_:)`` of the tab, or with a rename or a transfer of
    /// another tab to its kind. If you do so before your code returns to the run loop, that edit
    /// waits for the guard, and takes effect only if the tab closes.
    public func close(_ kind: Kind) {
        edit { $0.close(kind) }
    }

    /// Closes a tab as ``close(_:)`` does, and returns whether it closed.
    ///
    /// ```swift
    /// if await coordinator.requestClose(document) { coordinator.forget(document) }
    /// ```
    @discardableResult
    public func requestClose(_ kind: Kind) async -> Bool {
        let isInsideGuard = Closing.isAsking
        return await withCheckedContinuation { caller in
            let completion = Completion(ifDropped: false) { caller.resume(returning: $0) }
            edit { $0.close(kind, completion: completion, isInsideGuard: isInsideGuard) }
        }
    }

    /// Closes several tabs one after another, and returns whether they all closed.
    ///
    /// ```swift
    /// await coordinator.requestClose(coordinator.kinds)
    /// ```
    ///
    /// It stops at the first tab that ``closeGuard`` refuses, and at a change of account. The
    /// selected tab is closed last, so that no tab is built only to be closed.
    @discardableResult
    public func requestClose(_ kinds: [Kind]) async -> Bool {
        let account = runtime.account
        let found = kinds.map { account.listedRecord($0, to: "close") }
        // Keep records and not kinds, since the guard may rename a tab as it saves a document.
        var waiting = found.compactMap(\.self)[...]
        while let next = waiting.popFirst() {
            guard runtime.account === account else { return false }
            guard account.model.list.contains(next.id) else { continue }
            if next === account.selected, waiting.contains(where: { $0 !== next }) {
                waiting.append(next)
            } else if await !requestClose(next.kind) {
                return false
            }
        }
        return !found.contains { $0 == nil }
    }

    /// Decides whether a tab may be closed, for example by asking about unsaved edits.
    ///
    /// The guard is asked about one tab at a time, in order. Closing a tab again while it waits for
    /// an answer does not ask again. If the account changes or the tab leaves the list, the guard's
    /// task is cancelled and its answer is ignored.
    public var closeGuard: (@MainActor (Kind) async -> Bool)? {
        get { editor.closeGuard }
        set { swapOut(&editor.closeGuard, for: newValue) }
    }

    /// The tabs that `reopen` can bring back, newest first. They are saved in snapshots.
    public var recentlyClosed: [Kind] {
        observing(.list).model.closed.entries.reversed().compactMap {
            runtime.account[$0.tab]?.kind
        }
    }

    /// Puts a closed tab back in its old place, with its state, and selects it.
    public func reopen(_ kind: Kind) {
        reopen([kind])
    }

    /// Puts several closed tabs back in their old places, with their state, and selects the first.
    ///
    /// ```swift
    /// coordinator.reopen(coordinator.recentlyClosed)
    /// ```
    public func reopen(_ kinds: [Kind]) {
        edit { $0.reopen(kinds) }
    }

    /// Erases a tab's state and waiting messages. A tab that is not in the list, such as a closed
    /// one, is forgotten altogether. A listed tab keeps its place and badge, and starts afresh.
    public func forget(_ kind: Kind) {
        edit { $0.forget(kind) }
    }

    /// Gives a tab another kind, as when a new file is saved under a name.
    ///
    /// The tab keeps its place, selection, badge, pin and state, and its child is rebuilt. If
    /// `renamed` is a closed tab, that closed tab is forgotten. The call is refused if `renamed` is
    /// in the list, or was removed from the list and still has state.
    public func replace(_ kind: Kind, with renamed: Kind) {
        edit { $0.replace(kind, with: renamed) }
    }

    /// Moves a tab to another coordinator, such as another window's, with its state, its badge and
    /// its waiting messages. Its child is released here, and `other` builds a new one when it shows
    /// the tab.
    public func transfer(_ kind: Kind, to other: TabCoordinator<Kind>, at index: Int) {
        edit { $0.transfer(kind, to: other.editor, at: index) }
    }

    private func edit(_ change: @escaping @MainActor (ListEditor<Kind>) -> Void) {
        onCommand?()
        editor.submit(change)
    }
}
