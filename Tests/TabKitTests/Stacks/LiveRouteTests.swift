import Observation
import TabKit
import TabKitTesting
import Testing

/// Routes that hold a live model, and state that is read from outside its tab.
@MainActor
struct LiveRouteTests {
    final class Thread: Hashable {
        var id: Int?

        init(_ id: Int?) { self.id = id }

        static func == (lhs: Thread, rhs: Thread) -> Bool { lhs === rhs }
        func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
    }

    let rig = Rig(visiting: [.a])

    func threads(in rig: Rig, deleted: Int? = nil) throws -> TabStack<Thread> {
        try #require(rig.child(for: .a)).context.stack(
            "threads", of: Thread.self, save: { $0.id },
            restore: { $0 == deleted ? nil : Thread($0) })
    }

    func relaunch() throws -> Rig {
        let next = Rig(visiting: [.a])
        next.coordinator.restore(try rig.coordinator.snapshot().relaunched())
        return next
    }

    @Test func routesOutliveEvictionAsTheyAreEvenIfTheyAreNotSaved() throws {
        let routes = [Thread(1), Thread(nil), Thread(3)]
        try threads(in: rig).routes = routes
        try threads(in: rig).scope(at: 2)?.text = "draft"
        rig.coordinator.rebuild(.a)
        #expect(try threads(in: rig).routes == routes)
        #expect(try threads(in: rig).texts == ["", "", "draft"])
    }

    @Test(arguments: ["save", "restore"])
    func aSavedPathEndsSilentlyBeneathTheFirstNil(from closure: String) throws {
        try threads(in: rig).routes = [Thread(1), Thread(closure == "save" ? nil : 2), Thread(3)]
        let next = try relaunch()
        #expect(try threads(in: next, deleted: 2).routes.map(\.id) == [1])
        #expect(rig.codes + next.codes == [])
    }

    @Test(arguments: [false, true])
    func aRouteIsSavedAsItIsNowAndNotAsItWasPushed(isEvicted: Bool) throws {
        let thread = Thread(nil)
        try threads(in: rig).push(thread)
        thread.id = 7
        rig.coordinator.select(.b)
        if isEvicted { rig.coordinator.evict(.a) }
        let next = try relaunch()
        next.coordinator.select(.a)
        #expect(try threads(in: next).routes.map(\.id) == [7])
    }

    @Test func theClosuresMayCaptureTheChild() {
        rig.onBuild = { child in
            let stack = child.context.stack(
                "threads", of: Thread.self, save: { _ in child.messages.count },
                restore: { Thread($0) })
            stack.push(Thread(1))
            child.onCall = { _ in _ = stack }
        }
        for tab in [Letter.b, .a] { rig.coordinator.select(tab) }
        rig.coordinator.evict(.b)
        #expect(rig.leaks.leakedKinds == [])
    }

    @Test(arguments: [
        (["archive", "room"], ["room"], ["room"]),
        (["ann", "compose"], ["bob", "compose"], ["", ""]),
        (["a", "b", "c", "b"], ["a", "c", "b"], ["a", "c", "b"]),
        (["a", "b"], ["b", "a"], ["", ""]),
    ])
    func screensStayOnlyIfThePathJustRemovesOthers(old: [String], new: [String], texts: [String])
        throws
    {
        let path = try #require(rig.path(of: .a))
        let host = MockStackHost(path) { route, scope in
            scope.text = scope.text.isEmpty ? route : "built twice"
        }
        path.routes = old
        withExtendedLifetime(host) { if texts == new { path.routes = new } }
        rig.coordinator.rebuild(.a)
        rig.path(of: .a)?.routes = new
        #expect(rig.path(of: .a)?.texts == texts)
    }

    @Test(arguments: ["live", "evicted", "saved"])
    func aValueIsReadFromOutsideWithNothingBuilt(tab: String) throws {
        rig[text: .a] = "draft"
        _ = rig.child(for: .a)?.context.state("untouched", default: "default")
        rig.coordinator.select(.b)
        if tab == "evicted" { rig.coordinator.evict(.a) }
        let reader = tab == "saved" ? try relaunch() : rig
        reader.transcript.take()
        let tabs = reader.coordinator
        #expect(tabs.value("text", of: String.self, in: .a) == "draft")
        #expect(tabs.value("text", of: Int.self, in: .a) == nil)
        #expect(
            ["untouched", "missing"].map { tabs.value($0, of: String.self, in: .a) } == [nil, nil])
        #expect(reader.transcript.take() == [] && reader.codes == [])
    }

    @Test(arguments: ["write", "forget", "reset", "restore"])
    func thatValueIsObservable(change: String) {
        let (empty, changes) = (rig.coordinator.snapshot(), Log<Bool>())
        rig[text: .a] = "draft"
        withObservationTracking {
            _ = rig.coordinator.value("text", of: String.self, in: .a)
        } onChange: {
            MainActor.assumeIsolated { changes.add(true) }
        }
        switch change {
        case "write": rig[text: .a] = "more"
        case "forget": rig.coordinator.forget(.a)
        case "reset": rig.coordinator.reset()
        default: rig.coordinator.restore(empty)
        }
        #expect(changes.items == [true])
    }
}
