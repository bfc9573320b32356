// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

/// What Apple leaves open about a tab bar controller, or what differs between versions of iOS.
@_spi(Testing) public struct TabBarVariant: Sendable {
    public enum Question: Sendable { case viewController, tab }

    /// Which `shouldSelect` methods one tap asks, in order. With nil, only the one that goes with
    /// how the tabs were set. Apps report both, and gh:callstack/react-native-bottom-tabs#530 a
    /// change from one to the other.
    public var questions: [Question]?
    /// Whether the second question is asked even after a no.
    public var asksAfterRefusal: Bool = false
    /// Whether the new tab's `viewWillAppear` comes before the old one's `viewWillDisappear`.
    public var showsIncomingFirst: Bool = false
    /// Whether the selection properties change only after those calls.
    public var updatesSelectionLate: Bool = false
    /// Whether `didSelectTab` also follows a selection in code, and comes from inside the setter
    /// of the tabs, as measured on iOS 26.1. The older `didSelect` is then taken to do the latter too.
    public var reportsSelectionInCode: Bool = false
    /// Whether key-value observing hears the setters, which UIKit does not promise.
    public var isObservable: Bool = true
    /// Whether More is a new object each time that it returns to the bar, which is the worst case.
    public var replacesMore: Bool = false

    public init() {}
}
