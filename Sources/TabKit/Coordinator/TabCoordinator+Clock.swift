extension TabCoordinator {
    /// The clock that it was made with, for a host's own timing.
    package var clock: TabClock { runtime.node.clock }
}
