import Foundation

extension TabCoordinator where Kind: Codable {
    /// Restores the file at `url`, if there is one, and keeps it up to date from then on.
    ///
    /// ```swift
    /// coordinator.autosave(to: file(of: bob)) { session.user = bob }
    /// ```
    ///
    /// A change is stored within 2 seconds, and at once when the app goes to the background or
    /// quits. Failures are reported to ``onDiagnostic``.
    ///
    /// To change accounts, call this method again with another file. TabKit releases the children,
    /// writes their last state to the old file, runs `whileEmpty` as ``reset(whileEmpty:)`` does,
    /// and restores the new file. The first call does not change the account, and nor does a call
    /// with the file that is in use. The children then stay, and `whileEmpty` still runs.
    ///
    /// Several windows may save to one file. Each window stores only what it has changed, and a
    /// reset in one window resets them all.
    ///
    /// - Parameters:
    ///   - url: The account's file.
    ///   - carryingOver: Pass true when a guest signs in. What the guest wrote, their screens and
    ///     the tabs that they opened then join the new account, and the guest's file is erased.
    ///   - whileEmpty: Runs between the two accounts. Change your session and models here.
    @discardableResult
    public func autosave(
        to url: URL, carryingOver: Bool = false, whileEmpty: @escaping @MainActor () -> Void = {}
    )
        -> TabAutosave
    {
        autosave(to: TabFileStorage(url), carryingOver: carryingOver, whileEmpty: whileEmpty)
    }

    /// Restores the tabs from a storage of your own, and keeps that storage up to date from then
    /// on.
    ///
    /// It saves, and changes accounts, in the same way as the method that takes a file's URL.
    @discardableResult
    public func autosave(
        to storage: some TabStorage, carryingOver: Bool = false,
        whileEmpty: @escaping @MainActor () -> Void = {}
    ) -> TabAutosave {
        autosave(
            in: .queued(storage), carryingOver: carryingOver, onError: nil, whileEmpty: whileEmpty)
    }

    /// Restores and keeps saving the file at `url`, as `autosave(to:)` does, and returns the
    /// coordinator. Use it to set up a property in one expression.
    ///
    /// ```swift
    /// @State private var tabs = TabCoordinator<AppTab>().autosaving(to: file)
    /// ```
    public func autosaving(to url: URL) -> Self { autosaving(to: TabFileStorage(url)) }

    /// Restores and keeps saving a storage of your own, as `autosave(to:)` does, and returns the
    /// coordinator.
    public func autosaving(to storage: some TabStorage) -> Self {
        autosave(to: storage)
        return self
    }

    /// Starts saving to a scene session or a SwiftUI binding, for a host. Unlike a `TabStorage`,
    /// these are read and written on the main actor, and other code may write to them too. See
    /// `SharedStore` for the parameters.
    @discardableResult
    package func autosave(
        read: @escaping @MainActor () -> Data?, write: @escaping @MainActor (Data) -> Void,
        mayBeRedirected: Bool = true, willErase: @escaping @MainActor () -> Void = {},
        owner: AnyObject? = nil, onError: (@MainActor (any Error) -> Void)?,
        whileEmpty: @escaping @MainActor () -> Void = {}
    ) -> TabAutosave {
        let store = SharedStore(
            read: read, write: write, mayBeRedirected: mayBeRedirected, willErase: willErase,
            owner: owner)
        return autosave(
            in: .shared(store), carryingOver: false, onError: onError, whileEmpty: whileEmpty)
    }

    private func autosave(
        in store: SnapshotStore, carryingOver: Bool, onError: (@MainActor (any Error) -> Void)?,
        whileEmpty: @escaping @MainActor () -> Void
    ) -> TabAutosave {
        prepareToMerge()
        let autosaver = accounts.storage as? Autosaver<Kind> ?? Autosaver(accounts)
        accounts.storage = autosaver
        return autosaver.submit(
            store, center: notificationCenter, carryingOver: carryingOver, onError: onError,
            whileEmpty: whileEmpty)
    }
}
