import TabKit
import TabKitTesting
import Testing

/// Random moves on one tab's screens and sheets, each compared with ``NavigationModel``.
@MainActor
struct NavigationCheckTests {
    @MainActor
    final class App {
        private(set) var rig = Rig([.a, .b])
        let answers = Replies<Bool>()
        private var hosts: [Move.Stack: MockStackHost<Int, (route: Int, scope: TabScope)>] = [:]

        init() { launch(from: nil) }

        func screens(_ stack: Move.Stack) -> [NavigationModel.Screen] {
            (hosts[stack]?.screens ?? []).map {
                .init(route: $0.route, value: $0.scope.state("value", default: 0).value)
            }
        }

        func make(_ move: Move) async {
            switch move {
            case .push(let stack, let route): self[stack]?.push(route)
            case .pop(let stack): self[stack]?.pop()
            case .write(let stack, let value):
                hosts[stack]?.screens.last?.scope.state("value", default: 0).value = value
            case .protect(let stack):
                guard let scope = hosts[stack]?.screens.last?.scope else { break }
                scope.popGuard = { [answers] _ in
                    (try? await answers.next()) == true
                }
            case .back(let stack): hosts[stack]?.goBack()
            case .secondTap: rig.coordinator.tap(.a)
            case .link(let routes): rig.coordinator.open(.a, stack: "path", routes: routes)
            case .answer(let allows):
                await answers.reply(to: answers.requestCount - 1, with: .success(allows))
            case .select(let isOwnTab): rig.coordinator.select(isOwnTab ? .a : .b)
            case .evict: rig.coordinator.handleMemoryPressure()
            case .relaunch: launch(from: try? rig.coordinator.snapshot().relaunched())
            }
            await Task { @MainActor in }.value
        }

        private subscript(stack: Move.Stack) -> TabStack<Int>? {
            rig.child(for: .a)?.context.stack(stack.rawValue, of: Int.self)
        }

        private func launch(from snapshot: TabSnapshot<Letter>?) {
            (rig, hosts) = (Rig([.a, .b]), [:])
            rig.onBuild = { [unowned self] child in
                guard child.tabKind == .a else { return }
                hosts[.path] = MockStackHost(child.context.stack("path", of: Int.self)) { ($0, $1) }
                hosts[.sheets] = MockStackHost(sheets: child.context.stack("sheets", of: Int.self))
                { ($0, $1) }
            }
            snapshot.map(rig.coordinator.restore)
            rig.coordinator.start()
        }
    }

    @Test func randomMovesKeepTheRulesForSheetsGuardsAndLinks() async {
        for seed in RandomRuns.seeds(share: 0.5) {
            var generator = SeededGenerator(seed: seed)
            let moves = (1...RandomRuns.stepsPerRun).map { move($0, using: &generator) }
            guard let found = await disagreement(in: moves) else { continue }
            let short = await RandomRuns.shortened(moves) { await disagreement(in: $0) != nil }
            Issue.record("Seed \(seed): \(await disagreement(in: short) ?? found), after \(short)")
            return
        }
    }

    private func move(_ number: Int, using generator: inout SeededGenerator) -> Move {
        func below(_ end: Int) -> Int { Int.random(in: 0..<end, using: &generator) }
        let stack = Move.Stack.allCases[below(2)]
        return switch below(24) {
        case 0..<6: .push(stack, below(3))
        case 6: .pop(stack)
        case 7..<9: .write(stack, number)
        case 9..<11: .protect(stack)
        case 11..<13: .back(stack)
        case 13: .secondTap
        case 14..<17: .link((0..<below(3)).map { _ in below(3) })
        case 17..<20: .answer(below(3) > 0)
        case 20, 21: .select(isOwnTab: below(2) == 0)
        case 22: .evict
        default: .relaunch
        }
    }

    private func disagreement(in moves: [Move]) async -> String? {
        let app = App()
        var (model, found): (NavigationModel, String?) = (NavigationModel(), nil)
        for move in moves + [.relaunch] where found == nil && model.allows(move) {
            // The question ends with the app, and must not be left hanging.
            if case .relaunch = move, model.isAsking { await app.make(.answer(false)) }
            await app.make(move)
            model.apply(move)
            for stack in Move.Stack.allCases where app.screens(stack) != model.screens(stack) {
                found = "the \(stack) are \(app.screens(stack)), not \(model.screens(stack))"
            }
            if app.answers.requestCount != model.questionCount {
                found = "a guard was asked too often or too seldom"
            }
            if (app.rig.child(for: .a) != nil) != model.isLive {
                found = "the tab was wrongly evicted or kept"
            }
            if !app.rig.codes.isEmpty { found = "\(app.rig.diagnostics)" }
        }
        return found
    }
}
