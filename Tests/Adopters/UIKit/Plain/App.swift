import UIKit

enum AppTab: String, CaseIterable, Codable { case inbox, starred, archive, settings }

struct SavedState: Codable {
    struct Draft: Codable {
        let chatID: Int
        let text: String
    }

    var selection: AppTab = .inbox
    var paths: [AppTab: [Int]] = [:]
    var draft: Draft?
}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    private var root: RootController?

    func scene(
        _ scene: UIScene, willConnectTo _: UISceneSession, options: UIScene.ConnectionOptions
    ) {
        guard let scene = scene as? UIWindowScene else { return }
        window = UIWindow(windowScene: scene)
        signIn(UserDefaults.standard.string(forKey: "user") ?? "ann")
        window?.makeKeyAndVisible()
    }

    func sceneDidEnterBackground(_ scene: UIScene) { root?.save() }

    func openNotification(for user: String, chatID: Int) {
        signIn(user)
        root?.open(chatID)
    }

    private func signIn(_ user: String) {
        guard user != root?.session.user else { return }
        root?.save()
        root?.dismiss(animated: false)
        root = RootController(Session(user: user)) { [unowned self] in signIn($0) }
        window?.rootViewController = root
        UserDefaults.standard.set(user, forKey: "user")
    }
}

final class RootController: UITabBarController {
    let session: Session
    private var stacks: [AppTab: UINavigationController] = [:]
    /// A restored draft, until the window can present it.
    private var waitingDraft: SavedState.Draft?

    init(_ session: Session, signIn: @escaping @MainActor (String) -> Void) {
        self.session = session
        super.init(nibName: nil, bundle: nil)
        let saved =
            (try? JSONDecoder().decode(SavedState.self, from: Data(contentsOf: session.file)))
            ?? SavedState()
        viewControllers = AppTab.allCases.map { tab in
            let stack = UINavigationController()
            let path = (saved.paths[tab] ?? []).compactMap(session.chat)
            stack.viewControllers = [makeRoot(tab, signIn: signIn)] + path.map(makeScreen)
            stack.tabBarItem = UITabBarItem(title: tab.rawValue, image: nil, tag: 0)
            stacks[tab] = stack
            return stack
        }
        selectedViewController = stacks[saved.selection]
        waitingDraft = saved.draft
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidAppear(_ animated: Bool) {
        super.viewDidAppear(animated)
        if let draft = waitingDraft, let chat = session.chat(draft.chatID) {
            reply(to: chat, text: draft.text, animated: false)
        }
        waitingDraft = nil
    }

    func open(_ chatID: Int) {
        guard let chat = session.chat(chatID), let inbox = stacks[.inbox] else { return }
        // A composer with text in it stays up over the chat.
        if composer?.text.isEmpty == true { dismiss(animated: false) }
        selectedViewController = inbox
        inbox.viewControllers = inbox.viewControllers.prefix(1) + [makeScreen(chat)]
    }

    func save() {
        let state = SavedState(
            selection: AppTab.allCases[selectedIndex],
            paths: stacks.mapValues {
                $0.viewControllers.compactMap { ($0 as? ChatScreen)?.chat.id }
            },
            draft: composer.map { SavedState.Draft(chatID: $0.chat.id, text: $0.text) }
                ?? waitingDraft)
        do {
            try FileManager.default.createDirectory(
                at: session.file.deletingLastPathComponent(), withIntermediateDirectories: true)
            try JSONEncoder().encode(state).write(to: session.file)
        } catch {
            NSLog("%@", "Can't save the tabs: \(error)")
        }
    }

    private var composer: Composer? {
        (presentedViewController as? UINavigationController)?.topViewController as? Composer
    }

    private func makeRoot(_ tab: AppTab, signIn: @escaping @MainActor (String) -> Void)
        -> UIViewController
    {
        guard tab != .settings else {
            return ListScreen(
                "Accounts", ["ann", "bob"].map { user in .init(text: user) { signIn(user) } })
        }
        return ListScreen(
            tab.rawValue,
            session.chats.map { chat in
                .init(text: "Chat \(chat.id)") { [unowned self] in push(chat, in: tab) }
            })
    }

    private func push(_ chat: Chat, in tab: AppTab) {
        stacks[tab]?.pushViewController(makeScreen(chat), animated: true)
    }

    private func makeScreen(_ chat: Chat) -> UIViewController {
        ChatScreen(
            chat,
            [.init(text: "Reply") { [unowned self] in reply(to: chat, text: "", animated: true) }])
    }

    private func reply(to chat: Chat, text: String, animated: Bool) {
        present(
            UINavigationController(rootViewController: Composer(chat, text: text)),
            animated: animated)
    }
}

/// It knows its chat, so that a path can be read back from a navigation controller.
final class ChatScreen: ListScreen {
    let chat: Chat

    init(_ chat: Chat, _ rows: [Row]) {
        self.chat = chat
        super.init("Chat \(chat.id)", rows)
    }

    required init?(coder: NSCoder) { nil }
}

final class Composer: UIViewController {
    let chat: Chat
    private let editor: UITextView = UITextView()
    var text: String { editor.text }

    init(_ chat: Chat, text: String) {
        self.chat = chat
        editor.text = text
        super.init(nibName: nil, bundle: nil)
        let send = UIAction(title: "Send") { [unowned self] _ in
            chat.messages.append(editor.text)
            dismiss(animated: true)
        }
        navigationItem.rightBarButtonItem = UIBarButtonItem(primaryAction: send)
    }

    required init?(coder: NSCoder) { nil }

    override func loadView() { view = editor }
}
