import Foundation

#if canImport(Darwin)
import Dispatch
#endif

/// Passes on the system's memory warnings for as long as it lives.
final class SystemPressureMonitor {
    /// `UIApplication.didReceiveMemoryWarningNotification`, by value, since the core has no UIKit.
    static let warning: Notification.Name = Notification.Name(
        "UIApplicationDidReceiveMemoryWarningNotification")

    private let center: NotificationCenter
    private let observer: any NSObjectProtocol
    #if canImport(Darwin)
    private let source: any DispatchSourceMemoryPressure
    #endif

    @MainActor
    init(center: NotificationCenter, onPressure: @escaping @MainActor () -> Void) {
        self.center = center
        // Anyone may post a notification from any thread, so the hop is made here.
        observer = center.addObserver(forName: Self.warning, object: nil, queue: nil) { _ in
            Task { @MainActor in onPressure() }
        }
        #if canImport(Darwin)
        // On any other queue, Swift's isolation check would trap when the handler runs.
        // A mere `.warning` is about the whole system, and is common on a busy Mac.
        source = DispatchSource.makeMemoryPressureSource(eventMask: .critical, queue: .main)
        source.setEventHandler { MainActor.assumeIsolated { onPressure() } }
        source.activate()
        #endif
    }

    deinit {
        center.removeObserver(observer)
        #if canImport(Darwin)
        source.cancel()
        #endif
    }
}
