#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import UIKit

/// Takes the place of a UIKit object's delegate, and passes the calls on to the app's delegate. It
/// is the superclass of `TabBarDelegateProxy`, `NavigationDelegateProxy` and `SheetDelegateProxy`.
///
/// A subclass implements the methods that TabKit needs. The Objective-C runtime forwards all
/// others, including any that Apple adds later, straight to the app's delegate. The proxy responds
/// to such a method only if the app's delegate does, because merely having a method can change what
/// UIKit does.
class DelegateProxy: UIResponder {
    typealias Delegate = any NSObjectProtocol

    private struct Call: Hashable {
        let method: String
        let argument: ObjectIdentifier
    }

    // These are `nonisolated(unsafe)` because NSObject's forwarding methods, which use them, are
    // not isolated. UIKit calls those methods on the main thread.
    nonisolated(unsafe) private weak var appDelegate: (any NSObjectProtocol)?
    nonisolated(unsafe) private var isAskingApp: Bool = false
    nonisolated private let defaults: DefaultDelegate

    /// The previous `appDelegate`. Some code saves the current `delegate`, which is this proxy, and
    /// sets its own. Later it forwards calls to the saved proxy, or sets the proxy as the delegate
    /// again. In both cases that code means to reach this earlier delegate.
    private weak var earlierDelegate: (any NSObjectProtocol)?
    private var hasEarlierDelegate: Bool = false
    private var callsUnderWay: [Call: Int] = [:]
    private var isWriting: Bool = false
    /// Sets the `delegate` property back to the app's delegate, if the property is nil. `deinit`
    /// runs it in a task.
    private var giveBack: (@MainActor () -> Void)?
    private let read: @MainActor () -> Delegate?
    private let write: @MainActor (Delegate?) -> Void

    /// Becomes the delegate, using `read` and `write` to reach the `delegate` property. If another
    /// proxy is the delegate, this one replaces it and takes over its app delegate.
    init(
        read: @escaping @MainActor () -> Delegate?, write: @escaping @MainActor (Delegate?) -> Void
    ) {
        self.read = read
        self.write = write
        defaults = DefaultDelegate()
        super.init()
        let current = read()
        install(for: (current as? DelegateProxy).map { $0.appDelegate } ?? current)
    }

    deinit {
        if let giveBack { Task { @MainActor in giveBack() } }
    }

    /// If the app or UIKit has set another delegate, this makes the proxy the delegate again, and
    /// forwards calls to that other delegate.
    func reclaim() {
        let current = read()
        guard !isWriting, !(current is DelegateProxy) else { return }
        (earlierDelegate, hasEarlierDelegate) = (appDelegate, true)
        install(for: current)
    }

    /// Call this after the `delegate` property was set. Code that sets the property back to this
    /// proxy is undoing its own replacement, so forward to `earlierDelegate` again. In any other
    /// case, this calls `reclaim()`.
    func delegateWasSet() {
        guard !isWriting, read() === self, hasEarlierDelegate else { return reclaim() }
        hasEarlierDelegate = false
        install(for: earlierDelegate.take())
    }

    /// Sets the `delegate` property back to the app's delegate, and makes `reclaim()` do nothing
    /// from then on.
    func resign() {
        isWriting = true
        if read() === self { write(appDelegate) }
    }

    /// Calls `send` with the delegate that should get the call. `method` and `argument` identify
    /// the call, so that the proxy can tell when the same call comes back to it.
    func forward<Answer>(
        _ method: String, about argument: AnyObject, _ send: (Delegate?) -> Answer
    ) -> Answer {
        let call = Call(method: method, argument: ObjectIdentifier(argument))
        let depth = callsUnderWay[call] ?? 0
        callsUnderWay[call] = depth + 1
        defer { callsUnderWay[call] = depth == 0 ? nil : depth }
        // If `appDelegate` forwards its calls to the delegate that it replaced, which was this
        // proxy, the same call comes back here. Pass that second call to `earlierDelegate`, and any
        // third to nobody, so that the call can't loop.
        return send(depth == 0 ? appDelegate : depth == 1 ? earlierDelegate : nil)
    }

    nonisolated override func responds(to selector: Selector!) -> Bool {
        super.responds(to: selector) || appResponds(to: selector)
    }

    nonisolated override func forwardingTarget(for selector: Selector!) -> Any? {
        if appResponds(to: selector), let appDelegate { return appDelegate }
        return defaults
    }

    nonisolated private func appResponds(to selector: Selector) -> Bool {
        guard !isAskingApp else { return false }
        isAskingApp = true
        defer { isAskingApp = false }
        return appDelegate?.responds(to: selector) ?? false
    }

    private func install(for delegate: Delegate?) {
        appDelegate = delegate
        giveBack = { [read, write, weak delegate] in
            if read() == nil { write(delegate) }
        }
        isWriting = true
        // Set nil first, since UIKit checks which methods a delegate has only when the delegate
        // changes.
        write(nil)
        write(self)
        isWriting = false
    }
}
#endif
