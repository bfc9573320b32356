#if canImport(SwiftUI)
import Foundation
import SwiftUI

/// Reads and writes one account's binding on behalf of autosave. `ViewStorage.Connection` owns it,
/// so it outlasts the views that supply the binding.
@MainActor
final class BindingStore {
    let id: [AnyHashable]?
    /// The `ViewStorage` of the view whose binding is in use. It is weak to avoid a cycle: a
    /// binding and `onError` usually capture the app's view, which holds the coordinator, which
    /// holds this store.
    private(set) weak var view: ViewStorage?
    /// Whether writes to the binding are paused until the view's next update. They are paused
    /// before a link, a message, an edit of the tabs or a restore, because the app may have changed
    /// the `id:` of `restoring(from:)` in the same action. That command's data would belong to the
    /// next account, and must not reach this account's binding.
    private(set) var isHeld: Bool = false

    /// The binding of a view that has disappeared, stored only so that a reset can erase it.
    private var departed: Binding<Data?>?
    private var isErasing: Bool = false
    /// The data that autosave last read from the binding or wrote to it.
    private var known: Data?
    /// The data that the last write replaced. A binding that applies writes late still returns this
    /// data for a time, and it must not be taken for data that other code has written.
    private var superseded: Data?
    /// The data of the last save, if there was no binding to write it to or writes were paused.
    private var unwritten: Data?

    init(id: [AnyHashable]?) {
        self.id = id
    }

    private var binding: Binding<Data?>? { view?.request?.data }

    /// Whether code other than autosave has put `data` in the binding. That is so if `data` is not
    /// empty, and is neither `known` nor `superseded`.
    func isUnknown(_ data: Data?) -> Bool {
        data?.isEmpty == false && data != known && data != superseded
    }

    func hold() {
        isHeld = true
    }

    /// Starts to use `view`'s binding, and resumes writes. If the latest save has not reached that
    /// binding, this writes the save to it, unless other code has put data there (see `isUnknown`).
    func use(_ view: ViewStorage) {
        let isNew = view !== self.view
        (self.view, departed, isHeld) = (view, nil, false)
        let data = binding?.wrappedValue
        guard let missed = unwritten.take() ?? (isNew && data != nil ? known : nil) else { return }
        if data != missed, !isUnknown(data) { write(missed) }
    }

    func viewDidDisappear() {
        departed = binding
    }

    /// Stops using the view's binding. It first calls `save`, but only if writes are not paused and
    /// the binding still has the `known` data. Otherwise the tabs or the binding may already belong
    /// to the next account.
    func close(saving save: () -> Void) {
        if known != nil, !isHeld, binding?.wrappedValue == known { save() }
        (departed, view) = (binding ?? departed, nil)
    }

    // MARK: From autosave

    func read() -> Data? {
        guard let binding else { return unwritten ?? known }
        let data = binding.wrappedValue
        if data != known, data == nil || data != superseded { (known, unwritten) = (data, nil) }
        return unwritten ?? known
    }

    func write(_ data: Data) {
        if exchange(&isErasing, with: false), let departed = departed.take(), view == nil,
            departed.wrappedValue == known
        {
            departed.wrappedValue = data
        }
        guard let binding, !isHeld else {
            unwritten = data
            return
        }
        (superseded, known) = (binding.wrappedValue, data)
        binding.wrappedValue = data
    }

    func willErase() {
        (isHeld, isErasing) = (false, true)
    }

    func report(_ error: any Error) {
        view?.request?.onError(error)
    }
}
#endif
