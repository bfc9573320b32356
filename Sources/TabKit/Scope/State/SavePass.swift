import Foundation

/// The options and context of one walk over a coordinator's state, which encodes that state as
/// text.
///
/// Whoever starts a save, usually `Snapshots`, makes a pass. The `encoded` methods hand it down
/// from the `TabArchive` to each store and stack.
@MainActor
struct SavePass {
    /// Which values a pass encodes again. Every other value keeps the text from its last encoding.
    enum Extent {
        /// Only the values that were assigned since they were last encoded.
        case assigned
        /// The assigned values, and the values that are class instances, which can change in place.
        case objects
        /// Every value that could have changed, including a struct or an array that may contain a
        /// class instance.
        case everything

        /// Whether a value of this type is encoded afresh even if it has not been assigned.
        func includes(_ valueType: Any.Type) -> Bool {
            let type = unwrapped(valueType)
            switch self {
            case .assigned: return false
            case .objects: return type is AnyClass
            // A `String` or a `Data` is often large, and can't contain an object that changes in
            // place.
            case .everything: return type != String.self && type != Data.self
            }
        }
    }

    var extent: Extent
    /// Whether the pass includes the tabs that have moved to another coordinator, and that are not
    /// in that coordinator's storage yet.
    var includesTransferredTabs: Bool = true
    /// If this is set, the pass does not wait for a value that another thread is still encoding.
    /// The pass takes that value's last text, and calls this closure so that another save is
    /// planned.
    var onUnfinishedEncoding: (() -> Void)?
    let report: (TabDiagnostic) -> Void
    /// The name of the tab or screen that the pass has reached, for diagnostics.
    private(set) var name: () -> String = { "" }

    init(_ extent: Extent, report: @escaping (TabDiagnostic) -> Void) {
        self.extent = extent
        self.report = report
    }

    func entering(_ part: StoredIdentifier) -> SavePass { entering(name: part.name) }

    func entering(name part: @escaping @autoclosure () -> String) -> SavePass {
        var inner = self
        inner.name = { [name] in (name().isEmpty ? "" : name() + "/") + part() }
        return inner
    }
}

/// How much of the present state survives when saved state is merged into it. The `merge` methods
/// of `Snapshots`, `StateStore`, `StoredStack` and the types between them take this value.
enum Keeping {
    /// The saved state replaces the present state, as in `restore`. Waiting messages are not state,
    /// so they stay.
    case nothing
    /// What the person has written or navigated to stays, and the saved state supplies the rest, as
    /// in a late read. A child may be built again, so that it sees its saved state.
    case writing
    /// Like `writing`, but the live children stay, and none is built again. It is used when a merge
    /// into a tab's state reaches a coordinator that is nested in the tab (`Borrower.merge`).
    case children
}
