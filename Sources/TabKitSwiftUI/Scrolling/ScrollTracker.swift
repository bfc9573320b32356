#if canImport(SwiftUI)
import Observation
import TabKit

/// Follows the top row of one `RestoredList`, and stores that row in the scope's state. It stores
/// nothing until the list is back at the row that was stored before, or the person has scrolled.
@MainActor
final class ScrollTracker<ID: Hashable & Codable>: Observable {
    var isOnScreen: Bool = false

    private var ids: [ID] = []
    private var lastRow: ID?
    private let place: TabState<ScrollPlace<ID>?>
    /// Lazy, because the initializer runs in the parent's `body`. Reading `place.value` there would
    /// update the parent at every scroll.
    private lazy var restoration: ScrollRestoration<ID> = ScrollRestoration(to: place.value)
    private var appearedRows: Set<ID> = []
    private var coveredRows: Set<ID> = []
    private let rowChanges: Revision = Revision()
    private var edge: Double = 0
    private let edgeChanges: Revision = Revision()
    /// Whether a loader's id has changed, and the list has not been scrolled to the top yet.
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

    /// The value for `scrollPosition(id:)`. It is the top row that the list last reported, or the
    /// row that `rowToRestore()` last returned.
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

    /// The row to scroll to, or nil if no scroll is needed to restore the position.
    func rowToRestore() -> ID? {
        guard let row = restoration.nextRow(among: ids) else { return nil }
        lastRow = row
        return row
    }

    /// The first row, if a loader's new id calls for a scroll to the top (`isTopDue`). A list that
    /// is off screen may ignore a scroll, so `isTopDue` is cleared only by a call with `isLastTry`
    /// while the list is on screen.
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

    /// The y coordinate, in global space, of the top of the part of the list that no bar covers.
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
