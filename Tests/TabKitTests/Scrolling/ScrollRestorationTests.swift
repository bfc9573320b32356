import Foundation
import TabKit
import Testing

struct ScrollRestorationTests {
    typealias Place = ScrollPlace<String>

    @Test func aPlaceIsMeasuredFromItsItem() {
        #expect(Place(offset: 510, item: ("tea", 500)) == Place(item: "tea", offset: 10))
    }

    @Test(arguments: [0, 0.5, -80, Double.nan, .infinity])
    func theTopAndNonsenseAreNoPlace(offset: Double) {
        #expect(Place(offset: offset, item: ("tea", 0)) == nil)
    }

    @Test func aPlaceKeepsItsStoredForm() throws {
        let data = Data(#"{"item":"tea","offset":10}"#.utf8)

        #expect(try JSONDecoder().decode(Place.self, from: data) == Place(item: "tea", offset: 10))
    }

    @Test func withNoPlaceNothingScrolls() {
        var restoration = ScrollRestoration<String>(to: nil)

        #expect(restoration.nextOffset(itemStart: 100, limit: 900) == nil)
    }

    @Test func anItemIsAwaitedAndFoundWhereverItHasMoved() {
        var restoration = ScrollRestoration(to: Place(item: "tea", offset: 10))

        let offsets = [nil, 700, 800].map { restoration.nextOffset(itemStart: $0, limit: 900) }

        #expect(offsets == [nil, 710, nil])
    }

    @Test func anItemNearTheEndIsShownAsFarAsTheContentAllows() {
        var restoration = ScrollRestoration(to: Place(item: "tea"))

        #expect(restoration.nextOffset(itemStart: 700, limit: 300) == 300)
        #expect(!restoration.isWaiting)
    }

    @Test func anOffsetFollowsGrowingContentUntilItIsReached() {
        var restoration = ScrollRestoration(to: Place(offset: 500, item: nil))

        let offsets = [-800, 200, 900, 2000].map {
            restoration.nextOffset(itemStart: nil, limit: $0)
        }

        #expect(offsets == [0, 200, 500, nil])
    }

    @Test func anyOtherScrollingEndsTheWait() {
        var restoration = ScrollRestoration(to: Place(item: "tea"))

        restoration.listDidMove(to: 40, limit: 900)

        #expect(restoration.nextOffset(itemStart: 700, limit: 900) == nil)
    }

    @Test func itsOwnScrollingARefreshControlAndShrinkingContentDoNot() {
        var restoration = ScrollRestoration(to: Place(offset: 500, item: nil))

        restoration.listDidMove(to: -60, limit: 0)
        _ = restoration.nextOffset(itemStart: nil, limit: 200)
        restoration.listDidMove(to: 200, limit: 200)
        restoration.listDidMove(to: 0, limit: -800)

        #expect(restoration.nextOffset(itemStart: nil, limit: 900) == 500)
    }

    // MARK: Neighbours

    let rows = ["a", "b", "c", "d", "e"]

    @Test func aPlaceIsStoredWithItsNeighboursNearestFirst() throws {
        let data = try JSONEncoder().encode(Place(at: 2, of: rows))

        #expect(
            try JSONDecoder().decode(Place.self, from: data).candidates == [
                "c", "d", "b", "e", "a",
            ])
    }

    @Test func aNeighbourIsShownFromItsStartAndTheItemIsStillAwaited() {
        var restoration = ScrollRestoration(to: Place(item: "tea", offset: 10))

        #expect(restoration.nextOffset(itemStart: 300, isNeighbor: true, limit: 900) == 300)
        #expect(restoration.nextOffset(itemStart: 350, limit: 900) == 360)
    }

    @Test(arguments: [("a", true), ("b", false), ("c", false)])
    func onlyAReportOfARowOtherThanTheFirstEndsTheWait(row: String, isWaiting: Bool) {
        var restoration = ScrollRestoration(to: Place(at: 2, of: rows))
        #expect(restoration.nextRow(among: rows) == "c")

        restoration.listDidReport(row, isFirst: row == "a")

        #expect(restoration.isWaiting == isWaiting)
    }

    @Test func aNeighbourThatCannotReachTheTopIsNotThePersonScrolling() {
        var restoration = ScrollRestoration(to: Place(at: 4, of: rows))
        #expect(restoration.nextRow(among: ["a", "b", "c", "d"]) == "d")

        restoration.listDidReport("b", isFirst: false)
        #expect(restoration.isWaiting)
        restoration.listDidReport("c", isFirst: false)

        #expect(!restoration.isWaiting)
    }
}
