import TabKitTesting
import Testing

/// Random edits to two windows, each compared with ``WindowModel`` after every step.
@MainActor
struct DocumentCheckTests {
    struct Step {
        enum Caller { case app, ownCallback, otherWindowsCallback }

        let window: Int
        let caller: Caller
        var edits: [Edit]
    }

    @Test func randomEditsToTwoWindowsLoseNothing() async {
        for seed in RandomRuns.seeds(share: 0.25) {
            var generator = SeededGenerator(seed: seed)
            let steps = (0..<RandomRuns.stepsPerRun).map { step($0, using: &generator) }
            guard await disagreement(in: steps) != nil else { continue }
            let short = await RandomRuns.shortened(steps) {
                await disagreement(in: $0) != nil
            }
            let lines = short.map { "  window \($0.window), \($0.caller): \($0.edits)" }
            let found = await disagreement(in: short) ?? ""
            Issue.record("Seed \(seed): \(found), after\n\(lines.joined(separator: "\n"))")
            return
        }
    }

    private func step(_ number: Int, using generator: inout SeededGenerator) -> Step {
        func below(_ end: Int) -> Int { Int.random(in: 0..<end, using: &generator) }
        func edit() -> Edit {
            switch below(16) {
            case 0..<5: .insert(below(4), at: below(6) - 1)
            case 5: .move(below(4), to: below(6) - 1)
            case 6..<9: .close(below(4))
            case 9: .reopen(below(4))
            case 10: .forget(below(4))
            case 11: .replace(below(4), with: below(4))
            case 12, 13: .transfer(below(4), at: below(4))
            default: .select(below(4))
            }
        }
        let (window, name) = (below(2), below(4))
        let followUps: [Edit] = [
            .forget(name), .replace(below(4), with: name), .receive(name, at: below(4)),
        ]
        let (caller, edits): (Step.Caller, [Edit]) =
            switch below(52) {
            case 40..<48: (.app, [.close(name), followUps[below(3)]])
            case 48..<52: (.app, [.answer(true)])
            case 0..<8: (.app, [edit()])
            case 8..<18: (.ownCallback, [edit(), edit(), edit()])
            case 18..<23: (.otherWindowsCallback, [edit()])
            case 23..<32: (.app, [.write(number + 1)])
            case 32..<35: (.app, [.answer(below(4) > 0)])
            case 35: (.app, [.limit(below(3))])
            case 36: (.app, [.reset])
            default: (.app, [.relaunch])
            }
        return Step(window: window, caller: caller, edits: edits)
    }

    private func disagreement(in steps: [Step]) async -> String? {
        let clock = ManualClock()
        let windows = [true, false].map { Window(asksBeforeClosing: $0, clock: clock) }
        var models = [true, false].map { WindowModel(asksBeforeClosing: $0) }

        func run(_ step: Step) async -> String? {
            let (window, other) = (windows[step.window], windows[1 - step.window])
            var othersModel = models[1 - step.window]
            for edit in step.edits { models[step.window].apply(edit, other: &othersModel) }
            models[1 - step.window] = othersModel
            let give: @MainActor () -> Void = {
                for edit in step.edits { window.give(edit, other: other) }
            }
            switch (step.caller, step.edits.first) {
            case (_, .answer(let allows)): await window.answer(allows)
            case (_, .relaunch): await window.relaunch()
            case (.app, _): give()
            case (.ownCallback, _): window.inACallback(give)
            case (.otherWindowsCallback, _): other.inACallback(give)
            }
            await Task { @MainActor in }.value
            for index in models.indices { models[index].turnDidEnd() }

            for (window, model) in zip(windows, models) {
                let sight = window.sight
                let expected = model.sight(live: sight.values.keys)
                if sight != expected { return "saw \(sight), not \(expected)" }
                if !window.showsItsSelection { return "the selected tab has no child" }
            }
            return nil
        }

        var found: String?
        for step in steps where found == nil { found = await run(step) }
        // At the end every tab is looked at, since a loss may not have shown yet.
        for (index, model) in models.enumerated() {
            for edit in model.closedTabs.map(Edit.reopen) + model.tabs.map(Edit.select)
            where found == nil {
                found = await run(Step(window: index, caller: .app, edits: [edit]))
            }
        }
        windows[0].give(.reset, other: windows[1])
        await windows[0].answer(false)
        return found
    }
}
