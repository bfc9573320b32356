#if canImport(SwiftUI)
/// Finds the tab that the person chose from More, for which SwiftUI may write nothing.
///
/// It goes by `onAppear`, which hidden tabs get too. So an appearance counts only in its own turn,
/// and only if it is the one tab to appear while the selected one is off screen.
struct MoreTracker<Kind: Hashable> {
    /// A compact bar with more tabs than this has More.
    static var barCapacity: Int { 5 }

    /// Whether the selected tab has gone off screen, as it does behind the More list.
    private var isSelectionCovered: Bool = false
    /// Whether a tab has counted as chosen without a write, which may yet come.
    private var awaitsWrite: Bool = false
    /// The last choice that was written, whose content may flash even if the guard refuses it.
    private var written: Kind?
    private var appeared: Set<Kind> = []

    /// Whether a write of the selected tab would be something other than a second tap.
    var explainsWrite: Bool { isSelectionCovered || awaitsWrite }

    mutating func bindingWasWritten(_ kind: Kind?) {
        self = MoreTracker()
        written = kind
    }

    mutating func barWillMove() {
        (isSelectionCovered, awaitsWrite, appeared) = (false, false, [])
    }

    mutating func content(for kind: Kind, didAppear: Bool, isSelected: Bool) {
        if isSelected {
            (isSelectionCovered, written) = (!didAppear, nil)
        } else if didAppear, kind != written {
            appeared.insert(kind)
        } else {
            appeared.remove(kind)
        }
    }

    /// Returns the tab that the person has chosen without a write, if there is one.
    mutating func turnDidEnd(onOtherTab: Bool) -> Kind? {
        defer { appeared = [] }
        guard isSelectionCovered || onOtherTab, appeared.count == 1 else { return nil }
        (isSelectionCovered, awaitsWrite) = (false, true)
        return appeared.first
    }
}
#endif
