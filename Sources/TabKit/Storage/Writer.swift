import Foundation

/// The changes of an account that left before its storage could be read.
@MainActor
protocol UnreadChanges: AnyObject {
    /// The account as it is to be stored, with the saved tabs merged in.
    func body(mergedWith saved: SavedTabs?) -> SavedTabs
}

/// The autosave that a writer works for.
@MainActor
protocol WriterDelegate: AnyObject {
    /// With nil, a write has landed.
    func writerDidReport(_ problem: StorageProblem?)
    /// A write has ended, or a read that failed is due again.
    func writerDidBecomeIdle()
    func appWillQuit()
}

/// Owns one storage, and the one write or erasure that is owed to it.
///
/// It lives until that write has landed, even if its account and its coordinator have gone.
@MainActor
final class Writer {
    private enum Debt {
        case none
        /// A write that has to wait until the storage can be read.
        case due(any UnreadChanges)
        /// If it fails, the changes are due again, since the storage may have been filled meanwhile.
        case running(Write, orElse: (any UnreadChanges)? = nil)
        case retrying(Write)
    }

    private static let retryDelay: Duration = .seconds(2)
    /// Those that owe something, oldest debt first.
    private static var owing: [Writer] = []

    let store: SnapshotStore
    /// Nil once its account has left.
    weak var delegate: (any WriterDelegate)?
    private(set) var contents: StorageContents = StorageContents()

    private var debt: Debt = .none {
        didSet { debtDidChange() }
    }
    private var node: TreeNode
    private var timer: OwnedTask?
    private var receipts: [AnyObject] = []
    private var termination: TerminationMonitor?
    private var terminationHold: SuddenTerminationHold?

    private init(store: SnapshotStore, node: TreeNode) {
        self.store = store
        self.node = node
    }

    /// The writer that still owes this storage something, or else a new one.
    ///
    /// If there are changes that could not be merged yet, the caller takes them over.
    static func open(_ store: SnapshotStore, for node: TreeNode, center: NotificationCenter)
        -> (writer: Writer, changes: (any UnreadChanges)?)
    {
        for writer in left(mayShare: store) { writer.finish() }
        let writer =
            left(mayShare: store).last { $0.store.isSame(as: store) }
            ?? Writer(store: store, node: node)
        writer.node = node
        writer.termination = TerminationMonitor(center: center) { [weak writer] in
            writer?.delegate?.appWillQuit()
            writer?.retryNow()
        }
        if case .retrying(let write) = writer.debt { writer.contents.didFind(write.body) }
        guard case .due(let changes) = writer.debt else { return (writer, nil) }
        node.receipts += writer.receipts
        writer.debt = .none
        return (writer, changes)
    }

    var isWriting: Bool {
        if case .running = debt { true } else { false }
    }

    /// Whether the storage seems empty, but an earlier account's owed write may be for this one.
    var mayYetBeFilled: Bool {
        contents.awaitsData && contents.body == nil && !earlierWriters.isEmpty
    }

    // MARK: Reading

    /// Reads the storage, unless what it holds is known.
    func look() {
        let earlier = retryEarlierWriters()
        guard !contents.hasFound else { return }
        let isKnown =
            contents.isReady && (isWriting || contents.body != nil || !contents.awaitsData)
        guard !isKnown || store.sharedStore != nil else { return }
        for writer in earlier { writer.finish() }
        do {
            let found = try store.read()
            guard let found, earlier.contains(where: { $0.isAboutToReplace(found, for: node) })
            else { return try contents.didRead(found, isShared: store.sharedStore != nil) }
            try contents.didReadOutdated(found)
        } catch {
            readDidFail(with: error)
        }
    }

    /// The saved tabs that the account has not seen. Nothing is written until they are taken.
    func takeFound() -> SavedTabs? { contents.takeFound() }

    private func isAboutToReplace(_ data: Data, for node: TreeNode) -> Bool {
        guard case .retrying = debt else { return false }
        return node === self.node && (try? store.read()) == data
    }

    private func readDidFail(with error: any Error) {
        let consequence: String
        switch (error as? TabSnapshotError)?.reason {
        case nil:
            contents.readDidFail()
            retryLater()
            consequence = "Nothing is saved until it can be read."
        case .newerFormat?, .tooLarge?:
            contents.refuse()
            consequence = "It is left alone, and nothing is saved over it."
        default:
            contents.willBeErased()
            consequence =
                "It is \(store.setAside() ? "set aside" : "replaced"), and saving goes on."
        }
        report(StorageProblem(error: error, consequence: consequence))
    }

    // MARK: Writing

    /// Starts a write, in place of whatever is owed. Call it only while `contents` is ready.
    func write(_ body: SavedTabs, evenIfUnchanged: Bool = false) {
        receipts += swapOut(&node.receipts, for: [])
        switch debt {
        case .running(let old, _), .retrying(let old):
            start(Write(body, erases: old.erases), over: nil)
        case .none, .due:
            start(Write(body, erases: false), over: evenIfUnchanged ? nil : contents.body)
        }
    }

    /// Replaces whatever the storage holds with `blank`, and waits for the first attempt.
    func erase(leaving blank: SavedTabs) {
        if store.sharedStore?.mayBeRedirected == true, let found = try? store.read(),
            found != contents.data, let body = try? SnapshotFormat(data: found).body
        {
            // Data that changes along with a reset is the next account's.
            contents.didWrite(body, as: found)
            return contents.didFind(body)
        }
        receipts += swapOut(&node.receipts, for: [])
        retryEarlierWriters()
        store.sharedStore?.willErase()
        contents.willBeErased()
        start(Write(blank, erases: true), over: nil)
        finish()
    }

    /// Takes over an account's changes, to store them once the storage can be read.
    func keep(_ changes: any UnreadChanges) {
        receipts += swapOut(&node.receipts, for: [])
        debt = .due(changes)
        retry()
    }

    /// Waits for the write that is under way.
    func finish() {
        guard case .running(let write, _) = debt else { return }
        store.waitForWrites()
        writeDidEnd(write)
    }

    private func start(
        _ write: Write, over stored: SavedTabs?, orElse changes: (any UnreadChanges)? = nil
    ) {
        (debt, timer) = (.running(write, orElse: changes), nil)
        let tracker = node.clock.workTracker
        tracker?.workDidBegin()
        store.start(write, over: stored) {
            self.writeDidEnd(write)
            tracker?.workDidEnd()
        }
    }

    private func writeDidEnd(_ write: Write) {
        guard case .running(let latest, let changes) = debt, latest === write,
            let result = write.result
        else {
            return
        }
        switch result {
        case .success(let data):
            contents.didWrite(write.body, as: data)
            debt = .none
            delegate?.writerDidReport(nil)
        case .failure(let error as TabSnapshotError)
        where error.reason == .tooLarge && !write.erases:
            debt = .none
            report(
                StorageProblem(error: error, consequence: "The storage keeps its last good copy."))
        case .failure(let error):
            debt = changes.map(Debt.due) ?? .retrying(write)
            retryLater()
            report(
                StorageProblem(error: error, consequence: "Nothing is lost, and it is tried again.")
            )
        }
        delegate?.writerDidBecomeIdle()
    }

    // MARK: Trying again

    private func retryLater() {
        timer = OwnedTask(at: node.clock.elapsed + Self.retryDelay, on: node.clock) { [weak self] in
            self?.retry()
        }
    }

    private func retryNow() {
        finish()
        retry()
        finish()
    }

    private func retry() {
        switch debt {
        case .retrying(let write):
            if delegate != nil { look() }
            guard delegate == nil || contents.isReady else { break }
            return start(Write(write.body, erases: write.erases), over: nil)
        case .due(let changes):
            look()
            let saved = takeFound()
            if contents.isReady {
                let write = Write(changes.body(mergedWith: saved), erases: false)
                return start(write, over: nil, orElse: mayYetBeFilled ? changes : nil)
            }
            if case .refused = contents.stage { debt = .none }
        case .none, .running:
            break
        }
        if !contents.isReady { delegate?.writerDidBecomeIdle() }
    }

    /// One of them may have this very storage, in a wrapper that can't be told apart.
    private var earlierWriters: ArraySlice<Writer> {
        Self.left(mayShare: store).prefix { $0 !== self }
    }

    @discardableResult
    private func retryEarlierWriters() -> ArraySlice<Writer> {
        let earlier = earlierWriters
        for writer in earlier { writer.retry() }
        return earlier
    }

    private static func left(mayShare store: SnapshotStore) -> [Writer] {
        owing.filter { $0.delegate == nil && $0.store.mayBeSame(as: store) }
    }

    private func debtDidChange() {
        if case .none = debt {
            Self.owing.removeAll { $0 === self }
            (terminationHold, receipts) = (nil, [])
        } else if terminationHold == nil {
            Self.owing.append(self)
            terminationHold = SuddenTerminationHold()
        }
    }

    private func report(_ problem: StorageProblem) {
        delegate?.writerDidReport(problem)
    }
}
