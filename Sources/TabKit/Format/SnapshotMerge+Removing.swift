// Takes out of one window's snapshot the values of which it merely holds a copy. `Writer.carryOver`
// uses this when a guest who has several windows signs in.
extension SnapshotMerge {
    /// Given a value, and another snapshot's value in the same place, returns whether to remove the
    /// first.
    typealias RemovalTest = (SavedValue, SavedValue) -> Bool

    /// Returns `mine` without the values that `other` has too and that pass `test`, at any depth.
    /// The tabs, the selection and the paths stay.
    func removingValues(of mine: SavedTabs, foundIn other: SavedTabs, where test: RemovalTest)
        -> SavedTabs
    {
        let otherTabs = byIdentity(other)
        var result = mine
        for (index, tab) in mine.tabs.enumerated() {
            result.tabs[index].state = tab.state.removingValues(
                foundIn: otherTabs[identify(tab)]?.state, where: test)
        }
        result.root = mine.root.removingValues(foundIn: other.root, where: test)
        return result
    }
}

extension SavedState {
    fileprivate func removingValues(
        foundIn other: SavedState?, where test: SnapshotMerge.RemovalTest
    )
        -> SavedState
    {
        guard let other else { return self }
        var result = self
        result.values = values.filter { key, own in
            guard let theirs = other.values[key] else { return true }
            return !test(own, theirs)
        }
        for (key, otherTabs) in other.nested {
            result.nested[key] = nested[key].map {
                SnapshotMerge().removingValues(of: $0, foundIn: otherTabs, where: test)
            }
        }
        for (key, otherStack) in other.stacks {
            result.stacks[key] = stacks[key]?.removingValues(foundIn: otherStack, where: test)
        }
        return result
    }
}

extension SavedStack {
    fileprivate func removingValues(
        foundIn other: SavedStack, where test: SnapshotMerge.RemovalTest
    )
        -> SavedStack
    {
        // A screen is the same screen whether it is on the stack or parked.
        let otherScreens = other.parked + other.screensByPath
        func remainder(of screen: SavedParkedScreen) -> SavedState {
            screen.state.removingValues(
                foundIn: otherScreens.last { $0.path == screen.path }?.state, where: test)
        }
        var result = self
        for (index, screen) in screensByPath.enumerated() {
            result.screens[index].state = remainder(of: screen)
        }
        result.parked.removeAll { !remainder(of: $0).holdsWriting }
        return result
    }
}
