@_spi(Testing) import SwiftUI
import TabKit
import TabKitSwiftUI
import TabKitTesting
import Testing

@MainActor
struct LinkTests {
    struct Settings: View {
        let leavesForLinks: Bool
        @Environment(\.dismiss) private var dismiss

        var body: some View {
            Text("Settings").onTabLink { if leavesForLinks { dismiss() } }
        }
    }

    let app = StackApp()
    let inner = Shop()

    func openSheet(leavesForLinks: Bool = true) -> TestWindow {
        let showsSheet = TabState(true)
        let window = TestWindow(
            TabHosting(app.coordinator) { [tabs = app.coordinator] in
                TabContentView(tabs.selection ?? .a)
                    .sheet(isPresented: showsSheet.binding) {
                        // A host in between must not keep the outer one's links from the sheet.
                        TabHosting(inner.coordinator) { Settings(leavesForLinks: leavesForLinks) }
                    }
            })
        window.show()
        return window
    }

    @Test(arguments: [Page.a, .b])
    func aLinkDismissesTheSheetThatWouldHideIt(page: Page) {
        let window = openSheet()

        app.coordinator.open(page, stack: "path", routes: [4])

        #expect(window.headline == "screen 4 ")
    }

    @Test(arguments: Layout.allCases, [Page.a, .b])
    func aLinkAtAColdLaunchIsHeardOnce(layout: Layout, page: Page) async {
        var heard: [Page] = []
        let tabs = TabCoordinator<Page> { context in
            TabScreen(context) { Text("tab").onTabLink { heard.append(context.kind) } }
        }
        tabs.open(page) { _ in }

        let window = TestWindow(layout.view(tabs))
        window.show()
        await window.rest()

        #expect(heard == [page])
    }

    @Test func aSheetStaysUnlessTheAppDismissesIt() {
        let window = openSheet(leavesForLinks: false)

        app.coordinator.open(.b, stack: "path", routes: [4])

        #expect(window.texts == ["Settings"])
    }

    @Test func aRefusedLinkOrAPlainSelectionLeavesTheSheet() {
        let window = openSheet()
        app.coordinator.selectionGuard = { $0.to == .b ? .deny : .allow }

        app.coordinator.open(.b, stack: "path", routes: [4])
        app.coordinator.select(.c)

        #expect(window.texts == ["Settings"])
    }
}
