import Foundation

/// Does all the reading and writing of one storage, and retries a write or an erasure until it
/// succeeds.
///
/// Equal storages share one writer, which each `TabAutosave` joins as a `WriterMember`. A writer
/// with a pending write stays alive until that write has succeeded, even after all its members have
/// left.
@MainActor
final class Writer {
    private enum Access {
        /// The storage has not been read yet, or could not be.
        case unread
        case ready
        /// The stored data is of a newer format or too large, and must not be overwritten.
        case refused
    }

    /// A write that has not succeeded yet. A newer write replaces it.
    private enum PendingWrite {
        case running(Write)
        case retrying(Write)

        var write: Write {
            switch self {
            case .running(let write), .retrying(let write): write
            }
        }
    }

    private struct WeakWriter {
        weak var writer: Writer?
    }

    private static let retryDelay: Duration = .seconds(2)
    private static var byStorage: [AnyHashable: WeakWriter] = [:]
    /// Keeps alive each writer that has a pending write or unread accounts.
    private static var unfinished: [ObjectIdentifier: (Writer, SuddenTerminationHold)] = [:]

    let store: SnapshotStore
    private(set) var members: [WriterMember] = []
    /// How many times the storage has been erased, so that a write that was planned before an
    /// erasure can be dropped.
    private(set) var erasureCount: Int = 0
    private var access: Access = .unread
    /// The snapshot that was last read or written, so that an unchanged one is not written again.
    private var stored: SavedTabs?
    /// The bytes that were last read or written, so that a read can tell whether they have changed.
    /// They are remembered only for a `SharedStore`, and for data that could not be decoded.
    private var lastData: Data?
    private var pending: PendingWrite? {
        didSet { updateUnfinished() }
    }
    /// The accounts of members that left before the storage could be read, oldest first. Once it
    /// can be read, they are merged with its contents and written.
    private var unreadAccounts: [any UnreadChanges] = [] {
        didSet { updateUnfinished() }
    }
    /// The empty snapshot that stands in for the storage's contents between `readAsEmpty` and the
    /// start of the erasure. For a guest's storage, that lasts until the new account is saved.
    private var pendingBlank: SavedTabs?
    /// The receipts to free when the next write has succeeded.
    private var receipts: [Receipt] = []
    private var clock: TabClock
    private var timer: OwnedTask?
    /// The `TerminationMonitor` of the member that left last. Keeping it means that a pending write
    /// is retried when the app quits, even if no member is left.
    private var termination: TerminationMonitor?

    private init(store: SnapshotStore, clock: TabClock) {
        self.store = store
        self.clock = clock
    }

    // MARK: Members

    /// Adds `member` to the storage's writer, which is made if there is none.
    static func join(
        _ store: SnapshotStore, as member: WriterMember, clock: TabClock, center: NotificationCenter
    ) -> Writer {
        let writer =
            store.key.flatMap { byStorage[$0]?.writer } ?? Writer(store: store, clock: clock)
        byStorage = byStorage.filter { $0.value.writer != nil }
        if let key = store.key { byStorage[key] = WeakWriter(writer: writer) }
        writer.waitForWrite()
        (writer.clock, writer.lastData) = (clock, nil)
        if writer.timer != nil { writer.retryLater() }
        writer.members.append(member)
        member.termination = TerminationMonitor(center: center) { [weak writer, weak member] in
            member?.delegate?.appWillQuit()
            writer?.retryNow()
        }
        return writer
    }

    /// The members of the storage's writer, if it has one.
    static func members(of store: SnapshotStore) -> [WriterMember] {
        store.key.flatMap { byStorage[$0]?.writer }?.members ?? []
    }

    /// Removes `member`. `changes` is the member's account, if that has changes that could not be
    /// written because the storage has not been read.
    func remove(_ member: WriterMember, owing changes: (any UnreadChanges)?, receipts: [Receipt]) {
        members.removeAll { $0 === member }
        (termination, member.delegate, member.isInSync) = (member.termination.take(), nil, false)
        guard let changes else { return }
        self.receipts += receipts
        unreadAccounts.append(changes)
        retry()
    }

    /// Removes and returns `unreadAccounts`, for a member that has just joined and will merge them
    /// into its own account. It also hands over `receipts`, unless a write is pending, whose
    /// success will free them.
    func takeUnreadAccounts() -> (accounts: [any UnreadChanges], receipts: [Receipt]) {
        guard !unreadAccounts.isEmpty else { return ([], []) }
        return (
            swapOut(&unreadAccounts, for: []), pending == nil ? swapOut(&receipts, for: []) : []
        )
    }

    var isWriting: Bool {
        if case .running = pending { true } else { false }
    }

    /// Whether `member` has merged what the storage holds, and may therefore write to it.
    ///
    /// That stays true if a later read fails, as when another window opens while the device is
    /// locked. Otherwise the member's whole account would be merged as in a late read, and its old
    /// copies would replace what other windows have saved.
    func canWrite(for member: WriterMember) -> Bool {
        let knowsContents = access == .ready || (access == .unread && stored != nil)
        return knowsContents && (member.reading == .done || member.reading == .foundNothing)
    }

    // MARK: Reading

    /// What the storage will hold once the pending write or erasure has succeeded.
    var newest: SavedTabs? { pendingBlank ?? pending?.write.body ?? stored }

    /// Reads the storage, and updates each member's `reading`. The read is skipped if the writer
    /// already knows what the storage holds, or is about to hold.
    func look() {
        let newcomers = members.filter { $0.reading == .notYet }
        if pendingBlank != nil || (pending != nil && access == .ready && !newcomers.isEmpty) {
            for member in newcomers { member.reading = .foundTabs }
            return
        }
        let mayBeFilled = stored == nil && !isWriting && members.contains { $0.reading != .done }
        guard access != .ready || !newcomers.isEmpty || mayBeFilled || store.isShared else {
            return
        }
        do {
            try didRead(store.read())
        } catch {
            readDidFail(with: error)
        }
    }

    /// Returns the saved tabs that `member` has not merged yet, if any. A member may not write
    /// until it has taken them.
    func takeFoundTabs(for member: WriterMember) -> SavedTabs? {
        guard member.reading == .foundTabs else { return nil }
        member.didSync(with: newest)
        return newest
    }

    private func didRead(_ data: Data?) throws {
        guard data == nil || data != lastData else {
            if access == .unread { access = .ready }
            return
        }
        let old = stored.take()
        (access, lastData) = (.ready, data)
        stored = try data.map { try SnapshotFormat(data: $0).body }
        if !store.isShared { lastData = nil }
        let isNews = stored != old
        // Saved tabs have turned up in a late read, and the pending write would overwrite them.
        // Drop that write. The members still have its changes, and write again after they have
        // merged.
        if isNews, stored != nil, pending?.write.erases == false,
            members.contains(where: { $0.reading != .done })
        {
            pending = nil
        }
        for member in members {
            if member.reading == .notYet || (isNews && member.reading != .done) {
                // The storage may be empty only because another window's write is still pending.
                member.reading = newest == nil ? .foundNothing : .foundTabs
            }
            // The contents have changed, so the member's next write must be merged with them. A
            // scene or a binding belongs to one window, so its next write simply replaces the
            // contents.
            if isNews, !store.isShared { member.isInSync = false }
        }
    }

    private func readDidFail(with error: any Error) {
        let consequence: String
        switch (error as? TabSnapshotError)?.reason {
        case nil:
            access = .unread
            retryLater()
            consequence = "Nothing is saved until it can be read."
        case .newerFormat?, .tooLarge?:
            access = .refused
            consequence = "It is left alone, and nothing is saved over it."
        default:
            (access, stored) = (.ready, nil)
            for member in members {
                member.didSync(with: nil)
                // A pending write may have another window's changes, which must be merged.
                member.isInSync = pending == nil
            }
            consequence =
                "It is \(store.setAside() ? "set aside" : "replaced"), and saving goes on."
        }
        report(StorageProblem(error: error, consequence: consequence))
    }

    // MARK: Writing

    /// Starts to store `member`'s changes, in place of any pending write. `receipts` are freed when
    /// the write has succeeded. Call it only if `canWrite(for:)` is true.
    func write(
        _ body: SavedTabs, from member: WriterMember, receipts: [Receipt] = [],
        evenIfUnchanged: Bool = false
    ) {
        self.receipts += receipts
        var merged = body
        if !member.isInSync, let theirs = newest {
            merged = body == member.base ? theirs : merge(body, from: member, into: theirs)
        }
        (member.base, member.hasWritten) = (body, true)
        start(merged, skippingIfStored: !evenIfUnchanged, for: member)
    }

    /// Replaces whatever the storage holds with `blank`, and waits for the first attempt at that
    /// write.
    ///
    /// Returns false, and erases nothing, if the storage is a binding that has a snapshot which
    /// this writer has not seen. The app has then pointed the binding at the next account's data as
    /// it called `reset`.
    func erase(leaving blank: SavedTabs, receipts: [Receipt]) -> Bool {
        if store.mayBeRedirected, let data = try? store.read(), data != lastData,
            let found = try? SnapshotFormat(data: data).body
        {
            (access, stored, lastData) = (.ready, found, data)
            for member in members { member.reading = .foundTabs }
            return false
        }
        self.receipts += receipts
        store.willErase()
        readAsEmpty(blank)
        finishErasure()
        return true
    }

    /// Makes the writer treat `blank` as the storage's contents, without touching the storage yet.
    /// The next write erases the storage, or else `finishErasure()` does.
    func readAsEmpty(_ blank: SavedTabs) {
        waitForWrite()
        (access, pendingBlank, erasureCount) = (.ready, blank, erasureCount + 1)
        swapOut(&unreadAccounts, for: [])
        for member in members { member.didSync(with: blank) }
    }

    func finishErasure() {
        guard let pendingBlank else { return }
        start(pendingBlank, skippingIfStored: false, for: nil)
        waitForWrite()
    }

    /// Waits for the write that is under way.
    func waitForWrite() {
        guard case .running(let write) = pending else { return }
        store.waitForWrites()
        writeDidEnd(write)
    }

    private func merge(_ body: SavedTabs, from member: WriterMember, into theirs: SavedTabs)
        -> SavedTabs
    {
        let open = members.filter { $0 !== member && $0.hasWritten }.flatMap { $0.base?.tabs ?? [] }
            .filter(
                \.isListed)
        return SnapshotMerge(
            identify: member.identify, openElsewhere: Set(open.map(member.identify))
        )
        .merge(base: member.base ?? SavedTabs(), mine: body, theirs: theirs)
    }

    private func start(_ body: SavedTabs, skippingIfStored: Bool, for author: WriterMember?) {
        // A write that replaces a pending erasure is an erasure too, so that the copies that
        // `setAside()` made of damaged data are still removed.
        let write = Write(body, erases: pendingBlank != nil || pending?.write.erases == true)
        let unchanged = skippingIfStored && pending == nil ? stored : nil
        if let author { for member in members where member !== author { member.isInSync = false } }
        (pending, pendingBlank, timer) = (.running(write), nil, nil)
        let tracker = clock.workTracker
        tracker?.workDidBegin()
        store.start(write, over: unchanged) {
            self.writeDidEnd(write)
            tracker?.workDidEnd()
        }
    }

    private func writeDidEnd(_ write: Write) {
        guard case .running(let latest) = pending, latest === write, let result = write.result
        else {
            return
        }
        // The receipts are freed at the end of this method, since a receipt's handler may start a
        // write.
        var ended: [Receipt] = []
        switch result {
        case .success(let data):
            (stored, lastData, pending) = (write.body, data ?? lastData, nil)
            ended = swapOut(&receipts, for: [])
            report(nil)
        case .failure(let error as TabSnapshotError)
        where error.reason == .tooLarge && !write.erases:
            pending = nil
            report(
                StorageProblem(error: error, consequence: "The storage keeps its last good copy."))
        case .failure(let error):
            pending = .retrying(write)
            retryLater()
            report(
                StorageProblem(error: error, consequence: "Nothing is lost, and it is tried again.")
            )
        }
        if !unreadAccounts.isEmpty { retryLater() }
        for member in members { member.delegate?.writerDidBecomeIdle() }
        withExtendedLifetime(ended) {}
    }

    // MARK: Trying again

    private func retryLater() {
        timer = OwnedTask(at: clock.elapsed + Self.retryDelay, on: clock) { [weak self] in
            self?.timer = nil
            self?.retry()
        }
    }

    private func retryNow() {
        waitForWrite()
        retry()
        waitForWrite()
    }

    private func retry() {
        guard !isWriting else { return }
        if !members.isEmpty || !unreadAccounts.isEmpty { look() }
        if access == .refused { swapOut(&unreadAccounts, for: []) }
        if access == .ready, !unreadAccounts.isEmpty {
            let body = unreadAccounts.reduce(newest) { $1.body(mergedWith: $0) } ?? SavedTabs()
            for member in members { member.isInSync = false }
            start(body, skippingIfStored: false, for: nil)
            swapOut(&unreadAccounts, for: [])
        } else if let pending, pendingBlank == nil, access == .ready || members.isEmpty {
            start(pending.write.body, skippingIfStored: false, for: nil)
        }
        for member in members where !isWriting { member.delegate?.writerDidBecomeIdle() }
    }

    private func updateUnfinished() {
        let id = ObjectIdentifier(self)
        if pending == nil, unreadAccounts.isEmpty {
            Self.unfinished[id] = nil
        } else if Self.unfinished[id] == nil {
            Self.unfinished[id] = (self, SuddenTerminationHold())
        }
    }

    private func report(_ problem: StorageProblem?) {
        for member in members { member.delegate?.writerDidReport(problem) }
    }
}
