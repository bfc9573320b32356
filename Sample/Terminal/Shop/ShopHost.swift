import TabKit

/// The terminal's side of the host seam: it holds what there is to draw, and decides nothing.
final class ShopHost: TabHost {
    private(set) var bar: TabBarState<ShopTab>?
    private var screens: [ShopTab: any ShopScreen] = [:]
    private var composers: [ShopTab: Composer] = [:]

    var visibleScreen: (any ShopScreen)? { bar?.selection.flatMap { screens[$0] } }

    /// The sheet over the selected tab. It is made on first use, and lasts as long as its scope.
    var visibleComposer: Composer? {
        guard let screen = visibleScreen, case .review(let product) = screen.sheets.routes.last,
            let scope = screen.sheets.scope(at: screen.sheets.routes.count - 1)
        else { return nil }
        if composers[screen.tabKind]?.scope !== scope {
            composers[screen.tabKind] = Composer(product: product, scope: scope)
        }
        return composers[screen.tabKind]
    }

    /// Comes on screen, which is when the coordinator builds its first child.
    func show(_ tabs: TabCoordinator<ShopTab>) {
        tabs.attach(self)
        tabs.containerAppearanceDidChange(.willAppear)
        tabs.containerAppearanceDidChange(.didAppear)
    }

    func render(_ bar: TabBarState<ShopTab>) {
        self.bar = bar
    }

    func install(_ child: any TabChild<ShopTab>, for kind: ShopTab) {
        screens[kind] = child as? any ShopScreen
        screens[kind]?.sheets.treatAsSheets()
    }

    func uninstallChild(for kind: ShopTab) {
        (screens[kind], composers[kind]) = (nil, nil)
    }
}
