import Testing

/// Two properties after every random step: no account has another's marks, and none loses its own.
@MainActor
struct AccountCheckTests {
    typealias Step = AccountWorld.Step

    @Test func nothingCrossesAccountsAndNothingIsLost() async {
        var open: [AccountWorld.Law] = [.nothingCrosses, .nothingIsLost]
        for seed in RandomRuns.seeds(share: 1) where !open.isEmpty {
            var generator = SeededGenerator(seed: seed)
            let steps = (0..<RandomRuns.stepsPerRun).map { _ in step(using: &generator) }
            let isWrapped = seed % 2 == 1
            guard let (law, found) = await violation(of: open, in: steps, isWrapped: isWrapped)
            else { continue }
            let short = await RandomRuns.shortened(steps) {
                await violation(of: [law], in: $0, isWrapped: isWrapped) != nil
            }
            let fault = await violation(of: [law], in: short, isWrapped: isWrapped)?.fault ?? found
            let lines = short.map { "  \($0)".replacing("TabKitTests.", with: "") }
            Issue.record("Seed \(seed), \(law): \(fault), after\n\(lines.joined(separator: "\n"))")
            open.removeAll { $0 == law }
        }
    }

    @Test func aDefaultThatWasChangedInPlaceOutlastsAWindowThatClosesUnread() async {
        let steps: [Step] = [
            .disk(1, .locked), .change(to: 1, .keep, inOnEvent: false),
            .write(Place(tab: 1, field: .object)), .reopen,
        ]
        #expect(await violation(of: [.nothingIsLost], in: steps, isWrapped: false)?.fault == nil)
    }

    @Test func aFirstWriteThatIsOwedToAWrappedStorageOutlastsASecondVisit() async {
        let visits = [2, 0, 2].map { Step.change(to: $0, .keep, inOnEvent: false) }
        let steps = [.disk(0, .full), .write(Place(tab: 1, field: .object))] + visits
        #expect(await violation(of: [.nothingIsLost], in: steps, isWrapped: true)?.fault == nil)
    }

    @Test func aWindowThatOpensOnALockedStorageKeepsAnotherWindowsPendingWrite() async {
        let steps: [Step] = [
            .secondWindow(isOpen: true), .write(Place(tab: 0, field: .draft)), .disk(0, .full),
            .hurry, .disk(0, .locked), .secondWindow(isOpen: true),
        ]
        #expect(await violation(of: [.nothingIsLost], in: steps, isWrapped: true)?.fault == nil)
    }

    @Test func anIdleWindowKeepsANewerTextWhenAnotherWindowFindsTheStorageLocked() async {
        let write = Step.write(Place(tab: 0, field: .secondWindow))
        let steps: [Step] = [
            .secondWindow(isOpen: true), write, .wait, .reopen, write, .wait, .disk(0, .locked),
            .secondWindow(isOpen: true), .change(to: 1, .keep, inOnEvent: false),
        ]
        #expect(await violation(of: [.nothingIsLost], in: steps, isWrapped: false)?.fault == nil)
    }

    private func step(using generator: inout SeededGenerator) -> Step {
        func below(_ end: Int) -> Int { Int.random(in: 0..<end, using: &generator) }
        func any<Value: CaseIterable>() -> Value {
            Array(Value.allCases)[below(Value.allCases.count)]
        }
        return switch below(53) {
        case 0..<13: .write(Place(tab: below(3), field: any()))
        case 13: .pop(below(3))
        case 14..<17: .select(below(3))
        case 17..<20: .disk(below(3), any())
        case 20..<22: .disk(below(3), .working)
        case 22..<26: .change(to: below(3), .keep, inOnEvent: below(3) == 0)
        case 26, 27: .change(to: below(3), any(), inOnEvent: below(3) == 0)
        case 28: .reset
        case 29, 30: .background(below(2) == 0)
        case 31..<34: .hurry
        case 34..<37: .wait
        case 37, 38: .kill(afterCalls: below(4), updating: below(2) == 0)
        case 39..<42: .secondWindow(isOpen: below(4) > 0)
        case 42: .selectInSecondWindow(below(3))
        case 43: .write(Place(tab: below(3), field: .secondWindow))
        case 44: .signInAsGuest(to: below(3))
        case 45, 46: .startTask(below(3))
        case 47: .finishTasks
        case 48..<52: .loadFeed
        default: .reopen
        }
    }

    private func violation(of laws: [AccountWorld.Law], in steps: [Step], isWrapped: Bool) async
        -> (law: AccountWorld.Law, fault: String)?
    {
        let world = AccountWorld(isWrapped: isWrapped)
        // At the end every disk recovers and every account is looked at, in case a loss is hidden.
        let people = 0..<3
        let ending: [Step] =
            people.map { .disk($0, .working) } + [.finishTasks, .wait]
            + people.flatMap {
                [.change(to: $0, .keep, inOnEvent: false), .select(0), .select(1), .select(2)]
            }
        var found: (law: AccountWorld.Law, fault: String)?
        for step in steps + ending where found == nil {
            await world.run(step)
            found = laws.lazy.compactMap { law in world.violation(of: law).map { (law, $0) } }.first
        }
        await world.end()
        return found
    }
}
