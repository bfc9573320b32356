/// Carries out one tap on the selected tab. `SelectionRequests` makes one for each such tap.
@MainActor
struct SecondTap<Kind: TabKind> {
    let runtime: Runtime<Kind>
    let record: TabRecord<Kind>

    private var host: (any TabHost<Kind>)? { runtime.host.host }

    private var ownHost: (any SecondTapHost<Kind>)? { host as? any SecondTapHost<Kind> }

    var canPop: Bool {
        runtime.children[record.id]?.nested.contains(where: \.hasScreensToPop) == true
            || canPopByHand
    }

    private var canPopByHand: Bool {
        ownHost?.canPopByHand(in: record.kind) ?? host?.hasUnsavedScreens(in: record.kind) ?? false
    }

    /// Pops or scrolls, and tells the child and `onReselect`. `inherited` is what an outer
    /// coordinator's `secondTap` has chosen, and applies only if this coordinator has no
    /// `secondTap` of its own.
    func perform(inheriting inherited: TabSecondTap?) {
        let chosen = runtime.callbacks.secondTap.map { choose in
            runtime.node.queue.asApp { choose(record.kind, canPop) }
        }
        if let lifetime = runtime.children[record.id] {
            if let actions = chosen ?? inherited {
                perform(actions, in: lifetime)
            } else {
                popOrScroll(in: lifetime)
            }
        }
        runtime.node.queue.asApp { runtime.callbacks.onReselect?(record.kind) }
    }

    /// The default when `secondTap` is nil: pop if there is anything to pop, and otherwise scroll.
    private func popOrScroll(in lifetime: ChildLifetime) {
        let stacks = lifetime.stacksToPop
        for stack in stacks { stack.popForSecondTap {} }
        if stacks.isEmpty, !lifetime.nested.contains(where: \.hasStacksToPop) {
            host?.reselect(record.kind)
        }
        lifetime.observers.tell { $0.tabWasReselected() }
        for part in lifetime.nested where stacks.isEmpty { part.reselect(nil) }
    }

    private func perform(_ actions: TabSecondTap, in lifetime: ChildLifetime) {
        let pops = actions.contains(.pop)
        if !pops { for stack in lifetime.stacksToPop { stack.undoUndecidedPop() } }
        let stacks = pops ? lifetime.stacksToPop : []
        let popsByHand = pops && stacks.isEmpty && canPopByHand
        // A pop guard may answer later, and the scroll must wait until every pop has ended.
        // `openPops` counts one for each stack, and one more for the call of `didPop` at the end of
        // this method.
        var openPops = stacks.count + 1
        let didPop: @MainActor () -> Void = { [weak runtime, weak lifetime, weak record] in
            openPops -= 1
            guard openPops == 0, let runtime, let record, let lifetime, lifetime.isAlive else {
                return
            }
            SecondTap(runtime: runtime, record: record)
                .finish(actions, hasPopped: popsByHand || !stacks.isEmpty, in: lifetime)
        }
        for stack in stacks { stack.popForSecondTap(then: didPop) }
        if popsByHand { ownHost?.popByHand(in: record.kind) ?? host?.reselect(record.kind) }
        lifetime.observers.tell { $0.tabWasReselected() }
        didPop()
    }

    /// Scrolls if `actions` asks for that. It then passes `actions`, without `.pop` if this tab has
    /// popped, to the coordinators nested in the top screen, or in the tab itself if no screen is
    /// pushed.
    private func finish(_ actions: TabSecondTap, hasPopped: Bool, in lifetime: ChildLifetime) {
        let rest = hasPopped ? actions.subtracting(.pop) : actions
        if rest.contains(.scrollToTop) {
            ownHost?.scrollToTop(in: record.kind) ?? host?.reselect(record.kind)
        }
        guard !hasPopped || !rest.isEmpty else { return }
        let top = lifetime.stacksToPop.compactMap(\.top)
        for part in (top.isEmpty ? [lifetime] : top).flatMap(\.nested) { part.reselect(rest) }
    }
}

extension ChildLifetime {
    /// The stacks on this scope that a second tap would pop.
    fileprivate var stacksToPop: [ScreenStack] {
        nested.compactMap { $0 as? ScreenStack }.filter(\.hasStacksToPop)
    }
}
