#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit

/// The tabs that can be swiped between, in order.
///
/// It reads the coordinator's list as it goes, because keeping a copy would make every edit cost a
/// pass over the tabs.
@MainActor final class PageOrder<Kind: TabKind> {
    /// With swiping off there are none, which puts every page in the same place.
    var isEnabled: Bool = false
    private let coordinator: TabCoordinator<Kind>
    private var actionKinds: Set<Kind> = []
    private var listRevision: Int?
    /// Made only if the list has action tabs to leave out.
    private var filtered: [Kind]?
    /// Where each tab was last found. An edit may have moved it since.
    private var indices: [Kind: Int] = [:]
    private var lastIndex: Int = 0

    init(coordinator: TabCoordinator<Kind>) {
        self.coordinator = coordinator
    }

    var kinds: [Kind] {
        guard isEnabled else { return [] }
        guard !actionKinds.isEmpty else { return coordinator.kinds }
        filtered = filtered ?? coordinator.kinds.filter { !actionKinds.contains($0) }
        return filtered ?? []
    }

    func update(for bar: TabBarState<Kind>) {
        guard bar.listRevision != listRevision || bar.actionKinds != actionKinds else { return }
        (listRevision, actionKinds, filtered) = (bar.listRevision, bar.actionKinds, nil)
        if indices.count > 2 * bar.kinds.count { indices = [:] }
    }

    func index(of kind: Kind?) -> Int? {
        guard isEnabled, let kind, coordinator.contains(kind) else { return nil }
        let kinds = kinds
        let guesses = [indices[kind] ?? 0, lastIndex, kinds.count - 1].flatMap {
            [$0, $0 - 1, $0 + 1]
        }
        if let found = guesses.first(where: { kinds.indices.contains($0) && kinds[$0] == kind }) {
            indices[kind] = found
        } else {
            indices = Dictionary(zip(kinds, 0...)) { first, _ in first }
        }
        lastIndex = indices[kind] ?? 0
        return indices[kind]
    }
}
#endif
