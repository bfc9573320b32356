#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// The `TabHost` behind a `TabContainerHost`, which owns it. It carries out the coordinator's calls
/// on the host's pages, its `Pager` and the app's bar.
///
/// Each live child has a page. A hidden page stays a child view controller of the host, so that it
/// hears of size changes. Only the pages on screen have their views in the view hierarchy.
@MainActor
final class ContainerPresenter<Kind: TabKind>: TabHost, SecondTapHost, AccountRequestObserver {
    /// The slot that holds one live child, and the phase that the coordinator last forwarded to it.
    private struct Page {
        let slot: ContentSlot
        let relay: AppearanceRelay
        var phase: TabAppearancePhase = .didDisappear
    }

    let pager: Pager<Kind>
    weak var host: TabParentViewController? {
        didSet { modals.host = host }
    }
    let modals: ModalOwnership<Kind>
    private let coordinator: TabCoordinator<Kind>
    private let customBar: (any TabCustomBar<Kind>)?
    private var pages: [Kind: Page] = [:]
    private var kindsBySlot: [UIViewController: Kind] = [:]
    private var selection: Kind?
    /// Whether the host itself is appearing or disappearing with an animation.
    private var isHostAnimating: Bool = false

    init(coordinator: TabCoordinator<Kind>, customBar: (any TabCustomBar<Kind>)?) {
        self.coordinator = coordinator
        modals = ModalOwnership(hosts: .of(coordinator))
        self.customBar = customBar
        pager = Pager(coordinator: coordinator)
        pager.onProgress = { customBar?.swipeDidProgress(to: $0) }
        pager.isGuardPresenting = { [modals] in modals.isGuardPresenting }
        modals.onDismissal = { [weak self] in
            guard let self, let host else { return }
            coordinator.askAgainAboutEvictions(self, in: host.appearancePhase)
        }
    }

    var allowsSwiping: Bool = false {
        didSet {
            pager.order.isEnabled = allowsSwiping
            pager.update(selection: selection)
        }
    }

    /// The room that the app's bar takes up. It is set on each page's slot, so that the app remains
    /// free to set `additionalSafeAreaInsets` on its own content.
    var barInsets: UIEdgeInsets = .zero {
        didSet {
            guard barInsets != oldValue else { return }
            for page in pages.values { page.slot.additionalSafeAreaInsets = barInsets }
        }
    }

    var animatesTransitions: Bool { allowsSwiping && !UIAccessibility.isReduceMotionEnabled }

    func kind(containing controller: UIViewController) -> Kind? {
        let kind = controller.lineage.compactMap { kindsBySlot[$0] }.first
        // Return the kind from the coordinator's list, which may have a newer payload.
        return kind.map { kind in coordinator.kinds.first { $0 == kind } ?? kind }
    }

    func hostAppearanceWillChange(animated: Bool) {
        isHostAnimating = animated && host?.appearancePhase.isUnderWay == true
    }

    func updateAppearances(animated: Bool) {
        for kind in pages.keys { updateAppearance(of: kind, animated: animated) }
    }

    func render(_ bar: TabBarState<Kind>) {
        modals.update(selection: selection)
        modals.hostWillRender(bar)
        selection = bar.selection
        pager.order.actionKinds = bar.actionKinds
        pager.isGuardWaiting = bar.isGuardWaiting
        pager.update(selection: selection)
        updateFrontChild()
        customBar?.render(bar)
    }

    func install(_ child: any TabChild<Kind>, for kind: Kind) throws {
        guard let host else { return }
        let slot = ContentSlot()
        slot.additionalSafeAreaInsets = barInsets
        host.addChild(slot)
        pages[kind] = Page(slot: slot, relay: AppearanceRelay(slot))
        kindsBySlot[slot] = kind
        defer {
            slot.didMove(toParent: host)
            updateFrontChild()
        }
        try slot.install(child, scope: coordinator.scope(for: kind)) { root in
            host.lineage.contains(root) || root.lineage.contains { kindsBySlot[$0] != nil }
        }
    }

    func uninstallChild(for kind: Kind) {
        guard let page = pages.removeValue(forKey: kind) else { return }
        page.slot.uninstall(scope: coordinator.scope(for: kind))
        page.slot.unembed()
        kindsBySlot[page.slot] = nil
        pager.setView(nil, for: kind)
        updateFrontChild()
    }

    func forward(_ phase: TabAppearancePhase, to kind: Kind, animated: Bool) {
        pages[kind]?.phase = phase
        updateAppearance(of: kind, animated: animated || isHostAnimating)
        if phase == .didAppear { coordinator.scope(for: kind)?.navigation.presentHandedOverModal() }
    }

    func animate(_ transition: TabTransition<Kind>) {
        pager.animate(transition)
    }

    func reselect(_ kind: Kind) {
        guard let slot = pages[kind]?.slot, slot.appearancePhase == .didAppear else { return }
        slot.reselection.popOrScrollToTop()
    }

    func canPopByHand(in kind: Kind) -> Bool {
        pages[kind]?.slot.reselection.canPop ?? false
    }

    func popByHand(in kind: Kind) {
        pages[kind]?.slot.reselection.pop()
    }

    func scrollToTop(in kind: Kind) {
        pages[kind]?.slot.reselection.scrollToTop()
    }

    func reveal(_ kind: Kind) {
        coordinator.scope(for: kind)?.navigation.linkWillArrive()
        modals.prepareForLink(to: pages[kind]?.slot, from: selection.flatMap { pages[$0]?.slot })
    }

    func accountChangeWasRequested(isCertain: Bool) {
        modals.accountChangeWasRequested(isCertain: isCertain)
    }

    func accountWillChange() {
        modals.accountWillChange()
    }

    func hasUnsavedScreens(in kind: Kind) -> Bool {
        pages[kind]?.slot.hasUnsavedScreens(scope: coordinator.scope(for: kind)) ?? false
    }

    func canEvictChild(for kind: Kind) -> Bool {
        guard let slot = pages[kind]?.slot else { return true }
        modals.update(selection: selection)
        return modals.allowsEviction(of: kind, in: slot, scope: coordinator.scope(for: kind))
    }

    private func updateAppearance(of kind: Kind, animated: Bool) {
        guard let host, let page = pages[kind] else { return }
        // Never make a page more visible than its host. A nested coordinator hears of the host's
        // appearance late, because the report waits in the queue.
        let phase = page.phase.limited(by: host.appearancePhase)
        // Keep to the order of UIKit's own containers: send the "will" appearance call, then add or
        // remove the view, and then send the "did" call.
        page.relay.move(to: phase.isShowing ? .willAppear : .willDisappear, animated: animated)
        if phase.isShowing { pager.setView(page.slot.view, for: kind) }
        if phase == .didDisappear { pager.setView(nil, for: kind) }
        page.relay.move(to: phase, animated: animated)
    }

    private func updateFrontChild() {
        host?.frontChild = selection.flatMap { pages[$0]?.slot }
    }
}
#endif
