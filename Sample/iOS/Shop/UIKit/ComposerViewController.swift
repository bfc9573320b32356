import TabKit
import UIKit

/// A review in the making. Its text outlives eviction and relaunch, and is not lost to a swipe.
final class ComposerViewController: UIViewController, UITextViewDelegate {
    private let scope: TabScope
    private let draft: TabState<String>

    init(product: String, scope: TabScope) {
        self.scope = scope
        draft = scope.state("draft", default: "")
        super.init(nibName: nil, bundle: nil)
        navigationItem.title = "Review \(product)"
        navigationItem.leftBarButtonItem = UIBarButtonItem(
            title: "Cancel", primaryAction: UIAction(title: "Cancel") { _ in scope.requestPop() })
        // The shop has no server to send it to. Dismissing pops the sheet, and asks no guard.
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            title: "Post",
            primaryAction: UIAction(title: "Post") { [weak self] _ in self?.dismiss(animated: true)
            })
        updateGuard()
    }

    required init?(coder: NSCoder) { nil }

    override func loadView() {
        let editor = UITextView()
        editor.text = draft.value
        editor.accessibilityIdentifier = "draft"
        editor.delegate = self
        view = editor
    }

    func textViewDidChange(_ textView: UITextView) {
        draft.value = textView.text
        updateGuard()
    }

    private func updateGuard() {
        if draft.value.isEmpty {
            scope.popGuard = nil
        } else {
            scope.popGuard = { _ in await self.confirmDiscard() }
        }
    }

    private func confirmDiscard() async -> Bool {
        await withCheckedContinuation { continuation in
            let answer = Answer(continuation)
            let alert = UIAlertController(
                title: "Discard this review?", message: nil, preferredStyle: .alert)
            alert.addAction(
                UIAlertAction(title: "Keep Editing", style: .cancel) { _ in answer.give(false) })
            alert.addAction(
                UIAlertAction(title: "Discard", style: .destructive) { _ in answer.give(true) })
            present(alert, animated: true)
        }
    }
}

/// Says no if the alert goes with no button tapped, as when a link takes the sheet down.
@MainActor
private final class Answer {
    private var continuation: CheckedContinuation<Bool, Never>?

    init(_ continuation: CheckedContinuation<Bool, Never>) {
        self.continuation = continuation
    }

    deinit {
        continuation?.resume(returning: false)
    }

    func give(_ isAllowed: Bool) {
        continuation?.resume(returning: isAllowed)
        continuation = nil
    }
}
