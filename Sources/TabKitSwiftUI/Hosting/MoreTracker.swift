#if canImport(SwiftUI)
import TabKit

/// Works out which tab the person chose from the More list, since SwiftUI may not write that choice
/// to the binding. `BarInput` owns one.
///
/// It infers the choice from `onAppear`, which hidden tabs can get too. So a tab is taken as chosen
/// only if the selected tab is off screen, and no other tab has appeared in the last second. A
/// second is longer than the cross-fade between tabs.
struct MoreTracker<Kind: Hashable> {
    /// The most tabs that a compact bar shows without a More list.
    static var barCapacity: Int { 5 }

    /// Whether the selected tab has gone off screen, as it does behind the More list.
    private var isSelectionCovered: Bool = false
    /// Whether `takeChoice` has returned a tab that SwiftUI has not written to the binding. That
    /// write may still come.
    private var awaitsWrite: Bool = false
    /// The tab that SwiftUI last wrote to the selection binding. That tab's content may get
    /// `onAppear` even if the selection guard refuses the tab, and that `onAppear` must not be
    /// taken for a choice from the More list.
    private var written: Kind?
    private var appeared: [Kind: TabClock.Instant] = [:]

    /// Whether a write of the selected tab to the binding comes from choosing that tab in the More
    /// list, and so is not a second tap.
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

    /// Returns the tab that the person has chosen from the More list, if SwiftUI has not written
    /// that choice to the binding.
    mutating func takeChoice(at now: TabClock.Instant, onOtherTab: Bool) -> Kind? {
        appeared = appeared.filter { $0.value.duration(to: now) < .seconds(1) }
        guard isSelectionCovered || onOtherTab, appeared.count == 1 else { return nil }
        (isSelectionCovered, awaitsWrite) = (false, true)
        return appeared.popFirst()?.key
    }
}
#endif
