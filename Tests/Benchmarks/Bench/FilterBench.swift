import Observation
import TabKit
import TabKitTesting

/// What a change of filter costs on a page whose lists have all been visited, and three are alive.
@MainActor
enum FilterBench {
    @MainActor @Observable
    fileprivate final class Page {
        var filter: Int = 0
    }

    private final class List: TabChild {
        let tabKind: Screen
        let rows: TabLoader<Int>

        init(_ kind: Screen, rows: TabLoader<Int>) {
            tabKind = kind
            self.rows = rows
        }
    }

    static func run() async {
        var rows = [["Lists", "Requests", "µs"]]
        for count in [10, 100, 1_000] {
            var results: [(requests: Int, seconds: Double)] = []
            for _ in 0..<15 { results.append(await firstChange(lists: count)) }
            rows.append([
                "\(count)", "\(results.map(\.requests).max() ?? 0)",
                fixed(results.map(\.seconds).median * 1e6, 0),
            ])
        }
        printTable(
            "The first change of filter after every list was visited: the median of 15 runs", rows)
    }

    private static func firstChange(lists count: Int) async -> (requests: Int, seconds: Double) {
        let (page, clock) = (Page(), ManualClock())
        var requests = 0
        let tabs = TabCoordinator((0..<count).map(Screen.init), policy: .keep(3), clock: clock) {
            context in
            let rows = context.loader(id: { page.filter }) { filter in
                requests += 1
                return filter
            }
            return List(context.kind, rows: rows)
        }
        tabs.start()
        visitAll(tabs)
        await clock.settle()
        let shown = tabs.selection.flatMap { tabs.child(for: $0) } as? List
        requests = 0
        let start = threadSeconds
        page.filter = 1
        while shown?.rows.value != 1 { await Task { @MainActor in }.value }
        let time = threadSeconds - start
        await clock.settle()
        return withExtendedLifetime(tabs) { (requests, time) }
    }
}
