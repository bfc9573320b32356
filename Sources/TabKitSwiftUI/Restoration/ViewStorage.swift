#if canImport(SwiftUI)
import SwiftUI
import TabKit

/// Connects one view's binding to its coordinator's autosave.
@MainActor
final class ViewStorage {
    /// How a coordinator stands with its storage. The coordinator keeps it, as it outlasts views.
    @MainActor
    final class Connection {
        fileprivate var store: BindingStore?
        fileprivate var autosave: TabAutosave?
        /// The coordinator's number of resets when a view last looked at the storage.
        fileprivate var resetCount: Int = 0
        /// Makes the view update after a command, and so show whether its `id` is still the same.
        let holds: Revision = Revision()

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

    /// Takes the view's latest binding, unless it is another account's, which waits for `connect`.
    func update(_ request: StorageRequest?) {
        if request == nil || request?.id == self.request?.id { self.request = request }
    }

    /// Starts saving to the binding, and restores it first if it is another storage than before.
    func connect(_ request: StorageRequest) {
        let wasReset = request.resetCount() != connection.resetCount
        defer { connection.resetCount = request.resetCount() }

        // A binding has no identity. One whose data changes along with a reset is another's.
        if let store = connection.store, store.id == request.id,
            !(wasReset && store.isUnknown(request.data.wrappedValue))
        {
            self.request = request
            store.use(self)
            connection.autosave?.storageDidChange()
            return
        }

        // Nothing says whose data this is, so it may be the account's that has signed out.
        let predatesReset = connection.store == nil && request.id == nil && wasReset
        if predatesReset { request.data.wrappedValue = nil }
        connection.store?.close { connection.autosave?.saveNow() }
        self.request = request
        let store = BindingStore(id: request.id)
        store.use(self)
        connection.store = store
        connection.autosave = request.startAutosave(store)
    }

    /// In the background it is the window that is closing, and nothing of it may be kept alive.
    func viewDidDisappear(inBackground: Bool) {
        if isConnected, !inBackground { connection.store?.viewDidDisappear() }
    }

    func saveNow() {
        if isConnected { connection.autosave?.saveNow() }
    }
}
#endif
