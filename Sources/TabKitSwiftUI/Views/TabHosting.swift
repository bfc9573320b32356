#if canImport(SwiftUI)
import SwiftUI
import TabKit

/// Connects a coordinator to a `TabView`, a sidebar or a bar of your own.
///
/// ```swift
/// TabHosting(tabs) {
///     TabView(selection: tabs.selectionBinding) {
///         Tab("Featured", systemImage: "star", value: AppTab.featured) {
///             TabContentView(AppTab.featured)
///         }
///     }
/// }
/// ```
///
/// Keep the coordinator in `@State` or in a model, because one that is made in a `body` starts over
/// at each update.
@MainActor
public struct TabHosting<Kind: TabKind, Content: View>: View {
    let coordinator: TabCoordinator<Kind>
    var options: HostOptions = HostOptions()
    private let content: @MainActor () -> Content

    /// Creates the view. No child is built until the view appears, and then only the selected
    /// tab's.
    ///
    /// - Parameters:
    ///   - coordinator: The coordinator to show. It has one host at a time.
    ///   - content: The bar, with a ``TabContentView`` wherever a tab's content belongs.
    public init(
        _ coordinator: TabCoordinator<Kind>,
        @ViewBuilder content: @escaping @MainActor () -> Content
    ) {
        self.coordinator = coordinator
        self.content = content
    }

    /// The content.
    public var body: some View {
        // A `ViewHost` serves one coordinator. If the app passes another coordinator, the `id`
        // changes, so SwiftUI makes a new `HostedContent` with a new `ViewHost`.
        HostedContent(coordinator, options: options, content: content)
            .id(ObjectIdentifier(coordinator))
    }
}

/// The inside of a `TabHosting`. It owns the `ViewHost`, puts it in the environment, and reports
/// the view's appearance and the scene's phase to it. Evaluating its `body` gives the coordinator
/// no command.
@MainActor
private struct HostedContent<Kind: TabKind, Content: View>: View {
    private let options: HostOptions
    private let content: @MainActor () -> Content
    @State private var host: ViewHost<Kind>
    @Environment(\.scenePhase) private var scenePhase: ScenePhase
    @Environment(\.tabLinks) private var links: Links

    init(
        _ coordinator: TabCoordinator<Kind>, options: HostOptions,
        content: @escaping @MainActor () -> Content
    ) {
        self.options = options
        self.content = content
        _host = State(initialValue: ViewHost(coordinator))
    }

    var body: some View {
        let _ = host.viewWillUpdate(with: options)
        // The `VStack` makes the content one view, so that `onAppear` and `onDisappear` each run
        // once even if the content is several views.
        VStack { content().id(host.barGeneration) }
            .environment(host)
            .environment(
                \.tabLinks, Links(count: links.count + host.linkCount, isUnheard: links.isUnheard)
            )
            .onAppear { host.viewDidAppear(in: scenePhase) }
            .onDisappear { host.viewDidDisappear() }
            .onChange(of: options.storage?.fingerprint) { host.storageMayHaveChanged() }
            .onChange(of: scenePhase) { host.sceneDidMove(to: scenePhase) }
    }
}
#endif
