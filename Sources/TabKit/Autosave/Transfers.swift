/// Holds `Receipt`s for the state that one coordinator has received, until its `TabAutosave` passes
/// them to the `Writer` with the next write.
///
/// It is attached to the coordinator's `TreeNode`, since a tab may arrive before there is an
/// autosave.
@MainActor
final class AwaitedReceipts: CoordinatorObserver {
    var receipts: [Receipt] = []
    /// The autosave that is running for the coordinator, if there is one.
    weak var autosave: TabAutosave?

    static func of(_ node: TreeNode) -> AwaitedReceipts {
        node.attachments.object {
            let awaited = AwaitedReceipts()
            node.observers.add(awaited)
            return awaited
        }
    }

    func take() -> [Receipt] { exchange(&receipts, with: []) }

    func coordinator(did event: CoordinatorEvent) {
        // If the coordinator appears before the app has called `autosave`, assume that it will
        // never be saved. Free the receipts, so that the coordinators that the tabs came from stop
        // saving them.
        if event == .appear, autosave == nil { swapOut(&receipts, for: []) }
    }
}

/// Tracks for one `TabAutosave` the tabs that were transferred to other coordinators and are not in
/// those coordinators' storages yet.
///
/// The old storage goes on saving such a tab until its `Receipt` is freed.
@MainActor
struct OutgoingTransfers {
    private struct Transfer {
        weak var receipt: Receipt?
        weak var target: AwaitedReceipts?
    }

    private var transfers: [Transfer] = []

    var openReceipts: [Receipt] { transfers.compactMap(\.receipt) }

    /// The receipt for a tab that is moving to `target`, or nil if `target` saves nothing.
    mutating func begin(to target: TreeNode, onEnd: @escaping @MainActor () -> Void) -> Receipt? {
        let awaited = AwaitedReceipts.of(target)
        guard awaited.autosave != nil || !target.hasAppeared else { return nil }
        transfers.removeAll { $0.receipt == nil }
        // Tabs that will be stored by the same write of the target share one receipt.
        if let last = awaited.receipts.last, transfers.contains(where: { $0.receipt === last }) {
            return last
        }
        let receipt = Receipt(onEnd: onEnd)
        awaited.receipts.append(receipt)
        transfers.append(Transfer(receipt: receipt, target: awaited))
        return receipt
    }

    /// Has each coordinator that received a tab save at once, so that the next write to the old
    /// storage can leave the transferred tabs out.
    func saveTargets(waiting: Bool) {
        for transfer in transfers where transfer.receipt != nil {
            transfer.target?.autosave?.saveChanges()
            if waiting { transfer.target?.autosave?.waitForWrite() }
        }
    }
}
