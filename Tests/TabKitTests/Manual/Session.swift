import Foundation
import Observation
import TabKit

@MainActor @Observable final class Session {
    private struct Window { weak var tabs: TabCoordinator<AppTab>? }

    private(set) var user: UUID?
    private let folder: URL
    @ObservationIgnored private var windows: [Window] = []

    init(user: UUID?, folder: URL) {
        (self.user, self.folder) = (user, folder)
    }

    @discardableResult
    func add(_ tabs: TabCoordinator<AppTab>) -> TabCoordinator<AppTab> {
        windows.removeAll { $0.tabs == nil }
        windows.append(Window(tabs: tabs))
        return tabs.autosaving(to: file(of: user))
    }

    func changeUser(to next: UUID?) {
        let wasGuest = user == nil
        for tabs in coordinators() {
            tabs.autosave(to: file(of: next), carryingOver: wasGuest) { self.user = next }
        }
    }

    func signOutAndErase() {
        coordinators()[0].reset { self.changeUser(to: nil) }
    }

    // With no window open, a temporary coordinator lets the file still be changed or erased.
    private func coordinators() -> [TabCoordinator<AppTab>] {
        let open = windows.compactMap(\.tabs)
        return open.isEmpty ? [add(TabCoordinator())] : open
    }

    private func file(of user: UUID?) -> URL {
        folder.appendingPathComponent("\(user?.uuidString ?? "guest").json")
    }
}

extension Session {
    func requireSignIn(
        for tab: AppTab, in tabs: TabCoordinator<AppTab>,
        signIn: @escaping @MainActor () async -> UUID?
    ) {
        tabs.selectionGuard = { [weak self] request in
            guard request.to == tab, self?.user == nil else { return .allow }
            // Prompt only if the person asked for the tab, and not when it is merely restored.
            guard [.tap, .swipe, .code, .link].contains(request.source) else { return .deny }
            return .wait {
                guard let person = await signIn() else { return .deny }
                self?.changeUser(to: person)
                return .allow
            }
        }
    }
}
