#if canImport(SwiftUI)
import Observation
import SwiftUI
import TabKit

/// The arguments of the `sheets` modifier, which each `SheetPresenter` passes on to the one for the
/// next level.
struct SheetOptions<Sheet: Hashable> {
    let stack: TabStack<Sheet>
    let builder: ScreenBuilder<Sheet>
    var isFullScreen: @MainActor (Sheet) -> Bool = { _ in false }
}

/// One presentation of a sheet, and the item that a `SheetModel` gives to SwiftUI. Each has its own
/// identity, so that a late callback about a dismissed presentation is not applied to the next one.
@MainActor
final class SheetPresentation<Sheet: Hashable>: Identifiable {
    enum Phase {
        case requested, up, askedToClose
    }

    let screen: Screen<Sheet>
    let options: SheetOptions<Sheet>
    let isFullScreen: Bool
    var phase: Phase = .requested

    init(_ screen: Screen<Sheet>, options: SheetOptions<Sheet>, isFullScreen: Bool) {
        (self.screen, self.options, self.isFullScreen) = (screen, options, isFullScreen)
    }
}

/// Decides which sheet one `SheetPresenter` shows, and handles that sheet's dismissal. It covers
/// one `level`, which is an index in the stack of sheets.
@MainActor
final class SheetModel<Sheet: Hashable>: Observable {
    let level: Int

    private var options: SheetOptions<Sheet>
    private weak var childState: ChildViewState?
    private var presentation: SheetPresentation<Sheet>?
    /// Whether the sheet was up, in a tab that was showing, as of the views' last update.
    private var isOnScreen: Bool = false {
        didSet { childState?.sheet(ObjectIdentifier(self), isOnScreen: isOnScreen) }
    }
    private var hasPresenterAppeared: Bool = false
    private var endedScreens: Int = 0
    private let changes: Revision = Revision()
    private let dismissals: Revision = Revision()

    init(_ options: SheetOptions<Sheet>, level: Int) {
        self.options = options
        self.level = level
    }

    private var stack: TabStack<Sheet> { options.stack }

    /// Whether the stack calls for a sheet at this level now.
    private var isWanted: Bool { level < stack.presentedCount }

    /// The item to give to SwiftUI. It is `presentation`, or nil if that sheet must no longer be
    /// shown.
    private var item: SheetPresentation<Sheet>? {
        changes.read()
        guard isWanted, let presentation, presentation.options.stack === stack else { return nil }
        return presentation.screen.hasEnded ? nil : presentation
    }

    func use(_ options: SheetOptions<Sheet>, in childState: ChildViewState?) {
        (self.options, self.childState) = (options, childState ?? options.stack.owner?.outsideTabs)
    }

    /// Brings `isOnScreen` up to date. Both `SheetPresenter` and `SheetView` call it, since SwiftUI
    /// may not update a hidden tab's views. It changes nothing that is observed, so a `body` may
    /// call it.
    func noteViewUpdate() {
        UpdateMark.viewWillUpdate()
        isOnScreen = item.map { $0.phase != .requested } ?? false
    }

    // MARK: SwiftUI's bindings

    /// The `item` binding of `.sheet`, or of `.fullScreenCover` if `isFullScreen` is true. SwiftUI
    /// writes nil to it for a swipe down and for `dismiss()`.
    subscript(isFullScreen isFullScreen: Bool) -> SheetPresentation<Sheet>? {
        get { item.flatMap { $0.isFullScreen == isFullScreen ? $0 : nil } }
        set {
            guard newValue == nil, let presentation, presentation.isFullScreen == isFullScreen,
                // If this presentation has not appeared yet, the write is about the previous one.
                presentation.phase != .requested
            else { return }
            if presentation === item {
                presentation.phase = .askedToClose
                close(presentation.screen)
            } else {
                // TabKit has already asked SwiftUI to take this sheet down. If the views have not
                // been updated since, the write is from the sheet's own `dismiss()`: one action in
                // the sheet has opened a link or selected another tab, and has then dismissed the
                // sheet. So close the sheet, which would otherwise return later.
                let screen = presentation.screen
                if isOnScreen, !screen.hasEnded || screen.hasJustEnded { close(screen) }
                show(nil)
            }
            dismissals.advance()
        }
    }

    private func close(_ screen: Screen<Sheet>) {
        // If the screen has ended, a link has parked the sheet, and any route at this level belongs
        // to another sheet. `requestPop()` then closes only the parked sheet.
        guard !screen.hasEnded else { return screen.scope.requestPop() }
        if stack.isPopGuarded(from: level) {
            screen.scope.requestPopAfterAction()
        } else if stack.presentsSheets, !isWanted {
            // The sheet was taken down for a link that is still waiting for a pop guard. Remove the
            // sheet's route directly, since `requestPop()` would cancel that link.
            stack.routes = Array(stack.routes.prefix(level))
        } else {
            screen.scope.requestPop()
        }
    }

    // MARK: From the views

    /// A value that changes when `SheetPresenter` must call `update()`. `update()` must not change
    /// this value, since SwiftUI objects to an `onChange` that triggers itself.
    var version: [AnyHashable] {
        changes.read()
        let ended = endedScreens + (presentation?.screen.hasEnded == true ? 1 : 0)
        return [ObjectIdentifier(stack), stack.routes, isWanted, ended, dismissals.count]
    }

    func update() {
        stack.treatAsSheets()
        let screen =
            hasPresenterAppeared && isWanted
            ? Screen.at(level, of: stack, builder: options.builder) : nil
        if screen !== presentation?.screen { show(screen) }
    }

    func presenterDidAppear() {
        hasPresenterAppeared = true
        // SwiftUI may have dropped a presentation that was requested while the presenter was off
        // screen. Discard it, so that `update()` requests a new one.
        if presentation?.phase == .requested { show(nil) }
        update()
    }

    func sheet(_ presentation: SheetPresentation<Sheet>, didAppear: Bool) {
        if didAppear, presentation.phase == .requested { presentation.phase = .up }
        noteViewUpdate()
        // Tell the stack whether a sheet may be covering the tabs, so that the sheet's scope stays
        // visible if the host gets `onDisappear`. A full-screen cover hides the tabs, and so does
        // any sheet in a compact height.
        let isTop = presentation === item && level == stack.routes.count - 1
        if isTop || didAppear { stack.setCoversTab(didAppear) }
    }

    /// Presents the sheet again if SwiftUI has dismissed it while its route is still on the stack.
    /// That happens when the sheet calls `dismiss()` and its pop guard has not agreed.
    func sheetWasDismissed() {
        if let item, item.phase == .askedToClose { show(item.screen) }
    }

    private func show(_ screen: Screen<Sheet>?) {
        let old = presentation
        if old?.screen.hasEnded == true { endedScreens += 1 }
        presentation = screen.map {
            SheetPresentation($0, options: options, isFullScreen: options.isFullScreen($0.route))
        }
        isOnScreen = false
        changes.advance()
        if level == 0, screen == nil { old?.options.stack.setCoversTab(false) }
    }
}

extension TabScope {
    /// The `ChildViewState` in which a root scope's sheets record that they are up. Those sheets
    /// are outside every tab, so they have no child's `ChildViewState` to use.
    var outsideTabs: ChildViewState { attachment { ChildViewState() } }
}
#endif
