#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import TabKitUIKit
import Testing
import UIKit

/// Work is counted as look-ups of a kind, since a pass over the tabs can't do without them.
@MainActor struct CostTests {
    @MainActor final class Counter {
        var lookUps = 0
    }

    struct Counted: TabKind {
        let id: Int
        let counter: Counter

        static func == (lhs: Self, rhs: Self) -> Bool {
            MainActor.assumeIsolated { lhs.counter.lookUps += 1 }
            return lhs.id == rhs.id
        }

        func hash(into hasher: inout Hasher) {
            MainActor.assumeIsolated { counter.lookUps += 1 }
            hasher.combine(id)
        }
    }

    private func costOfOneBadge(among count: Int, inSystemBar: Bool) async -> Int {
        let (device, counter) = (Device(), Counter())
        let kinds = (0..<count).map { Counted(id: $0, counter: counter) }
        let coordinator = TabCoordinator(kinds) { WrappedTab(UIViewController(), for: $0.kind) }
        coordinator.actionKinds = [kinds[1]]
        for kind in kinds { coordinator.setBadge(.dot, for: kind) }
        if inSystemBar {
            await device.show(TabBarHost(coordinator) { _ in UITabBarItem() })
        } else {
            await device.show(TabContainerHost(coordinator))
        }
        // The first change after launch also pays for those made before it.
        coordinator.setBadge(.count(1), for: kinds[2])
        counter.lookUps = 0
        coordinator.setBadge(.count(2), for: kinds[2])
        return counter.lookUps
    }

    @Test(arguments: [true, false])
    func oneBadgeMakesNoPassOverTheTabs(inSystemBar: Bool) async {
        #expect(await costOfOneBadge(among: 300, inSystemBar: inSystemBar) < 150)
    }

    enum Work: CaseIterable { case append, close, visit }

    private func cost(of work: Work, count: Int, swipes: Bool) async -> Int {
        let (device, counter) = (Device(), Counter())
        let kinds = (0...count).map { Counted(id: $0, counter: counter) }
        let coordinator = TabCoordinator(work == .append ? [kinds[0], kinds[count]] : kinds) {
            WrappedTab(UIViewController(), for: $0.kind)
        }
        coordinator.actionKinds = [kinds[count]]
        let host = TabContainerHost(coordinator)
        host.allowsSwiping = swipes
        await device.show(host)
        counter.lookUps = 0
        for index in 1..<count {
            switch work {
            case .append: coordinator.append(kinds[index])
            case .close: coordinator.close(kinds[index - 1])
            case .visit: coordinator.select(kinds[index * 7 % count], animated: false)
            }
        }
        return counter.lookUps
    }

    @Test(arguments: Work.allCases, [true, false])
    func tenTimesTheStepsInAContainerCostAboutTenTimes(work: Work, swipes: Bool) async {
        let few = await cost(of: work, count: 30, swipes: swipes)

        let many = await cost(of: work, count: 300, swipes: swipes)
        // Collisions differ from run to run. A pass over the tabs at each step would near 100.
        #expect(many < few * 30)
    }
}
#endif
