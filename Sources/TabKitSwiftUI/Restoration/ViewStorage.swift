#if canImport(SwiftUI)
import SwiftUI
import TabKit

/// Connects one view's `restoring(from:)` binding to its coordinator's autosave. Each `ViewHost`
/// has one.
@MainActor
final class ViewStorage {
    /// The `BindingStore` and the autosave that a coordinator is using. The coordinator owns this
    /// object, so that it outlasts any one view.
    @MainActor
    final class Connection {
        fileprivate var store: BindingStore?
        fileprivate var autosave: TabAutosave?
        /// The coordinator's `resetCount` at the end of the last `connect`.
        fileprivate var resetCount: Int = 0
        /// Advances when `commandWillRun()` pauses the store's writes. The view then updates and
        /// calls `connect`, which resumes the writes or, if the `id` has changed, changes the
        /// account.
        let holds: Revision = Revision()

        /// If the app passed an `id:` to `restoring(from:)`, saves the changes so far and pauses
        /// writes. The app may have just changed that id, so the command may belong to the next
        /// account.
        func commandWillRun() {
            guard store?.id != nil, store?.isHeld == false else { return }
            autosave?.saveChanges()
            store?.hold()
            holds.advance()
        }
    }

    private(set) var request: StorageRequest?
    private let connection: Connection

    init(_ connection: Connection) {
        self.connection = connection
    }

    /// Whether saves go to this view's binding.
    var isConnected: Bool { connection.store?.view === self }

    /// Takes the view's latest arguments. If they have a new `id`, this keeps the old ones, so that
    /// the old account is not saved to the new binding before `connect` changes the account.
    func update(_ request: StorageRequest?) {
        if request == nil || request?.id == self.request?.id { self.request = request }
    }

    /// Starts saving to the request's binding. If the binding is not the storage that the
    /// coordinator was using, this starts a new autosave, which first restores the binding's data.
    func connect(_ request: StorageRequest) {
        let wasReset = request.resetCount() != connection.resetCount
        defer { connection.resetCount = request.resetCount() }

        // Bindings can't be compared, so a request with the same `id` is taken to be the same
        // storage. The exception is a binding in which other code has put data, if there has been a
        // reset since the last `connect`. That binding is taken to be another account's.
        if let store = connection.store, store.id == request.id,
            !(wasReset && store.isUnknown(request.data.wrappedValue))
        {
            self.request = request
            store.use(self)
            connection.autosave?.storageDidChange()
            return
        }

        // If the app called `reset` before any view had connected, and gave no `id`, the binding's
        // data may belong to the account that signed out. Erase that data.
        let predatesReset = connection.store == nil && request.id == nil && wasReset
        if predatesReset { request.data.wrappedValue = nil }
        connection.store?.close { connection.autosave?.saveNow() }
        self.request = request
        let store = BindingStore(id: request.id)
        store.use(self)
        connection.store = store
        connection.autosave = request.startAutosave(store)
    }

    /// Has the `BindingStore` keep this view's binding, so that a later reset can erase its data. A
    /// view that disappears in the background is taken to be in a window that is closing, so its
    /// binding is not kept alive.
    func viewDidDisappear(inBackground: Bool) {
        if isConnected, !inBackground { connection.store?.viewDidDisappear() }
    }

    func saveNow() {
        if isConnected { connection.autosave?.saveNow() }
    }
}
#endif
