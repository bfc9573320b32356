#if os(macOS) || os(Linux)
import Testing

@testable import tabs_sample

@MainActor struct FullScreenTests {
    let app: FullScreenApp

    init() throws {
        app = FullScreenApp(session: try Session(keeping: 2))
    }

    @Test func keysDoWhatTheirCommandsDo() async throws {
        await app.session.waitForLoads()

        await type("\u{1B}[Baap3x4iAda\rm:unpin nothing\r2b")

        #expect(
            Inspection(session: app.session).status == [
                "selected: account", "live: featured, account", "evicted: search, cart",
                "unbuilt: none", "pinned: featured", "budget: 2 of 2", "cart: 1 item, $65.00",
                "customer: Ada", "network: online", "catalogue: loaded, 1 request",
                "lists: all prices, 1 request",
            ])
    }

    @Test func keysPushAndPopScreens() async {
        await app.session.waitForLoads()

        await type("\u{1B}[Bvv\u{1B}[B\u{1B}[B\u{1B}[B\u{1B}[Aa")
        #expect(
            content == [
                "featured > lamp > reviews", "Reviews: lamp", "  5/5  A warm, even light.",
                "> 4/5  The cord is short.", "  4/5  Heavier than it looks.",
            ])
        #expect(app.session.shop.customer.cart.summary == "1 item, $65.00")

        await type("\u{1B}")
        #expect(content.first == "featured > lamp")
    }

    @Test func keysOpenRenameCloseAndReopenATab() async {
        await app.session.waitForLoads()

        await type("teFor Mum\rc")
        #expect(bar == "[featured] search  cart  account ")
        await type("u")
        #expect(bar == " featured  search  cart  account [For Mum]")
    }

    @Test func keysWriteKeepPostAndDiscardAReview() async {
        await app.session.waitForLoads()

        await type("vwLoudx\u{7F}\r\u{1B}")
        let sheet = ShopView(session: app.session, usesKeys: true).content().map(\.text)
        #expect(sheet == ["Your review: kettle", "  Loud", "Discard the draft?"])
        await type("2a\rnw, but quick.\r\r")
        #expect(content.last == "  Yours: Loud, but quick.")

        await type("w No.\r\u{1B}y")
        #expect(content.last == "  Yours: Loud, but quick.")
        #expect(bar == "[featured] search  cart  account ")
    }

    @Test func keysFilterAndSwitchAccounts() async {
        await type("iAda\rf")
        await app.session.waitForLoads()
        let filtered = content
        #expect(filtered.dropFirst().map { $0.prefix(8) } == ["Filter: ", "  matcha"])

        await type("teSecret\rsBob\r")
        await app.session.waitForLoads()
        #expect(content.dropFirst().map { $0.prefix(8) } == ["  kettle", "  lamp  ", "  matcha"])
        #expect(app.activity.map(\.text) == ["featured built", "featured/new built"])

        await type("sAda\r1")
        await app.session.waitForLoads()
        #expect(content == filtered)
    }

    @Test func aLongBarScrollsToItsSelection() async {
        await app.session.waitForLoads()
        await type(Product.catalogue.map { ":tab \($0.name)\r" }.joined())

        let rows = Layout(app: app, width: 50, height: 16).rows

        #expect(rows[0].map(\.line.text) == [" … 9 teapot  notebook  blanket  candle [socks]"])
        #expect(rows.joined().contains { $0.line.text == "│ > socks     live" })
    }

    @Test func cancellingASearchBringsBackTheQuery() async {
        await type("/teax\u{7F}\r/mug")
        #expect(content.first == "Query: mug")
        await type("\u{1B}")
        #expect(content.first == "Query: tea")
    }

    @Test func aFirstLoadThatFailsShowsTheErrorUntilARetry() async {
        await type("n")
        await app.session.waitForLoads()
        #expect(
            content.dropFirst() == ["Can't load: the shop is offline.", "Type retry to try again."])

        await type("nr")
        await app.session.waitForLoads()
        #expect(content.dropFirst().map { $0.prefix(8) } == ["  kettle", "  lamp  ", "  matcha"])
    }

    @Test(arguments: [
        "", "?", "vv", "te" + String(repeating: "茶", count: 24) + "\r", ":help\r", ":nonsense\r",
        "f", "s",
        "vw" + String(repeating: "茶 word ", count: 90), "vwGood\r\u{1B}",
        "/" + String(repeating: "茶😀é", count: 40),
    ])
    func everyScreenFitsEveryWindow(keys: String) async {
        await app.session.waitForLoads()
        await type(keys)
        for (width, height) in [(1, 1), (49, 30), (50, 16), (51, 17), (80, 24), (200, 60)] {
            let rows = Layout(app: app, width: width, height: height).rows
            #expect(rows.count == height)
            for row in rows {
                for (pane, end) in zip(row, row.dropFirst().map(\.column) + [width]) {
                    #expect(pane.column + pane.line.text.columns <= end)
                }
            }
        }
    }

    @Test func wideCharactersTakeTwoColumnsAndAreNeverSplit() {
        #expect(
            ["a", "e\u{301}", "茶", "한", "😀", "❤️", "\u{200B}"].map(\.columns) == [
                1, 1, 2, 2, 2, 2, 0,
            ])
        #expect(Line("抹茶抹茶").clipped(to: 6).text == "抹茶…")
    }

    @Test func keysSurviveBeingSplitAndUnknownSequencesAreDropped() {
        var decoder = KeyDecoder()
        let chunks: [[UInt8]] = [
            [0xE8], [0x8C, 0xB6], Array("\u{1B}[1".utf8), Array("5~\u{1B}OC".utf8),
        ]
        #expect(chunks.flatMap { decoder.keys(in: $0) } == [.character("茶"), .right])
    }

    private var bar: String { ShopView(session: app.session).bar().text }
    private var content: [String] { ShopView(session: app.session).content().map(\.text) }

    private func type(_ text: String) async {
        var decoder = KeyDecoder()
        for key in decoder.keys(in: Array(text.utf8)) { await app.press(key) }
    }
}
#endif
