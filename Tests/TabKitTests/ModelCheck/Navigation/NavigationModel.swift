/// What the person, a link or the app does to one tab's screens or sheets.
enum Move {
    enum Stack: String, CaseIterable { case path, sheets }

    case push(Stack, Int)
    case pop(Stack)
    case write(Stack, Int)
    case protect(Stack)
    case back(Stack)
    case secondTap
    case link([Int])
    case answer(Bool)
    case select(isOwnTab: Bool)
    case evict
    case relaunch
}

/// The rules for sheets, pop guards and links, run on plain values. One guard is asked at a time.
struct NavigationModel {
    struct Screen: Equatable {
        let route: Int
        var value = 0
    }

    private struct Entry {
        let id: Int
        var screen: Screen
        var isGuarded = false
    }

    private struct Question {
        let stack: Move.Stack
        let ids: [Int]
        let wanted: [Entry]
        var guardsLeft: Int
    }

    private(set) var isSelected = true
    private(set) var isLive = true
    private(set) var questionCount = 0
    private var stacks: [Move.Stack: [Entry]] = [.path: [], .sheets: []]
    private var question: Question?
    private var serial = 0

    var isAsking: Bool { question != nil }

    func screens(_ stack: Move.Stack) -> [Screen] {
        !isLive || (stack == .sheets && !isSelected) ? [] : self[stack].map(\.screen)
    }

    /// Whether the move is one that the model can predict just now.
    func allows(_ move: Move) -> Bool {
        switch move {
        case .answer: isAsking
        case .select, .evict, .relaunch: true
        case .link: !isAsking
        case .back, .secondTap: isSelected && !isAsking
        case .pop, .protect: isSelected && !isAsking
        case .push, .write: isSelected
        }
    }

    mutating func apply(_ move: Move) {
        switch move {
        case .push(let stack, let route): self[stack].append(entry(route))
        case .pop(let stack): self[stack] = self[stack].dropLast()
        case .write(let stack, let value):
            if let top = self[stack].indices.last { self[stack][top].screen.value = value }
        case .protect(let stack):
            if let top = self[stack].indices.last { self[stack][top].isGuarded = true }
        case .back(let stack): request(self[stack].dropLast(), on: stack)
        case .secondTap: request([], on: .path)
        case .link(let routes):
            (isSelected, isLive) = (true, true)
            while let top = self[.sheets].last, !top.isGuarded, top.screen.value == 0 {
                self[.sheets].removeLast()
            }
            request(path(to: routes), on: .path)
        case .answer(let allows):
            question?.guardsLeft -= 1
            guard let open = question else { return }
            guard !allows || open.guardsLeft == 0 else {
                questionCount += 1
                return
            }
            if allows, self[open.stack].map(\.id) == open.ids {
                self[open.stack] = open.wanted.map { wanted in
                    self[open.stack].first { $0.id == wanted.id } ?? wanted
                }
            }
            question = nil
        case .select(let isOwnTab): (isSelected, isLive) = (isOwnTab, isLive || isOwnTab)
        case .evict:
            if !isSelected, !stacks.values.joined().contains(where: \.isGuarded) { isLive = false }
        case .relaunch:
            stacks = stacks.mapValues { $0.map { Entry(id: $0.id, screen: $0.screen) } }
            (question, isLive) = (nil, isSelected)
        }
    }

    private subscript(stack: Move.Stack) -> [Entry] {
        get { stacks[stack] ?? [] }
        set { stacks[stack] = newValue }
    }

    private mutating func entry(_ route: Int) -> Entry {
        serial += 1
        return Entry(id: serial, screen: Screen(route: route))
    }

    private mutating func path(to routes: [Int]) -> [Entry] {
        var (old, kept) = (self[.path][...], [Entry]())
        for route in routes {
            old = old.drop { $0.screen.route != route }
            kept += old.popFirst().map { [$0] } ?? []
        }
        if kept.count == routes.count { return kept }
        let start = zip(self[.path], routes).prefix { $0.screen.route == $1 }.map(\.0)
        return start + routes[start.count...].map { entry($0) }
    }

    private mutating func request(_ wanted: [Entry], on stack: Move.Stack) {
        let guards = self[stack].count { old in
            old.isGuarded && !wanted.contains { $0.id == old.id }
        }
        guard guards > 0 else {
            self[stack] = wanted
            return
        }
        question = Question(
            stack: stack, ids: self[stack].map(\.id), wanted: wanted, guardsLeft: guards)
        questionCount += 1
    }
}
