// Changes the selection on screen: at once, with the host's animation, or by a swipe.
extension Runtime {
    /// Selects a tab that the guard has allowed.
    func commit(_ choice: SelectionChoice, animated: Bool) {
        endingTransition {
            let old = account.model.selection.current
            applyingAtOnce {
                account.model.commit(choice, at: now)
                if account.model.container.showsOtherTab, choice.isRequested {
                    barDidMove(toOtherTab: false)
                } else if animated, host.animates, account.model.appearance.isAtRest,
                    old != choice.tab,
                    let from = account[old], let to = account[choice.tab]
                {
                    let animation = makeTransition(to: to.kind, isInteractive: false)
                    begin(animation, from: from, to: to, motion: .animationDue)
                }
            }
        }
    }

    func makeTransition(to kind: Kind, isInteractive: Bool) -> TabTransition<Kind> {
        TabTransition(to: kind, isInteractive: isInteractive) { [weak self] in
            self?.requestEnd(of: $0, finishing: $1)
        }
    }

    func begin(_ swipe: TabTransition<Kind>, to tab: TabID) {
        guard let from = account.selected, let to = account[tab] else { return }
        applyingAtOnce { begin(swipe, from: from, to: to, motion: .swiping(to: tab)) }
    }

    func endTransition(finishing: Bool) {
        if finishing, let tab = account.model.appearance.swipeTarget {
            account.model.commit(SelectionChoice(tab: tab, source: .swipe), at: now)
        }
        host.transitionDidChange(to: nil)
        account.model.motionDidChange(to: .still)
    }

    private func begin(
        _ transition: TabTransition<Kind>, from old: TabRecord<Kind>, to new: TabRecord<Kind>,
        motion: AppearanceState.Motion
    ) {
        transition.didBegin(
            from: old.kind, to: new.kind, isForward: account.model.list.precedes(old.id, new.id),
            in: host)
        host.transitionDidChange(to: transition)
        account.model.motionDidChange(to: motion)
    }

    private func requestEnd(of transition: TabTransition<Kind>, finishing: Bool) {
        // A host that calls `finish()` inside `animate` has no animation. End the transition
        // without queueing, so that no waiting command runs between the children's `willAppear` and
        // `didAppear`.
        if host.isStartingAnimation, transition.isActive { return endTransition(finishing: true) }
        submit(.essential) { [self] in
            if transition.isActive { return endTransition(finishing: finishing) }
            guard account.wait?.swipe === transition else { return }
            // The swipe never became active, because the guard is waiting. `finish()` lets the wait
            // go on, and `cancel()` ends it.
            account.wait?.swipe = nil
            guard !finishing else { return }
            account.cancelWait(.superseded)
            account.model.note()
        }
    }
}
