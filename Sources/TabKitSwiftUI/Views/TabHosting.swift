#if canImport(SwiftUI)
import SwiftUI
import TabKit

/// Connects a coordinator to a `TabView`, a sidebar or a bar that the app writes itself.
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
/// Keep the coordinator in `@State` or in a model: one made in `body` starts over at each update.
@MainActor
public struct TabHosting<Kind: TabKind, Content: View>: View {
    let coordinator: TabCoordinator<Kind>
    var options: HostOptions = HostOptions()
    private let content: @MainActor () -> Content

    /// Creates the view. Nothing is built until it appears, and then only the selected tab.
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
        // A host serves one coordinator, so another coordinator needs fresh view state.
        HostedContent(coordinator, options: options, content: content)
            .id(ObjectIdentifier(coordinator))
    }
}

/// Passes one coordinator's host down, and tells it of the view. Evaluating it gives no command.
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
        // One view whatever the content is, so that it appears and disappears once.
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
