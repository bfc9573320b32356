import Observation
import SwiftUI
import TabKit
import TabKitSwiftUI

/// A review that is being written. While it has text, the person is asked before it is discarded.
@MainActor @Observable
final class ReviewComposerModel {
    let scope: TabScope
    private let draft: TabState<String>
    private var question: AsyncStream<Bool>.Continuation?

    init(scope: TabScope) {
        self.scope = scope
        draft = scope.state("draft", default: "")
        updateGuard()
    }

    var text: String {
        get { draft.value }
        set {
            draft.value = newValue
            updateGuard()
        }
    }

    var isAsking: Bool { question != nil }

    func answer(discards: Bool) {
        question.take()?.yield(discards)
    }

    private func updateGuard() {
        guard !text.isEmpty else {
            scope.popGuard = nil
            return
        }
        scope.popGuard = { _ in
            // A stream, because waiting on one ends when the sheet's scope does.
            for await discards in AsyncStream(Bool.self, { self.question = $0 }) { return discards }
            return false
        }
    }
}

/// The sheet for a review. The shop has no server, so posting only closes it.
struct ReviewComposer: View {
    let product: String
    let model: ReviewComposerModel
    let post: @MainActor () -> Void

    var body: some View {
        NavigationStack {
            List { TextField("Your review", text: Bindable(model).text) }
                .navigationTitle("Review of \(product)")
                .toolbar {
                    ToolbarItem(placement: .cancellationAction) {
                        Button("Cancel") { model.scope.requestPop() }
                    }
                    ToolbarItem(placement: .confirmationAction) {
                        Button("Post", action: post).disabled(model.text.isEmpty)
                    }
                }
        }
        .alert("Discard this review?", isPresented: .constant(model.isAsking)) {
            Button("Discard", role: .destructive) { model.answer(discards: true) }
            Button("Keep Writing", role: .cancel) { model.answer(discards: false) }
        }
    }
}
