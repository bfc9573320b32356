#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import TabKitTesting
import TabKitUIKit
import Testing
import UIKit

/// A bar as iOS 18 builds it: a, the app's own Help, a group of b and c, and d as the search tab.
@available(iOS 18, *) @MainActor final class SidebarApp {
    let device = Device()
    let log = Log()
    let clock = ManualClock()
    let bar = UITabBarController()
    let help = Screen("help", Log())
    let coordinator: TabCoordinator<Letter>
    let adapter: TabBarAdapter<Letter>
    let group: UITabGroup
    let helpTab: UITab
    let tabs: [Letter: UITab]

    init(
        isGroupManaged: Bool, selection: Letter? = nil, policy: TabMemoryPolicy<Letter> = .keepAll,
        usesNavigation: Set<Letter> = [], setUp: (UITabBarController) -> Void = { _ in }
    ) {
        coordinator = TabCoordinator(
            [.a, .b, .c, .d], selection: selection, policy: policy, clock: clock
        ) { [log] context in
            let screen = TabScreen(context, log)
            screen.navigationItem.searchController = UISearchController(
                searchResultsController: nil)
            return screen
        }
        setUp(bar)
        let adapter = TabBarAdapter(coordinator, for: bar) { usesNavigation.contains($0) }
        self.adapter = adapter
        let plain = [Letter.a, .b, .c].map { kind in
            UITab(title: kind.title, image: nil, identifier: kind.rawValue) { _ in
                adapter.viewController(for: kind)
            }
        }
        let search = UISearchTab { _ in adapter.viewController(for: .d) }
        tabs = [.a: plain[0], .b: plain[1], .c: plain[2], .d: search]
        helpTab = UITab(title: "Help", image: nil, identifier: "help") { [help] _ in help }
        group = UITabGroup(
            title: "Group", image: nil, identifier: "group", children: Array(plain[1...]))
        if isGroupManaged { group.managingNavigationController = UINavigationController() }
        bar.mode = .tabSidebar
        bar.tabs = [plain[0], helpTab, group, search]
    }

    var onScreen: [Letter] {
        coordinator.liveKinds.filter { (try? screen($0))?.isOnScreen == true }
    }

    func screen(_ kind: Letter) throws -> TabScreen {
        try #require(coordinator.child(for: kind) as? TabScreen)
    }

    func tab(_ kind: Letter) throws -> UITab { try #require(tabs[kind]) }

    func launch() async {
        await device.show(bar)
        await rest()
    }

    func rest() async {
        await device.settle()
        await clock.settle()
        await device.settle()
    }
}
#endif
