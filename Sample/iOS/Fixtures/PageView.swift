#if DEBUG
import SwiftUI
import TabKit
import TabKitSwiftUI

extension PageModel {
    func makeSwiftUIChild() -> any TabChild<Page> {
        TabScreen(context, model: self) { PageView(model: $0) }
    }

    fileprivate var sheets: TabStack<Int> { context.stack("sheets", of: Int.self) }
}

/// A stack whose root is a `ScrollView` in tab B, and a `List` in the others.
private struct PageView: View {
    let model: PageModel
    @State private var showsSheet: Bool = false
    @State private var showsCover: Bool = false

    var body: some View {
        TabNavigationStack(model.stack) {
            rows(model.rows.value ?? [])
                .navigationTitle("Root \(model.context.kind.id)")
                .toolbar {
                    Button("Sheet") { showsSheet = true }
                    Button("Cover") { showsCover = true }
                    NavigationLink {
                        Text("Pushed by hand")
                    } label: {
                        Text("View")
                    }
                }
        } destination: { route, scope in
            CounterView(route: route, scope: scope, model: model)
        }
        .sheets(model.sheets) { sheet, scope in
            NavigationStack { CounterView(route: sheet, scope: scope, model: model) }
        }
        .sheet(isPresented: $showsSheet) { linkButton }
        .fullScreenCover(isPresented: $showsCover) { linkButton }
        .onTabLink { (showsSheet, showsCover) = (false, false) }
    }

    private var linkButton: some View {
        Button("Follow Link") { model.context.send(.followLink) }
    }

    @ViewBuilder
    private func rows(_ ids: [Int]) -> some View {
        if model.context.kind.id == "b" {
            ScrollView {
                Text("Header")
                LazyVStack { ForEach(ids, id: \.self) { row($0) } }.scrollTargetLayout()
            }
            .restoringScrollPosition(in: model.context, ids: ids)
        } else {
            List {
                Text("Header")
                ForEach(ids, id: \.self) { row($0).scrollPositionRow($0) }
            }
            .restoringScrollPosition(in: model.context, ids: ids)
        }
    }

    private func row(_ id: Int) -> some View {
        NavigationLink("Row \(id)", value: id).frame(minHeight: 60)
    }
}

/// A pushed screen or a sheet with state of its own. Its guard counts a question and refuses.
private struct CounterView: View {
    let route: Int
    let scope: TabScope
    let model: PageModel
    @Environment(\.dismiss) private var dismiss: DismissAction

    var body: some View {
        let count = scope.state("count", default: 0)
        List {
            Button("Count \(count.value)") { count.value += 1 }
            NavigationLink("Push", value: route)
            NavigationLink("Push Next", value: route + 1)
            Button("Remove Lowest") { model.stack.routes = Array(model.stack.routes.dropFirst()) }
            Button("Present Two") { model.sheets.routes = [101, 102] }
            Button("Link from \(route)") { model.context.send(.followLink) }
            Button("Dismiss \(route)") { dismiss() }
            Button("Guard \(route)") {
                scope.popGuard = { _ in
                    count.value += 1
                    return false
                }
            }
        }
        .navigationTitle("Screen \(route)")
    }
}
#endif
