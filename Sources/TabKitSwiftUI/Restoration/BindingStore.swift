#if canImport(SwiftUI)
import Foundation
import SwiftUI

/// One account's storage as autosave sees it, while the views that hold its binding come and go.
@MainActor
final class BindingStore {
    let id: [AnyHashable]?
    /// Weak, because a binding and `onError` usually hold the view, which holds the coordinator.
    private(set) weak var view: ViewStorage?
    /// Whether a command has come that may be the next account's, whose `id` the view has yet to
    /// see. Nothing is written until the view has been updated.
    private(set) var isHeld: Bool = false

    /// The binding of a view that has gone, kept only so that a reset can erase it.
    private var departed: Binding<Data?>?
    private var isErasing: Bool = false
    /// What autosave last read from the binding or wrote to it.
    private var known: Data?
    /// What the last write replaced. A binding that lags still shows it.
    private var superseded: Data?
    /// The last save, if it could not be given to the binding.
    private var unwritten: Data?

    init(id: [AnyHashable]?) {
        self.id = id
    }

    private var binding: Binding<Data?>? { view?.request?.data }

    /// Whether `data` is something that this storage has not been seen to hold.
    func isUnknown(_ data: Data?) -> Bool {
        data?.isEmpty == false && data != known && data != superseded
    }

    func hold() {
        isHeld = true
    }

    /// Moves to `view`'s binding, and brings that up to date if it has missed a save.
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

    /// Makes the last save, unless the binding or the tabs may already be the next account's.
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
