/// One coordinator's node in the tree of nested coordinators. A scope made without a coordinator
/// has a node too.
///
/// `Runtime` owns it. It is not generic, so scopes and other coordinators can use it to reach the
/// queue, the clock and the diagnostics. A nested coordinator stays in its tree while its tab is
/// evicted, so that its commands keep their order and a reset still reaches it.
@MainActor
final class TreeNode {
    let clock: TabClock
    /// Weak, so that a nested coordinator, which retains its parent's node, does not retain the
    /// parent's `onDiagnostic` closure.
    weak var reporter: Reporter?
    /// Cancels each call of this coordinator's close guard, or of its screens' pop guards, that has
    /// not answered yet. The answer is taken as no.
    var onAlertDismissal: (@MainActor () -> Void)?
    /// Whether the node belongs to a coordinator, rather than to a scope that was made without one.
    var isCoordinator: Bool { reporter != nil }
    private(set) var hasAppeared: Bool = false
    private(set) lazy var attachments: Attachments = Attachments()
    var observers: CoordinatorObservers = CoordinatorObservers()
    private(set) var queue: InputQueue = InputQueue()
    private(set) var parent: TreeNode?
    /// How many stacks lie between this coordinator and the parent's tab, as when it is nested in a
    /// pushed screen.
    private var stackLevels: Int = 0
    private var children: WeakList<TreeNode> = WeakList()
    /// Whether the app has set this coordinator's own `isInBackground` to true.
    var isSetToBackground: Bool = false
    var account: AccountStatus = AccountStatus()
    var inputs: OwnInputs = OwnInputs()

    init(clock: TabClock) {
        self.clock = clock
    }

    // MARK: The tree

    var root: TreeNode { parent?.root ?? self }
    /// How many coordinators and stacks this coordinator is nested in.
    var depth: Int { parent.map { $0.depth + stackLevels + 1 } ?? 0 }
    var descendants: [TreeNode] { children.elements.flatMap { [$0] + $0.descendants } }

    /// This node, its parent, and so on up to the root.
    var lineage: [TreeNode] { Array(sequence(first: self) { $0.parent }) }

    func descends(from other: TreeNode) -> Bool {
        self === other || parent?.descends(from: other) == true
    }

    func join(_ parent: TreeNode, stackLevels: Int) {
        leave()
        (self.parent, self.stackLevels) = (parent, stackLevels)
        parent.children.append(self)
        guard queue !== parent.queue else { return }
        for node in [self] + descendants {
            node.queue = parent.queue
            node.inputs.queueDidChange()
        }
    }

    /// Leaves the parent. The node goes on using the same queue, where its commands may be waiting.
    func leave() {
        parent?.children.remove(self)
        (parent, account.onAncestorReset) = (nil, nil)
    }

    func containerDidAppear() {
        hasAppeared = true
        observers.tell(.appear)
    }

    /// Tells the observers of this coordinator, and those of every coordinator that it is nested
    /// in.
    func tellLineage(_ event: CoordinatorEvent) {
        observers.tell(event)
        parent?.tellLineage(event)
    }

    func cancelOpenQuestions() {
        for node in [root] + root.descendants { node.onAlertDismissal?() }
    }

    // MARK: What it inherits from the coordinators around it

    var isInBackground: Bool { isSetToBackground || parent?.isInBackground == true }

    /// Whether this coordinator, or one around it, has a reset under way or waiting in the queue.
    var isResetPending: Bool { account.pendingResets > 0 || parent?.isResetPending == true }
}
