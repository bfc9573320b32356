import TabKit

/// Commands run first in, first out, and a reset drops exactly those that it should.
struct OrderLaws {
    private struct Waiting {
        let ticket: Int
        let command: Command
        let origin: Origin
        let turn: Int
        let callback: Int
        /// Whether the guarantees leave it open if this command runs.
        var mayBeDropped = false
    }

    private var waiting: [Waiting] = []
    /// Where the next command goes while a reset's closure runs.
    private var front: Int?
    /// It can miss the start of a turn that no command began, but never sees one too many.
    private var turn = 0
    /// The pager's commands that were waiting when the child of c was last released.
    private var pagersLastCommands: Set<Int> = []
    /// The reset that is tearing down, and the number of its turn.
    private var teardown: (reset: Waiting?, turn: Int)?

    mutating func check(_ record: Record, _ lifecycle: LifecycleLaws) throws(Violation) {
        switch record {
        case .given(let command, let ticket, let origin, let callback):
            let entry = Waiting(
                ticket: ticket, command: command, origin: origin,
                turn: turn, callback: callback)
            if origin == .whileEmpty, let index = front {
                waiting.insert(entry, at: index)
                front = index + 1
            } else {
                waiting.append(entry)
            }
        case .turn(let command, let ticket):
            try begin(command, ticket: ticket)
        case .activity(.c, let step, _)
        where [.removed, .restore].contains(step.releaseReason)
            || (step.releaseReason != nil && lifecycle.startingOver == .c):
            for index in waiting.indices where waiting[index].command.isForPager {
                waiting[index].mayBeDropped = true
            }
        case .released(.c):
            pagersLastCommands = Set(waiting.filter(\.command.isForPager).map(\.ticket))
        case .activity(.c, let step, _) where ![nil, .reset].contains(step.releaseReason):
            try require(
                !waiting.contains { pagersLastCommands.contains($0.ticket) && !$0.mayBeDropped },
                "c was evicted before its pager's commands had run")
        case .emptied:
            try signOut()
        case .rest:
            let lost = waiting.filter { !$0.mayBeDropped }.map(\.command)
            try require(lost.isEmpty, "\(lost) never ran")
            (waiting, turn) = ([], turn + 1)
        default: break
        }
    }

    private mutating func begin(_ command: Command, ticket: Int?) throws(Violation) {
        var entry: Waiting?
        if let ticket {
            guard let index = waiting.firstIndex(where: { $0.ticket == ticket }) else {
                throw Violation(description: "\(command) outlived a reset, or ran late")
            }
            // A pager's commands go ahead of its parent's, when it first appears or is evicted.
            let passed = waiting[..<index].filter { $0.command.isForPager || !command.isForPager }
            try require(
                passed.allSatisfy(\.mayBeDropped), "\(command) ran before \(passed.map(\.command))")
            entry = waiting.remove(at: index)
            waiting.removeAll { old in passed.contains { $0.ticket == old.ticket } }
        }
        // These run in the middle of another command's turn.
        guard !command.isForPager, entry?.origin != .whileEmpty else { return }
        turn += 1
        if case .reset = command { teardown = (entry, turn) }
    }

    private mutating func signOut() throws(Violation) {
        guard let (reset, turn) = teardown else {
            throw Violation(description: "a reset's closure ran out of turn")
        }
        waiting = waiting.compactMap { entry in
            switch entry.command.role {
            case .essential: return entry
            case .listChange: return entry.turn == turn ? nil : entry
            case .request:
                guard entry.turn == reset?.turn, entry.origin != .child else { return nil }
                if entry.origin == .app { return entry.callback == reset?.callback ? entry : nil }
                var survivor = entry
                survivor.mayBeDropped = true
                return survivor
            }
        }
        (teardown, front) = (nil, 0)
    }
}
