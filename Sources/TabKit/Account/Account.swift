/// All that belongs to one person in a coordinator: a record for each tab, the `TabModel`, and the
/// requests that are waiting for the selection guard or for tabs to be listed.
///
/// `Runtime` owns it. A change of account replaces the whole object, so a property that is added
/// here can't leak to the next person. An account holds no child, so it can outlive its
/// coordinator: a parent tab keeps a nested coordinator's account, and a `Writer` keeps an account
/// whose storage has not been readable yet.
@MainActor
final class Account<Kind: TabKind> {
    let node: TreeNode
    /// The settings that are in force.
    var settings: Settings<Kind>
    var model: TabModel = TabModel()
    /// The kinds of the tabs in `model.list`, in order, stored so that hosts and views can read
    /// them cheaply.
    var listed: [Kind] = []
    /// The selection that `onSelectionChange` last heard of. It is the `from` of the next change.
    var announced: Kind?
    var saved: SavedRemainder<Kind> = SavedRemainder()
    /// Whether the app has written state, restored a snapshot or edited the list. Autosave skips an
    /// account until this is true, the container has appeared, or a tab has been chosen.
    var wasEdited: Bool = false

    /// The request for which the selection guard has answered `.wait`, while that wait lasts.
    var wait: PendingSelection?
    /// The links to one tab that were opened while the list was empty, and wait for tabs to be
    /// listed. A link to another tab replaces them.
    var earlyLinks: (kind: Kind, requests: [Request])?
    /// The kinds in the app's last `setKinds`. Unless `restoresKinds` is set, they stay in the bar
    /// when the account changes.
    var kindsListedByApp: Set<Kind> = []
    /// The task in which a child of the previous account asked for the change to this one, as in a
    /// sign-in. The task was not cancelled with that child. It is cancelled when this account is
    /// replaced.
    var adoptedTask: OwnedTask?
    var idleTimer: OwnedTask?
    var preloadTimer: OwnedTask?
    /// Set from a reset until the running code returns to the run loop.
    ///
    /// `commands` are the requests and edits from the reset's `whileEmpty`. If the app calls
    /// `autosave(to:)` with another storage in that time, `Autosaver` repeats them for that
    /// storage's account.
    var justReset: (commands: [Input], endOfTurn: OwnedTask)?

    /// The state of the root scope. Nil until it is used or restored.
    private(set) var rootStore: StateStore?
    /// Change a badge through `setBadge`, which also has the host draw the bar again.
    var badges: Badges<Kind> = Badges()
    var heldEvents: HeldEvents<Kind> = HeldEvents()
    /// The record of every tab that is listed, closed, or unlisted with its state retained.
    private(set) var known: [Kind: TabRecord<Kind>] = [:]
    /// The same records as `known`, by ID. A forgotten tab stays here until its last callbacks have
    /// run.
    private var records: [TabID: TabRecord<Kind>] = [:]
    private var serial: Int = 0

    init(settings: Settings<Kind>, node: TreeNode) {
        self.settings = settings
        self.node = node
    }

    /// Creates the account that follows `old`. It inherits the settings, and none of the person's
    /// state. Its tabs are those that the app listed or, with `restoresKinds`, those given to the
    /// coordinator's initializer. Release all of `old`'s children first.
    convenience init(after old: Account) {
        self.init(settings: old.settings, node: old.node)
        (model, listed, announced) = (old.model.startingOver(), old.listed, old.announced)
        (serial, kindsListedByApp) = (old.serial, old.kindsListedByApp)
        for (tab, kind) in zip(model.list.order, listed) { add(TabRecord(kind, id: tab)) }
        // With `restoresKinds`, the whole list is the old person's data, and a kind may name one of
        // their documents. So go back to the initializer's list.
        if settings.restoresKinds { setFirstKinds() } else { keepOnlyListOfApp(from: old) }
    }

    /// Sets `justReset`, until the running code returns to the run loop.
    func didFollowReset() {
        justReset = ([], OwnedTask { [weak self] in self?.justReset = nil })
    }

    /// Cancels the timers, the adopted task and the close guard's questions when the account is
    /// replaced. Freeing the account would do that too, but a `Writer` may keep it alive.
    func cancelAllWork() {
        for record in known.values { swapOut(&record.closing, for: nil) }
        (idleTimer, preloadTimer, adoptedTask) = (nil, nil, nil)
    }

    /// Moves the badges and the undelivered events from `old` to this account. A nested coordinator
    /// keeps these when it starts a fresh account and `old` stays with the parent tab.
    func takeBadgesAndEvents(from old: Account) {
        heldEvents = swapOut(&old.heldEvents, for: HeldEvents())
        for (kind, badge) in old.badges.byKind where known[kind] != nil {
            setBadge(badge, for: kind)
        }
    }

    // MARK: Records

    subscript(tab: TabID?) -> TabRecord<Kind>? {
        guard let tab else { return nil }
        return records[tab]
    }

    var selected: TabRecord<Kind>? { self[model.selection.current] }

    var choiceContext: ChoiceContext {
        ChoiceContext(
            now: node.clock.elapsed, firstTab: settings.firstSelection.flatMap { known[$0]?.id },
            waiting: wait?.attempt)
    }

    func listedRecord(_ kind: Kind) -> TabRecord<Kind>? {
        guard let record = known[kind], model.list.contains(record.id) else { return nil }
        return record
    }

    /// The record of a listed tab. For any other kind it returns nil and reports a diagnostic.
    /// `verb` names the command that failed, such as "close".
    func listedRecord(_ kind: Kind, to verb: String) -> TabRecord<Kind>? {
        if let record = listedRecord(kind) { return record }
        node.report(.unknownTab(kind, verb, in: listed))
        return nil
    }

    /// Like `listedRecord(_:to:)`, but it also finds a tab that is closed, or unlisted with its
    /// state retained.
    func knownRecord(_ kind: Kind, to verb: String) -> TabRecord<Kind>? {
        known[kind] ?? listedRecord(kind, to: verb)
    }

    /// The record for `kind`, created if there is none. An existing record keeps the kind that it
    /// has, even if `kind` differs in something that `==` ignores. See `takePayload(of:)`.
    func register(_ kind: Kind) -> TabRecord<Kind> {
        if let record = known[kind] { return record }
        let record = TabRecord(kind, id: TabID(number: nextSerial()))
        add(record)
        return record
    }

    /// Changes a tab's kind, and moves its badge along. No other tab may have `kind`.
    func rename(_ record: TabRecord<Kind>, to kind: Kind) {
        let badge = badges.byKind[record.kind]
        withExtendedLifetime(record.kind) {
            setBadge(nil, for: record.kind)
            badges.forgetChange(of: record.kind)
            known[record.kind] = nil
            let old = record.kindDidChange(to: kind)
            known[kind] = record
            if let position = model.list.position(of: record.id) { listed[position] = kind }
            setBadge(badge, for: kind)
            withExtendedLifetime(old) {}
        }
    }

    /// Forgets a tab and its badge. The record stays reachable by ID until the `.discard` effect,
    /// which comes after the last callbacks of the tab's child.
    func forget(_ record: TabRecord<Kind>) {
        setBadge(nil, for: record.kind)
        badges.forgetChange(of: record.kind)
        known[record.kind] = nil
        saved.forget(record.id)
        model.tabWasForgotten(record.id)
    }

    func discard(_ tab: TabID) {
        swapOut(&records[tab], for: nil)
    }

    func makeRootStore() -> StateStore {
        let store = rootStore ?? StateStore()
        rootStore = store
        return store
    }

    func nextSerial() -> Int {
        serial += 1
        return serial
    }

    private func add(_ record: TabRecord<Kind>) {
        (records[record.id], known[record.kind]) = (record, record)
    }

    // MARK: Badges

    func setBadge(_ badge: TabBadge?, for kind: Kind) {
        if badges.set(badge, for: kind) { model.note(.badges) }
    }
}
