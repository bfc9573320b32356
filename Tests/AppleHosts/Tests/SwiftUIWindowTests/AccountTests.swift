@_spi(Testing) import SwiftUI
import TabKit
import TabKitSwiftUI
import TabKitTesting
import Testing

/// Ann is signed in and has typed in tab a. Bob's storage has him on tab c, with his own text.
@MainActor
struct AccountTests {
    enum Wiring: CaseIterable {
        /// Each update of the view makes a binding to the account of that moment.
        case bindingPerAccount
        /// The binding looks the account up whenever it is used.
        case oneBinding
    }

    struct Root: View {
        let shop: Shop
        let account: TabState<String>
        let stores: TabState<[String: Data]>
        let wiring: Wiring
        let passesID: Bool

        var body: some View {
            let drawn = account.value
            let name = { wiring == .oneBinding ? account.value : drawn }
            let data = Binding(get: { stores.value[name()] }, set: { stores.value[name()] = $0 })
            if passesID {
                shop.view.restoring(from: data, id: drawn) { Issue.record($0) }
            } else {
                shop.view.restoring(from: data) { Issue.record($0) }
            }
        }
    }

    let shop = Shop()
    let account = TabState("ann")
    let stores = TabState([String: Data]())

    init() {
        let text = String(decoding: Shop.earlierData() ?? Data(), as: UTF8.self)
        stores.value["bob"] = Data(text.replacingOccurrences(of: "mug", with: "pot").utf8)
    }

    func root(_ wiring: Wiring, passesID: Bool) -> Root {
        Root(shop: shop, account: account, stores: stores, wiring: wiring, passesID: passesID)
    }

    func openAsAnn(_ wiring: Wiring, passesID: Bool) async -> TestWindow {
        let window = shop.open(root(wiring, passesID: passesID))
        window.press("Type")
        await rest(window)
        return window
    }

    func rest(_ window: TestWindow) async {
        window.update()
        await shop.clock.advance(by: .seconds(2))
        window.update()
    }

    /// What each storage holds of the two accounts' words.
    var words: [String: [String]] {
        stores.value.mapValues { data in
            ["mug", "pot"].filter { String(decoding: data, as: UTF8.self).contains($0) }
        }
    }

    @Test(arguments: Wiring.allCases, [(false, false), (false, true), (true, false), (true, true)])
    func anotherStorageAndAResetInOneTurnCrossNothing(
        wiring: Wiring, way: (resetsFirst: Bool, passesID: Bool)
    ) async {
        let window = await openAsAnn(wiring, passesID: way.passesID)

        if way.resetsFirst { shop.coordinator.reset() }
        account.value = "bob"
        if !way.resetsFirst { shop.coordinator.reset() }
        await rest(window)

        #expect(window.headline == "c query=pot presses=0")
        #expect(words["bob"] == ["pot"])
        #expect(words["ann"]?.contains("pot") == false)
    }

    @Test(arguments: Wiring.allCases)
    func aNewIDAloneChangesAccounts(wiring: Wiring) async {
        let window = await openAsAnn(wiring, passesID: true)

        var headlines: [String?] = []
        for name in ["bob", "new", "ann"] {
            account.value = name
            await rest(window)
            headlines.append(window.headline)
        }

        #expect(
            headlines == ["c query=pot presses=0", "a query= presses=0", "a query=mug presses=0"])
        #expect(words.filter { !$1.isEmpty } == ["ann": ["mug"], "bob": ["pot"]])
    }

    @Test(arguments: Wiring.allCases, ["bob", "new"])
    func aChangeThatIsNotSavedYetGoesToItsOwnAccountOrNowhere(wiring: Wiring, next: String) async {
        let window = shop.open(root(wiring, passesID: true))
        window.move(to: .inactive)
        window.press("Type")

        account.value = next
        await rest(window)

        #expect(words["ann"] == (wiring == .bindingPerAccount ? ["mug"] : []))
        #expect(words[next]?.contains("mug") != true)
    }

    @Test(arguments: Wiring.allCases, [false, true])
    func aSignInScreenInBetweenCrossesNothing(wiring: Wiring, passesID: Bool) async {
        let window = await openAsAnn(wiring, passesID: passesID)

        window.replaceContent(with: Text("Sign in"))
        shop.coordinator.reset()
        await rest(window)
        account.value = "bob"
        window.replaceContent(with: root(wiring, passesID: passesID))
        await rest(window)

        #expect(window.headline == "c query=pot presses=0")
        #expect(words == ["ann": [], "bob": ["pot"]])
    }

    @Test func aResetDoesNotBringBackWhatAnotherWindowStored() async {
        let window = await openAsAnn(.oneBinding, passesID: false)
        stores.value["ann"] = Shop.earlierData()
        window.update()

        shop.coordinator.reset()
        await rest(window)

        #expect(window.headline == "a query= presses=0")
        #expect(words["ann"] == [])
    }

    @Test func aResetDoesNotBringBackWhatABindingFailedToReplace() async {
        let window = shop.open(
            shop.view.restoring(from: .constant(Shop.earlierData())) { Issue.record($0) })
        window.tap(.b)
        await rest(window)

        shop.coordinator.reset()
        await rest(window)
        window.tap(.c)

        #expect(window.headline == "c query= presses=0")
    }

    @Test(arguments: Wiring.allCases)
    func aLinkGivenBeforeTheViewSeesTheNewIDStaysOutOfTheOldStorage(wiring: Wiring) async {
        let window = await openAsAnn(wiring, passesID: true)
        shop.coordinator.open(.b, stack: "path", routes: ["her route"])
        await rest(window)

        account.value = "bob"
        shop.coordinator.open(.b, stack: "path", routes: ["his route"])
        await rest(window)

        let text = String(decoding: stores.value["ann"] ?? Data(), as: UTF8.self)
        #expect(["mug", "her route", "his route"].map(text.contains) == [true, true, false])
    }

    @Test func dataThatArrivesInAnEmptyBindingIsRestored() async {
        let window = shop.open(root(.oneBinding, passesID: false))
        await rest(window)

        stores.value["ann"] = Shop.earlierData()
        await rest(window)

        #expect(window.headline == "c query=mug presses=0")
    }

    @Test(arguments: ["its window closes", "it is reset"])
    func aViewThatHoldsItsCoordinatorDoesNotKeepItAlive(once end: String) async {
        weak var weakShop: Shop?
        let window = TestWindow(EmptyView())
        window.show()
        do {
            let shop = Shop()
            weakShop = shop
            window.replaceContent(with: shop.restoringView)
        }
        window.press("Type")

        if end == "its window closes" { window.move(to: .background) }
        window.replaceContent(with: EmptyView())
        if end == "it is reset" { weakShop?.coordinator.reset() }
        await shop.clock.settle()

        #expect(weakShop == nil)
    }
}
