#if DEBUG
import SwiftUI
import TabKit
import TabKitUIKit
import UIKit

/// Each way to show a coordinator in UIKit.
struct UIKitFixture: UIViewControllerRepresentable {
    let fixture: Fixture

    func makeUIViewController(context: Context) -> UIViewController {
        switch fixture.variant {
        case .uiKitPager:
            return makePager()
        case .uiKitPushedPager:
            let below = UIViewController()
            below.title = "Below"
            let navigation = UINavigationController()
            navigation.viewControllers = [below, makePager()]
            return navigation
        case .uiKitTabs, .uiKitSidebar, .uiKitMinimizing:
            guard #available(iOS 18, *) else { return UIViewController() }
            return OwnTabBarController(fixture)
        default:
            let image = UIImage(systemName: "circle")
            return TabBarHost(
                fixture.tabs, usesNavigation: { _ in true },
                item: { UITabBarItem(title: $0.title, image: image, tag: 0) })
        }
    }

    func updateUIViewController(_ controller: UIViewController, context: Context) {}

    private func makePager() -> UIViewController {
        let pager = TabContainerHost(fixture.tabs)
        pager.allowsSwiping = true
        return pager
    }
}

/// An app's own bar and navigation controllers, with large titles and a search tab. Its sidebar has
/// B, E and F in a group.
@available(iOS 18, *)
private final class OwnTabBarController: UITabBarController {
    private var adapter: TabBarAdapter<Page>?

    init(_ fixture: Fixture) {
        super.init(nibName: nil, bundle: nil)
        let adapter = TabBarAdapter(
            fixture.tabs, for: self,
            navigation: { _ in
                let navigation = UINavigationController()
                navigation.navigationBar.prefersLargeTitles = true
                return navigation
            })
        self.adapter = adapter

        var second = makeTab("b", with: adapter)
        if fixture.variant == .uiKitSidebar {
            let children = [second, makeTab("e", with: adapter), makeTab("f", with: adapter)]
            for child in children { child.allowsHiding = true }
            let group = UITabGroup(
                title: "Section", image: nil, identifier: "section", children: children)
            group.allowsReordering = true
            second = group
            mode = .tabSidebar
            sidebar.isHidden = false
        }
        // The iOS 26 SDK comes with this compiler.
        #if compiler(>=6.2)
        if #available(iOS 26, *), fixture.variant == .uiKitMinimizing {
            tabBarMinimizeBehavior = .onScrollDown
        }
        #endif
        tabs = [
            makeTab("a", with: adapter), second, makeTab("c", with: adapter),
            UISearchTab { _ in adapter.viewController(for: Page("d")) },
        ]
    }

    required init?(coder: NSCoder) { nil }

    private func makeTab(_ id: String, with adapter: TabBarAdapter<Page>) -> UITab {
        UITab(title: Page(id).title, image: UIImage(systemName: "circle"), identifier: id) { _ in
            adapter.viewController(for: Page(id))
        }
    }
}

extension PageModel {
    /// Self-sizing rows that push screens. Tab D has a search field.
    func makeUIKitChild(ownsNavigation: Bool) -> any TabChild<Page> {
        let root = ListViewController(scope: context)
        root.navigationItem.title = "Root \(context.kind.id)"
        if context.kind.id == "d" {
            root.navigationItem.searchController = UISearchController(searchResultsController: nil)
            root.navigationItem.hidesSearchBarWhenScrolling = false
        }
        rows.onValue(in: context) { ids in
            root.rows = ids.map { id in
                .init(title: "Row \(id)", detail: id % 3 == 0 ? "Taller" : nil) {
                    self.stack.push(id)
                }
            }
        }
        stack.bind(to: root) { [stack] route, scope in
            let screen = ListViewController(
                scope: scope,
                rows: [
                    .init(title: "Push") { stack.push(route + 10) },
                    .init(title: "Refuse Pops") { scope.popGuard = { _ in false } },
                    .init(title: "Allow Pops") { scope.popGuard = { _ in true } },
                ])
            screen.navigationItem.title = "Screen \(route)"
            return screen
        }
        let content = ownsNavigation ? UINavigationController(rootViewController: root) : root
        return WrappedTab(content, for: context.kind)
    }
}
#endif
