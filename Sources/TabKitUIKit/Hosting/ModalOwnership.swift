#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Decides what happens to the modals over a host at an eviction, a link and a change of account.
/// Each `TabBarPresenter` and `ContainerPresenter` has one.
///
/// UIKit presents most modals from the window's root controller, and every tab then reports the
/// same `presentedViewController`. So this class assigns such a modal to the tab that was selected
/// when the modal was presented.
@MainActor final class ModalOwnership<Kind: TabKind> {
    weak var host: UIViewController? {
        didSet { hosts.add(host) }
    }
    var dismissesForLinks: Bool = true
    /// Called when a modal that may have delayed an eviction has been dismissed.
    var onDismissal: (() -> Void)?
    private let hosts: CoordinatorHosts
    private weak var modal: UIViewController?
    /// The tab that was selected when `modal` was presented.
    private var owner: Kind?
    private var watchers: [Kind: IdleWatcher] = [:]
    private let guardModals: GuardModals = GuardModals()
    /// The modals that were up just after the app last asked for a change of account. Any other
    /// modal was presented later, so the change leaves it up. A task sets this back to nil once the
    /// running code has returned to the run loop.
    private var beforeAccountRequest: [Weak<UIViewController>]?
    /// Reports of the host's appearance, held back from the coordinator until a change of account
    /// begins. It is non-nil only between `accountChangeWasRequested(isCertain: true)`, which
    /// dismisses the old account's modals, and the start of that change.
    ///
    /// Dismissing a full-screen modal makes the host appear. Reporting that at once would build or
    /// show the old account's tab.
    private var waitingReports: [@MainActor () -> Void]?

    var isGuardPresenting: Bool { !guardModals.modals.isEmpty }

    init(hosts: CoordinatorHosts) {
        self.hosts = hosts
    }

    /// Tells `guardModals` whether the selection guard is waiting. Call it at each `render`. The
    /// coordinator renders only its attached host, so this also records `host` as `hosts.current`.
    func hostWillRender(_ bar: TabBarState<Kind>) {
        hosts.current = host
        guardModals.update(isWaiting: bar.isGuardWaiting, over: host)
    }

    /// Makes `selection` the owner of any modal that was presented since the last call. Call it
    /// before the selection changes, and before `allowsEviction`.
    func update(selection: Kind?) {
        let current = host?.presentedViewController?.skippingSearch
        guard current !== modal else { return }
        modal = current
        owner = selection
    }

    /// Runs `report`, which tells the coordinator of the host's appearance. If a change of account
    /// is about to begin, `report` waits for it in `waitingReports`.
    func reportAppearance(_ report: @escaping @MainActor () -> Void) {
        if waitingReports == nil { report() } else { waitingReports?.append(report) }
    }

    func allowsEviction(of kind: Kind, in slot: any ScreenHolder, scope: TabScope?) -> Bool {
        let inner = slot.innerModals.compactMap { $0.skippingSearch }.first { $0.delaysEviction }
        let outer = modal?.delaysEviction == true ? modal : nil
        // Watch for the modal's dismissal even if the modal belongs to another tab. A host that is
        // nested in this tab may be refusing the eviction because of that modal.
        if let presenter = (inner ?? outer)?.presentingViewController {
            watchers[kind] = watchers[kind] ?? IdleWatcher()
            watchers[kind]?.wait(for: presenter) { [weak self] in
                self?.watchers[kind] = nil
                self?.onDismissal?()
            }
        }
        return inner == nil && (outer == nil || kind != owner)
            && scope?.navigation.handedOverModal == nil
    }

    /// Dismisses the modals that would hide `slot`, whose tab a link is opening, unless they are
    /// protected or `dismissesForLinks` is off. The sheets of a `TabStack` are only told of the
    /// link, since the coordinator decides which of them stay.
    func prepareForLink(to slot: (any ScreenHolder)?, from selected: (any ScreenHolder)?) {
        let inTabs = [slot, selected].flatMap { $0?.innerModals ?? [] }
        for modal in modalsOverHost + inTabs.flatMap({ [$0] + $0.modalChain }) {
            modal.sheet?.linkWillArrive()
        }
        guard dismissesForLinks else { return }
        // An active search in the tab that the link leaves can stay. A modal over that search
        // covers the window, so the modal must be dismissed.
        let overSearch = (selected?.innerModals ?? []).filter { $0.isSearch }
            .compactMap { $0.presentedViewController }
        let overHost = modalsOverHost.prefix(1) + overSearch
        for modal in (slot?.innerModals ?? []).union(isHostInSight ? overHost : [])
        where modal.sheet == nil && !modal.isLeavingForGood && !modal.isProtected {
            ModalDismisser.dismiss(modal)
        }
    }

    /// If the app calls `reset` inside a callback, the change of account waits in the queue. When
    /// the change is certain, dismiss the old modals now, so that the app can present a sign-in
    /// screen on its next line.
    func accountChangeWasRequested(isCertain: Bool) {
        beforeAccountRequest = nil
        if isCertain {
            waitingReports = waitingReports ?? []
            dismissForAccountChange()
        }
        beforeAccountRequest = modalsOverHost.map { Weak(value: $0) }
        Task { [weak self] in
            self?.beforeAccountRequest = nil
            self?.sendWaitingReports()
        }
    }

    func accountWillChange() {
        sendWaitingReports()
        dismissForAccountChange()
    }

    private func sendWaitingReports() {
        for report in waitingReports.take() ?? [] { report() }
    }

    /// Dismisses the old account's modals. Two sorts stay: those presented while a selection guard
    /// waited, and those that the app presented after it asked for the change.
    /// `ScreenHolder.uninstall` dismisses a tab's `innerModals`, so this does not.
    private func dismissForAccountChange() {
        guard isHostInSight else { return }
        let presentedLater = modalsOverHost.filter { modal in
            beforeAccountRequest?.contains { $0.value === modal } == false
        }
        let staying = GuardModals.all + presentedLater
        for modal in modalsOverHost where !staying.contains(modal) {
            let spared = modal.modalChain.filter(staying.contains)
            ModalDismisser.dismiss(modal, sparing: spared)
            // With nothing spared, dismissing this modal also dismisses all those above it.
            if spared.isEmpty { return }
        }
    }

    private var modalsOverHost: [UIViewController] { host?.modalChain ?? [] }

    /// Whether the modals in the window cover this host. It is false for a nested host in a hidden
    /// tab or screen, since the modals then belong to whatever is showing.
    private var isHostInSight: Bool {
        guard let host, let root = host.lineage.last else { return false }
        let containers = host.lineage.dropFirst()
        guard containers.contains(where: { $0.isHost }) else { return true }
        // Under a full-screen modal, UIKit may not have added the views of a newly selected tab
        // yet. So the host is also in sight if it is inside the front child of every container
        // around it.
        return host.viewIfLoaded?.isDescendant(of: root.view) == true
            || containers.compactMap { $0.childInFront }.allSatisfy(host.lineage.contains)
    }
}

extension UIViewController {
    /// Whether this modal keeps its tab from being evicted. A modal that the app presented itself
    /// always does. The sheet of a `TabStack` is presented again after an eviction, so it prevents
    /// one only while it is still up although its tab is hidden.
    fileprivate var delaysEviction: Bool { sheet?.tabPlace.keepsSheetsUp ?? true }

    fileprivate var childInFront: UIViewController? {
        (self as? UITabBarController)?.selectedViewController
            ?? (self as? UINavigationController)?.topViewController
            ?? (self as? TabParentViewController)?.frontChild
    }
}
#endif
