@_spi(Testing) import SwiftUI
import TabKit
import TabKitSwiftUI
import TabKitTesting
import Testing

/// Tabs that each keep, in their state, whether their sheet is up.
@MainActor
struct SheetTests {
    enum Listener: CaseIterable {
        case onThePresenter, inTheSheet
    }

    struct Sheet: View {
        let isListening: Bool
        @Environment(\.dismiss) private var dismiss

        var body: some View { Text("sheet").onTabLink { if isListening { dismiss() } } }
    }

    let clock = ManualClock()

    func makeTabs(_ listener: Listener = .onThePresenter) -> TabCoordinator<Page> {
        TabCoordinator(clock: clock) { context in
            let isUp = context.state("isUp", default: false)
            let stack = context.stack("path", of: Int.self)
            return TabScreen(context) {
                TabNavigationStack(stack) {
                    Button("Present") { isUp.value = true }
                } destination: { route, _ in
                    Text("screen \(route)")
                    Button("Present") { isUp.value = true }
                }
                .sheet(isPresented: isUp.binding) { Sheet(isListening: listener == .inTheSheet) }
                .onTabLink { if listener == .onThePresenter { isUp.value = false } }
            }
        }
    }

    /// Presents a's sheet, and then leaves for b.
    func leaveSheet(in view: some View, of tabs: TabCoordinator<Page>, _ behavior: Behavior) async
        -> TestWindow
    {
        let window = TestWindow(behavior: behavior, view)
        window.show()
        window.press("Present")
        tabs.select(.b)
        await window.rest()
        return window
    }

    @Test(arguments: Listener.allCases, Layout.allCases)
    func aLinkDismissesTheSheetThatComesBackWithItsTab(listener: Listener, layout: Layout) async {
        for (hiddenTabs, evicts) in Behavior.HiddenTabs.allCases.flatMap({
            [($0, true), ($0, false)]
        }) {
            let tabs = makeTabs(listener)
            let window = await leaveSheet(
                in: layout.view(tabs), of: tabs, Behavior(hiddenTabs: hiddenTabs))
            if evicts { tabs.evict(.a) }
            await window.rest()

            tabs.open(.a, stack: "path", routes: [4])
            await window.rest()
            #expect(window.headline == "screen 4")
            window.press("Present")
            await window.rest()

            #expect(window.headline == "sheet")
        }
    }

    @Test(arguments: Listener.allCases, Layout.allCases)
    func anOldLinkLeavesTheSheetThatComesBackAtATap(listener: Listener, layout: Layout) async {
        let tabs = makeTabs(listener)
        let window = TestWindow(layout.view(tabs))
        window.show()
        tabs.open(.a, stack: "path", routes: [4])
        await window.rest()
        window.press("Present")
        tabs.select(.b)
        tabs.evict(.a)

        window.tap(.a)
        await window.rest()

        #expect(window.headline == "sheet")
    }

    @Test(arguments: Behavior.HiddenTabs.allCases, [Page.a, .b])
    func aResetTakesDownTheSheetOfAnyTab(hiddenTabs: Behavior.HiddenTabs, page: Page) async {
        let tabs = makeTabs()
        let window = TestWindow(
            behavior: Behavior(hiddenTabs: hiddenTabs, keepsHiddenTabsSheets: true),
            Layout.tabs.view(tabs))
        window.show()
        window.tap(page)
        window.press("Present")
        tabs.select(.a)
        #expect(window.headline == "sheet")

        tabs.reset()

        #expect(window.texts == ["Present"])
    }

    struct Gate: View {
        @State private var presses = 0

        var body: some View { Button("Sign in \(presses)") { presses += 1 } }
    }

    @Test func aResetLeavesTheSignInThatAGuardIsWaitingFor() async {
        let (tabs, showsGate) = (makeTabs(), TabState(false))
        let window = TestWindow(
            TabHosting(tabs) {
                TabContentView(tabs.selection ?? .a).sheet(isPresented: showsGate.binding) {
                    Gate()
                }
            })
        window.show()
        tabs.select(.b)
        tabs.selectionGuard = { [clock] request in
            guard request.to == .c else { return .allow }
            return .wait {
                showsGate.value = true
                try? await clock.sleep(for: .seconds(1))
                return .allow
            }
        }
        tabs.select(.c)
        await window.rest()
        window.press("Sign in 0")

        tabs.reset()

        #expect(window.texts == ["Sign in 1"])
    }
}
