/// A request to close one tab, from the call of `close` until the close guard answers.
///
/// `ListEditor` creates it, and the tab's `TabRecord` owns it. Freeing it cancels the guard's task
/// and calls `onEnd`.
@MainActor
final class Closing {
    /// True inside the close guard's task. `requestClose` reads it to tell whether the guard itself
    /// is asking to close a tab.
    @TaskLocal static var isAsking: Bool = false

    let tab: TabID
    /// The completions of the `requestClose` calls, which hear whether the tab has closed.
    var completions: [Completion<Bool>] = []
    /// The edits that run after the tab has closed, such as a `forget` of the same tab. They are
    /// dropped if the guard refuses.
    var followUps: [@MainActor () -> Void] = []
    /// The task that runs the close guard. Nil while the guard is still busy with earlier tabs.
    var question: OwnedTask?
    /// Set from a request to close the tab until the running code returns to the run loop. In that
    /// time, a `forget` of the tab, or a rename or transfer that needs its kind, is added to
    /// `followUps`.
    private var followUpPeriod: OwnedTask?
    private let onEnd: @MainActor () -> Void

    init(_ tab: TabID, onEnd: @escaping @MainActor () -> Void) {
        self.tab = tab
        self.onEnd = onEnd
    }

    deinit {
        Task { @MainActor [onEnd] in onEnd() }
    }

    var takesFollowUps: Bool { followUpPeriod != nil }

    func wasRequested(by completion: Completion<Bool>?) {
        completions += [completion].compactMap(\.self)
        if followUpPeriod == nil {
            followUpPeriod = OwnedTask { [weak self] in self?.followUpPeriod = nil }
        }
    }
}
