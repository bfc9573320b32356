/// The autosave of a coordinator, as that coordinator and those nested in it see it.
@MainActor
protocol Saver: AnyObject {
    /// Something that a snapshot holds has changed.
    func stateDidChange()
    /// Starts the write that is planned, since there may be no time for its timer.
    func saveChanges()
    /// The same, but it also finds what was changed in place.
    func saveEverything()
    func backgroundDidChange()
}
