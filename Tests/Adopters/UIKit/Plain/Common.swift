import UIKit

/// A live model. A route holds the object itself, and only its ID can be saved.
final class Chat: NSObject {
    let id: Int
    var messages: [String] = []

    init(id: Int) { self.id = id }
}

/// One account and its chats.
final class Session {
    let user: String
    let chats: [Chat] = (1...20).map { Chat(id: $0) }
    var file: URL { URL.applicationSupportDirectory.appending(path: "\(user).json") }

    init(user: String) { self.user = user }

    func chat(_ id: Int) -> Chat? { chats.first { $0.id == id } }
}

/// A title, and rows that act when they are tapped.
class ListScreen: UITableViewController {
    struct Row {
        let text: String
        let action: @MainActor () -> Void
    }

    private let rows: [Row]

    init(_ title: String, _ rows: [Row]) {
        self.rows = rows
        super.init(style: .plain)
        navigationItem.title = title
    }

    required init?(coder: NSCoder) { nil }

    override func tableView(_: UITableView, numberOfRowsInSection _: Int) -> Int { rows.count }

    override func tableView(_: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
        let cell = UITableViewCell()
        var content = UIListContentConfiguration.subtitleCell()
        content.text = rows[path.row].text
        cell.contentConfiguration = content
        return cell
    }

    override func tableView(_: UITableView, didSelectRowAt path: IndexPath) {
        rows[path.row].action()
    }
}
