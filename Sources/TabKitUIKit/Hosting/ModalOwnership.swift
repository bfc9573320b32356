#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Knows whose each modal over a host is, and so when it must stay and when it must go.
///
/// UIKit hands most presentations to the root controller, and then every tab reports the same
/// `presentedViewController`. So such a modal is put down to the tab selected when it went up.
@MainActor final class ModalOwnership<Kind: Hashable> {
    weak var host: UIViewController?
    var dismissesForLinks: Bool = true
    /// Called when a modal that may have held up an eviction has gone.
    var onDismissal: (() -> Void)?
    private weak var modal: UIViewController?
    private var owner: Kind?
    private var watchers: [Kind: IdleWatcher] = [:]
    private let guardModals: GuardModals = GuardModals()
    private let dismisser: ModalDismisser = ModalDismisser()

    /// Call before the selection changes, and before asking `allowsEviction`.
    func update(selection: Kind?) {
        // A stack's sheets go down with their tab and come back, so they hold up nothing.
        let current = host?.modalChain.first.flatMap { $0.sheet == nil ? $0 : nil }
        guard current !== modal else { return }
        modal = current
        owner = selection
    }

    func guardDidChange(isWaiting: Bool) {
        guardModals.update(isWaiting: isWaiting, over: host)
    }

    func allowsEviction(of kind: Kind, in slot: any ScreenHolder, scope: TabScope?) -> Bool {
        let inner = slot.innerModals.first { $0.sheet == nil }
        // It watches even if it has no objection, since a host inside the tab may have one.
        if let presenter = (inner ?? modal)?.presentingViewController {
            watchers[kind] = watchers[kind] ?? IdleWatcher()
            watchers[kind]?.wait(for: presenter) { [weak self] in
                self?.watchers[kind] = nil
                self?.onDismissal?()
            }
        }
        return inner == nil && (modal == nil || kind != owner)
            && scope?.navigation.handedOverModal == nil
    }

    /// Dismisses what would hide the tab that a link opens. The coordinator decides about a stack's sheets.
    func dismissForLink(to slot: (any ScreenHolder)?) {
        guard dismissesForLinks else { return }
        for modal in (slot?.innerModals ?? []).union(host?.modalChain.prefix(1) ?? [])
        where modal.sheet == nil
            && !([modal] + modal.modalChain).contains(where: { $0.isProtected })
        {
            dismisser.dismiss(modal, sparing: [])
        }
    }

    /// Dismisses all but a guard's. Those in a tab's own context go when its child does.
    func dismissForAccountChange() {
        guard let host, let root = host.lineage.last else { return }
        // What is over a nested host that is out of sight belongs to some other tab.
        let isNested = host.lineage.dropFirst().contains { $0.isHost }
        guard !isNested || host.viewIfLoaded?.isDescendant(of: root.view) == true else { return }
        let all = GuardModals.all
        for modal in host.modalChain where !all.contains(modal) {
            let spared = modal.modalChain.filter(all.contains)
            dismisser.dismiss(modal, sparing: spared)
            // It takes the rest along.
            if spared.isEmpty { return }
        }
    }
}

extension UIViewController {
    /// Whether the app has protected it, or a screen inside it. An alert is so without being asked.
    fileprivate var isProtected: Bool {
        !(self is UIAlertController)
            && (isModalInPresentation || children.contains { $0.isProtected })
    }
}
#endif
