import SwiftUI
import TabKit
import TabKitSwiftUI

struct Document: TabKind, Codable {
    let url: URL

    func read() throws -> String {
        String(decoding: try TabFileStorage(url).read() ?? Data(), as: UTF8.self)
    }
}

@MainActor @Observable
final class Editor {
    enum Answer { case save, discard, cancel }

    let tabs = TabCoordinator<Document>([], policy: .keep(5)) { context in
        let text = context.state("text", default: (try? context.kind.read()) ?? "")
        return TabScreen(context) { TextEditor(text: text.binding) }
    }
    var question: (document: Document, answers: AsyncStream<Answer>.Continuation)?
    var failure: (any Error)?

    init(savingTo file: URL) {
        tabs.restoresKinds = true
        tabs.closeGuard = { [weak self] in await self?.mayClose($0) ?? false }
        tabs.autosave(to: file)
    }

    func open(_ document: Document) {
        if !tabs.kinds.contains(document) { tabs.append(document) }
        tabs.select(document)
    }

    func close(_ documents: [Document]) async {
        for document in documents {
            guard await tabs.requestClose(document) else { break }
            tabs.forget(document)
        }
    }

    func save(_ document: Document, as target: Document) async {
        if target != document, tabs.kinds.contains(target) {
            guard await tabs.requestClose(target) else { return }
        }
        if write(document, to: target) { tabs.replace(document, with: target) }
    }

    func answer(_ answer: Answer) { question?.answers.yield(answer) }

    private func edits(in document: Document) -> String? {
        tabs.value("text", of: String.self, in: document)
    }

    private func mayClose(_ document: Document) async -> Bool {
        guard let text = edits(in: document), text != (try? document.read()) else { return true }
        defer { question = nil }
        for await answer in AsyncStream(Answer.self, { question = (document, $0) }) {
            return answer == .save ? write(document, to: document) : answer == .discard
        }
        return false
    }

    private func write(_ document: Document, to target: Document) -> Bool {
        do {
            let text = try edits(in: document) ?? document.read()
            try TabFileStorage(target.url).write(Data(text.utf8))
            failure = nil
        } catch {
            failure = error
        }
        return failure == nil
    }
}

struct EditorWindow: View {
    let editor: Editor

    var body: some View {
        let name = editor.question?.document.url.lastPathComponent
        Button("Close All") { Task { await editor.close(editor.tabs.kinds) } }
        if let failure = editor.failure { Text(failure.localizedDescription) }
        TabHostView(editor.tabs) { Text($0.url.lastPathComponent) }
            .alert("Save \(name ?? "")?", isPresented: .constant(name != nil)) {
                Button("Save") { editor.answer(.save) }
                Button("Don't Save", role: .destructive) { editor.answer(.discard) }
                Button("Cancel", role: .cancel) { editor.answer(.cancel) }
            }
    }
}
