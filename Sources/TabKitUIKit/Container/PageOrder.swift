#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit

/// Maps tabs to page indices and back, for a `Pager`. The pages are the coordinator's tabs in bar
/// order, without the action tabs.
///
/// It reads the coordinator's list each time, because keeping a copy would make every edit cost a
/// pass over all the tabs.
@MainActor final class PageOrder<Kind: TabKind> {
    /// Whether swiping is on. While it is off, `count` is 0 and no tab has an index, so the `Pager`
    /// puts every page in the same place.
    var isEnabled: Bool = false
    /// The tabs that only run an action, and so have no page.
    var actionKinds: Set<Kind> = []
    private let coordinator: TabCoordinator<Kind>
    /// The index in the coordinator's list at which each tab was last found. It is only a guess,
    /// since an edit may have moved the tab.
    private var indices: [Kind: Int] = [:]
    private var lastIndex: Int = 0

    init(coordinator: TabCoordinator<Kind>) {
        self.coordinator = coordinator
    }

    var count: Int { isEnabled ? coordinator.kinds.count - actionIndices.count : 0 }

    private var actionIndices: [Int] { actionKinds.compactMap { indexInList(of: $0) }.sorted() }

    func kind(at index: Int) -> Kind? {
        let listIndex = actionIndices.reduce(index) { $1 <= $0 ? $0 + 1 : $0 }
        return coordinator.kinds.indices.contains(listIndex) ? coordinator.kinds[listIndex] : nil
    }

    func index(of kind: Kind?) -> Int? {
        guard isEnabled, let kind, let index = indexInList(of: kind) else { return nil }
        return index - actionIndices.count { $0 < index }
    }

    /// Finds `kind` in the coordinator's list. To avoid a pass over all the tabs, it first looks at
    /// and beside four indices: the one where `kind` was last found, the one where any page was
    /// last found, and both ends of the list.
    private func indexInList(of kind: Kind) -> Int? {
        guard coordinator.contains(kind) else { return nil }
        let kinds = coordinator.kinds
        if indices.count > 2 * kinds.count { indices = [:] }
        let guesses = [indices[kind] ?? 0, lastIndex, 0, kinds.count - 1].flatMap {
            [$0, $0 - 1, $0 + 1]
        }
        if let found = guesses.first(where: { kinds.indices.contains($0) && kinds[$0] == kind }) {
            indices[kind] = found
        } else {
            indices = Dictionary(zip(kinds, 0...)) { first, _ in first }
        }
        if !actionKinds.contains(kind) { lastIndex = indices[kind] ?? 0 }
        return indices[kind]
    }
}
#endif
