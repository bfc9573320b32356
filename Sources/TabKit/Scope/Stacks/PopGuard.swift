/// The app's pop guard for one screen, and the state of a question that the guard has not answered
/// yet. The screen's `ChildLifetime` holds this value, and `NavigationRequest` asks the questions.
@MainActor
struct PopGuard {
    var decide: (@MainActor (TabSelectionSource) async -> Bool)?
    /// The task that runs `decide`. Nil unless the guard has been asked and has not answered yet.
    fileprivate var question: Task<Void, Never>?
    /// A callback for each request that waits for the answer. They all share one call of `decide`.
    fileprivate var waiting: [(Bool) -> Void] = []
    /// Whether the guard has said yes to a request that is being carried out. The screen is then
    /// closed and not parked, even for a link, since the person has chosen to discard what they
    /// wrote.
    var didAgree: Bool = false

    var isSet: Bool { decide != nil }
}

extension ChildLifetime {
    func setPopGuard(_ new: (@MainActor (TabSelectionSource) async -> Bool)?) {
        let wasSet = swapOut(&popGuard.decide, for: new) != nil
        guard wasSet != (new != nil) else { return }
        partDidChange(from: wasSet ? .hold : .nothing, to: wasSet ? .nothing : .hold)
        guardsDidChange()
    }

    /// Notifies the hosts of every stack that this screen is inside, since a pop of any of those
    /// stacks may have to ask this screen's guard.
    func guardsDidChange() {
        for screen in lineage { (screen.owner as? ScreenStack)?.announceChange() }
    }

    /// The lifetimes of the screens, sheets and nested tabs inside this lifetime, at any depth and
    /// from the top down, and then this lifetime itself.
    var withInnerScreens: [ChildLifetime] {
        nested.flatMap { $0.liveScreens.reversed() }.flatMap(\.withInnerScreens) + [self]
    }

    /// Whether this screen, or any screen, sheet or nested tab inside it, has a pop guard.
    var isGuarded: Bool {
        popGuard.isSet || nested.contains { $0.liveScreens.contains(where: \.isGuarded) }
    }

    func askPopGuard(source: TabSelectionSource, then answer: @escaping (Bool) -> Void) {
        guard let decide = popGuard.decide else { return answer(true) }
        popGuard.waiting.append(answer)
        guard popGuard.question == nil else { return }
        popGuard.question = startTask { [weak self] in
            try Task.checkCancellation()
            let isAllowed = await decide(source)
            if !Task.isCancelled { self?.popGuardDidAnswer(isAllowed) }
        }
    }

    /// Cancels the guard's running call, if any, and refuses the requests that wait for its answer.
    /// It is used when no answer will come, as when the guard's alert has been dismissed with its
    /// sheet.
    func cancelPopQuestion() {
        popGuard.question?.cancel()
        popGuardDidAnswer(false)
    }

    private func popGuardDidAnswer(_ isAllowed: Bool) {
        popGuard.question = nil
        for answer in swapOut(&popGuard.waiting, for: []) { answer(isAllowed) }
    }
}
