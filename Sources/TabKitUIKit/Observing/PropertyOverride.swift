#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import UIKit

/// Forces a Boolean property of a UIKit object to one value, and later restores the value that the
/// app last set. While a screen has a pop guard, `GuardedBackButton` uses one to hide Back, and
/// `NavigationDelegateProxy` uses them to disable the back swipes.
@MainActor final class PropertyOverride {
    private(set) var appValue: Bool
    var onAppChange: (() -> Void)?
    private let value: Bool
    private let read: () -> Bool
    private let write: (Bool) -> Void
    private var observation: NSKeyValueObservation?
    private var isWriting: Bool = false

    /// - Parameter observe: Starts key-value observing of the property, with the given handler.
    init<Object: AnyObject>(
        _ property: ReferenceWritableKeyPath<Object, Bool>, of object: Object, to value: Bool,
        observe: (@escaping @MainActor () -> Void) -> NSKeyValueObservation
    ) {
        self.value = value
        appValue = object[keyPath: property]
        read = { object[keyPath: property] }
        write = { object[keyPath: property] = $0 }
        set(value)
        observation = observe { [weak self] in self?.propertyWasSet() }
    }

    /// Forces the value again if the app has changed it. Call it after the app's code has run,
    /// since UIKit does not promise that key-value observing of the property works.
    func reassert() {
        if read() != value { propertyWasSet() }
    }

    func end() {
        observation = nil
        set(appValue)
    }

    private func propertyWasSet() {
        guard !isWriting else { return }
        appValue = read()
        set(value)
        onAppChange?()
    }

    private func set(_ new: Bool) {
        isWriting = true
        if read() != new { write(new) }
        isWriting = false
    }
}
#endif
