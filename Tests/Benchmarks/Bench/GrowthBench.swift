import Foundation
import TabKit
import TabKitTesting

/// Jobs that could grow faster than their size, each at a usual size and at ten times it.
@MainActor
enum GrowthBench {
    private final class Plugin: TabLifecycleObserver {}

    static func run() async {
        let header = ["Job", "n", "At n", "At 10 n", "Ratio"]
        printTable(
            "Growth in time, ms: the median of 5 runs",
            [
                header,
                timeRow("n children observe one shared loader", 500) { observers($0) },
                timeRow("n plugins are added and removed", 500) { plugins($0) },
                timeRow("n pinned tabs are visited under `.keep(3)`", 500) { pinnedTabs($0) },
                timeRow("n tabs end a hold under an idle limit", 500) { endedHolds($0) },
                timeRow("n tabs with a kept pager are evicted", 100) { keptPagers($0) },
                timeRow("n tabs get a badge, with a host", 500) { badges($0) },
                timeRow("n screens are pushed and popped", 100) { screens($0) },
            ])
        let refreshes = [await cancelledRefreshes(5_000), await cancelledRefreshes(50_000)]
        printTable(
            "Growth in size, kB",
            [
                header,
                row(
                    "Snapshot after n launches, each with 5 new tabs", 100,
                    [launches(100), launches(1_000)]),
                row(
                    "Diagnostic about an unknown saved kind of n kB", 500,
                    [diagnostic(500), diagnostic(5_000)]),
                row("Resident growth over n cancelled refreshes", 5_000, refreshes),
            ])
    }

    private static func row(_ name: String, _ size: Int, _ figures: [Double]) -> [String] {
        [name, "\(size)"] + figures.map { fixed($0, 2) }
            + [figures[0] > 0 ? fixed(figures[1] / figures[0], 1) : ""]
    }

    private static func timeRow(_ name: String, _ size: Int, job: (Int) -> Double) -> [String] {
        row(
            name, size,
            [size, size * 10].map { size in medianSeconds(of: 5) { job(size) } * 1e3 })
    }

    // MARK: Time

    private static func observers(_ count: Int) -> Double {
        let loader = TabLoader { 1 }
        let scopes = (0..<count).map { _ in TabScope() }
        return seconds {
            for scope in scopes { loader.onValue(in: scope) { _ in } }
            for scope in scopes { scope.end() }
        }
    }

    private static func plugins(_ count: Int) -> Double {
        let (scope, plugins) = (TabScope(), (0..<count).map { _ in Plugin() })
        return seconds {
            for plugin in plugins { scope.add(plugin) }
            for plugin in plugins { scope.remove(plugin) }
        }
    }

    private static func pinnedTabs(_ count: Int) -> Double {
        let pinned = Set((0..<count).map(Screen.init))
        let tabs = startedTabs(count, policy: TabMemoryPolicy(countLimit: 3, pinned: pinned))
        return seconds { visitAll(tabs) }
    }

    private static func endedHolds(_ count: Int) -> Double {
        var holds: [TabEvictionHold] = []
        let tabs = startedTabs(count, policy: TabMemoryPolicy(idleLimit: .seconds(600))) {
            holds.append($0.preventEviction())
        }
        visitAll(tabs)
        return withExtendedLifetime(tabs) { seconds { for hold in holds { hold.end() } } }
    }

    private static func keptPagers(_ count: Int) -> Double {
        let pagers = (0..<count).map { _ in
            TabCoordinator([Screen(number: 0)]) { CountingChild($0.kind) }
        }
        let tabs = startedTabs(count, policy: .keep(1)) {
            pagers[$0.kind.number].nest(in: $0, key: "pager")
        }
        return seconds { visitAll(tabs) }
    }

    private static func badges(_ count: Int) -> Double {
        let (tabs, host) = (startedTabs(count), EmptyHost<Screen>())
        tabs.attach(host)
        return withExtendedLifetime(host) {
            seconds { for screen in tabs.kinds { tabs.setBadge(.dot, for: screen) } }
        }
    }

    private static func screens(_ count: Int) -> Double {
        let root = TabScope()
        root.containerAppearanceDidChange(.didAppear)
        let stack = root.stack("path", of: Int.self)
        let host = MockStackHost(stack) { route, _ in route }
        return withExtendedLifetime((root, host)) {
            seconds {
                for route in 0..<count { stack.push(route) }
                for _ in 0..<count { stack.pop() }
            }
        }
    }

    // MARK: Size

    private static func launches(_ count: Int) -> Double {
        var snapshot = startedTabs(0).snapshot()
        for launch in 0..<count {
            let tabs = startedTabs(0)
            tabs.restore(snapshot)
            tabs.setKinds((0..<5).map { Screen(number: launch * 5 + $0) })
            snapshot = tabs.snapshot()
        }
        return (try? Double(snapshot.data().count) / 1e3) ?? .nan
    }

    private static func diagnostic(_ kilobytes: Int) -> Double {
        let kind = String(repeating: "x", count: kilobytes * 1_000)
        let text = """
            {"format":"TabKit","version":1,"history":[],"tabs":[{"kind":"\(kind)","listed":true}]}
            """
        guard let snapshot = try? TabSnapshot<Screen>(data: Data(text.utf8)) else { return .nan }
        let tabs = startedTabs(1)
        var size = Double.nan
        tabs.onDiagnostic = { size = Double($0.description.utf8.count) / 1e3 }
        tabs.restore(snapshot)
        return size
    }

    private static func cancelledRefreshes(_ count: Int) async -> Double {
        let clock = ManualClock()
        let loader = TabLoader(clock: clock) { try await clock.sleep(for: .seconds(60)) }
        let start = MemoryBench.resident
        for _ in 0..<count {
            let refresh = Task { await loader.refresh() }
            await Task.yield()
            refresh.cancel()
            await refresh.value
        }
        await clock.settle()
        return withExtendedLifetime(loader) { (MemoryBench.resident - start) * 1e3 }
    }
}
