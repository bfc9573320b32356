import TabKit

/// A new child finds exactly the state that its tab should have.
struct StateLaws {
    private struct Screen: Equatable {
        let route: Int
        var value = 0
    }

    private struct Memory {
        var values: [Node: Int] = [:]
        var screens: [Node: [Screen]] = [:]
        var page = Node.x
    }

    private var memory = Memory()
    private var snapshot = Memory()
    /// Children on their way out, whose last writes are forgotten with them.
    private var doomed: Set<Node> = []
    private var isPagerNested = false
    /// The page that a kept pager was given while its tab had no child.
    private var keptPagersChoice: Node?
    /// Whether the pager has been nested in this account, so that its choice is saved with its tab.
    private var wasPagerNested = false

    mutating func check(_ record: Record, in world: World, _ lifecycle: LifecycleLaws)
        throws(Violation)
    {
        switch record {
        case .running(.selectPage(let page), _, _):
            if wasPagerNested { memory.page = page }
            if !isPagerNested { keptPagersChoice = page }
        case .running(.restore, _, _):
            (memory, doomed) = (snapshot, Set(Node.allCases))
        case .running(let command, _, _):
            for node in world.tabsForgotten(by: command).flatMap(\.family) {
                (memory.values[node], memory.screens[node]) = (nil, nil)
                doomed.insert(node)
                if node == .c { memory.page = .x }
            }
        case .activity(.c, let step, _) where step.releaseReason != nil:
            isPagerNested = false
        case .emptied:
            (memory, keptPagersChoice, wasPagerNested) = (Memory(), nil, false)
        case .built(let node, let state, _):
            doomed.remove(node)
            if node == .c {
                memory.page = keptPagersChoice ?? memory.page
                (isPagerNested, wasPagerNested, keptPagersChoice) = (true, true, nil)
            }
            try require(state == memory.values[node] ?? 0, "\(node) came back with the wrong state")
        case .phase(let node, .didAppear) where node.isInner && !doomed.contains(.c):
            try require(node == memory.page, "the pager came back on the wrong page")
        case .wrote(let node, let value) where !doomed.contains(node):
            memory.values[node] = value
        case .routesSet(let node, let routes)
        where !doomed.contains(node) && lifecycle[node] != nil:
            let kept = zip(memory.screens[node] ?? [], routes).prefix { $0.route == $1 }.map(\.0)
            // If the rest can all be found among the old screens, in order, those stay too.
            var (old, found) = (Array((memory.screens[node] ?? [])[kept.count...]), [Screen]())
            for route in routes[kept.count...] {
                old = Array(old.drop { $0.route != route })
                if !old.isEmpty { found.append(old.removeFirst()) }
            }
            let onlyRemoves = kept.count + found.count == routes.count
            memory.screens[node] =
                kept + (onlyRemoves ? found : routes[kept.count...].map { Screen(route: $0) })
        case .wroteScreen(let node, let depth, let value) where !doomed.contains(node):
            try require(depth < memory.screens[node]?.count ?? 0, "\(node) has a screen too many")
            memory.screens[node]?[depth].value = value
        case .rest(let reading):
            for (node, screens) in reading.screens {
                let found = screens.map { Screen(route: $0.route, value: $0.value) }
                try require(found == memory.screens[node] ?? [], "\(node) has the screens \(found)")
            }
        case .snapshotTaken(let isEmpty, let isResetPending):
            try require(isEmpty || !isResetPending, "a snapshot got past a reset")
        case .storageRead(let text, let expected):
            try require(text == expected, "the storage holds \(text), not \(expected)")
        case .snapshotKept:
            snapshot = memory
        default: break
        }
    }
}
