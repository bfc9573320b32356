#if canImport(SwiftUI)
import SwiftUI
import TabKit

extension View {
    /// Presents a scope's stack of sheets, so that they come back after an eviction or a relaunch.
    ///
    /// ```swift
    /// content.sheets(of: Sheet.self) { sheet in Composer() }
    /// ```
    ///
    /// To present a sheet, have a view inside this modifier push a route on
    /// `@Environment(TabStack<Sheet>.self)`. A swipe down or `dismiss()` removes the route. Each
    /// sheet has a scope of its own, so ``TabStored`` and ``TabNavigationStack`` work inside it.
    ///
    /// - Parameters:
    ///   - type: The type of the sheets' routes. The routes outlive a relaunch only if they are
    ///     `Codable`.
    ///   - scope: The scope that the sheets belong to. If it is nil, they belong to the nearest
    ///     tab, pushed screen or sheet, and are taken down while their tab is hidden. The sheets of
    ///     a coordinator's `rootScope` stay up when another tab is selected.
    ///   - fullScreen: Returns whether a sheet covers the whole screen. It is ignored on macOS.
    ///   - destination: A sheet's view. It runs at any update, as a `body` does.
    @MainActor
    public func sheets<Sheet: Hashable, Destination: View>(
        of type: Sheet.Type, in scope: TabScope? = nil,
        fullScreen: @escaping @MainActor (Sheet) -> Bool = { _ in false },
        @ViewBuilder destination: @escaping @MainActor (Sheet) -> Destination
    ) -> some View {
        NearestStack(role: .sheets, givenScope: scope) { (stack: TabStack<Sheet>) in
            var options = SheetOptions(stack: stack, builder: .live { AnyView(destination($0)) })
            #if !os(macOS)
            options.isFullScreen = fullScreen
            #endif
            return SheetPresenter(self, options: options, level: 0)
        }
    }

    /// Presents a stack's routes as sheets. Use this form if a sheet has a model, since it makes
    /// each sheet only once.
    ///
    /// ```swift
    /// content.sheets(scope.stack("sheets", of: Sheet.self)) { sheet, scope in
    ///     ComposeView(model: ComposeModel(scope))
    /// }
    /// ```
    ///
    /// To present a sheet, push a route on the stack. A swipe down or `dismiss()` removes the
    /// route. While a sheet has a `popGuard`, the swipe is blocked and `dismiss()` asks the guard.
    /// Sheets are taken down while their tab is hidden, and return with it.
    ///
    /// - Parameters:
    ///   - stack: The sheets to show, lowest first.
    ///   - destination: Makes a sheet from its route and its own scope. It runs once for each
    ///     sheet, so make the sheet's model here, and read changing values in its `body`.
    @MainActor
    public func sheets<Sheet: Hashable, Destination: View>(
        _ stack: TabStack<Sheet>,
        @ViewBuilder destination: @escaping @MainActor (Sheet, TabScope) -> Destination
    ) -> some View {
        let options = SheetOptions(stack: stack, builder: .once { AnyView(destination($0, $1)) })
        // Make the presenter inside a `body`, so that it gets a new `SheetModel` each time it is
        // shown. A `Screen` may store the view value that this method returns, and show that same
        // value again when its tab moves to another host.
        return DeferredView { SheetPresenter(self, options: options, level: 0) }
    }
}

/// Presents the sheet at one level of a stack, for the `sheets` modifiers. That sheet's `SheetView`
/// contains the presenter for the next level, which waits until the sheet has appeared.
@MainActor
private struct SheetPresenter<Content: View, Sheet: Hashable>: View {
    private let content: Content
    private let options: SheetOptions<Sheet>
    @State private var model: SheetModel<Sheet>
    @Environment(\.surroundings) private var surroundings: Surroundings

    init(_ content: Content, options: SheetOptions<Sheet>, level: Int) {
        self.content = content
        self.options = options
        _model = State(initialValue: SheetModel(options, level: level))
    }

    var body: some View {
        let _ = model.use(options, in: surroundings.childState)
        let _ = model.noteViewUpdate()
        presenter
            .onAppear { model.presenterDidAppear() }
            .onChange(of: model.version, initial: true) { model.update() }
    }

    private var presenter: some View {
        let onDismiss = { [model] in model.sheetWasDismissed() }
        let inside = surroundings.with(\.isInSheet, true)
        // Use `AnyView`, because each level's view type would otherwise contain the next level's.
        let sheet = { [model, options] (presentation: SheetPresentation<Sheet>) in
            AnyView(
                SheetView(presentation: presentation, latestOptions: options, model: model)
                    .inScreen(presentation.screen.scope, surroundedBy: inside))
        }
        // The `VStack` makes the content one view, so that the sheet has a single presenter even if
        // the content is several views.
        let view = VStack { content }
            .sheet(item: Bindable(model)[isFullScreen: false], onDismiss: onDismiss, content: sheet)
        #if os(macOS)
        return view
        #else
        return view.fullScreenCover(
            item: Bindable(model)[isFullScreen: true], onDismiss: onDismiss, content: sheet)
        #endif
    }
}

/// The content of one presented sheet: the app's view, inside the `SheetPresenter` for the next
/// level.
@MainActor
private struct SheetView<Sheet: Hashable>: View {
    let presentation: SheetPresentation<Sheet>
    let latestOptions: SheetOptions<Sheet>
    let model: SheetModel<Sheet>
    @Environment(\.dismiss) var dismiss: DismissAction

    var body: some View {
        let (stack, screen) = (presentation.options.stack, presentation.screen)
        // After a change of account, `latestOptions` has the new account's stack. An old account's
        // sheet that is still sliding away must not present sheets from that stack, so it keeps the
        // options that it was presented with.
        let options = latestOptions.stack === stack ? latestOptions : presentation.options
        let _ = model.noteViewUpdate()
        SheetPresenter(screen.view(from: options.builder), options: options, level: model.level + 1)
            // Apply `interactiveDismissDisabled` only while the sheet is guarded, so that it never
            // overrides the app's own use of that modifier.
            .background {
                if stack.isPopGuarded(at: model.level) { Color.clear.interactiveDismissDisabled() }
            }
            .onAppear { model.sheet(presentation, didAppear: true) }
            .onDisappear { model.sheet(presentation, didAppear: false) }
            // When the sheet's tab is hidden, SwiftUI may not update that tab's `SheetPresenter`,
            // which would leave the sheet up. So the sheet dismisses itself.
            .onChange(of: [stack.presentsSheets, screen.hasEnded]) {
                if !stack.presentsSheets { dismiss() }
            }
            .id(presentation.id)
    }
}
#endif
