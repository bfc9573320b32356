/// The app's closures that hear what the runtime does.
@MainActor
struct Callbacks<Kind: TabKind> {
    let makeChild: @MainActor (TabContext<Kind>) -> any TabChild<Kind>
    var onEvent: ((Kind, Kind.Event) -> Void)?
    var onAction: ((Kind) -> Void)?
    var onSelectionChange: ((TabSelectionChange<Kind>) -> Void)?
    var onReselect: ((Kind) -> Void)?
    var onActivity: ((TabActivity<Kind>) -> Void)?
    var selectionListeners: Listeners = Listeners()
    var activityListeners: Listeners = Listeners()
}
