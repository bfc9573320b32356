/// One screen's pop guard, and its one open question.
@MainActor
struct PopGuard {
    var decide: (@MainActor (TabSelectionSource) async -> Bool)?
    /// Those who wait for the answer.
    var waiting: [(Bool) -> Void] = []
    /// Whether a question is open that can still be answered.
    var isAsking: Bool = false
    var questionCount: Int = 0
}

extension ChildLifetime {
    func setPopGuard(_ new: (@MainActor (TabSelectionSource) async -> Bool)?) {
        let wasSet = swapOut(&popGuard.decide, for: new) != nil
        guard wasSet != (new != nil) else { return }
        partDidChange(from: wasSet ? .hold : .nothing, to: wasSet ? .nothing : .hold)
        (owner as? ScreenStack)?.guardsDidChange()
    }

    /// Itself if it has a guard, after the guarded screens that it shows, from the top down.
    var guardedScreens: [ChildLifetime] {
        let inner = nested.compactMap { $0 as? ScreenStack }.flatMap {
            $0.guards(at: $0.stored.screens.indices.reversed())
        }
        return popGuard.decide == nil ? inner : inner + [self]
    }

    func askPopGuard(source: TabSelectionSource, then answer: @escaping (Bool) -> Void) {
        guard let decide = popGuard.decide else { return answer(true) }
        popGuard.waiting.append(answer)
        guard !exchange(&popGuard.isAsking, with: true) else { return }
        popGuard.questionCount += 1
        let question = popGuard.questionCount
        _ = startTask { [weak self] in
            try Task.checkCancellation()
            let isAllowed = await decide(source)
            if self?.popGuard.questionCount == question { self?.popGuardDidAnswer(isAllowed) }
        }
    }

    func popGuardDidAnswer(_ isAllowed: Bool) {
        popGuard.isAsking = false
        for answer in swapOut(&popGuard.waiting, for: []) { answer(isAllowed) }
    }
}
