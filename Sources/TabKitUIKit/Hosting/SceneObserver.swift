#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Sets a coordinator's `isInBackground` from the scene that its host is in. `TabBarPresenter` and
/// `TabContainerHost` each own one.
@MainActor final class SceneObserver {
    /// Holds the notification observers. It is not isolated to the main actor, so that its `deinit`
    /// can remove them.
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
        // A host that appears just after `willEnterForegroundNotification` may still read a
        // background state in `update()`. The scene's activation corrects that.
        observe(UIScene.didActivateNotification, isInBackground: false)
    }

    /// Reads the scene's current state. Call it when the host has appeared, since a host can appear
    /// in a scene that is in the background.
    func update() {
        if let scene { setIsInBackground(scene.activationState == .background) }
    }

    /// The host's scene. A host that is off screen has no window, so this uses the window of the
    /// host's outermost container, or else that of a modal over that container.
    private var scene: UIScene? {
        guard let root = controller?.lineage.last else { return nil }
        return ([root] + root.modalChain).compactMap { $0.viewIfLoaded?.window?.windowScene }.first
    }

    private func observe(_ name: Notification.Name, isInBackground: Bool) {
        let observer = NotificationCenter.default.addObserver(
            forName: name, object: nil, queue: nil
        ) { [weak self] notification in
            guard let sender = notification.object as? UIScene else { return }
            // UIKit posts these notifications on the main thread. Don't defer to a task, since
            // entering the background starts a save, which must finish before UIKit continues.
            MainActor.assumeIsolated {
                if let self, sender === self.scene { self.setIsInBackground(isInBackground) }
            }
        }
        subscriptions.observers.append(observer)
    }
}
#endif
