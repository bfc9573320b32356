/// How visible a child or a container is. The cases are ordered from least to most visible.
///
/// `AppearanceState`, `ContainerState` and `ChildObservers` use it to work out appearance phases.
enum Visibility: Comparable {
    case hidden, disappearing, appearing, visible

    init(after phase: TabAppearancePhase) {
        switch phase {
        case .willAppear: self = .appearing
        case .didAppear: self = .visible
        case .willDisappear: self = .disappearing
        case .didDisappear: self = .hidden
        }
    }

    /// Whether the child or container is visible or appearing.
    var isShowing: Bool { self >= .appearing }

    /// Starts a transition if only one of this value and `target` is showing, and returns
    /// `.willAppear` or `.willDisappear`. Otherwise returns nil.
    mutating func begin(toward target: Visibility) -> TabAppearancePhase? {
        guard isShowing != target.isShowing else { return nil }
        self = target.isShowing ? .appearing : .disappearing
        return target.isShowing ? .willAppear : .willDisappear
    }

    /// Completes the transition if `target` is its end state, and returns `.didAppear` or
    /// `.didDisappear`. Otherwise returns nil.
    mutating func end(toward target: Visibility) -> TabAppearancePhase? {
        switch (self, target) {
        case (.appearing, .visible):
            self = .visible
            return .didAppear
        case (.disappearing, .hidden):
            self = .hidden
            return .didDisappear
        default:
            return nil
        }
    }

    mutating func step(toward target: Visibility) -> TabAppearancePhase? {
        begin(toward: target) ?? end(toward: target)
    }

    /// The visibility after a host has reported `phase`. Any phases that the host skipped are taken
    /// as having happened, and a repeated report changes nothing.
    func following(_ phase: TabAppearancePhase) -> Visibility {
        var result = self
        while result.step(toward: Visibility(after: phase)) != nil {}
        return result
    }
}
