import SwiftUI
import TabKit
import TabKitSwiftUI

/// The ways in which an app can write its own bar. A page that is not listed is the app's own.
enum Layout: CaseIterable {
    case tabs, everyOption, tabItems, sidebar

    @MainActor
    func view<Kind: TabKind & CaseIterable>(_ tabs: TabCoordinator<Kind>) -> some View {
        TabHosting(tabs) {
            switch self {
            case .tabs: Self.tabView(tabs)
            case .everyOption: Self.tabViewWithEveryOption(tabs)
            case .tabItems: Self.tabItemView(tabs)
            case .sidebar: Self.splitView(tabs)
            }
        }
    }

    @MainActor
    private static func tabView<Kind: TabKind & CaseIterable>(_ tabs: TabCoordinator<Kind>)
        -> some View
    {
        TabView(selection: tabs.selectionBinding) {
            ForEach(Array(Kind.allCases), id: \.self) { page in
                Tab("\(page)", systemImage: "circle", value: page) { content(page, tabs) }
                    .badge(tabs.badgeText(for: page))
            }
        }
    }

    @MainActor
    private static func tabViewWithEveryOption<Kind: TabKind & CaseIterable>(
        _ tabs: TabCoordinator<Kind>
    ) -> some View {
        let pages = Array(Kind.allCases)
        return TabView(selection: tabs.selectionBinding) {
            Tab("a", systemImage: "star", value: pages[0]) { content(pages[0], tabs) }
                .badge(tabs.badgeText(for: pages[0]))
                .customizationBehavior(.disabled, for: .sidebar, .tabBar)
            TabSection("Section") {
                Tab(value: pages[1]) {
                    content(pages[1], tabs)
                } label: {
                    Text("b")
                }
                .badge(tabs.badgeText(for: pages[1]))
                .customizationID("b")
            }
            Tab("c", systemImage: "magnifyingglass", value: pages[2], role: .search) {
                content(pages[2], tabs)
            }
            .badge(tabs.badgeText(for: pages[2]))
        }
        .tabViewStyle(.sidebarAdaptable)
        .tabViewCustomization(.constant(TabViewCustomization()))
        .tabBarMinimizeBehavior(.onScrollDown)
        .tabViewBottomAccessory { Text("Now playing") }
    }

    @MainActor
    private static func tabItemView<Kind: TabKind & CaseIterable>(_ tabs: TabCoordinator<Kind>)
        -> some View
    {
        TabView(selection: tabs.selectionBinding) {
            ForEach(Array(Kind.allCases), id: \.self) { page in
                content(page, tabs)
                    .tabItem { Text("\(page)") }
                    .badge(tabs.badgeText(for: page))
                    .tag(page)
            }
        }
    }

    @MainActor
    private static func splitView<Kind: TabKind & CaseIterable>(_ tabs: TabCoordinator<Kind>)
        -> some View
    {
        NavigationSplitView {
            List(Array(Kind.allCases), id: \.self, selection: tabs.selectionBinding) { page in
                Text("\(page)").badge(tabs.badgeText(for: page))
            }
        } detail: {
            if let page = tabs.selectionBinding.wrappedValue { content(page, tabs) }
        }
    }

    @MainActor
    private static func content<Kind: TabKind & CaseIterable>(
        _ page: Kind, _ tabs: TabCoordinator<Kind>
    ) -> some View {
        ZStack {
            if tabs.kinds.contains(page) {
                TabContentView(page)
            } else {
                Text("own \(page)")
            }
        }
    }
}
