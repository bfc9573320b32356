import TabKit

/// Puts the coordinators' activity into words, as an app's analytics would.
@MainActor
final class ActivityLog {
    enum Change: String {
        case built, rebuilt, restored, kept, evicted, released, removed
    }

    struct Entry {
        let subject: String
        let change: Change
        var reason: String?
        var isPage: Bool = false

        var text: String { "\(subject) \(change)" + (reason.map { " (\($0))" } ?? "") }
    }

    /// The tabs that have lost a child to eviction since the account last changed.
    private(set) var everEvicted: Set<ShopTab> = []
    private var justBuilt: Set<ShopTab> = []
    private var entries: [Entry] = []
    private var diagnostics: [TabDiagnostic] = []

    func record(_ activity: TabActivity<ShopTab>) {
        let tab = activity.kind
        if activity.step == .built { justBuilt.insert(tab) }
        if activity.step == .appearance(.willAppear), justBuilt.remove(tab) == nil {
            entries.append(Entry(subject: tab.description, change: .kept, reason: "no new build"))
        }
        guard var entry = Self.entry(for: activity, subject: tab.description) else { return }
        if entry.change == .built, everEvicted.contains(tab) {
            entry = Entry(subject: tab.description, change: .rebuilt, reason: "had no state")
        }
        if entry.change == .evicted { everEvicted.insert(tab) }
        if entry.change == .removed { everEvicted.remove(tab) }
        if entry.change == .released { everEvicted = [] }
        entries.append(entry)
    }

    func record(page activity: TabActivity<FeaturedPage>) {
        guard var entry = Self.entry(for: activity, subject: "featured/\(activity.kind)") else {
            return
        }
        (entry.reason, entry.isPage) = (nil, true)
        entries.append(entry)
    }

    func record(_ diagnostic: TabDiagnostic) {
        diagnostics.append(diagnostic)
    }

    func takeEntries() -> [Entry] {
        defer { entries = [] }
        return entries
    }

    func takeDiagnostics() -> [TabDiagnostic] {
        defer { diagnostics = [] }
        return diagnostics
    }

    private static func entry(for activity: TabActivity<some TabKind>, subject: String) -> Entry? {
        if activity.step == .built {
            return Entry(subject: subject, change: activity.restoredState ? .restored : .built)
        }
        return activity.step.releaseReason.map { reason in
            switch reason {
            case .countLimit: Entry(subject: subject, change: .evicted, reason: "over budget")
            case .memoryPressure: Entry(subject: subject, change: .evicted, reason: "pressure")
            case .removed: Entry(subject: subject, change: .removed, reason: "closed")
            case .rebuild: Entry(subject: subject, change: .removed, reason: "renamed")
            case .reset: Entry(subject: subject, change: .released, reason: "account left")
            default: Entry(subject: subject, change: .evicted, reason: reason.description)
            }
        }
    }
}
