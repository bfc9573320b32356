#if canImport(SwiftUI)
import SwiftUI

extension View {
    /// Runs `action` when a link has been allowed, so that you can dismiss anything that would hide
    /// the link's screen.
    ///
    /// ```swift
    /// .sheet(isPresented: $showsSettings) { SettingsView() }
    /// .onTabLink { showsSettings = false }
    /// ```
    ///
    /// The action runs for each allowed `open` call of every coordinator whose ``TabHosting`` the
    /// view is inside, whichever tab the link is for. That includes a link that rebuilds the view's
    /// own tab after an eviction. Outside a ``TabHosting``, the action never runs.
    @MainActor
    public func onTabLink(perform action: @escaping @MainActor () -> Void) -> some View {
        LinkListener(content: self, action: action)
    }
}

/// The environment value through which `TabHosting` and `LinkTarget` tell each `LinkListener` about
/// links.
struct Links: Hashable, EnvironmentKey {
    static let defaultValue: Links = Links()

    /// How many links the enclosing hosts' coordinators have allowed, in total.
    var count: Int = 0
    /// Whether the views that read this value are being made to show the latest link's tab. They
    /// did not exist when `count` changed, so their `onTabLink` actions must run when they first
    /// appear.
    var isUnheard: Bool = false
}

extension EnvironmentValues {
    var tabLinks: Links {
        get { self[Links.self] }
        set { self[Links.self] = newValue }
    }
}

/// Wraps a tab's content for `TabContentView`. It sets `Links.isUnheard` while the tab's views are
/// first made for a link. It then clears that flag, so that views that are made later don't run
/// their `onTabLink` actions for the same link.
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
                // The task must not capture `self`. That would keep `content` alive, and its child
                // may be evicted before the task runs.
                Task { @MainActor [isNew = $isNew, isLinked, didShow] in
                    isNew.wrappedValue = false
                    if isLinked { didShow() }
                }
            }
    }
}

/// The view behind `onTabLink(perform:)`.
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
