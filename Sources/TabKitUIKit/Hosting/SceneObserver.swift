#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Sets a coordinator's `isInBackground` from the scene that its host is in.
@MainActor final class SceneObserver {
    /// Not isolated, so that its `deinit` can remove the observers.
    private final class Subscriptions {
        var observers: [any NSObjectProtocol] = []

        deinit {
            for observer in observers { NotificationCenter.default.removeObserver(observer) }
        }
    }

    private let subscriptions: Subscriptions = Subscriptions()
    private weak var controller: UIViewController?
    private var setIsInBackground: (Bool) -> Void = { _ in }

    func start<Kind>(
        for controller: UIViewController, host: AnyObject, coordinator: TabCoordinator<Kind>
    ) {
        self.controller = controller
        setIsInBackground = { [weak host, weak coordinator] isInBackground in
            guard let host, let coordinator, coordinator.isAttached(host) else { return }
            coordinator.isInBackground = isInBackground
        }
        observe(UIScene.didEnterBackgroundNotification, isInBackground: true)
        observe(UIScene.willEnterForegroundNotification, isInBackground: false)
        // A host that appears just after that notification may still read a background state.
        observe(UIScene.didActivateNotification, isInBackground: false)
    }

    /// Call when the host has appeared, which it can do in a scene that is in the background.
    func update() {
        if let scene { setIsInBackground(scene.activationState == .background) }
    }

    /// A hidden host has no window, but its root controller does, or else the modal over that.
    private var scene: UIScene? {
        guard let root = controller?.lineage.last else { return nil }
        return ([root] + root.modalChain).compactMap { $0.viewIfLoaded?.window?.windowScene }.first
    }

    private func observe(_ name: Notification.Name, isInBackground: Bool) {
        let observer = NotificationCenter.default.addObserver(
            forName: name, object: nil, queue: nil
        ) { [weak self] notification in
            guard let sender = notification.object as? UIScene else { return }
            // UIKit posts on the main thread, and the save must finish before it goes on.
            MainActor.assumeIsolated {
                if let self, sender === self.scene { self.setIsInBackground(isInBackground) }
            }
        }
        subscriptions.observers.append(observer)
    }
}
#endif
