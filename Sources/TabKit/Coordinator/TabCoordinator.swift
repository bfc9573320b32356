import Foundation
import Observation

/// Runs an app's tabs. It builds each tab's child on first use, keeps or evicts the child under a
/// memory policy, and passes the child's events to your code.
///
/// ```swift
/// let coordinator = TabCoordinator<AppTab>(policy: .keep(3)) { context in
///     switch context.kind {
///     case .featured: FeaturedScreen(context)
///     case .search: SearchScreen(context)
///     }
/// }
/// coordinator.onEvent = { kind, event in ... }
/// ```
///
/// A command that you give inside a callback or the factory waits in a queue, and has run by the
/// time that the outermost call returns. Reading a property never waits, so inside a callback you
/// don't yet see the result of a command that you have just given.
@MainActor
public final class TabCoordinator<Kind: TabKind>: Observable {
    let runtime: Runtime<Kind>
    let requests: SelectionRequests<Kind>
    let memory: MemoryManager<Kind>
    let editor: ListEditor<Kind>
    let accounts: AccountChanger<Kind>
    let attachments: Attachments = Attachments()
    /// The source of memory warnings, and of the notification that the app will quit.
    var notificationCenter: NotificationCenter = .default
    /// The result of the latest `nest(in:key:)`, so that `deinit` can detach the coordinator.
    var nesting: TabNesting?
    /// Calls `Snapshots.mergeAgain()` after a change of `restoresKinds` or `recentlyClosedLimit`.
    /// It is a closure because only code that knows that `Kind` is `Codable` can merge.
    var mergeAgain: (@MainActor () -> Void)?
    /// Called before a link, a message, an edit or a restore is submitted. The SwiftUI host uses it
    /// to pause autosave's writes to the app's binding. The app may just have switched to another
    /// account that the view has not seen yet, and the command's data must not be saved under the
    /// old one.
    package var onCommand: (@MainActor () -> Void)?

    /// Creates a coordinator. Nothing is built until its container appears, or you call
    /// ``start()``.
    ///
    /// - Parameters:
    ///   - kinds: The tabs in bar order. The list may be empty and arrive later.
    ///   - selection: The tab to start on, and to return to after a reset. Nil means the first.
    ///   - policy: Which children to keep alive.
    ///   - clock: The source of all timing, for the coordinator and its children.
    ///   - makeChild: Builds the child for `context.kind`.
    public init(
        _ kinds: [Kind], selection: Kind? = nil, policy: TabMemoryPolicy<Kind> = .keepAll,
        clock: some Clock<Duration> = ContinuousClock(),
        makeChild: @escaping @MainActor (TabContext<Kind>) -> any TabChild<Kind>
    ) {
        let settings = Settings(firstKinds: kinds, firstSelection: selection, policy: policy)
        runtime = Runtime(
            settings: settings, callbacks: Callbacks(makeChild: makeChild), clock: TabClock(clock))
        requests = SelectionRequests(runtime)
        memory = MemoryManager(runtime, guarding: requests.guarding)
        editor = ListEditor(requests)
        accounts = AccountChanger(requests)
        runtime.node.onAlertDismissal = { [weak editor] in
            for screen in editor?.runtime.liveLifetimes.flatMap(\.withInnerScreens) ?? [] {
                screen.cancelPopQuestion()
            }
            editor?.cancelOpenQuestions()
        }
        runtime.reporter.holding {
            memory.policyDidChange()
            runtime.submit(.listChange) { [requests, runtime] in
                requests.changeList { runtime.account.setFirstKinds() }
            }
            if let selection, !kinds.isEmpty {
                _ = runtime.account.listedRecord(selection, to: "start on")
            }
        }
        respondsToSystemMemoryPressure = true
    }

    /// Creates a coordinator with a tab for every case of `Kind`.
    public convenience init(
        selection: Kind? = nil, policy: TabMemoryPolicy<Kind> = .keepAll,
        clock: some Clock<Duration> = ContinuousClock(),
        makeChild: @escaping @MainActor (TabContext<Kind>) -> any TabChild<Kind>
    ) where Kind: CaseIterable {
        self.init(
            Array(Kind.allCases), selection: selection, policy: policy, clock: clock,
            makeChild: makeChild)
    }

    deinit {
        MainQueue.run { [runtime, requests, accounts, nesting] in
            // Remove the app's closures before the last save and the detach. They may refer to the
            // coordinator's owner, which may have been freed. Only `makeChild` stays, since
            // `Callbacks` requires one.
            let makeChild = runtime.callbacks.makeChild
            let closures = (
                swapOut(&runtime.callbacks, for: Callbacks(makeChild: makeChild)),
                runtime.reporter.handler.take(), requests.guarding.selectionGuard.take()
            )
            withExtendedLifetime(accounts) { runtime.node.observers.tell(.beFreed) }
            if runtime.parent?.lifetime?.isAlive == true { nesting?.detach() }
            withExtendedLifetime(closures) { @Sendable in }
        }
    }

    // MARK: Reading

    /// The tabs, in bar order.
    public var kinds: [Kind] { observing(.list).listed }

    /// The selected tab, or nil if no tab can be selected.
    public var selection: Kind? { observing(.selection).selected?.kind }

    /// The tabs that have a child, in bar order.
    public var liveKinds: [Kind] {
        observing(.children).listedRecords.filter { runtime.child(of: $0.id) != nil }.map(\.kind)
    }

    /// Whether the history has a tab to go back to. This does not ask the selection guard, so
    /// ``goBack()`` may still be refused.
    public var canGoBack: Bool { observing(.history).model.previousTab != nil }

    /// Returns the tab's child, or nil if it has none. This never builds a child.
    public func child(for kind: Kind) -> (any TabChild<Kind>)? {
        observing(.children).known[kind].flatMap { runtime.child(of: $0.id) }
    }

    /// The tab's badge.
    public func badge(for kind: Kind) -> TabBadge? {
        observing(.badges).badges.byKind[kind]
    }

    /// Returns the value that a tab has in its state under `key`, whether the tab is live, evicted
    /// or only restored.
    ///
    /// It builds no child, and it is observable. It returns nil if no `Value` was written under
    /// `key`.
    public func value<Value: Codable>(_ key: String, of type: Value.Type, in kind: Kind) -> Value? {
        observing(.values).known[kind]?.store?.values[key]?.peek(as: type)
    }

    @discardableResult
    func observing(_ part: Changes) -> Account<Kind> {
        runtime.signals.signal(for: part).read()
        return runtime.account
    }
}
