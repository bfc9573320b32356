#if canImport(SwiftUI)
import TabKit

/// Finds the tab that the person chose from More, for which SwiftUI may write nothing.
///
/// It goes by `onAppear`, which hidden tabs get too. So a tab counts only if the selected one is off
/// screen and no other has just appeared. An appearance lasts a second, as a cross-fade takes less.
struct MoreTracker<Kind: Hashable> {
    /// A compact bar with more tabs than this has More.
    static var barCapacity: Int { 5 }

    /// Whether the selected tab has gone off screen, as it does behind the More list.
    private var isSelectionCovered: Bool = false
    /// Whether a tab has counted as chosen without a write, which may yet come.
    private var awaitsWrite: Bool = false
    /// The last choice that was written, whose content may flash even if the guard refuses it.
    private var written: Kind?
    private var appeared: [Kind: TabClock.Instant] = [:]

    /// Whether a write of the selected tab would be something other than a second tap.
    var explainsWrite: Bool { isSelectionCovered || awaitsWrite }

    mutating func bindingWasWritten(_ kind: Kind?) {
        self = MoreTracker()
        written = kind
    }

    mutating func barWillMove() {
        (isSelectionCovered, awaitsWrite, appeared) = (false, false, [:])
    }

    mutating func selectedTab(didAppear: Bool) {
        (isSelectionCovered, written) = (!didAppear, nil)
    }

    mutating func tab(_ kind: Kind, didAppear: Bool, at now: TabClock.Instant) {
        appeared[kind] = didAppear && kind != written ? now : nil
    }

    /// Returns the tab that the person has chosen without a write, if there is one.
    mutating func takeChoice(at now: TabClock.Instant, onOtherTab: Bool) -> Kind? {
        appeared = appeared.filter { $0.value.duration(to: now) < .seconds(1) }
        guard isSelectionCovered || onOtherTab, appeared.count == 1 else { return nil }
        (isSelectionCovered, awaitsWrite) = (false, true)
        return appeared.popFirst()?.key
    }
}
#endif
