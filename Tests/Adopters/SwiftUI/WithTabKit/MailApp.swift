// The mail app's navigation with TabKit.
import Foundation
import SwiftUI
import TabKit
import TabKitSwiftUI

extension AppTab: TabKind {}

extension TabScope {
    var replies: TabStack<Int> { stack("replies", of: Int.self) }

    func path(in mailbox: Mailbox) -> TabStack<Conversation> {
        stack("path", of: Conversation.self, save: { $0.id }, restore: mailbox.conversation)
    }
}

@MainActor
final class Session {
    private(set) var mailbox: Mailbox = Mailbox(.current)
    lazy var tabs: TabCoordinator<AppTab> = TabCoordinator { [unowned self] context in
        TabScreen(context, model: mailbox) { MailTab(context: context, mailbox: $0, session: self) }
    }

    init() {
        tabs.autosave(to: file(of: .current))
    }

    func switchAccount(to account: Account) {
        guard account != .current else { return }
        tabs.autosave(to: file(of: account)) {
            Account.current = account
            self.mailbox = Mailbox(account)
        }
    }

    func open(_ url: URL) {
        guard let link = NotificationLink(url) else { return }
        switchAccount(to: link.account)
        tabs.open(.inbox) { [self] scope in
            guard let conversation = mailbox.conversation(link.conversationID) else { return }
            scope.path(in: mailbox).push(conversation)
        }
    }

    private func file(of account: Account) -> URL {
        URL.applicationSupportDirectory.appending(path: "\(account).json")
    }
}

struct MailTab: View {
    let context: TabContext<AppTab>
    let mailbox: Mailbox
    let session: Session

    var body: some View {
        TabNavigationStack(context.path(in: mailbox)) {
            let query = context.state("query", default: "")
            FolderView(tab: context.kind, mailbox: mailbox, query: query.binding) {
                session.switchAccount(to: $0)
            }
        } destination: { conversation, _ in
            ConversationView(conversation: conversation) { context.replies.push(conversation.id) }
        }
        .sheets(context.replies) { id, scope in
            let draft = scope.state("draft", default: "")
            Composer(conversation: mailbox.conversation(id), text: draft.binding)
        }
    }
}

@main
struct MailApp: App {
    @State private var session: Session = Session()

    var body: some Scene {
        WindowGroup {
            TabHostView(session.tabs) { Text($0.rawValue) }
                .onOpenURL { session.open($0) }
        }
    }
}
