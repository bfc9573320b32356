import Foundation

#if canImport(Darwin)
import Dispatch
#endif

/// Calls a closure at UIKit's memory warning and at critical system memory pressure, until this
/// object is freed. `MemoryManager` owns one while `respondsToSystemMemoryPressure` is true.
final class SystemPressureMonitor {
    /// The name of `UIApplication.didReceiveMemoryWarningNotification`, spelled out since the core
    /// does not import UIKit.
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
        // A notification can be posted from any thread, so the handler moves to the main actor.
        observer = center.addObserver(forName: Self.warning, object: nil, queue: nil) { _ in
            Task { @MainActor in onPressure() }
        }
        #if canImport(Darwin)
        // The queue must be `.main`, or Swift's isolation check would trap when the handler runs.
        // The `.warning` level is left out: it is about the whole system, and is common on a busy
        // Mac.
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
