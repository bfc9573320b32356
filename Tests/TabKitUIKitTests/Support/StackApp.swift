#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import TabKitUIKit
import Testing
import UIKit

/// Where a tab's navigation controller comes from.
enum StackStyle: CaseIterable {
    /// The host's, through `TabBarHost` and through an adapter.
    case hostSlot, adapterSlot
    /// The child's own, in the system bar and in a container.
    case ownInBar, ownInContainer

    var host: HostStyle {
        switch self {
        case .hostSlot: .navigationBar
        case .adapterSlot: .ownTabs
        case .ownInBar: .systemBar
        case .ownInContainer: .customBar
        }
    }
}

final class RouteScreen: Screen {
    let scope: TabScope

    init(_ name: String, _ log: Log, scope: TabScope) {
        self.scope = scope
        super.init(name, log)
    }

    required init?(coder: NSCoder) { nil }
}

/// A child whose routes are the names of its screens.
@MainActor final class StackChild: TabChild, TabViewControllerProviding {
    let tabKind: Letter
    let viewController: UIViewController
    let root: Screen
    let stack: TabStack<String>
    let sheets: TabStack<String>

    init(_ context: TabContext<Letter>, _ log: Log, ownsNavigation: Bool) {
        tabKind = context.kind
        root = Screen("root", log)
        viewController = ownsNavigation ? UINavigationController(rootViewController: root) : root
        stack = context.stack("path", of: String.self)
        stack.bind(to: viewController) { RouteScreen($0, log, scope: $1) }
        sheets = context.stack("sheets", of: String.self)
        sheets.present(from: root) { name, scope in
            let sheet = RouteScreen(name, log, scope: scope)
            if name.hasPrefix("full") { sheet.modalPresentationStyle = .fullScreen }
            return sheet
        }
    }

    var navigation: UINavigationController {
        get throws { try #require(root.navigationController) }
    }

    var names: [String] {
        root.navigationController?.viewControllers.map { ($0 as? Screen)?.name ?? "?" } ?? []
    }
}

extension App {
    convenience init(
        stacks style: StackStyle, _ kinds: [Letter] = [.a, .b, .c],
        policy: TabMemoryPolicy<Letter> = .keepAll
    ) {
        self.init(style.host, kinds, policy: policy) {
            StackChild($0, $1, ownsNavigation: !style.host.usesNavigation)
        }
    }

    func child(_ kind: Letter) throws -> StackChild {
        try #require(coordinator.child(for: kind) as? StackChild)
    }

    /// What is presented over the window's root, lowest first.
    var modals: [UIViewController] {
        guard let root = device.window.rootViewController else { return [] }
        return Array(sequence(first: root) { $0.presentedViewController }.dropFirst())
    }

    var modalNames: [String] { modals.map { ($0 as? Screen)?.name ?? "?" } }

    /// Sheets go up and down one transition at a time.
    func restForSheets() async {
        for _ in 0..<4 { await device.settleAndYield() }
    }

    /// Launches, and shows `routes` in tab a.
    func launch(routes: [String]) async throws -> StackChild {
        await launch()
        try child(.a).stack.routes = routes
        await rest()
        _ = log.take()
        return try child(.a)
    }
}
#endif
