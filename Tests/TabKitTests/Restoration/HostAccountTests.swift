import TabKit
import TabKitTesting
import Testing

/// What a host of the app's own hears of a change of account.
@MainActor struct HostAccountTests {
    final class Host: TabHost {
        var calls: [String] = []

        func render(_ bar: TabBarState<Letter>) {}
        func install(_ child: any TabChild<Letter>, for kind: Letter) {
            calls.append("install \(kind)")
        }
        func uninstallChild(for kind: Letter) { calls.append("uninstall \(kind)") }
        func accountWillChange() { calls.append("account") }
    }

    @Test func itIsToldOnceAndBeforeAnyChildIsReleased() {
        let (rig, host) = (TabTestRig<Letter>(visiting: [.a, .b]), Host())
        rig.coordinator.attach(host)
        host.calls = []

        rig.coordinator.reset()

        #expect(host.calls == ["account", "uninstall a", "uninstall b", "install a"])
    }
}
