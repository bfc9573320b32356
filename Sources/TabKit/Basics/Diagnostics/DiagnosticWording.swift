// The wording of the core's diagnostics, in one place so that they stay alike.
extension TabDiagnostic {
    // MARK: Tabs

    static func unknownTab<Kind>(_ kind: Kind, _ verb: String, in kinds: [Kind]) -> Self {
        let names = kinds.prefix(12).map(shortened) + (kinds.count > 12 ? ["…"] : [])
        let choices = kinds.isEmpty ? "there are none" : names.joined(separator: ", ")
        // `setBadge` and `send` also work for a tab that the app has removed from the list with its
        // state kept, so the remedy for those two calls mentions `keepingStateOf`.
        let remedy =
            ["badge", "send to"].contains(verb)
            ? "Add it first, or name it in setKinds(_:keepingStateOf:) when you hide it."
            : "Add it with setKinds(_:) first."
        return about(kind, .unknownTab) {
            "can't \(verb) \($0): it is not one of the tabs (\(choices)). \(remedy)"
        }
    }

    static func duplicateTab(_ kind: some TabKind) -> Self {
        about(kind, .duplicateTab) {
            "\($0) is in the list more than once, so only the first counts. "
                + "Give each tab a case or an associated value of its own."
        }
    }

    static func alreadyListed(_ kind: some TabKind, _ verb: String) -> Self {
        about(kind, .duplicateTab) {
            "can't \(verb) \($0): it is one of the tabs already. Select it, or move it, instead."
        }
    }

    static func nameTaken(_ kind: some TabKind, _ verb: String) -> Self {
        about(kind, .duplicateTab) {
            "can't \(verb) \($0): a tab there has that name, in the list or out of it with its "
                + "state kept. Close or forget that tab first."
        }
    }

    static func notClosed(_ kind: some TabKind) -> Self {
        about(kind, .unknownTab) {
            "can't reopen \($0): it is not in recentlyClosed. Add it with append(_:) instead."
        }
    }

    static func transferRefused(_ kind: some TabKind, _ cause: String) -> Self {
        about(kind, .invalidCall) {
            "can't transfer \($0), so it stays: \(cause). Give another coordinator that is running."
        }
    }

    static func negativeClosedLimit(_ limit: Int) -> Self {
        Self(
            .invalidValue, tab: nil,
            "recentlyClosedLimit is \(limit), so 0 is used. Set a limit of 0 or more.")
    }

    static func unequalToItself(_ kind: some TabKind) -> Self {
        about(kind, .invalidValue) {
            "\($0) is not equal to itself, so it can't be a tab. Leave NaN out of a kind's equality."
        }
    }

    static func wrongKind<Kind: TabKind>(_ found: Kind, builtFor kind: Kind) -> Self {
        about(kind, .wrongKind) {
            "the child built for \($0) has the tabKind '\(shortened(found))'. It is used for \($0) all the same. "
                + "Check the factory's switch."
        }
    }

    static func hostFailed(_ error: any Error, kind: some TabKind) -> Self {
        about(kind, .hostFailed) {
            "the host can't show the child of \($0): \(shortened(error)). Build a child that this host supports."
        }
    }

    static let multipleHosts: Self = Self(
        .multipleHosts, tab: nil,
        "two hosts show one coordinator at once, so only the later one has its children. "
            + "Give each window or bar a coordinator of its own.")

    static func redirectCycle(_ path: [some TabKind]) -> Self {
        let route = path.prefix(12).map(shortened).joined(separator: " → ")
        return Self(
            .redirectCycle, tab: path.first.map { "\($0)" },
            "the guard's redirects go in a circle (\(route)), so the request is refused. "
                + "Allow or deny one of these tabs.")
    }

    // MARK: Events and messages

    static func feedbackLoop(near tab: String?) -> Self {
        Self(
            .feedbackLoop, tab: tab,
            "callbacks kept giving commands (over \(Limits.followUps) in all, or \(Limits.chain) in a "
                + "chain), so the rest were dropped with \(quoted(tab, or: "no tab")) selected. "
                + "Look for a callback that answers each change with another.")
    }

    static func tooManyEvents(from kind: some TabKind) -> Self {
        about(kind, .overflow) {
            "\(Limits.heldEvents) events are waiting for a handler, so further ones, from \($0) "
                + "first, are dropped. Set onEvent."
        }
    }

    static func tooManyMessages(for kind: some TabKind) -> Self {
        about(kind, .overflow) {
            "\(Limits.heldMessages) messages are waiting for \($0), so further ones are dropped. "
                + "Call onMessage(_:) in its child, or share changing data through a model."
        }
    }

    static func tooManyRequests(for kind: some TabKind) -> Self {
        about(kind, .overflow) {
            "\(Limits.heldMessages) requests are waiting for \($0), so this one is refused. "
                + "Let the guard answer, or set the tabs, before asking again."
        }
    }

    static func messageToAction(_ kind: some TabKind) -> Self {
        about(kind, .invalidCall) {
            "\($0) is an action and has no child, so its message is dropped. Handle it in onAction."
        }
    }

    // MARK: Memory

    static func limitTooLow(_ name: String, _ least: String) -> Self {
        Self(
            .invalidValue, tab: nil,
            "the policy's \(name) is below \(least), so \(least) is used. For no limit, pass nil.")
    }

    static func negativeCost(_ cost: Int, tab: String?) -> Self {
        Self(
            .invalidValue, tab: tab,
            "the memoryCost of \(quoted(tab)) is \(cost), so 0 is used. Set a cost of 0 or more.")
    }

    static func protectedTab(_ kind: some TabKind, _ cause: String) -> Self {
        about(kind, .invalidCall) {
            "can't evict \($0): it is \(cause). To replace its child anyway, call rebuild(_:)."
        }
    }

    // MARK: Scopes

    static func taskFailed(_ error: any Error, tab: String?) -> Self {
        Self(
            .taskFailed, tab: tab,
            "a task of \(quoted(tab)) threw \(shortened(error)). Catch the error in the task, or use a loader."
        )
    }

    static func droppedAfterEviction(_ action: String, tab: String?) -> Self {
        Self(
            .invalidCall, tab: tab,
            "a child of \(quoted(tab)) has been evicted, so \(action) is dropped. "
                + "Keep the child alive during such work with withEvictionPrevented(_:).")
    }

    static let commandFromOldAccount: Self = Self(
        .invalidCall, tab: nil,
        "a task of the previous account gave a command after the account had changed, so the command "
            + "is dropped. Call Task.checkCancellation() after each await in that task.")

    static func pluginLoop(tab: String?) -> Self {
        Self(
            .feedbackLoop, tab: tab,
            "over \(Limits.pluginsAddedInOneCall) plugins were added to \(quoted(tab)) during one call, so "
                + "the rest missed it. Look for a plugin that adds itself again.")
    }

    static func notFreeStanding(_ call: String, tab: String?) -> Self {
        Self(
            .invalidCall, tab: tab,
            "\(call) does nothing on the scope of \(quoted(tab)), which its coordinator drives. "
                + "Call the coordinator instead.")
    }

    static func nestingRefused(tab: String?, _ cause: String) -> Self {
        Self(
            .invalidCall, tab: tab,
            "can't nest a coordinator in \(quoted(tab)): \(cause). "
                + "Use the scope of a live child of another coordinator.")
    }

    static func duplicateNestingKey(_ key: String, tab: String?) -> Self {
        Self(
            .invalidCall, tab: tab,
            "\(quoted(tab)) already nests a coordinator as \(quoted(key)), so the second one's state is "
                + "not saved. Give each its own key, or detach the first.")
    }

    // MARK: Stacks

    static func stackTooDeep(_ key: String, tab: String?) -> Self {
        Self(
            .overflow, tab: tab,
            "the stack \(quoted(key)) of \(quoted(tab)) would have over \(Limits.stackDepth) screens, "
                + "so it stays as it is. Look for a screen that pushes itself.")
    }

    static func tooManyParkedScreens(key: String, tab: String?) -> Self {
        Self(
            .overflow, tab: tab,
            "the stack \(quoted(key)) of \(quoted(tab)) has over \(Limits.parkedScreens) parked screens, "
                + "so what was written in the oldest is lost. Clear a draft once it has been sent.")
    }

    static let damagedParkedScreens: Self = Self(
        .unreadableState, tab: nil,
        "some parked screens are damaged in the snapshot, so they are left out. The rest is restored."
    )

    static func stackRefused(_ key: String, tab: String?, _ cause: String) -> Self {
        Self(
            .invalidCall, tab: tab,
            "the stack \(quoted(key)) of \(quoted(tab)) \(cause), so this one stays empty. "
                + "Give each stack a key of its own, on the tab's scope.")
    }

    static func linkRefused(tab: String?, _ cause: String) -> Self {
        Self(
            .invalidCall, tab: tab,
            "a link into \(quoted(tab)) shows nothing: \(cause). Give the key and the route type that "
                + "the child gives to stack(_:of:).")
    }

    static func pathOfAnotherType(_ type: Any.Type, actual: Any.Type?, tab: String?) -> Self {
        let name = actual.map { "\($0)" } ?? "another type"
        return Self(
            .invalidCall, tab: tab,
            "a screen of \(quoted(tab)) asks for a path of \(type), but is on a stack of \(name), so it "
                + "gets one that stays empty. Ask for that type, or use stack(_:of:) for a second stack."
        )
    }

    static func unpresentedSheet(_ type: Any.Type?, tab: String?) -> Self {
        let name = type.map { "\($0)" } ?? "Sheet"
        return Self(
            .invalidCall, tab: tab,
            "\(quoted(tab)) has a route on its sheets of \(name), but nothing presents them. Add "
                + ".sheets(of:) to a view in SwiftUI, or call present(from:) on the stack in UIKit."
        )
    }

    static func routeIsNotCodable(_ type: Any.Type, key: String, tab: String) -> Self {
        Self(
            .unsavedState, tab: tab,
            "what is written on the stack \(quoted(key)) of \(quoted(tab)) will not outlive a relaunch, "
                + "since \(type) is not Codable. Make it Codable, or use stack(_:of:save:restore:)."
        )
    }

    static func oldRootScope(_ action: String) -> Self {
        Self(
            .invalidCall, tab: "rootScope",
            "this rootScope has been replaced, as by a change of account, so \(action) is dropped. "
                + "Ask for rootScope each time, or set it up in configureRootScope(_:).")
    }

    static func notOnAStack(tab: String?) -> Self {
        Self(
            .invalidCall, tab: tab,
            "requestPop() does nothing on the scope of \(quoted(tab)), which is on no stack. Call it on "
                + "the scope that a pushed screen or a sheet was given.")
    }

    static func unreadableRoute(_ route: String, key: String, tab: String?) -> Self {
        Self(
            .unreadableState, tab: tab,
            "the stack \(quoted(key)) of \(quoted(tab)) can't take the stored route \(shortened(route)), "
                + "so it ends beneath that screen. If a route was renamed, let it decode its old name."
        )
    }

    static func unsavedRoute(key: String, tab: String, _ error: any Error) -> Self {
        Self(
            .unsavedState, tab: tab,
            "the stack \(quoted(key)) of \(quoted(tab)) is stored only up to a route that can't be: "
                + "\(shortened(error)). Keep only small Codable values in a route, such as an ID.")
    }

    static func lostScreens(in kind: some TabKind, _ reason: TabReleaseReason) -> Self {
        about(kind, .lostScreens) {
            "\($0) is evicted (\(reason)) with pushed screens that will not come back. "
                + "Push them on a TabStack from scope.stack(_:of:), or pin the tab."
        }
    }

    // MARK: State

    static func unreadableValue(_ key: String, _ type: Any.Type, cause: String?, tab: String?)
        -> Self
    {
        let (problem, remedy) =
            cause.map {
                (
                    "can't be read as a \(type), since \(shortened($0))",
                    "Make a new property optional, or give it a value in the default."
                )
            }
            ?? ("is not a \(type)", "Use a new key when a value's type changes.")
        return Self(
            .unreadableState, tab: tab,
            "the state \(quoted(key)) of \(quoted(tab)) \(problem), so the default is used until "
                + "it is assigned. \(remedy)")
    }

    /// The saved value whose type has gained properties in an app update. `emptiedProperties` names
    /// that value in its message.
    enum UpdatedValue {
        case state(String)
        case routes(stack: String)
        case kinds
    }

    static func emptiedProperties(_ names: [String], in value: UpdatedValue, tab: String?) -> Self {
        let subject =
            switch value {
            case .state(let key): "the state \(quoted(key)) of \(quoted(tab)) was"
            case .routes(let key): "routes on the stack \(quoted(key)) of \(quoted(tab)) were"
            case .kinds: "tabs were"
            }
        return Self(
            .unreadableState, tab: tab,
            "\(subject) saved without \(quoted(names.joined(separator: "', '"))), so an empty value "
                + "is filled in. If that is wrong, decode the property with decodeIfPresent.")
    }

    static func renamedProperties(_ unread: [String], key: String, tab: String?) -> Self {
        Self(
            .unreadableState, tab: tab,
            "the state \(quoted(key)) of \(quoted(tab)) lacks a property, and has "
                + "\(quoted(unread.joined(separator: "', '"))), which nothing reads. The old value stays "
                + "saved until it is assigned. If a property was renamed, keep its old name in CodingKeys."
        )
    }

    static func unsavedValue(_ key: String, tab: String, _ error: any Error) -> Self {
        Self(
            .unsavedState, tab: tab,
            "the state \(quoted(key)) of \(quoted(tab)) can't be saved: \(shortened(error)). "
                + "Its last good copy stays. Keep large data in a file of its own.")
    }

    static func unsavedTab(_ tab: String, _ error: any Error) -> Self {
        Self(
            .unsavedState, tab: tab,
            "\(quoted(tab)) is left out of the snapshot: \(shortened(error)). Check how the kind is encoded."
        )
    }

    static func unknownSavedTab(_ tab: String, others count: Int) -> Self {
        let others = count > 0 ? ", and \(count) more like it" : ""
        return Self(
            .unknownTab, tab: tab,
            "the snapshot has a tab \(shortened(tab)) that this app does not know\(others). "
                + "Its state is kept for a version that does. If it was renamed, let the kind decode its old name."
        )
    }

    static let tooManyCarriedTabs: Self = Self(
        .overflow, tab: nil,
        "over \(Limits.carriedTabs) tabs that are unknown or out of the list have state, so the oldest "
            + "are no longer saved. Call forget(_:) for tabs that will not return.")

    static func storageFailed(_ cause: String, _ consequence: String) -> Self {
        let sentence = shortened(cause)
        return Self(
            .storageFailed, tab: nil,
            "autosave: \(sentence)\(sentence.last == "." ? "" : ".") \(consequence)")
    }

    static func snapshotWhileSaving(tab: String?) -> Self {
        Self(
            .invalidCall, tab: tab,
            "snapshot() was called inside the tabWillSaveState() of \(quoted(tab)), so it has only the "
                + "values written so far. Take it from outside that call.")
    }

    private static func about<Kind>(_ kind: Kind, _ code: Code, _ text: (String) -> String) -> Self
    {
        Self(code, tab: "\(kind)", text(quoted("\(kind)")))
    }

    private static func quoted(_ tab: String?, or other: String = "a scope") -> String {
        tab.map { "'\(shortened($0))'" } ?? other
    }
}
