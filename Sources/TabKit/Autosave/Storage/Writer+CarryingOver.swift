// Works out which of a guest's drafts go to the account that the guest signs in to, when several
// windows share the guest's storage. Each window signs in with a call of its own, and may hold an
// older copy of a draft than the storage does.
extension Writer {
    /// Returns the state that `member` carries over to the account in `store`, when its guest signs
    /// in. Call it after the member's last write. `wasInSync` is the member's `isInSync` before
    /// that write.
    ///
    /// Returns nil if no other window has changed the storage, so that the member's own account has
    /// all of the guest's state.
    func carryOver(from member: WriterMember, to store: SnapshotStore, wasInSync: Bool)
        -> SavedTabs?
    {
        guard var own = member.base, var newest else { return nil }
        let merger = SnapshotMerge(identify: member.identify)
        if let earlier = member.carriedOver, earlier.store.isEqual(to: store) {
            // The account already has the newest copy of each value. The remaining windows' copies
            // may be older, so only what has been written since is carried over.
            for base in earlier.bases {
                own = merger.removingValues(of: own, foundIn: base, where: ==)
                newest = merger.removingValues(of: newest, foundIn: base, where: ==)
            }
        } else {
            let bases = members.compactMap(\.base)
            for other in members { other.carriedOver = (store, bases) }
            if wasInSync { return nil }
        }
        // The person stays on this window's screens. Each value comes from the storage if it is
        // there, since another window may have a newer draft, or one that this window has not seen.
        let screens = merger.removingValues(of: own, foundIn: newest) { _, _ in true }
        return merger.merge(base: SavedTabs(), mine: screens, theirs: newest)
    }
}
