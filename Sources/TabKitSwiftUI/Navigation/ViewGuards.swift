#if canImport(SwiftUI)
import SwiftUI
import TabKit

/// The condition and the binding of one `popGuard(if:isAsking:)`, and the wait for the person's
/// answer. `GuardedView` makes one, and adds it to its scope's `ViewGuards`.
@MainActor
final class ViewGuard {
    /// `GuardedView` keeps this object in `@State`, so it is freed when SwiftUI removes that view.
    /// Its `deinit` then tells `ViewGuards`. `onDisappear` can't be used for this, since SwiftUI
    /// also sends it to a view that is only covered.
    final class Registration {
        let viewGuard: ViewGuard
        private let end: @MainActor () -> Void

        fileprivate init(_ viewGuard: ViewGuard, end: @escaping @MainActor () -> Void) {
            (self.viewGuard, self.end) = (viewGuard, end)
        }

        deinit {
            Task { @MainActor [end] in end() }
        }
    }

    fileprivate var hasView: Bool = true
    fileprivate private(set) var condition: () -> Bool
    private var isAsking: Binding<Bool>
    private var question: AsyncStream<Never>.Continuation?
    private let questions: Revision = Revision()

    init(_ condition: @escaping () -> Bool, isAsking: Binding<Bool>) {
        (self.condition, self.isAsking) = (condition, isAsking)
    }

    /// Whether the person has been asked, and has not answered. It is observable.
    var isWaiting: Bool {
        questions.read()
        return question != nil
    }

    func use(_ condition: @escaping () -> Bool, isAsking: Binding<Bool>) {
        (self.condition, self.isAsking) = (condition, isAsking)
    }

    func stopWaiting() {
        question.take()?.finish()
        questions.advance()
    }

    /// Sets `isAsking` to true. Returns once the person has answered, the view has been removed, or
    /// the task has been cancelled.
    fileprivate func ask(in scope: TabScope?) async {
        isAsking.wrappedValue = true
        guard isAsking.wrappedValue else {
            scope?.report(
                .invalidCall,
                "popGuard(if:isAsking:) can't ask, since its binding stays false, so the screen "
                    + "stays. Pass a binding to a @State property.")
            return
        }
        // Wait on a stream and not on a continuation, because the loop then also ends when the task
        // is cancelled.
        let (answer, question) = AsyncStream<Never>.makeStream()
        self.question = question
        questions.advance()
        for await _ in answer {}
        stopWaiting()
        // Dismiss the app's dialog if nothing is waiting for its answer any more.
        if Task.isCancelled || !hasView { isAsking.wrappedValue = false }
    }
}

/// Combines the `ViewGuard`s of one scope's views into that scope's `popGuard`. The scope owns this
/// object.
///
/// On `dismiss()`, SwiftUI may remove a guarded screen's views before the person has answered.
/// TabKit shows the screen again with new views, so `askEach()` waits for their guards and asks
/// those.
@MainActor
final class ViewGuards: TabLifecycleObserver, BuiltInObserver {
    private weak var scope: TabScope?
    /// The guards of the scope's views. If all those views have been removed, their guards stay
    /// here. With an empty array, an `askEach()` that is under way would allow the pop although the
    /// person has not answered.
    private var guards: [ViewGuard] = []
    private var hasSetGuard: Bool = false
    private var returnTimer: Task<Void?, Never>?

    fileprivate init(in scope: TabScope) {
        self.scope = scope
    }

    func add(_ viewGuard: ViewGuard) -> ViewGuard.Registration {
        guards.append(viewGuard)
        scope?.add(self)
        update()
        return ViewGuard.Registration(viewGuard) { [weak self] in
            viewGuard.hasView = false
            viewGuard.stopWaiting()
            self?.update()
        }
    }

    /// Sets the scope's `popGuard` if any view's condition is true, and removes it otherwise.
    func update() {
        if guards.contains(where: \.hasView) { guards.removeAll { !$0.hasView } }
        let isNeeded = guards.contains { $0.hasView && $0.condition() }
        guard let scope, exchange(&hasSetGuard, with: isNeeded) != isNeeded else { return }
        guard isNeeded else {
            scope.popGuard = nil
            return
        }
        returnTimer?.cancel()
        if scope.popGuard != nil {
            scope.report(
                .invalidCall,
                "popGuard(if:isAsking:) has replaced the popGuard that was set on the same "
                    + "screen's scope. Use only one of the two forms in a screen.")
        }
        scope.popGuard = { [self] _ in await askEach() }
    }

    /// Reads the guards' conditions again, since the app may have cleared a draft after the views
    /// were last updated. A link calls this method before it checks whether the screen has a pop
    /// guard.
    func tabWillSaveState() {
        update()
    }

    private func askEach() async -> Bool {
        while let viewGuard = guards.first(where: { $0.condition() }) {
            if viewGuard.hasView { await viewGuard.ask(in: scope) }
            let goesOn = viewGuard.hasView ? !viewGuard.condition() : await viewDidReturn()
            guard goesOn, !Task.isCancelled else { return false }
        }
        return true
    }

    /// Waits up to two seconds for the screen to have a guarded view again, after SwiftUI removed
    /// the old view before the person had answered. Returns whether the screen has such a view.
    private func viewDidReturn() async -> Bool {
        if !hasSetGuard, !Task.isCancelled, let clock = scope?.clock {
            returnTimer = Task { try? await clock.sleep(for: .seconds(2)) }
            _ = await returnTimer?.value
        }
        return hasSetGuard
    }
}

extension TabStack {
    /// Whether taking off the screen at `index`, with those above it, would ask a guard.
    func isPopGuarded(from index: Int) -> Bool {
        routes.indices.dropFirst(index).contains { isPopGuarded(at: $0) }
    }
}

extension TabScope {
    var viewGuards: ViewGuards { attachment { ViewGuards(in: self) } }

    /// Calls `requestPop()` once the app's running action has returned. Use it when SwiftUI has
    /// popped or dismissed a screen that has a pop guard.
    ///
    /// The action may call `dismiss()` and only then clear its draft, so that the guard need not
    /// ask. It may also have opened a link, which an immediate `requestPop()` would cancel.
    func requestPopAfterAction(if isStillWanted: @escaping @MainActor () -> Bool = { true }) {
        // The guard keeps the tab from being evicted, but may be removed before the task runs. So
        // take an eviction hold until the pop has been requested.
        let hold = preventEviction()
        Task {
            viewGuards.update()
            if isStillWanted() { requestPop() }
            hold.end()
        }
    }
}
#endif
