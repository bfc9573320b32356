/// What a person or an app does to one window's tabs, which are numbered.
enum Edit {
    case insert(Int, at: Int)
    case move(Int, to: Int)
    case close(Int)
    case reopen(Int)
    case forget(Int)
    case replace(Int, with: Int)
    case transfer(Int, at: Int)
    case select(Int)

    // These make sense only between commands.
    case write(Int)
    case answer(Bool)
    case limit(Int)
    case reset
    case relaunch
}

/// The rules for tabs that come and go, run on plain values.
struct WindowModel {
    /// What the app can see of a window.
    struct Sight: Equatable {
        var tabs: [Int]
        var selection: Int?
        var closed: [Int]
        /// The state of each tab that has a child.
        var values: [Int: Int]
        var mistakes: Int
    }

    private struct Question {
        var tab: Int
        /// Whether it was asked for in this turn.
        var isNew = true
        var isForgotten = false
    }

    let asksBeforeClosing: Bool
    /// The bar as it would be if every closed tab were open.
    private var places: [Int] = []
    private var selection: Int?
    /// Oldest first.
    private var closed: [Int] = []
    private var values: [Int: Int] = [:]
    private var questions: [Question] = []
    private var limit = 20
    private var mistakes = 0

    init(asksBeforeClosing: Bool) {
        self.asksBeforeClosing = asksBeforeClosing
    }

    var tabs: [Int] { places.filter { !closed.contains($0) } }
    var closedTabs: [Int] { closed.reversed() }

    /// Whether an edit onto this name would wait for the close guard.
    func isClosing(_ tab: Int) -> Bool { questions.contains { $0.tab == tab && $0.isNew } }

    mutating func turnDidEnd() {
        for index in questions.indices { questions[index].isNew = false }
    }

    func sight(live: some Sequence<Int>) -> Sight {
        Sight(
            tabs: tabs, selection: selection, closed: closedTabs,
            values: Dictionary(uniqueKeysWithValues: live.map { ($0, values[$0] ?? 0) }),
            mistakes: mistakes)
    }

    mutating func apply(_ edit: Edit, other: inout WindowModel) {
        switch edit {
        case .insert(let tab, let index) where !tabs.contains(tab):
            add(tab, at: index)
        case .move(let tab, let index) where tabs.contains(tab):
            if tabs.firstIndex(of: tab) != min(max(index, 0), tabs.count - 1) {
                add(tab, at: index)
            }
        case .close(let tab) where tabs.contains(tab):
            if !asksBeforeClosing { return close(tab) }
            if !questions.contains(where: { $0.tab == tab }) {
                questions.append(Question(tab: tab))
            }
            for index in questions.indices where questions[index].tab == tab {
                questions[index].isNew = true
            }
        case .reopen(let tab) where closed.contains(tab):
            closed.removeAll { $0 == tab }
            selection = tab
        case .forget(let tab) where isClosing(tab):
            for index in questions.indices where questions[index].tab == tab {
                questions[index].isForgotten = true
            }
        case .forget(let tab) where places.contains(tab) || limit == 0:
            erase(tab)
        case .replace(let tab, let name) where tabs.contains(tab) && name == tab:
            break
        case .replace(let tab, let name) where tabs.contains(tab) && !tabs.contains(name):
            erase(name)
            values[name] = values.removeValue(forKey: tab)
            places.replace([tab], with: [name])
            for index in questions.indices where questions[index].tab == tab {
                questions[index].tab = name
            }
            if selection == tab { selection = name }
        case .transfer(let tab, let index) where tabs.contains(tab) && !other.tabs.contains(tab):
            leave(tab)
            places.removeAll { $0 == tab }
            other.erase(tab)
            other.values[tab] = values.removeValue(forKey: tab)
            other.add(tab, at: index)
        case .select(let tab) where tabs.contains(tab):
            selection = tab
        case .write(let value):
            if let selection { values[selection] = value }
        case .answer(let allows):
            guard !questions.isEmpty else { return }
            let question = questions.removeFirst()
            guard allows else { return }
            close(question.tab)
            if question.isForgotten { erase(question.tab) }
        case .limit(let count):
            limit = count
            trim()
        case .reset:
            (places, selection, closed, values, questions) = ([], nil, [], [:], [])
        case .relaunch:
            questions = []
        default:
            mistakes += 1
        }
    }

    /// A tab goes just before the open one that has its index, and so after any closed ones there.
    private mutating func add(_ tab: Int, at index: Int) {
        places.removeAll { $0 == tab }
        closed.removeAll { $0 == tab }
        let next = tabs.dropFirst(max(index, 0)).first
        places.insert(tab, at: next.flatMap(places.firstIndex) ?? places.count)
        selection = selection ?? tab
    }

    private mutating func leave(_ tab: Int) {
        questions.removeAll { $0.tab == tab }
        guard selection == tab else { return }
        selection = tabs.drop { $0 != tab }.dropFirst().first ?? tabs.dropLast().last
    }

    private mutating func close(_ tab: Int) {
        leave(tab)
        closed.append(tab)
        trim()
    }

    private mutating func trim() {
        while closed.count > limit { erase(closed[0]) }
    }

    private mutating func erase(_ tab: Int) {
        values[tab] = nil
        if closed.contains(tab) { places.removeAll { $0 == tab } }
        closed.removeAll { $0 == tab }
    }
}
