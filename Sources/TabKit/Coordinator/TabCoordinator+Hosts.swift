// What TabKit's own hosts need, beyond the public `TabHost` protocol.
extension TabCoordinator {
    /// How many times the account has changed, so that a host can notice a change. It is
    /// observable.
    package var resetCount: Int {
        observing(.resets)
        return accounts.count
    }

    /// The coordinator's clock, for a host's own timers.
    package var clock: TabClock { runtime.node.clock }

    /// Whether the person is on a tab that is not this coordinator's. It is observable.
    package var showsOtherTab: Bool { observing(.selection).model.container.showsOtherTab }

    /// Whether any host has reported that it is on screen. While this is true, a new host should
    /// wait for its own appearance before it attaches, or it would take the children from the
    /// visible host.
    package var hasHostOnScreen: Bool { runtime.host.onScreen.frontmost != nil }

    /// Whether `host` is the attached host. A host that has been replaced must not act for the
    /// coordinator.
    package func isAttached(_ host: AnyObject) -> Bool { runtime.host.host === host }

    /// Whether `kind` is in the list. It is observable.
    package func contains(_ kind: Kind) -> Bool { observing(.list).listedRecord(kind) != nil }

    /// The scope of the tab's child, from its factory call until its release.
    package func scope(for kind: Kind) -> TabScope? {
        runtime.account.known[kind].flatMap { runtime.children[$0.id]?.scope }
    }

    /// The one object of type `Object` that the coordinator stores for its hosts. `make` creates
    /// the object on first use.
    package func attachment<Object: AnyObject>(_ make: () -> Object) -> Object {
        attachments.object(make)
    }

    /// Reports the appearance of `host`. If several hosts are on screen, the one that appeared last
    /// is attached.
    package func hostAppearanceDidChange(_ phase: TabAppearancePhase, in host: some TabHost<Kind>) {
        runtime.submit(.essential) { [runtime] in runtime.container(of: host, didEnter: phase) }
    }

    /// Reports that the person has moved to a tab that is not the coordinator's. The children are
    /// hidden until a tap or a request selects one of the coordinator's tabs.
    package func otherTabDidShow() {
        runtime.submitAffectingSelection(.essential) { [requests] in requests.otherTabDidShow() }
    }

    /// Reports that the host has dismissed a modal, which may be the alert that a pop guard or a
    /// close guard is waiting on.
    ///
    /// Each pop guard and close guard in this tree of coordinators that has not answered yet is
    /// cancelled, and its answer is taken as no. Otherwise that guard would wait for ever, and
    /// could not be asked again.
    package func alertWasDismissed() {
        runtime.node.holdingInputs { runtime.node.cancelOpenQuestions() }
    }

    /// Reports a problem that the host has found, as a diagnostic of this coordinator.
    package func report(_ code: TabDiagnostic.Code, tab: Kind?, _ message: String) {
        runtime.node.report(TabDiagnostic(code, tab: tab.map { "\($0)" }, message))
    }
}
