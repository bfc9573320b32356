@_spi(Testing) import SwiftUI
import TabKit
import TabKitSwiftUI
import TabKitTesting

enum Page: String, TabKind, CaseIterable, Codable {
    case a, b, c
    typealias Event = String
}

/// Enough tabs for a bar to put e, f and g behind More.
enum WidePage: String, TabKind, CaseIterable, Codable {
    case a, b, c, d, e, f, g
}

/// An app with three tabs, and storage that a test can look into.
@MainActor
final class Shop {
    let transcript = TabTranscript<Page>()
    let clock = ManualClock()
    let coordinator: TabCoordinator<Page>
    var saved: Data?
    var errors: [any Error] = []

    init(
        _ kinds: [Page] = Page.allCases, policy: TabMemoryPolicy<Page> = .keepAll,
        saved: Data? = nil
    ) {
        self.saved = saved
        coordinator = TabCoordinator(kinds, policy: policy, clock: clock) { [transcript] context in
            TabScreen(context, model: MockTabChild(context, transcript: transcript)) {
                PageView(context: $0.context, query: $0.context.state("query", default: ""))
            }
        }
    }

    var view: TabHostView<Page, Text> { TabHostView(coordinator) { Text($0.rawValue) } }

    var storage: Binding<Data?> { Binding(get: { self.saved }, set: { self.saved = $0 }) }

    var restoringView: some View { view.restoring(from: storage) { self.errors.append($0) } }

    /// What an earlier launch left: on c, with "mug" typed there.
    static func earlierData() -> Data? {
        let shop = Shop()
        let window = shop.open(shop.restoringView)
        window.tap(.c)
        window.press("Type")
        window.hide()
        return shop.saved
    }

    var savedText: String { String(decoding: saved ?? Data(), as: UTF8.self) }

    /// Shows `view`, and starts the transcript after its first appearance.
    func open(_ view: some View, _ behavior: Behavior = Behavior()) -> TestWindow {
        let window = TestWindow(behavior: behavior, view)
        window.show()
        transcript.take()
        return window
    }
}

extension Behavior {
    /// Every mix of the choices that concern a bar.
    static let barChoices: [Behavior] = HiddenTabs.allCases.flatMap { hiddenTabs in
        WriteBack.allCases.flatMap { writeBack in
            [false, true].map {
                Behavior(hiddenTabs: hiddenTabs, writeBack: writeBack, disappearsFirst: $0)
            }
        }
    }
}

struct PageView: View {
    let context: TabContext<Page>
    let query: TabState<String>
    @State private var presses = 0

    var body: some View {
        Text("\(context.kind) query=\(query.value) presses=\(presses)")
        Button("Type") {
            presses += 1
            query.binding.wrappedValue = "mug"
        }
        Button("Send") { context.send("hello") }
    }
}

extension TestWindow {
    /// The first text on screen.
    var headline: String? { texts.first }

    /// Lets the views and the tasks come to rest.
    func rest() async {
        for _ in 1...3 {
            update()
            await Task {}.value
            finishAnimations()
            await Task {}.value
        }
    }

    func tap(_ page: Page) {
        bars[0].tap(page.rawValue)
        update()
    }
}

extension [TabCall<Page>] {
    static func launch(_ page: Page) -> Self {
        [.built(page), .willAppear(page), .didAppear(page)]
    }

    static func move(_ old: Page, _ new: Page) -> Self {
        [.willDisappear(old), .willAppear(new), .didDisappear(old), .didAppear(new)]
    }
}
