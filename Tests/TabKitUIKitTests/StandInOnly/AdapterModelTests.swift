#if UIKIT_STAND_IN
import TabKit
import TabKitUIKit
import Testing
@_spi(Testing) import UIKit

/// Random use of a bar with a group, a search tab and a tab of the app's own. After each step, the
/// bar, the coordinator and the children must be where a model says.
@MainActor struct AdapterModelTests {
    struct Model {
        var listed: Set<Letter> = [.a, .b, .c, .d]
        var selection = Letter.a
        var showsHelp = false
        var isCovered = false
        var denied: Letter?
        var refusedByDelegate: Letter?
        var badges: [Letter: String] = [:]
        var reselections = 0

        var visible: [Letter] { showsHelp || isCovered ? [] : [selection] }

        mutating func tap(_ kind: Letter) {
            guard kind != refusedByDelegate else { return }
            if kind == selection, !showsHelp { reselections += 1 }
            select(kind)
        }

        mutating func select(_ kind: Letter) {
            guard kind != denied || kind == selection else { return }
            (selection, showsHelp) = (kind, false)
        }
    }

    @Test(arguments: Variant.allCases)
    func theBarDoesWhatTheModelSays(variant: Variant) async throws {
        for seed in UInt64(1)...12 {
            var (dice, model, story) = (Dice(state: seed), Model(), [String]())
            let listener = BarListener()
            let app = SidebarApp(
                isGroupManaged: seed % 4 < 2, policy: .keep(Int(seed % 3) + 1),
                usesNavigation: seed > 6 ? [.a, .d] : []
            ) {
                variant.apply(to: $0)
                $0.delegate = listener
            }
            app.coordinator.onReselect = { [log = app.log] _ in log.add("again ") }
            app.coordinator.onDiagnostic = { Issue.record("\($0)") }
            await app.launch()
            app.device.window.switchesTabsSlowly = seed.isMultiple(of: 2)
            for _ in 0..<40 {
                model.reselections = 0
                story.append(try act(on: app, listener, &model, &dice))
                await app.device.settleAndYield()
                try check(app, against: model, "seed \(seed): \(story.suffix(10))")
            }
        }
    }

    private func check(_ app: SidebarApp, against model: Model, _ story: Comment) throws {
        let tab = model.showsHelp ? app.helpTab : app.tabs[model.selection]
        try #require(app.bar.selectedTab?.title == tab?.title, story)
        try #require(app.coordinator.selection == model.selection, story)
        try #require(app.onScreen == model.visible, story)
        try #require(app.log.take("again").count == model.reselections, story)
        let appeared = try app.coordinator.liveKinds.filter {
            try app.screen($0).phases.last == .didAppear
        }
        try #require(appeared == model.visible, story)
        let badges = app.tabs.filter { model.listed.contains($0.key) }.compactMapValues {
            $0.badgeValue
        }
        try #require(badges == model.badges, story)
    }

    private func act(
        on app: SidebarApp, _ listener: BarListener, _ model: inout Model, _ dice: inout Dice
    ) throws -> String {
        let kind = try #require(app.coordinator.kinds.randomElement(using: &dice))
        switch Int.random(in: model.isCovered ? 5..<15 : 0..<15, using: &dice) {
        case 0...2:
            try app.bar.tap(app.tab(kind))
            model.tap(kind)
            return "tap \(kind)"
        case 3:
            let child: Letter = app.group.selectedChild === app.tabs[.c] ? .c : .b
            listener.refused = []
            app.bar.tap(app.group)
            model.refusedByDelegate = nil
            model.tap(child)
            return "tap the group"
        case 4:
            app.bar.tap(app.helpTab)
            model.showsHelp = true
            return "tap Help"
        case 5:
            app.coordinator.select(kind)
            model.select(kind)
            return "select \(kind)"
        case 6:
            // The same as a keyboard shortcut that does not ask the delegate.
            app.bar.selectedTab = try app.tab(kind)
            model.select(kind)
            // Nothing need announce that in a covered bar, until the next render.
            if model.isCovered {
                app.coordinator.setBadge(.text("new"), for: kind)
                app.coordinator.setBadge(nil, for: kind)
                model.badges[kind] = nil
            }
            return "set the tab \(kind)"
        case 7:
            model.denied = kind == model.selection ? nil : kind
            app.coordinator.selectionGuard = { [denied = model.denied] in
                $0.to == denied ? .deny : .allow
            }
            return "deny \(kind)"
        case 8:
            listener.refused = [try app.tab(kind).title]
            model.refusedByDelegate = kind
            return "refuse \(kind)"
        case 9:
            let count = Int.random(in: 0...2, using: &dice)
            app.coordinator.setBadge(.count(count), for: kind)
            model.badges[kind] = count > 0 ? "\(count)" : nil
            return "badge \(kind)"
        case 10:
            app.coordinator.handleMemoryPressure()
            app.coordinator.rebuild(kind)
            return "pressure, rebuild \(kind)"
        case 11:
            let modal = UIViewController()
            modal.modalPresentationStyle = .fullScreen
            if model.isCovered {
                app.bar.dismiss(animated: true)
            } else {
                app.bar.present(modal, animated: true)
            }
            model.isCovered.toggle()
            return "cover or uncover"
        case 12:
            app.coordinator.selectionGuard = nil
            app.coordinator.reset()
            (model.selection, model.denied, model.badges) = (.a, nil, [:])
            model.isCovered = false
            return "reset"
        default:
            return try toggleSearchTab(in: app, &model)
        }
    }

    private func toggleSearchTab(in app: SidebarApp, _ model: inout Model) throws -> String {
        guard model.selection != .d else { return "nothing" }
        model.listed.formSymmetricDifference([.d])
        model.badges[.d] = nil
        app.coordinator.setKinds(Letter.allCases.filter { model.listed.contains($0) })
        app.bar.tabs = try app.bar.tabs.prefix(3) + (model.listed.contains(.d) ? [app.tab(.d)] : [])
        return "toggle d"
    }
}
#endif
