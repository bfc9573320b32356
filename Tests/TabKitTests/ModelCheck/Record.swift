import TabKit

/// One line of the model's transcript. The checker sees nothing else of the coordinator.
enum Record {
    /// A command was given inside a callback, which has this number.
    case given(Command, ticket: Int, Origin, callback: Int)
    case completionGiven(Int)
    /// A command's turn has come. It has a ticket if it had to wait.
    case turn(Command, ticket: Int?)
    /// A command is about to apply. `id` names its message, swipe, outcome or badge.
    case running(Command, id: Int, Reading)
    /// The outermost call has returned.
    case rest(Reading)
    case emptied
    case ranAtOnce(Command)

    case built(Node, state: Int, selection: Node?)
    case phase(Node, TabAppearancePhase)
    case reselected(Node)
    case saved(Node)
    case released(Node)
    case wrote(Node, Int)
    case held(Node, Bool)
    case weighed(Node, Int)

    /// The child is about to give its stack these routes.
    case routesSet(Node, [Int])
    case wroteScreen(Node, depth: Int, Int)
    case screenBuilt(ObjectIdentifier)
    case screenPhase(ObjectIdentifier, in: Node, TabAppearancePhase)
    case screenReleased(ObjectIdentifier)

    case eventSent(Int)
    case eventHeard(Int)
    case messageHeard(Node, Int)
    case outcome(Int, TabRequestOutcome)
    case asked(Node, TabSelectionSource)
    case action(Node)
    case parentHeardReselection
    case changed(TabSelectionChange<Node>)
    case activity(Node, TabLifecycleStep, selection: Node?)
    case snapshotTaken(isEmpty: Bool, isResetPending: Bool)
    case storageRead(String, expected: String)
    case snapshotKept(SavedSelection)

    case installed(Node)
    case uninstalled(Node)
    case forwarded(Node, TabAppearancePhase)
}

/// Whose code gives a command, which decides whether it outlives a reset.
enum Origin {
    /// One of the app's callbacks, about the selection or an event.
    case app
    /// A child or a plugin.
    case child
    case whileEmpty
    /// A host or an observer, which may be called on a child's behalf.
    case unspecified
}

/// What the public API shows at one moment.
struct Reading {
    var kinds: [Node]
    var selection: Node?
    var live: [Node]
    var canGoBack: Bool
    /// The id and target of the swipe under way.
    var swipe: (id: Int, to: Node)?
    var isInTransition: Bool
    var isWaiting: Bool
    var bar: TabBarState<Node>?
    var leaked: [Node] = []
    /// The pushed screens of each live tab, lowest first.
    var screens: [Node: [(id: ObjectIdentifier, route: Int, value: Int)]] = [:]
}
