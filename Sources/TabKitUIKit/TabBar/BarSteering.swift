#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Keeps the tab that a tab bar controller shows and the coordinator's selection in agreement, and
/// reports the bar's appearance to the coordinator. `TabBarPresenter` owns it.
///
/// For a tap, UIKit asks the delegate first, so the coordinator decides before the bar moves to
/// another tab. But UIKit also moves the bar without asking: for a row of the More list, when code
/// sets `selectedIndex`, and on a resize. So this class compares the bar with the selection afresh
/// each time. It does not rely on the order in which UIKit reports a move, or on hearing of a move
/// at once.
@MainActor final class BarSteering<Kind: TabKind> {
    weak var host: (any TabHost<Kind>)?
    private(set) var selection: Kind?
    private(set) var showsOtherTab: Bool = false
    /// The tab bar controller's own appearance, as the coordinator last heard it.
    private(set) var phase: TabAppearancePhase = .didDisappear
    /// The tab that was just tapped, until the bar has moved there or the tap has been refused.
    /// UIKit moves the bar for an allowed tap, so `steer()` must not.
    private(set) var tapped: Kind?

    private let coordinator: TabCoordinator<Kind>
    private let bar: BarSelection<Kind>
    private let modals: ModalOwnership<Kind>
    /// What the bar showed when it was last checked. It is nil or `.nothing` until the app has
    /// given the bar its tabs.
    private var lastShown: BarSelection<Kind>.Shown?
    /// The tab to which `noticeMove()` last found that the bar had moved. `steer()` does not move
    /// the bar again while UIKit is still making that tab appear.
    private var arrival: Kind?
    /// Whether the bar, which has not appeared yet, is on a tab that is not TabKit's only because
    /// UIKit starts on the first tab. Nobody chose that tab, so `render` may leave it for a new
    /// selection.
    private var isOnOtherByDefault: Bool = false
    /// Whether `steer()` has called `select` because the bar was showing a tab that is not
    /// TabKit's, and that tab has been removed. It stops `steer()` from repeating the call.
    private var hasAskedToLeaveOther: Bool = false
    /// The selected tab that the last diagnostic said was missing from the bar. It is kept so that
    /// the diagnostic is not repeated.
    private var missing: Kind?
    private var isSteering: Bool = false
    /// Whether UIKit is rebuilding the bar for a new width. If UIKit moves the bar to another tab
    /// meanwhile, `endResize()` moves it back.
    private var isResizing: Bool = false
    /// Whether `update()` must lay out the bar when the bar returns to its window. If the width
    /// changes while a bar with More is out of its window, UIKit may rebuild the bar only at that
    /// layout, and any change of tab that results is not the person's choice.
    private var isLayoutPending: Bool = false
    /// Whether More was showing when a resize began, and the bar has not been laid out since. The
    /// resize may remove More and move the bar to any tab, which is not the person's choice.
    private var mayLoseMore: Bool = false

    init(coordinator: TabCoordinator<Kind>, bar: BarSelection<Kind>, modals: ModalOwnership<Kind>) {
        self.coordinator = coordinator
        self.bar = bar
        self.modals = modals
    }

    var isAttached: Bool { host.map { coordinator.isAttached($0) } ?? false }

    /// Whether the bar shows the selected tab, or is about to.
    var isFollowing: Bool {
        tapped != nil || isArriving || isResizing || bar.shownKind == selection
    }

    /// Moves the bar to the coordinator's `selection`. If the list has changed, `changeList` gives
    /// the bar its new tabs, and any move that this causes is not reported to the coordinator.
    func render(selection: Kind?, showsOtherTab: Bool, changeList: (() -> Void)?) {
        let isNew = selection != self.selection
        let isCommand = isNew || (self.showsOtherTab && !showsOtherTab)
        self.selection = selection
        self.showsOtherTab = showsOtherTab
        if !showsOtherTab { hasAskedToLeaveOther = false }
        if isNew, showsOtherTab, isOnOtherByDefault, let chosen { coordinator.select(chosen) }
        // The bar may have moved to another tab without the coordinator's knowing. A new selection
        // overrides that move. Any other render, such as for a badge, must not undo the move, so it
        // reports the move to the coordinator.
        let isAhead = !isCommand && noticeMove()
        if let changeList {
            // Move to the new selection first. If the shown tab is removed, UIKit would otherwise
            // make the tab that takes its index appear.
            if isNew { steer() }
            moveQuietly(changeList)
        }
        if !isAhead { steer() }
        reportPhase()
    }

    func handleTap(on controller: UIViewController) -> TabBarDelegateProxy.Answer {
        (arrival, isResizing) = (nil, false)
        bar.rememberRoots()
        guard let kind = bar.slots.kind(ofSlot: controller) else {
            // The tap is on the More tab. Pop to the More list, or else a tab that was left open in
            // More would appear before the selection guard had been asked.
            let showsMore = bar.showsMore
            bar.more?.popToRootViewController(animated: showsMore)
            return showsMore ? .repeated : .allowed
        }
        noticeMove()
        let wasShown = bar.shownKind == kind
        tapped = wasShown ? nil : kind
        coordinator.tap(kind)
        let isSelected = selection == kind && !showsOtherTab
        if isSelected, tapped != nil, bar.shownKind != kind { return .allowed }
        tapped = nil
        update()
        return isSelected && wasShown ? .repeated : .refused
    }

    /// Compares the bar with the selection, and brings them into agreement. Call it whenever the
    /// bar may have moved.
    func update() {
        guard !isSteering, !isResizing else { return }
        noticeMove()
        if !bar.isInWindow {
            isLayoutPending = bar.more != nil
        } else {
            if isLayoutPending { moveQuietly { bar.bar?.view.layoutIfNeeded() } }
            (isLayoutPending, mayLoseMore) = (false, false)
        }
        steer()
        reportPhase()
    }

    /// Like `update()`, for when UIKit and the app have finished their changes. `TabBarPresenter`
    /// calls it from a task.
    ///
    /// If the bar still can't show the selected tab, this gives a diagnostic, and asks the
    /// coordinator to select the tab that the bar does show.
    func recheckAfterChanges() {
        tapped = nil
        // Let `steer()` call `select` again. The coordinator ignores a `select` of the tab that the
        // running command has just selected, so the first call may have had no effect.
        hasAskedToLeaveOther = false
        update()
        guard isAttached, phase.isShowing, !showsOtherTab, !isFollowing, let selection else {
            missing = nil
            return
        }
        guard selection != missing else { return }
        missing = selection
        coordinator.report(
            .hostFailed, tab: selection,
            "can't show '\(selection)': the tab bar controller has no tab for it. "
                + "Add one that holds the adapter's viewController(for:).")
        follow(bar.shown)
    }

    /// Runs `change`, which may move the bar to another tab, and does not report that move to the
    /// coordinator as a choice by the person or the app.
    func moveQuietly(_ change: () -> Void) {
        let wasSteering = isSteering
        isSteering = true
        change()
        bar.rememberRoots()
        if lastShown != nil { lastShown = bar.shown }
        isSteering = wasSteering
    }

    func resize(with transition: any UIViewControllerTransitionCoordinator) {
        if !isSteering, !isResizing { noticeMove() }
        isResizing = true
        mayLoseMore = bar.showsMore
        let isQueued = transition.animate(alongsideTransition: nil) { [weak self] _ in
            self?.endResize()
        }
        // With no animation, UIKit does not promise to run the completion.
        if !isQueued { Task { [weak self] in self?.endResize() } }
    }

    private func endResize() {
        guard isResizing else { return }
        isResizing = false
        moveQuietly {}
        update()
    }

    /// The selection, if someone must have chosen it. It is nil for the coordinator's first tab,
    /// since that tab is also selected by default.
    private var chosen: Kind? { selection == coordinator.kinds.first ? nil : selection }

    private var isArriving: Bool {
        guard let arrival, arrival == bar.shownKind, let slot = bar.slots[arrival] else {
            return false
        }
        return slot.phase == .willAppear
    }

    /// Tells the coordinator if the bar has moved to another tab since the last check, other than
    /// through `moveQuietly`. Returns whether the coordinator was told of a move.
    @discardableResult private func noticeMove() -> Bool {
        guard !isSteering, !isResizing, !mayLoseMore else { return false }
        let shown = bar.shown
        let isFirst =
            lastShown == nil || lastShown == .nothing || (lastShown == .other && bar.hasLostOther)
        if shown == .other { bar.rememberOther() }
        guard shown != lastShown else { return false }
        // Before the bar is on screen, it may show a tab from a storyboard, which the app is about
        // to replace with TabKit's slots. Nobody chose that tab, so don't report it to the
        // coordinator.
        if isFirst, shown == .other, !bar.isInWindow, selection.map({ bar.canShow($0) }) != true {
            return false
        }
        lastShown = shown
        tapped = nil
        arrival = bar.shownKind
        guard isAttached else { return false }
        guard isFirst, bar.showsFirstTab else { return follow(shown) }
        guard shown == .other, chosen.map({ bar.canShow($0) }) != true else { return false }
        defer { isOnOtherByDefault = !phase.isShowing }
        return follow(shown)
    }

    /// Asks the coordinator to select what the bar shows. Returns false if the two agree already.
    @discardableResult private func follow(_ shown: BarSelection<Kind>.Shown) -> Bool {
        isOnOtherByDefault = false
        switch shown {
        case .tab(let kind) where kind != selection || showsOtherTab:
            if bar.showsMore, phase.isShowing {
                coordinator.tap(kind)
            } else {
                coordinator.select(kind)
            }
        case .other where !showsOtherTab:
            showsOtherTab = true
            coordinator.otherTabDidShow()
        default:
            return false
        }
        return true
    }

    /// Moves the bar to what the coordinator has selected.
    private func steer() {
        guard !isSteering, !isArriving, !isResizing else { return }
        arrival = nil
        guard isAttached else {
            // The coordinator is attached to another host. While this bar is off screen, keep it on
            // the selected tab, so that it shows the right tab when it appears.
            guard phase == .didDisappear, let selection = coordinator.selection else { return }
            return moveQuietly { bar.show(selection) }
        }
        guard showsOtherTab else {
            guard let selection, selection != tapped, selection != bar.shownKind else { return }
            return moveQuietly { bar.show(selection) }
        }
        // The coordinator says that the person is on the More list or on a tab that is not
        // TabKit's. If the bar shows one of TabKit's tabs all the same, either the selection guard
        // refused that tab, or the other tab was removed from the bar.
        guard bar.shownKind != nil else { return }
        var hasReturned = false
        moveQuietly { hasReturned = bar.returnToOther() }
        guard !hasReturned, !hasAskedToLeaveOther, let selection else { return }
        hasAskedToLeaveOther = true
        coordinator.select(selection)
    }

    /// Works out the tab bar controller's appearance phase, and reports it to the coordinator.
    /// TabKit can't override the appearance methods of the app's controller, so it uses the phase
    /// of the shown tab's `BarSlot`. If there is no such slot, or the slot `isCovered`, it uses
    /// whether the bar is in a window.
    private func reportPhase() {
        guard !isSteering, !isResizing, tapped == nil else { return }
        guard let slot = bar.slots[bar.shownKind], !slot.isCovered else {
            return report(bar.isInWindow ? .didAppear : .didDisappear)
        }
        // If the bar is on screen and the shown slot has not appeared yet, a switch of tab is under
        // way. The phase of the bar itself has not changed.
        let isYetToAppear = slot.phase == .willAppear || slot.phase == .didDisappear
        guard phase != .didAppear || !isYetToAppear || !bar.isInWindow else { return }
        guard phase != .willAppear || slot.phase != .didDisappear else { return }
        report(slot.phase)
    }

    private func report(_ phase: TabAppearancePhase) {
        guard phase != self.phase, let host else { return }
        self.phase = phase
        if phase.isShowing { isOnOtherByDefault = false }
        modals.reportAppearance { [coordinator] in
            coordinator.hostAppearanceDidChange(phase, in: host)
        }
    }
}
#endif
