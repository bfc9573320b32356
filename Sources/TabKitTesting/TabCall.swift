import TabKit

/// One entry in a ``TabTranscript``: a call that a child or a host received, or a note of your
/// test's.
public struct TabCall<Kind: TabKind>: Hashable, Sendable, CustomStringConvertible {
    private let name: String
    private let kind: Kind?
    private var detail: String?
    /// The `dump` of a message. `==` compares this as well as `detail`, since two different
    /// messages can have the same description.
    private var contents: String?

    /// The call as it is written in a test, such as `willAppear(cart)`.
    public var description: String {
        let arguments = [kind.map { "\($0)" }, detail].compactMap(\.self)
        return "\(name)(\(arguments.joined(separator: ", ")))"
    }

    // MARK: A child

    /// The factory built the tab's child.
    public static func built(_ kind: Kind) -> Self { Self(name: "built", kind: kind) }
    /// The child heard `willAppear`.
    public static func willAppear(_ kind: Kind) -> Self { phase(.willAppear, kind) }
    /// The child heard `didAppear`.
    public static func didAppear(_ kind: Kind) -> Self { phase(.didAppear, kind) }
    /// The child heard `willDisappear`.
    public static func willDisappear(_ kind: Kind) -> Self { phase(.willDisappear, kind) }
    /// The child heard `didDisappear`.
    public static func didDisappear(_ kind: Kind) -> Self { phase(.didDisappear, kind) }
    /// The child heard `tabWasReselected`.
    public static func reselected(_ kind: Kind) -> Self { Self(name: "reselected", kind: kind) }
    /// The child heard `tabWillSaveState`.
    public static func saved(_ kind: Kind) -> Self { Self(name: "saved", kind: kind) }
    /// The child heard `tabWillBeReleased`.
    public static func released(_ kind: Kind) -> Self { Self(name: "released", kind: kind) }

    /// The child got a message. Messages are compared by their contents, as `dump` shows them.
    public static func received(_ kind: Kind, _ message: Kind.Message) -> Self {
        var contents = ""
        dump(message, to: &contents)
        return Self(name: "received", kind: kind, detail: "\(message)", contents: contents)
    }

    // MARK: A host

    /// The host was given the tab's child.
    public static func installed(_ kind: Kind) -> Self { Self(name: "installed", kind: kind) }
    /// The host was told to drop the tab's child.
    public static func uninstalled(_ kind: Kind) -> Self { Self(name: "uninstalled", kind: kind) }

    /// The host was given a phase to forward.
    public static func forwarded(_ kind: Kind, _ phase: TabAppearancePhase) -> Self {
        Self(name: "forwarded", kind: kind, detail: "\(phase)")
    }

    /// The host was asked to animate to the tab.
    public static func animated(to kind: Kind) -> Self { Self(name: "animated", kind: kind) }

    // MARK: The test

    /// An entry of your test's own, which shows where something happened among the calls.
    public static func note(_ text: String) -> Self { Self(name: "note", kind: nil, detail: text) }

    static func phase(_ phase: TabAppearancePhase, _ kind: Kind) -> Self {
        Self(name: "\(phase)", kind: kind)
    }
}
