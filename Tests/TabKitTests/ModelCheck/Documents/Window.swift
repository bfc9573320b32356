import TabKit
import TabKitTesting

/// A real coordinator of documents, which autosaves and can be relaunched.
@MainActor
final class Window {
    private let clock: ManualClock
    private let storage = MemoryStorage()
    private let confirmations: Replies<Bool>?
    private var answered = 0
    private var limit = 20
    private var mistakes = 0
    private var coordinator: TabCoordinator<Page>!

    init(asksBeforeClosing: Bool, clock: ManualClock) {
        self.clock = clock
        confirmations = asksBeforeClosing ? Replies() : nil
        launch()
    }

    var sight: WindowModel.Sight {
        let values = coordinator.liveKinds.map { ($0.number, state(of: $0)?.value ?? -1) }
        return WindowModel.Sight(
            tabs: coordinator.kinds.map(\.number), selection: coordinator.selection?.number,
            closed: coordinator.recentlyClosed.map(\.number),
            values: Dictionary(uniqueKeysWithValues: values), mistakes: mistakes)
    }

    var showsItsSelection: Bool {
        coordinator.selection.map { coordinator.child(for: $0) != nil } ?? true
    }

    /// Runs `work` inside one of its callbacks, if it has a tab to tap.
    func inACallback(_ work: @escaping @MainActor () -> Void) {
        guard let selection = coordinator.selection else { return work() }
        coordinator.onReselect = { _ in work() }
        coordinator.tap(selection)
        coordinator.onReselect = nil
    }

    func give(_ edit: Edit, other: Window) {
        switch edit {
        case .insert(let tab, let index): coordinator.insert(Page(tab), at: index)
        case .move(let tab, let index): coordinator.move(Page(tab), to: index)
        case .close(let tab): coordinator.close(Page(tab))
        case .reopen(let tab): coordinator.reopen(Page(tab))
        case .forget(let tab): coordinator.forget(Page(tab))
        case .replace(let tab, let name): coordinator.replace(Page(tab), with: Page(name))
        case .transfer(let tab, let index):
            coordinator.transfer(Page(tab), to: other.coordinator, at: index)
        case .receive(let tab, let index): other.give(.transfer(tab, at: index), other: self)
        case .select(let tab): coordinator.select(Page(tab))
        case .write(let value): coordinator.selection.flatMap { state(of: $0) }?.value = value
        case .limit(let count):
            limit = count
            coordinator.recentlyClosedLimit = count
        case .reset: coordinator.reset()
        case .answer, .relaunch: break
        }
    }

    /// Answers the one question that is open. Those that were called off end meanwhile.
    func answer(_ allows: Bool) async {
        guard let confirmations else { return }
        await clock.settle()
        for index in answered..<confirmations.requestCount {
            await confirmations.reply(to: index, with: .success(allows))
            answered += 1
        }
    }

    /// The app is killed two seconds after its last change, with no warning.
    func relaunch() async {
        await clock.advance(by: .seconds(2))
        launch()
    }

    private func launch() {
        coordinator = TabCoordinator([], policy: .keep(2), clock: clock) { MockTabChild($0) }
        coordinator.onDiagnostic = { [unowned self] _ in mistakes += 1 }
        coordinator.restoresKinds = true
        coordinator.recentlyClosedLimit = limit
        if let confirmations {
            let confirm: @MainActor (Page) async -> Bool = { _ in
                (try? await confirmations.next()) == true
            }
            coordinator.closeGuard = confirm
        }
        coordinator.autosave(to: storage)
        coordinator.start()
    }

    private func state(of tab: Page) -> TabState<Int>? {
        (coordinator.child(for: tab) as? MockTabChild<Page>)?.context.state("value", default: 0)
    }
}
