/// The state of one scope: its values, stacks and nested coordinators.
///
/// A `TabRecord` owns a tab's store, a `StoredScreen` a screen's, and the `Account` the root
/// scope's. So a store outlives the children that use it.
@MainActor
final class StateStore {
    /// How a store is reached from an outer store that contains it.
    enum Placement {
        /// The store is the outer store itself, or is reached without passing through a parked
        /// screen.
        case inUse
        /// The store belongs to a parked screen, or to something inside a parked screen.
        case parked
    }

    /// Whether the tab has changed or been on screen since the last save. If not, a routine
    /// autosave neither asks the tab's child to save nor encodes the tab's objects again.
    var mayHaveChangedSinceSave: Bool = false
    /// Whether the tab has been on screen since the launch, so that its views have had the chance
    /// to ask for their stacks. `Link` uses this to decide whether an unknown key of a stack is a
    /// mistake.
    var wasShown: Bool = false
    /// Objects that other parts of TabKit keep with the state, such as the loaders' last ids. They
    /// are never saved, and `keepOnlyWriting` removes them.
    private(set) lazy var attachments: Attachments = Attachments()
    /// Rises at each `revokeAccess()`. A released child may write here only while this is the same
    /// as it was at that child's release, which `StateAccess` checks.
    private(set) var generation: Int = 0
    private(set) var values: [String: StoredValue]
    private(set) var stacks: [String: StoredStack]
    private var nested: [String: NestedState]

    init(_ saved: SavedState = SavedState()) {
        values = saved.values.mapValues { StoredValue($0) }
        stacks = saved.stacks.mapValues { StoredStack($0) }
        nested = saved.nested.mapValues { NestedState(saved: TabArchive($0)) }
    }

    // MARK: Questions about the contents

    /// Whether the store has nothing, not even a value that is at its default.
    var isEmpty: Bool { values.isEmpty && !hasMoreThanDefaults }

    /// Whether the store has an assigned or restored value, a screen or a nested coordinator. This
    /// encodes nothing, so it misses a default object that was changed in place.
    var hasMoreThanDefaults: Bool {
        values.values.contains(where: \.hasMoreThanDefaults)
            || stacks.values.contains(where: \.hasMoreThanDefaults)
            || !nested.isEmpty
    }

    /// Whether any value is writing, at any depth, parked screens included.
    var holdsWriting: Bool {
        values.values.contains(where: \.holdsWriting)
            || (innerStores + parkedStores).contains(where: \.holdsWriting)
    }

    /// Whether, since the launch, a screen was pushed or popped or a nested coordinator's tab was
    /// chosen, at any depth.
    var wasNavigated: Bool {
        stacks.values.contains(where: \.wasChanged)
            || nested.values.contains { $0.account?.wasChosen == true }
            || innerStores.contains(where: \.wasNavigated)
    }

    /// Whether a late read could restore a value that the live child would then overwrite with its
    /// own copy. See `StoredValue.isCopiedByChild`.
    var childWouldOverwriteLateRead: Bool {
        values.values.contains { $0.isCopiedByChild && !$0.holdsWriting }
            || innerStores.contains(where: \.childWouldOverwriteLateRead)
    }

    var hasParkedScreens: Bool {
        !parkedStores.isEmpty || innerStores.contains(where: \.hasParkedScreens)
    }

    /// The store's stacks, and those of its screens and nested tabs at any depth. Parked screens
    /// are left out.
    var allStacks: [StoredStack] { stacks.values + innerStores.flatMap(\.allStacks) }

    /// Where `store` is inside this store. Nil if it is neither this store nor anywhere inside it.
    func placement(of store: StateStore) -> Placement? {
        guard store !== self else { return .inUse }
        if parkedStores.contains(where: { $0.placement(of: store) != nil }) { return .parked }
        return innerStores.lazy.compactMap { $0.placement(of: store) }.first
    }

    /// The stores of the screens on this store's stacks, and of its nested coordinators' tabs and
    /// root scopes.
    private var innerStores: [StateStore] {
        stacks.values.flatMap(\.stores) + nested.values.flatMap(\.stores)
    }

    private var parkedStores: [StateStore] { stacks.values.flatMap(\.parked.stores) }

    // MARK: Values, stacks and nested coordinators

    func value(for key: String) -> StoredValue {
        let value = values[key] ?? StoredValue()
        values[key] = value
        return value
    }

    func stack(for key: String) -> StoredStack {
        let stack = stacks[key] ?? StoredStack()
        stacks[key] = stack
        return stack
    }

    func nested(at key: String) -> NestedState? { nested[key] }

    func setNested(_ state: NestedState?, at key: String) {
        swapOut(&nested[key], for: state)
    }

    // MARK: Changing

    /// Stops released children from writing to this store, or to the stores of the screens on its
    /// stacks.
    func revokeAccess() {
        generation += 1
        for stack in stacks.values {
            for store in stack.stores { store.revokeAccess() }
        }
    }

    /// Closes the screen whose state is `store`. Either that screen must be parked, or no child may
    /// have its stack open.
    func closeScreen(with store: StateStore) {
        for stack in stacks.values {
            if let index = stack.screens.firstIndex(where: { $0.store === store }) {
                stack.closeScreens(from: index)
            } else if let entry = stack.parked.entries.first(where: { $0.screen.store === store }) {
                stack.parked.close(entry.screen)
            }
        }
    }

    /// Erases every value that is not writing, at any depth. No child may have the store open.
    ///
    /// Unless `keepingRoutes` is set, this also erases the nested coordinators that hold no
    /// writing, and the screens above the last screen that holds some.
    func keepOnlyWriting(keepingRoutes: Bool = false) {
        swapOut(&values, for: values.filter { $0.value.holdsWriting })
        attachments = Attachments()
        if !keepingRoutes {
            swapOut(&nested, for: nested.filter { $0.value.stores.contains(where: \.holdsWriting) })
            for stack in stacks.values { stack.dropScreensAboveWriting() }
        }
        for store in innerStores { store.keepOnlyWriting(keepingRoutes: keepingRoutes) }
    }

    /// The state to keep when this store's screen is closed: only the screens that are parked
    /// inside it. Nil if there are none.
    func remainderAfterClosing() -> StateStore? {
        guard hasParkedScreens else { return nil }
        let remainder = StateStore()
        remainder.stacks = stacks.mapValues { $0.remainderAfterClosing() }
        remainder.nested = nested.compactMapValues { $0.remainderAfterClosing() }
        return remainder
    }

    /// Merges `saved` into this store, at every depth.
    func merge(_ saved: StateStore, keeping: Keeping) {
        guard saved !== self else { return }
        revokeAccess()
        let replaces = keeping == .nothing
        if replaces { swapOut(&values, for: [:]) }
        for (key, value) in saved.values.sorted(by: { $0.key < $1.key }) {
            if let own = values[key] { own.fill(from: value) } else { values[key] = value }
        }
        for (key, own) in stacks where replaces || saved.stacks[key] != nil {
            own.merge(saved.stacks[key] ?? StoredStack(), keeping: keeping)
        }
        for (key, own) in nested where replaces || saved.nested[key] != nil {
            if own.account != nil {
                own.merge(saved.nested[key]?.archive, keeping: keeping)
            } else {
                nested[key] = replaces ? nil : own.filled(from: saved.nested[key])
            }
        }
        stacks.merge(saved.stacks) { own, _ in own }
        nested.merge(saved.nested) { own, _ in own }
    }

    /// The state as text. Keys are sorted, so that diagnostics come in the same order at every run.
    func encoded(_ pass: SavePass) -> SavedState {
        var saved = SavedState()
        for (key, value) in values.sorted(by: { $0.key < $1.key }) {
            if let saveAgain = pass.onUnfinishedEncoding, value.isBeingEncoded {
                saved.values[key] = value.saved
                saveAgain()
                continue
            }
            saved.values[key] = value.encoded(pass.extent) {
                pass.report(.unsavedValue(key, tab: pass.name(), $0))
            }
        }
        for (key, state) in nested.sorted(by: { $0.key < $1.key }) {
            saved.nested[key] = state.encoded(pass)
        }
        for (key, stack) in stacks.sorted(by: { $0.key < $1.key }) {
            let screens = stack.encoded(key: key, pass)
            if !screens.isEmpty { saved.stacks[key] = screens }
        }
        return saved
    }
}
