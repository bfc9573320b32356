import HandWrittenTabs
import TabKit

/// The time of one switch, against the baseline.
@MainActor
enum SpeedBench {
    private enum AppTab: TabKind, CaseIterable {
        case home, search, cart, orders, account
    }

    private static let switches: Int = 50_000
    private static var changes: Int = 0

    static func run() {
        let tabs = AppTab.allCases
        let screens = (0..<1_000).map(Screen.init)
        let times = interleavedMedians(
            rounds: 31,
            [
                ours(tabs, .keep(5)), baseline(tabs, limit: 5),
                ours(tabs, .keep(3)), baseline(tabs, limit: 3),
                ours(screens, .keep(1_000)), ours(Array(screens.prefix(5)), .keep(5)),
            ]
        ).map { $0 / Double(switches) * 1e9 }

        func row(_ name: String, _ first: Int, over second: Int) -> [String] {
            [
                name, fixed(times[first], 0), fixed(times[second], 0),
                fixed(times[first] / times[second], 2),
            ]
        }
        printTable(
            "Time of one switch: the median of 31 interleaved runs of \(switches)",
            [
                ["Switch", "ns", "Against, ns", "Ratio"],
                row("To a live tab, 5 tabs, against the baseline", 0, over: 1),
                row("That builds and evicts, against the baseline", 2, over: 3),
                row("With 1,000 live tabs, against TabKit with 5", 4, over: 5),
            ])
    }

    private static func ours<Kind: TabKind>(
        _ kinds: [Kind], _ policy: TabMemoryPolicy<Kind>
    ) -> () -> Void {
        let coordinator = TabCoordinator(kinds, policy: policy) { CountingChild($0.kind) }
        coordinator.onSelectionChange = { _ in changes += 1 }
        coordinator.start()
        return cycling(kinds) { coordinator.select($0) }
    }

    private static func baseline(_ kinds: [AppTab], limit: Int) -> () -> Void {
        let tabs = HandWrittenTabs<AppTab>(limit: limit) { CountingChild($0) }
        tabs.onChange = { _, _ in changes += 1 }
        return cycling(kinds) { tabs.select($0) }
    }

    /// Goes round the tabs in order, so that under a limit of 3 every LRU switch builds and evicts.
    private static func cycling<Kind>(_ kinds: [Kind], select: @escaping (Kind) -> Void) -> () ->
        Void
    {
        for kind in kinds { select(kind) }
        return {
            for index in 0..<switches { select(kinds[index % kinds.count]) }
        }
    }
}
