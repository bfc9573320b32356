#if canImport(SwiftUI)
import Observation
import TabKit

/// Follows the top row of one list, and stores it once the list is back at its stored row.
@MainActor
final class ScrollTracker<ID: Hashable & Codable>: Observable {
    var isOnScreen: Bool = false

    private var ids: [ID] = []
    private var lastRow: ID?
    private let place: TabState<ScrollPlace<ID>?>
    /// Lazy, because a read in the parent's `body` would update the parent at every scroll.
    private lazy var restoration: ScrollRestoration<ID> = ScrollRestoration(to: place.value)
    private var appearedRows: Set<ID> = []
    private var coveredRows: Set<ID> = []
    private let rowChanges: Revision = Revision()
    private var edge: Double = 0
    private let edgeChanges: Revision = Revision()
    /// Whether the rows are another id's now, and the list has yet to be sent to the top.
    private var isTopDue: Bool = false
    private var observation: TabObservation?
    let listChanges: Revision = Revision()

    init(_ place: TabState<ScrollPlace<ID>?>) {
        self.place = place
    }

    func use(_ ids: [ID], in scope: TabScope) {
        self.ids = ids
        guard observation == nil else { return }
        observation = scope.observeListChange { [weak self] in
            self?.listWillScrollToTop()
            self?.isTopDue = true
            self?.listChanges.advance()
        }
    }

    /// The value for `scrollPosition(id:)`: the row last reported or asked for.
    var position: ID? {
        get { lastRow }
        set {
            lastRow = newValue
            guard !isTopDue, let newValue, let index = ids.firstIndex(of: newValue) else { return }
            restoration.listDidReport(newValue, isFirst: index == 0)
            let new = ScrollPlace(at: index, of: ids)
            if !restoration.isWaiting, new != place.value { place.value = new }
        }
    }

    /// The row to scroll to, until the list is known to be back at its place.
    func rowToRestore() -> ID? {
        guard let row = restoration.nextRow(among: ids) else { return nil }
        lastRow = row
        return row
    }

    /// The first row, if the list owes a scroll to the top. One that is off screen may drop a scroll,
    /// and so goes on owing it.
    func rowToStartAt(isLastTry: Bool) -> ID? {
        guard isTopDue, let first = ids.first else { return nil }
        if isLastTry, isOnScreen { isTopDue = false }
        return first
    }

    func listWillScrollToTop() {
        restoration.end()
        lastRow = nil
        place.value = nil
    }

    // MARK: A List's rows

    /// Where the part of the list that no bar covers begins, in global coordinates.
    var topEdge: Double {
        get {
            edgeChanges.read()
            return edge
        }
        set {
            edge = newValue
            edgeChanges.advance()
        }
    }

    var topRow: ID? {
        rowChanges.read()
        let shown = appearedRows.subtracting(coveredRows)
        return shown.isEmpty ? nil : ids.first { shown.contains($0) }
    }

    func row(_ id: ID, hasAppeared: Bool) {
        if hasAppeared { appearedRows.insert(id) } else { appearedRows.remove(id) }
        rowChanges.advance()
    }

    func row(_ id: ID, isCovered: Bool) {
        if isCovered { coveredRows.insert(id) } else { coveredRows.remove(id) }
        rowChanges.advance()
    }
}
#endif
