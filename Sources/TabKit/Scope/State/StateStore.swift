/// The state of one tab, or of one pushed screen. It stays while children come and go.
@MainActor
final class StateStore {
    /// The key that a list's place has unless the app gives another.
    private static let scrollKey: String = "scrollPosition"

    /// Whether its tab has changed or been on screen since the last save.
    var isDue: Bool = false
    /// The ids that its loaders last loaded for, by type. They are never encoded.
    var loadIDs: [[ObjectIdentifier]: Any] = [:]
    private(set) var values: [String: StoredValue]
    private(set) var stacks: [String: StoredStack]
    private var nested: [String: NestedState]

    init(_ saved: SavedState = SavedState()) {
        values = saved.values.mapValues { StoredValue(text: $0) }
        stacks = saved.stacks.mapValues { StoredStack($0) }
        nested = saved.nested.mapValues { NestedState(saved: TabArchive($0)) }
    }

    /// Whether it has nothing, not even a default.
    var isEmpty: Bool { values.isEmpty && !hasState }

    var hasState: Bool {
        values.values.contains(where: \.hasState) || stacks.values.contains { !$0.isEmpty }
            || !nested.isEmpty
    }

    /// The same, but it also finds a default that was changed in place, which takes encoding it.
    var hasStateOrWriting: Bool { hasState || isWritten }

    /// Whether the person has changed anything in it.
    var isWritten: Bool {
        values.values.contains(where: \.isWritten) || stacks.values.contains(where: \.isWritten)
            || nested.values.contains { $0.account?.isWritten == true }
    }

    /// The same, now or before a relaunch. A route alone is no writing.
    var holdsWriting: Bool {
        values.contains { $0.key != Self.scrollKey && $0.value.holdsWriting }
            || stacks.values.contains { $0.screens.contains { $0.store?.holdsWriting == true } }
            || nested.values.contains {
                $0.archive?.tabs.contains { $0.store?.holdsWriting == true } == true
            }
    }

    func forgetScrollPlaces() {
        for (key, value) in values
        where key == Self.scrollKey || value.valueType is any AnyScrollPlace.Type {
            value.replace(with: nil)
        }
    }

    func linkDidArrive() {
        for stack in stacks.values { stack.linkDidArrive() }
    }

    func value(for key: String) -> StoredValue {
        let value = values[key] ?? StoredValue()
        values[key] = value
        return value
    }

    func stack(for key: String) -> StoredStack {
        let stack = stacks[key] ?? StoredStack([])
        stacks[key] = stack
        return stack
    }

    func nested(at key: String) -> NestedState? { nested[key] }

    func setNested(_ state: NestedState?, at key: String) {
        swapOut(&nested[key], for: state)
    }

    /// Takes in saved state, at every depth.
    func merge(_ saved: StateStore, keeping: Keeping) {
        guard saved !== self else { return }
        let replaces = keeping == .nothing
        if replaces { swapOut(&values, for: [:]) }
        for (key, value) in saved.values.sorted(by: { $0.key < $1.key }) {
            if let own = values[key] { own.fill(from: value) } else { values[key] = value }
        }
        for (key, own) in stacks where replaces || saved.stacks[key] != nil {
            own.merge(saved.stacks[key] ?? StoredStack([]), keeping: keeping)
        }
        for (key, own) in nested where replaces || saved.nested[key] != nil {
            if own.account != nil {
                own.merge(saved.nested[key]?.archive, keeping: keeping)
            } else if replaces {
                nested[key] = nil
            }
        }
        stacks.merge(saved.stacks) { own, _ in own }
        nested.merge(saved.nested) { own, _ in own }
    }

    /// The state as text. Keys go in order, so that diagnostics do at every run.
    func encoded(_ pass: SavePass) -> SavedState {
        var saved = SavedState()
        for (key, value) in values.sorted(by: { $0.key < $1.key }) {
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
