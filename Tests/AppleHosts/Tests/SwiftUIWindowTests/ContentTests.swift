@_spi(Testing) import SwiftUI
import TabKit
import TabKitSwiftUI
import TabKitTesting
import Testing

@MainActor
struct ContentTests {
    @Test(arguments: Behavior.HiddenTabs.allCases)
    func viewStateGoesWithTheChildAndTabStateStays(hiddenTabs: Behavior.HiddenTabs) {
        let shop = Shop(policy: .keep(2))
        let window = shop.open(shop.view, Behavior(hiddenTabs: hiddenTabs))
        window.press("Type")

        window.tap(.b)
        window.tap(.a)
        #expect(window.headline == "a query=mug presses=1")
        for page in [Page.b, .c, .a] { window.tap(page) }

        #expect(window.headline == "a query=mug presses=0")
    }

    @Test func nothingOnScreenSurvivesAReset() {
        let shop = Shop()
        let window = shop.open(shop.view)
        window.press("Type")

        shop.coordinator.reset()

        #expect(window.headline == "a query= presses=0")
    }

    @Test func anEventIsHeardOnceAfterRebuilds() {
        let shop = Shop()
        var events: [String] = []
        shop.coordinator.onEvent = { events.append("\($0) \($1)") }
        let window = shop.open(shop.view)
        for _ in 1...2 {
            shop.coordinator.rebuild(.a)
            window.update()
        }

        window.press("Send")

        #expect(events == ["a hello"])
    }

    @Test func theContentClosureIsObserved() {
        var query: TabState<String>?
        let coordinator = TabCoordinator<Page> { context in
            let state = context.state("query", default: "old")
            query = state
            return TabScreen(context, model: state) { Text($0.value) }
        }
        let window = TestWindow(TabHostView(coordinator) { Text($0.rawValue) })
        window.show()

        query?.value = "new"

        #expect(window.texts == ["new"])
    }

    @Test func aMockChildShowsItsTabAndRecordsWhatItHears() {
        let transcript = TabTranscript<Page>()
        let coordinator = TabCoordinator<Page> { MockTabChild($0, transcript: transcript) }
        coordinator.onDiagnostic = { Issue.record("\($0)") }
        let window = TestWindow(TabHostView(coordinator) { Text($0.rawValue) })
        window.show()

        window.tap(.b)

        #expect(window.texts == ["Mock b"])
        #expect(transcript.take() == .launch(.a) + [.built(.b)] + .move(.a, .b))
    }

    final class ViewlessChild: TabChild {
        let tabKind = Page.a
    }

    @Test func aChildWithNoViewGivesADiagnosticAndAPlaceholder() {
        var diagnostics: [TabDiagnostic] = []
        let coordinator = TabCoordinator<Page> { _ in ViewlessChild() }
        coordinator.onDiagnostic = { diagnostics.append($0) }
        let window = TestWindow(TabHostView(coordinator) { Text($0.rawValue) })

        window.show()

        #expect(window.texts == ["Tab Unavailable"])
        #expect(diagnostics.map(\.code) == [.hostFailed])
        #expect(diagnostics.first?.tab == "a")
        #expect(diagnostics.first?.description.contains("ViewlessChild has no view") == true)
    }

    @Test func evictedModelsAndADroppedCoordinatorAreFreed() async {
        let window = TestWindow(EmptyView())
        window.show()
        weak var weakCoordinator: TabCoordinator<Page>?
        weak var firstModel: AnyObject?
        do {
            let coordinator = TabCoordinator<Page>(policy: .keep(1)) { context in
                let model = MockTabChild(context)
                if context.kind == .a { firstModel = model }
                return TabScreen(context, model: model) { Text($0.tabKind.rawValue) }
            }
            weakCoordinator = coordinator
            window.replaceContent(
                with: TabHostView(coordinator) { Text($0.rawValue) }
                    .restoring(from: Binding(get: { nil }, set: { _ in })) { Issue.record($0) })
        }
        #expect(firstModel != nil)

        window.tap(.b)
        #expect(firstModel == nil)
        window.replaceContent(with: EmptyView())
        await ManualClock().settle()

        #expect(weakCoordinator == nil)
    }
}
