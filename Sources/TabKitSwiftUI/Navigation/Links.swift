#if canImport(SwiftUI)
import SwiftUI

extension View {
    /// Runs `action` when a link has been allowed, so that the app can dismiss what would hide it.
    ///
    /// ```swift
    /// .sheet(isPresented: $showsSettings) { SettingsView() }
    /// .onTabLink { showsSettings = false }
    /// ```
    ///
    /// It hears each `open` call of every coordinator whose ``TabHosting`` the view is inside,
    /// whichever tab the link is for. That includes a link that brings the view's own tab back from
    /// eviction. Outside a ``TabHosting`` it never runs.
    @MainActor
    public func onTabLink(perform action: @escaping @MainActor () -> Void) -> some View {
        LinkListener(content: self, action: action)
    }
}

/// What the enclosing hosts say of links.
struct Links: Hashable, EnvironmentKey {
    static let defaultValue: Links = Links()

    /// How many have been allowed.
    var count: Int = 0
    /// Whether the views are being made for the last one, and so were not there to hear it.
    var isUnheard: Bool = false
}

extension EnvironmentValues {
    var tabLinks: Links {
        get { self[Links.self] }
        set { self[Links.self] = newValue }
    }
}

/// Passes a link on to the views that are made to show its tab, and to none that come later.
@MainActor
struct LinkTarget<Content: View>: View {
    let content: Content
    let isLinked: Bool
    let didShow: @MainActor () -> Void
    @State var isNew: Bool = true
    @Environment(\.tabLinks) var links: Links

    var body: some View {
        let isUnheard = links.isUnheard || isNew && isLinked
        content
            .environment(\.tabLinks, Links(count: links.count, isUnheard: isUnheard))
            .onChange(of: isLinked, initial: true) {
                // It must not capture the content, whose child may be evicted before it runs.
                Task { @MainActor [isNew = $isNew, isLinked, didShow] in
                    isNew.wrappedValue = false
                    if isLinked { didShow() }
                }
            }
    }
}

@MainActor
private struct LinkListener<Content: View>: View {
    let content: Content
    let action: @MainActor () -> Void
    @State var heard: Int?
    @Environment(\.tabLinks) var links: Links

    var body: some View {
        content.onChange(of: links.count, initial: true) { _, count in
            let isDue = heard.map { $0 != count } ?? links.isUnheard
            heard = count
            if isDue { action() }
        }
    }
}
#endif
