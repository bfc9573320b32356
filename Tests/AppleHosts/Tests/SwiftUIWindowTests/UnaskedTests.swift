@_spi(Testing) import SwiftUI
import TabKit
import TabKitSwiftUI
import TabKitTesting
import Testing

/// What SwiftUI does by itself must not count as the person's tap.
@MainActor
struct UnaskedTests {
    let shop = Shop()

    // MARK: Writes that are no tap

    @Test(arguments: Behavior.WriteBack.allCases, [false, true])
    func aWriteAtLaunchIsNoSecondTap(writeBack: Behavior.WriteBack, startsEarly: Bool) {
        if startsEarly { shop.coordinator.start() }

        TestWindow(behavior: Behavior(writeBack: writeBack), shop.view).show()

        #expect(shop.transcript.take() == .launch(.a))
    }

    @Test(arguments: Behavior.WriteBack.allCases)
    func aWriteAtLaunchDoesNotUndoTheRestore(writeBack: Behavior.WriteBack) {
        let shop = Shop(saved: Shop.earlierData())

        TestWindow(behavior: Behavior(writeBack: writeBack), shop.restoringView).show()

        #expect(shop.transcript.take() == .launch(.c))
    }

    @Test(arguments: Behavior.WriteBack.allCases, Behavior.HiddenTabs.allCases)
    func aWriteAfterASelectionFromCodeIsNoSecondTap(
        writeBack: Behavior.WriteBack, hiddenTabs: Behavior.HiddenTabs
    ) async {
        let window = shop.open(shop.view, Behavior(hiddenTabs: hiddenTabs, writeBack: writeBack))
        await shop.clock.settle()

        shop.coordinator.select(.b)
        window.update()

        #expect(shop.transcript.take() == [.built(.b)] + .move(.a, .b))
    }

    @Test(arguments: Behavior.WriteBack.allCases, Behavior.HiddenTabs.allCases)
    func aWriteAfterSnappingBackIsNoSecondTap(
        writeBack: Behavior.WriteBack, hiddenTabs: Behavior.HiddenTabs
    ) async {
        let window = shop.open(shop.view, Behavior(hiddenTabs: hiddenTabs, writeBack: writeBack))
        shop.coordinator.selectionGuard = { _ in .deny }
        await shop.clock.settle()

        window.tap(.b)

        #expect(shop.transcript.take() == [])
    }

    @Test(arguments: Behavior.WriteBack.allCases)
    func aSecondTapCountsOnceTheLaunchIsOver(writeBack: Behavior.WriteBack) async {
        let window = shop.open(shop.view, Behavior(writeBack: writeBack))
        await shop.clock.settle()

        window.tap(.a)

        #expect(shop.transcript.take() == [.reselected(.a)])
    }

    // MARK: The system's own pop

    @Test(arguments: [Behavior.SecondTap.onlyWrites, .writesThenPops])
    func aReselectActionSeesThePathAsItWasAtTheTap(secondTap: Behavior.SecondTap) async {
        var depths: [Int] = []
        let coordinator = TabCoordinator<Page> { context in
            let path = context.state("path", default: [7])
            return TabScreen(context) {
                NavigationStack(path: path.binding) { Text("Root") }
                    .onTabReselect { depths.append(path.value.count) }
            }
        }
        let window = shop.open(
            TabHostView(coordinator) { Text($0.rawValue) }, Behavior(secondTap: secondTap))
        await shop.clock.settle()

        window.tap(.a)

        #expect(depths == [1])
    }

    // MARK: Calls of onAppear that are no tap

    @Test(arguments: [Layout.tabs, .tabItems], Behavior.barChoices)
    func withoutMoreOnlyWritesCount(layout: Layout, behavior: Behavior) async {
        let window = shop.open(layout.view(shop.coordinator), behavior)
        for page in [Page.b, .a] { window.tap(page) }
        await window.rest()
        shop.transcript.take()

        window.bars[0].sendStrayCall(to: "a", appearing: false)
        window.bars[0].sendStrayCall(to: "b", appearing: true)
        await window.rest()
        window.tap(.a)

        #expect(shop.transcript.take() == [.reselected(.a)])
    }

    @Test func hiddenTabsThatAppearSelectNothing() async {
        let window = shop.open(shop.view, Behavior(hiddenTabs: .appear))
        await shop.clock.settle()

        window.hide()
        window.show()
        await shop.clock.settle()

        #expect(shop.coordinator.liveKinds == [.a])
    }
}
