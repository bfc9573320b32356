#if canImport(SwiftUI)
import TabKit

/// Turns the writes to one coordinator's selection bindings into commands.
///
/// The coordinator keeps it, because a binding is made from the coordinator alone.
@MainActor
final class BarInput<Kind: TabKind> {
    /// What a control had been told when it was given its binding.
    struct Drawn {
        let value: Kind?
        let kinds: [Kind]
    }

    /// The host that was attached last, or else the first that is waiting to appear.
    weak var host: ViewHost<Kind>?
    /// The value of the app's own tab, while the coordinator says that one shows.
    private var otherTab: Kind?
    private let writes: Revision = Revision()

    /// What the bar should show.
    func value(in coordinator: TabCoordinator<Kind>) -> Kind? {
        writes.read()
        return coordinator.showsOtherTab ? otherTab : coordinator.selection
    }

    func write(_ kind: Kind?, drawn: Drawn, in coordinator: TabCoordinator<Kind>) {
        let isSettling = host.map { !$0.isOnScreen || $0.tracker.isSettling } ?? false
        if kind == value(in: coordinator) {
            if let kind, isSecondTap(on: kind, in: coordinator) { coordinator.tap(kind) }
        } else if isSettling, kind == drawn.value {
            // The control has yet to hear of the change, and repeats what it was told before.
        } else if let kind, !coordinator.contains(kind), drawn.kinds.contains(kind) {
            // The tab has been removed since the control was drawn.
        } else {
            personDidChoose(kind, in: coordinator)
        }
        host?.track { $0.bindingWasWritten() }
        writes.advance()
    }

    func personDidChoose(_ kind: Kind?, in coordinator: TabCoordinator<Kind>) {
        host?.track { $0.personDidChoose(kind) }
        if !(kind.map { coordinator.contains($0) } ?? false), allowsOtherTabs(in: coordinator) {
            otherTab = kind
            coordinator.otherTabDidShow()
        } else if let kind {
            coordinator.tap(kind)
        }
        host?.track { $0.choiceWasAnswered() }
        // A control has already moved, and a refusal changes nothing else that it observes.
        writes.advance()
    }

    /// Selects the tab that the person is on, if the list has just gained it.
    func listDidChange(in coordinator: TabCoordinator<Kind>) {
        guard coordinator.showsOtherTab, let kind = otherTab, coordinator.contains(kind) else {
            return
        }
        coordinator.tap(kind)
    }

    private func isSecondTap(on kind: Kind, in coordinator: TabCoordinator<Kind>) -> Bool {
        // A tab that has not been shown can't have been tapped again.
        guard !coordinator.showsOtherTab, coordinator.child(for: kind) != nil else { return false }
        guard let host else { return true }
        if host.isOnScreen { return host.tracker.writeIsSecondTap }
        return coordinator.hasHostOnScreen
    }

    private func allowsOtherTabs(in coordinator: TabCoordinator<Kind>) -> Bool {
        host.map { $0.options.allowsOtherTabs && coordinator.isAttached($0) } ?? false
    }
}

extension TabCoordinator {
    var barInput: BarInput<Kind> { attachment { BarInput() } }
}
#endif
