#if canImport(SwiftUI)
/// Marks a moment, and later tells whether the app's code that was running then, such as a button's
/// action, may still be running. `Screen` and `ChildViewState` use it to recognize a screen's own
/// call of `dismiss()`.
///
/// SwiftUI writes to a path's or a sheet's binding both for `dismiss()` and to clean up after views
/// that were removed. SwiftUI updates no view during an action, so a write that comes before the
/// next update must be from the app's `dismiss()`.
@MainActor
struct UpdateMark {
    private static var updateCount: Int = 0
    private let updateCount: Int = Self.updateCount

    /// Whether no host, navigation stack, sheet or sheet presenter of TabKit's has run its `body`
    /// since the mark was made.
    var isBeforeUpdate: Bool { updateCount == Self.updateCount }

    /// Called from the `body` of each view that can remove a screen or a sheet.
    static func viewWillUpdate() {
        updateCount += 1
    }
}
#endif
