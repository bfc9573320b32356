/// Hears what happens in a coordinator, so that the core need not name the Autosave folder's types.
///
/// `TabAutosave` and `AwaitedReceipts` adopt it. The coordinator's `TreeNode` holds its observers
/// weakly.
@MainActor
protocol CoordinatorObserver: AnyObject {
    func coordinator(did event: CoordinatorEvent)
    /// Called before a tab moves to the tree of coordinators whose root is `target`.
    ///
    /// An observer that must go on saving the tab until `target` has stored it returns an object,
    /// the receipt, and keeps that object alive until then. The tab stays in this coordinator's
    /// snapshots for as long as the receipt is alive.
    func tabWillBeTransferred(to target: TreeNode) -> AnyObject?
}

extension CoordinatorObserver {
    func tabWillBeTransferred(to target: TreeNode) -> AnyObject? { nil }
}

/// The observers of one coordinator, held weakly. The coordinator's `TreeNode` owns this list.
@MainActor
struct CoordinatorObservers {
    private struct Entry {
        weak var observer: (any CoordinatorObserver)?
    }

    private var entries: [Entry] = []

    var isEmpty: Bool { entries.isEmpty }

    mutating func add(_ observer: any CoordinatorObserver) {
        entries.append(Entry(observer: observer))
    }

    mutating func remove(_ observer: any CoordinatorObserver) {
        entries.removeAll { $0.observer == nil || $0.observer === observer }
    }

    func tell(_ event: CoordinatorEvent) {
        for entry in entries { entry.observer?.coordinator(did: event) }
    }

    /// Calls `tabWillBeTransferred(to:)` on the observers until one returns a receipt, and returns
    /// that receipt.
    func tabWillBeTransferred(to target: TreeNode) -> AnyObject? {
        entries.lazy.compactMap { $0.observer?.tabWillBeTransferred(to: target) }.first
    }
}

/// What a `CoordinatorObserver` hears.
enum CoordinatorEvent {
    /// Something that a snapshot holds has changed.
    case changeState
    /// Autosave must decide again whether to poll for changes. A child has appeared or disappeared,
    /// or has gained something that can change without telling TabKit: a class instance in its
    /// state, or an observer that may write in `tabWillSaveState`.
    case changeWhatIsShown
    /// A tab has been transferred into this coordinator, or into one that is nested in it. Only the
    /// outermost coordinator's observers hear this.
    case receiveTab
    case appear
    case disappear
    case enterOrLeaveBackground
    case stop
    /// This nested coordinator has forgotten its account because an outer coordinator did, at a
    /// time when it had no live parent tab. See `AccountStatus.onAncestorReset`.
    case followAncestor
    /// The app has released the coordinator. Don't call the app's closures after this, since they
    /// may refer to objects that have been freed.
    case beFreed
}
