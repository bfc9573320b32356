import TabKit
import TabKitTesting
import Testing

/// A loader that keeps its last value across eviction and relaunch.
@MainActor
struct KeptValueTests {
    let rig = Rig(visiting: [.a])
    let replies = Replies<String>()

    func loader(in rig: Rig, maximumAge: Duration? = nil) throws -> TabLoader<String> {
        let context = try #require(rig.child(for: .a)?.context)
        return context.loader(keeping: "feed", options: TabLoadOptions(maximumAge: maximumAge)) {
            [replies] in try await replies.next()
        }
    }

    func load(_ value: String, maximumAge: Duration? = nil) async throws {
        let loader = try loader(in: rig, maximumAge: maximumAge)
        await replies.reply(to: 0, with: .success(value))
        try #require(loader.value == value)
    }

    @Test(arguments: ["eviction", "relaunch"])
    func theLastValueShowsWhileItRefreshes(after loss: String) async throws {
        try await load("last")
        let next = loss == "eviction" ? rig : Rig(visiting: [.a])
        if loss == "eviction" {
            rig.coordinator.rebuild(.a)
        } else {
            next.coordinator.restore(try rig.coordinator.snapshot().relaunched())
        }
        let loader = try loader(in: next)
        await next.clock.advance(by: .seconds(1))
        #expect(loader.value == "last")
        #expect(loader.isLoading)
        #expect(!loader.showsSpinner)
        await replies.reply(to: 1, with: .success("fresh"))
        #expect(loader.value == "fresh")
    }

    @Test func aFailedRefreshLeavesIt() async throws {
        try await load("last")
        rig.coordinator.rebuild(.a)
        let loader = try loader(in: rig)
        await replies.reply(to: 1, with: .failure(Failure()))
        #expect(loader.value == "last")
        #expect(try rig.coordinator.snapshot().text.contains("last"))
    }

    @Test(arguments: [10, 600])
    func itIsLoadedAgainOnlyPastItsMaximumAge(age: Int) async throws {
        try await load("last", maximumAge: .seconds(300))
        await rig.clock.advance(by: .seconds(age))
        rig.coordinator.rebuild(.a)
        #expect(try loader(in: rig, maximumAge: .seconds(300)).isLoading == (age > 300))
    }

    @Test(arguments: ["coordinator", "loader"])
    func aResetForgetsIt(of owner: String) async throws {
        let loader = try loader(in: rig)
        await replies.reply(to: 0, with: .success("last"))
        if owner == "loader" { loader.reset() } else { rig.coordinator.reset() }
        #expect(try !rig.coordinator.snapshot().text.contains("last"))
    }

    @Test func aValueOverTheSizeLimitIsLeftOutOfSnapshots() async throws {
        try await load(String(repeating: "x", count: 16 << 20))
        #expect(try rig.coordinator.snapshot().data().count < 1_000)
        #expect(rig.codes == [.unsavedState])
    }

    @Test func aLoaderThatDidNotAskKeepsNothing() async throws {
        let loader = rig.child(for: .a)?.context.loader { "last" }
        await rig.clock.settle()
        #expect(loader?.value == "last")
        #expect(try !rig.coordinator.snapshot().text.contains("last"))
    }
}
