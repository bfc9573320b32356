#if canImport(SwiftUI)
import TabKit

/// Turns the writes to a coordinator's `selectionBinding` into commands. The coordinator owns this
/// object, because the app makes the binding from the coordinator alone, with no host.
///
/// SwiftUI reports a tap only by writing to the binding. But when code changes the selection, the
/// control that uses the binding, such as a `TabView`, may also write a value back. That write is
/// not a tap, and comes in the same *turn* as the change. In this type, a turn lasts until the main
/// actor runs its next task.
@MainActor
final class BarInput<Kind: TabKind> {
    /// The selection and the list of tabs at the time when a control was given its binding.
    struct Drawn {
        let value: Kind?
        let kinds: [Kind]
    }

    /// The host that the coordinator attached last. Before any is attached, it is the first host
    /// whose view ran its `body`.
    weak var host: ViewHost<Kind>?
    /// Whether any view has asked for a selection binding. A sidebar or a `TabView` does, and a bar
    /// of buttons does not.
    var hasControl: Bool = false

    /// The binding's value for a tab that the app has put in the bar without the coordinator. The
    /// binding returns this value while the coordinator's `showsOtherTab` is true.
    private var otherTab: Kind?
    /// The selection that the control shows: the value that the control last wrote to the binding,
    /// or was last drawn with.
    private var shown: Kind?
    /// The tab that the person has chosen since `turnDidEnd()` last ran.
    private var chosen: Kind?
    /// Whether something other than a tap has changed the bar since `turnDidEnd()` last ran. Code
    /// may have changed the selection or the list of tabs, or a new bar may have appeared.
    private var wasMoved: Bool = false
    private var isTurnPending: Bool = false
    private var more: MoreTracker<Kind> = MoreTracker()
    private let writes: Revision = Revision()

    /// The value of `selectionBinding`. It may name a tab that is not the coordinator's.
    func value(in coordinator: TabCoordinator<Kind>) -> Kind? {
        writes.read()
        return coordinator.showsOtherTab ? otherTab : listedValue(in: coordinator)
    }

    /// The coordinator's selection. While the selection guard has allowed no tab, there is no
    /// selection, so this returns one of the listed tabs for the bar to highlight. With the iOS 27
    /// SDK, a `TabView` may crash if its selection is none of its tabs.
    func listedValue(in coordinator: TabCoordinator<Kind>) -> Kind? {
        writes.read()
        if let selection = coordinator.selection { return selection }
        let kinds = coordinator.kinds
        return kinds.first { $0 == shown } ?? kinds.first { !coordinator.actionKinds.contains($0) }
            ?? kinds.first
    }

    // MARK: From a control

    func write(_ kind: Kind?, drawn: Drawn, in coordinator: TabCoordinator<Kind>) {
        if kind == value(in: coordinator) {
            if let kind, isTap(onMarked: kind, in: coordinator) { coordinator.tap(kind) }
        } else if isControlMoving || host?.isOnScreen == false, kind == drawn.value {
            // Ignore the write. The control has not been updated with the new selection yet, and is
            // repeating the value that it was drawn with.
        } else if let kind, !coordinator.contains(kind), drawn.kinds.contains(kind) {
            // Ignore the write. The tab was removed from the coordinator after the control was
            // drawn, so it must not be taken for a tab that the app has added to the bar itself.
        } else {
            personDidChoose(kind, in: coordinator)
        }
        more.bindingWasWritten(kind)
        // Make the view that asked for the binding update. The control already shows the written
        // tab. If the tap was refused, nothing else that the view observes has changed, so the
        // control would not return to the selected tab.
        writes.advance()
    }

    private func personDidChoose(_ kind: Kind?, in coordinator: TabCoordinator<Kind>) {
        (shown, chosen, wasMoved) = (kind, kind, false)
        awaitEndOfTurn()
        let allowsOtherTabs = host.map { $0.options.allowsOtherTabs && coordinator.isAttached($0) }
        if kind.map(coordinator.contains) != true, allowsOtherTabs == true {
            otherTab = kind
            coordinator.otherTabDidShow()
        } else if let kind {
            coordinator.tap(kind)
        }
    }

    /// Whether a write of `kind`, which is the binding's value already, is a tap by the person and
    /// not the control repeating its value.
    private func isTap(onMarked kind: Kind, in coordinator: TabCoordinator<Kind>) -> Bool {
        guard !coordinator.showsOtherTab else { return false }
        // A selected tab with no child has not been shown yet, so this can't be a second tap.
        guard coordinator.selection == nil || coordinator.child(for: kind) != nil else {
            return false
        }
        guard let host else { return true }
        return host.isOnScreen
            ? !isControlMoving && !more.explainsWrite : coordinator.hasHostOnScreen
    }

    /// Whether the control has yet to be drawn with the binding's current value, or `wasMoved` is
    /// set. In either case the control may write to the binding although nobody has tapped.
    private var isControlMoving: Bool {
        host.map { wasMoved || shown != value(in: $0.coordinator) } ?? false
    }

    // MARK: From the host

    /// Handles the app adding a tab to the coordinator's list while the person is already on that
    /// tab. This selects the tab in the coordinator, so that the tab gets a child.
    func listDidChange(in coordinator: TabCoordinator<Kind>) {
        guard coordinator.showsOtherTab, let kind = otherTab, coordinator.contains(kind) else {
            return
        }
        coordinator.tap(kind)
    }

    func barWillShow(_ kind: Kind?) {
        guard kind != shown else { return }
        shown = kind
        barWillMove()
    }

    func barWillMove() {
        wasMoved = true
        more.barWillMove()
        awaitEndOfTurn()
    }

    /// Called when a tab's `ChildView` runs its `body` and has not appeared yet. If the control
    /// shows that tab, and the person has not just chosen it, a new bar is replacing the old one.
    func contentWasMade(for kind: Kind) {
        if kind == shown, kind != chosen { barWillMove() }
    }

    func content(for kind: Kind, didAppear: Bool) {
        guard let host, host.mayHaveMore, !isControlMoving else { return }
        if kind == shown {
            more.selectedTab(didAppear: didAppear)
        } else {
            more.tab(kind, didAppear: didAppear, at: host.coordinator.clock.now)
        }
        awaitEndOfTurn()
    }

    private func awaitEndOfTurn() {
        guard !isTurnPending else { return }
        isTurnPending = true
        Task { [weak self] in self?.turnDidEnd() }
    }

    private func turnDidEnd() {
        (isTurnPending, wasMoved, chosen) = (false, false, nil)
        guard let host, host.isOnScreen, host.coordinator.isAttached(host),
            let kind = more.takeChoice(
                at: host.coordinator.clock.now, onOtherTab: host.coordinator.showsOtherTab)
        else { return }
        personDidChoose(kind, in: host.coordinator)
        writes.advance()
    }
}

extension TabCoordinator {
    var barInput: BarInput<Kind> { attachment { BarInput() } }
}
#endif
