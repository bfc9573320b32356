#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// The `TabHost` behind a `TabBarAdapter`, which owns it. It carries out the coordinator's calls on
/// a tab bar controller. It sends no appearance calls itself: UIKit sends those to the slots, which
/// pass them on to the content.
@MainActor
final class TabBarPresenter<Kind: TabKind>: TabHost, SecondTapHost, AccountRequestObserver {
    let slots: BarSlots<Kind>
    let selection: BarSelection<Kind>
    let steering: BarSteering<Kind>
    let more: MoreController<Kind>
    var onKindsChange: (([Kind]) -> Void)?
    let modals: ModalOwnership<Kind>

    private let coordinator: TabCoordinator<Kind>
    private let delegate: TabBarDelegateProxy
    private let observer: BarObserver
    private let scene: SceneObserver = SceneObserver()
    private var selectionObservation: TabObservation?
    private var transition: TabTransition<Kind>?
    private var listRevision: Int?
    private var resetCount: Int
    private var isRecheckScheduled: Bool = false

    init(
        coordinator: TabCoordinator<Kind>, bar: UITabBarController,
        usesNavigation: @escaping @MainActor (Kind) -> Bool,
        navigation: @escaping @MainActor (Kind) -> UINavigationController?
    ) {
        self.coordinator = coordinator
        modals = ModalOwnership(hosts: .of(coordinator))
        resetCount = coordinator.resetCount
        slots = BarSlots { kind -> any BarSlot in
            guard let own = navigation(kind) else {
                return usesNavigation(kind) ? NavigationBarSlot(nil) : PlainBarSlot()
            }
            guard own.suppliedStack != nil || own.parent != nil else {
                return NavigationBarSlot(own)
            }
            coordinator.report(
                .hostFailed, tab: kind,
                "can't use the \(type(of: own)) given for '\(kind)': it is in use already. "
                    + "Make a new navigation controller for each tab.")
            return NavigationBarSlot(nil)
        }
        selection = BarSelection(bar: bar, slots: slots)
        steering = BarSteering(coordinator: coordinator, bar: selection, modals: modals)
        more = MoreController(selection: selection)
        delegate = TabBarDelegateProxy(for: bar)
        observer = BarObserver(bar)
        steering.host = self
        modals.host = bar
        slots.onCreate = { [weak self] in self?.setUp($1, for: $0) }
        listen(to: bar)
        scene.start(for: bar, host: self, coordinator: coordinator)
    }

    func start() {
        coordinator.attachOffScreen(self)
        barDidMove()
    }

    func render(_ state: TabBarState<Kind>) {
        guard let bar = selection.bar else { return }
        updateModals()
        modals.hostWillRender(state)
        dropScreensIfReset()
        let isNewList = state.listRevision != listRevision
        let isNewSelection = state.selection != steering.selection
        listRevision = state.listRevision
        steering.render(
            selection: state.selection, showsOtherTab: state.showsOtherTab,
            changeList: isNewList ? { self.setKinds(state.kinds) } : nil)
        for kind in isNewList ? state.kinds : state.changedBadges { drawBadge(of: kind) }
        barDidChange()
        guard isNewList || isNewSelection else { return }
        bar.setNeedsUpdateOfChildPreferences()
        scheduleRecheck()
    }

    func install(_ child: any TabChild<Kind>, for kind: Kind) throws {
        guard let bar = selection.bar else { return }
        dropScreensIfReset()
        defer { more.update() }
        let taken = slots.all.values.compactMap { $0.screens.root } + bar.lineage
        try slots.slot(for: kind).install(
            child, scope: coordinator.scope(for: kind), isTaken: taken.contains)
    }

    func uninstallChild(for kind: Kind) {
        slots[kind]?.uninstall(scope: coordinator.scope(for: kind))
        slots.dropIfUnused(kind)
    }

    func forward(_ phase: TabAppearancePhase, to kind: Kind, animated: Bool) {
        guard let slot = slots[kind] else { return }
        slot.state.isChildShown = phase != .didDisappear
        if phase == .willAppear { slot.isConcealed = false }
        if phase == .didAppear { coordinator.scope(for: kind)?.navigation.presentHandedOverModal() }
        // The child has disappeared but the bar still shows its slot, as when the selection guard
        // allows no tab. A tab bar controller always shows some tab, so hide the slot's content.
        if !slot.state.isChildShown, steering.phase.isShowing, steering.tapped == nil,
            kind == selection.shownKind
        {
            conceal(slot, of: kind)
        }
    }

    /// Leaves the animation to UIKit, and finishes `transition` when that has ended. From iOS 18
    /// the animation ends some time after the switch, and the old child must stay alive until then.
    func animate(_ transition: TabTransition<Kind>) {
        self.transition = transition
        finishTransitionIfOver()
    }

    func reselect(_ kind: Kind) {
        guard let slot = slots[kind], slot.phase.isShowing || slot.isCovered else { return }
        slot.reselection.popOrScrollToTop()
    }

    func canPopByHand(in kind: Kind) -> Bool {
        slots[kind]?.reselection.canPop ?? false
    }

    func popByHand(in kind: Kind) {
        slots[kind]?.reselection.pop()
    }

    func scrollToTop(in kind: Kind) {
        slots[kind]?.reselection.scrollToTop()
    }

    func reveal(_ kind: Kind) {
        coordinator.scope(for: kind)?.navigation.linkWillArrive()
        modals.prepareForLink(to: slots[kind], from: slots[steering.selection])
    }

    func accountChangeWasRequested(isCertain: Bool) {
        modals.accountChangeWasRequested(isCertain: isCertain)
    }

    func accountWillChange() {
        modals.accountWillChange()
    }

    func canEvictChild(for kind: Kind) -> Bool {
        guard let slot = slots[kind] else { return true }
        updateModals()
        return modals.allowsEviction(of: kind, in: slot, scope: coordinator.scope(for: kind))
    }

    func hasUnsavedScreens(in kind: Kind) -> Bool {
        slots[kind]?.hasUnsavedScreens(scope: coordinator.scope(for: kind)) ?? false
    }

    private func listen(to bar: UITabBarController) {
        delegate.handles = { [selection] in
            selection.slots.kind(ofSlot: $0) != nil
                || ($0 === selection.more && selection.kindInMore != nil)
        }
        delegate.onTap = { [weak self] controller in
            self?.scheduleRecheck()
            return self?.steering.handleTap(on: controller) ?? .allowed
        }
        delegate.onSelect = { [weak self] followsTap in
            if followsTap { self?.barDidMove() } else { self?.scheduleRecheck() }
        }
        delegate.onCustomize = { [weak self] in self?.tabsDidChange() }
        more.listener.onShow = { [weak self] in self?.barDidMove() }
        more.onIdle = { [weak self] in self?.tabsDidChange() }
        modals.onDismissal = { [weak self] in
            if let self { coordinator.askAgainAboutEvictions(self, in: steering.phase) }
        }
        observer.onWindowChange = { [weak self] in self?.barDidMove() }
        observer.onTabsChange = { [weak self] in self?.tabsDidChange() }
        // While the coordinator is attached to another host, this presenter gets no `render` calls.
        // Observe the selection, so that the bar can still move to the selected tab.
        selectionObservation = coordinator.observeSelection { [weak steering] _ in
            if steering?.isAttached == false { steering?.update() }
        }
    }

    private func setUp(_ slot: any BarSlot, for kind: Kind) {
        slot.state.onAppearanceChange = { [weak self, weak slot] in
            self?.barDidMove()
            guard let slot, slot.phase == .willAppear else { return }
            if slot.state.isChildShown {
                slot.isConcealed = false
            } else {
                self?.conceal(slot, of: kind)
            }
        }
        slot.state.onResize = { [weak steering] in steering?.resize(with: $0) }
        slot.setBadge(coordinator.badge(for: kind))
        scheduleRecheck()
    }

    private func conceal(_ slot: any BarSlot, of kind: Kind) {
        slot.isConcealed = true
        // Hiding a navigation slot's view does not stop its top screen from getting appearance
        // calls, so also take its screens off the navigation controller. Leave them on if the tab
        // is selected, since the coordinator is about to show that tab.
        guard let slot = slot as? NavigationBarSlot, slot.wrapper == nil, slot.screens.root != nil
        else { return }
        slot.outer.isWithholding = kind != coordinator.selection
    }

    private func setKinds(_ kinds: [Kind]) {
        slots.setListed(kinds)
        onKindsChange?(kinds)
        more.updateWrappers()
        slots.dropUnused()
    }

    private func drawBadge(of kind: Kind) {
        let badge = coordinator.badge(for: kind)
        if badge != nil { selection.resolveTab(of: kind) }
        slots[kind]?.setBadge(badge)
    }

    /// After a change of account, removes any screens that the app pushed on the slot of a tab with
    /// no child. `uninstallChild` is not called for such a tab.
    private func dropScreensIfReset() {
        guard resetCount != coordinator.resetCount else { return }
        resetCount = coordinator.resetCount
        for slot in slots.all.values where slot.screens.root == nil && !slot.screens.pushed.isEmpty
        {
            slot.setScreens(TabScreens(), scope: nil)
        }
    }

    private func updateModals() {
        modals.update(selection: steering.showsOtherTab ? nil : steering.selection)
    }

    private func tabsDidChange() {
        selection.rememberRoots()
        steering.update()
        steering.moveQuietly { more.updateWrappers() }
        for kind in coordinator.kinds { drawBadge(of: kind) }
        barDidMove()
    }

    private func barDidMove() {
        updateModals()
        // If the bar is on screen and has new tabs, this call may come from inside UIKit's setter
        // for the tabs, which has not updated the selected tab yet. So check the bar later.
        if steering.phase == .didAppear, selection.hasNewRoots { return scheduleRecheck() }
        selection.rememberRoots()
        let wasShowing = steering.phase == .didAppear
        steering.update()
        if !wasShowing, steering.phase == .didAppear { scene.update() }
        barDidChange()
        scheduleRecheck()
    }

    private func barDidChange() {
        delegate.reclaim()
        observer.watchWindow()
        more.update()
        finishTransitionIfOver()
    }

    /// Checks the bar again once the running code has returned to the run loop. UIKit does not
    /// announce every change to the bar, and announces some before they are complete.
    private func scheduleRecheck() {
        guard !isRecheckScheduled else { return }
        isRecheckScheduled = true
        Task { [weak self] in
            guard let self else { return }
            delegate.forgetTap()
            tabsDidChange()
            isRecheckScheduled = false
            steering.recheckAfterChanges()
            finishTransitionIfOver()
        }
    }

    private func finishTransitionIfOver() {
        guard let transition, steering.tapped == nil else { return }
        let outgoing = slots[transition.from]?.phase ?? .didDisappear
        let isOver = outgoing == .didDisappear && slots[transition.to]?.phase != .willAppear
        guard isOver || !steering.isFollowing else { return }
        self.transition = nil
        transition.finish()
    }
}
#endif
