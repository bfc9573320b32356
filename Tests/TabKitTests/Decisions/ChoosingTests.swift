import Testing

@testable import TabKit

/// The selection that the model picks when nobody asks for one, with no coordinator or guard.
struct ChoosingTests {
    var model = TabModel()

    init() { model.listDidChange(to: TabList([0, 1, 2, 3], actions: [0])) }

    mutating func show(_ tabs: [TabID]) {
        model.selection.wake()
        for tab in tabs { model.commit(SelectionChoice(tab: tab, source: .tap), at: .zero) }
    }

    @Test(arguments: [(nil, 1), (3, 3), (0, 1)] as [(TabID?, TabID)])
    mutating func theFirstSelectionIsTheAppsOrElseTheFirstThatIsNoAction(
        first: TabID?, expected: TabID
    ) {
        model.proposeDefault(ChoiceContext(firstTab: first))
        #expect(model.selection.current == expected)
    }

    @Test(arguments: [(nil, 1), (3, 3)] as [(TabID?, TabID)])
    mutating func aRemovedSelectionGivesWayToItsSuccessorOrTheHistory(
        successor: TabID?, expected: TabID
    ) {
        show([1, 2])
        _ = model.remove(2)
        let step = model.chooseAfterListChange(
            hadSelectableTab: true, successor: successor, ChoiceContext())
        let attempt = model.attemptForOpenQuestion()
        #expect(step == nil)
        #expect(attempt?.candidate == expected)
    }

    @Test mutating func aRestoredTabThatIsNotListedIsAwaitedAndTheGuardIsAskedWhenItComes() {
        show([1])
        let (first, awaited) = model.restore(selection: 9, history: [2], ChoiceContext())
        model.selection.awaitRestored(awaited)
        _ = model.insert(9, at: 0, isSelectable: true)
        let second = model.chooseAfterListChange(hadSelectableTab: true, ChoiceContext())
        #expect([first, second] == [.restore(2), .restore(9)])
    }
}
