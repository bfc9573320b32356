import SwiftUI
import TabKit
import TabKitSwiftUI

enum MailTab: String, TabKind, CaseIterable, Codable { case inbox, archive }

enum MailRoute: Hashable, Codable { case reply(messageID: Int) }

struct MessageList: View {
    var body: some View {
        TabNavigationStack(of: MailRoute.self) {
            NavigationLink("Message 1", value: MailRoute.reply(messageID: 1))
        } destination: { route in
            switch route {
            case .reply(let id):
                VStack {
                    ReplyView()
                    NextButton(messageID: id + 1)
                }
            }
        }
    }
}

struct NextButton: View {
    let messageID: Int
    @Environment(TabStack<MailRoute>.self) private var path

    var body: some View {
        Button("Next") { path.push(.reply(messageID: messageID)) }
    }
}

struct ReplyView: View {
    @TabStored("draft") private var draft = ""
    @State private var isAsking = false

    var body: some View {
        TextField("Reply", text: $draft)
            .popGuard(if: !draft.isEmpty, isAsking: $isAsking)
            .confirmationDialog("Discard?", isPresented: $isAsking, titleVisibility: .visible) {
                Button("Discard", role: .destructive) { draft = "" }
            }
    }
}

struct SendButton: View {
    let send: @MainActor (String) async throws -> Void
    @TabStored("draft") private var draft = ""
    @Environment(\.tabScope) private var scope

    var body: some View {
        Button("Send") {
            scope?.task {
                try await send(draft)
                draft = ""
                scope?.requestPop()
            }
        }
    }
}

enum MailSheet: Hashable, Codable { case compose }

struct MailTabs: View {
    let tabs: TabCoordinator<MailTab>

    var body: some View {
        TabHostView(tabs) { tab in
            VStack {
                MessageList()
                ComposeButton()
            }
        } label: { tab in
            Text(tab.rawValue)
        }
        .sheets(of: MailSheet.self, in: tabs.rootScope) { sheet in Composer() }
    }
}

struct ComposeButton: View {
    @Environment(TabStack<MailSheet>.self) private var sheets

    var body: some View {
        Button("Compose") { sheets.push(.compose) }
    }
}

struct Composer: View {
    @TabStored("text") private var text = ""
    @Environment(\.tabScope) private var scope

    var body: some View {
        VStack {
            TextField("Message", text: $text)
            Button("Cancel") { scope?.requestPop() }
        }
    }
}

struct MailView: View {
    @State private var tabs = TabCoordinator<MailTab>(policy: .keep(2)).autosaving(to: tabsFile)

    var body: some View {
        MailTabs(tabs: tabs).onOpenURL { url in
            guard let id = Int(url.lastPathComponent) else { return }
            tabs.open(.inbox, path: [MailRoute.reply(messageID: id)])
        }
    }
}

struct HelpButton: View {
    @State private var showsHelp = false

    var body: some View {
        Button("Help") { showsHelp = true }
            .sheet(isPresented: $showsHelp) { Text("How to write a reply") }
            .onTabLink { showsHelp = false }
    }
}
