/// Merges one window's changes into a snapshot that other windows have written too. `Writer` uses
/// it when several coordinators share a storage.
///
/// The merge compares three versions: `base`, which this window last read or saved; `mine`, which
/// is this window's present state; and `theirs`, which is in the storage. Only the differences
/// between `base` and `mine` are applied, so an idle window never erases another window's draft.
struct SnapshotMerge {
    /// Returns a value that is equal for two entries of the same tab. Their texts may differ, for
    /// example if the kind includes a title.
    var identify: (SavedTab) -> AnyHashable = { $0.kind }
    /// The tabs that are open in the other windows, which stay listed.
    var openElsewhere: Set<AnyHashable> = []

    /// Returns the snapshot to write. Its order of tabs, selection and history come from `mine`.
    func merge(base: SavedTabs, mine: SavedTabs, theirs: SavedTabs) -> SavedTabs {
        let (baseTabs, theirTabs) = (byIdentity(base), byIdentity(theirs))
        var (result, indexes): (SavedTabs, [AnyHashable: Int]) = (mine, [:])
        for (index, tab) in mine.tabs.enumerated() {
            let id = identify(tab)
            indexes[id] = index
            guard let their = theirTabs[id] else {
                // Another window has forgotten the tab. If the tab is unlisted and unchanged in
                // this window, it must stay forgotten. Put an empty entry in its place, so that the
                // indexes of the later tabs stay right.
                if !tab.isListed, baseTabs[id] == tab { result.tabs[index] = SavedTab() }
                continue
            }
            let wasOpenedByThem = their.isListed && baseTabs[id]?.isListed != true
            if wasOpenedByThem || openElsewhere.contains(id) { result.tabs[index].isListed = true }
            result.tabs[index].state = Self.merge(
                base: baseTabs[id]?.state ?? SavedState(), mine: tab.state, theirs: their.state)
        }
        for tab in theirs.tabs where !tab.kind.isEmpty {
            let id = identify(tab)
            // A tab that `theirs` has and `mine` lacks is either new, or was forgotten by this
            // window. Add it if it is new, if its state has changed since `base`, or if another
            // window has it open.
            guard indexes[id] == nil, baseTabs[id]?.state != tab.state || openElsewhere.contains(id)
            else { continue }
            indexes[id] = result.tabs.count
            result.tabs.append(tab)
        }
        let theirClosed = (theirs.closed ?? []).compactMap { closed -> SavedTabs.Closed? in
            guard theirs.tabs.indices.contains(closed.tab),
                let index = indexes[identify(theirs.tabs[closed.tab])],
                mine.closed?.contains(where: { $0.tab == index }) != true
            else { return nil }
            var moved = closed
            moved.tab = index
            return moved
        }
        let closed = (theirClosed + (mine.closed ?? [])).filter { !result.tabs[$0.tab].isListed }
        result.root = Self.merge(base: base.root, mine: mine.root, theirs: theirs.root)
        result.closed = closed.isEmpty ? nil : closed
        return result
    }

    func byIdentity(_ saved: SavedTabs) -> [AnyHashable: SavedTab] {
        Dictionary(saved.tabs.map { (identify($0), $0) }, uniquingKeysWith: { first, _ in first })
    }

    private static func merge(base: SavedState, mine: SavedState, theirs: SavedState) -> SavedState
    {
        guard mine != base, theirs != base else { return mine == base ? theirs : mine }
        var result = theirs
        for key in Set(base.values.keys).union(mine.values.keys)
        where mine.values[key]?.text != base.values[key]?.text {
            // A value's text can change with no edit by the person, merely because a child has read
            // it: properties from an app update are filled in, or a value that equals an empty
            // default is left out. Such a change must not replace another window's edit.
            let isTidying =
                mine.values[key].map(\.isOnlyFilled) ?? base.values[key]?.text.isEmptyValue
            if isTidying != true || theirs.values[key] == base.values[key] {
                result.values[key] = mine.values[key]
            }
        }
        for key in Set(base.nested.keys).union(mine.nested.keys)
        where mine.nested[key] != base.nested[key] {
            result.nested[key] = SnapshotMerge().merge(
                base: base.nested[key] ?? SavedTabs(), mine: mine.nested[key] ?? SavedTabs(),
                theirs: theirs.nested[key] ?? SavedTabs())
        }
        for key in Set(base.stacks.keys).union(mine.stacks.keys)
        where mine.stacks[key] != base.stacks[key] {
            let stack = merge(
                base: base.stacks[key] ?? SavedStack(), mine: mine.stacks[key] ?? SavedStack(),
                theirs: theirs.stacks[key] ?? SavedStack())
            result.stacks[key] = stack.isEmpty ? nil : stack
        }
        return result
    }

    /// Merges one stack. If this window has changed the stack's screens, the path comes from
    /// `mine`. A screen of `theirs` that is not on that path is parked, if another window has
    /// changed it and it holds writing.
    private static func merge(base: SavedStack, mine: SavedStack, theirs: SavedStack) -> SavedStack
    {
        var result = theirs
        result.parked.removeAll { base.parked.contains($0) && !mine.parked.contains($0) }
        result.parked += mine.parked.filter {
            !base.parked.contains($0) && !theirs.parked.contains($0)
        }
        guard mine.screens != base.screens else { return result }

        let baseScreens = base.screensByPath
        // When another window saved its own path, it may have parked this window's screens. Remove
        // those parked copies, since `mine` has the screens' present state.
        result.parked.removeAll { parked in
            baseScreens.contains(parked) && !base.parked.contains(parked)
        }
        result.screens = mine.screens
        let shared = zip(mine.screens, theirs.screens).prefix { $0.route == $1.route }.count
        for (index, their) in theirs.screensByPath.enumerated() {
            let old = baseScreens.first { $0.path == their.path }?.state ?? SavedState()
            if index < shared {
                result.screens[index].state = merge(
                    base: old, mine: mine.screens[index].state, theirs: their.state)
            } else if their.state != old, their.state.holdsWriting {
                result.parked.append(their)
            }
        }
        return result
    }
}

extension SavedStack {
    /// Each screen with its whole path, as it would be parked.
    var screensByPath: [SavedParkedScreen] {
        screens.indices.map {
            SavedParkedScreen(path: screens[...$0].map(\.route), state: screens[$0].state)
        }
    }
}
