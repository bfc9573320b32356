#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import UIKit

/// The delegate of the app's tab bar controller. It puts each tap to the app's delegate first.
///
/// UIKit has two `shouldSelect` methods. Which of them a tap asks depends on the version of iOS,
/// and it may ask both.
final class TabBarDelegateProxy: DelegateProxy, UITabBarControllerDelegate, HostBoundary {
    enum Answer {
        case allowed
        case refused
        /// The tap was on the tab that is showing, and has been dealt with.
        case repeated
    }

    /// Whether TabKit has a say in a tap on this controller.
    var handles: (UIViewController) -> Bool = { _ in false }
    var onTap: (UIViewController) -> Answer = { _ in .allowed }
    /// Hears whether a tap led to it. Any other report may come from inside one of UIKit's setters.
    var onSelect: ((_ followsTap: Bool) -> Void)?
    var onCustomize: (() -> Void)?

    /// One of the two methods, as the app's delegate hears it.
    private struct Question {
        let isAboutTab: Bool
        let ask: () -> Bool
        let announce: () -> Void
    }

    private struct Tap {
        let controller: ObjectIdentifier
        let wasAboutTab: Bool
        let askedBoth: Bool
        let isAllowed: Bool
    }

    private var lastTap: Tap?
    private var hasAllowedTap: Bool = false
    private var isAnswering: Bool = false
    private var observation: NSKeyValueObservation?

    init(for bar: UITabBarController) {
        super.init(
            read: { [weak bar] in bar?.delegate },
            write: { [weak bar] in bar?.delegate = $0 as? any UITabBarControllerDelegate })
        observation = bar.observe(
            \.delegate, changeHandler: keyValueHandler { [weak self] in self?.delegateWasSet() })
    }

    /// Call on a later turn than the tap's, so that the next question counts as a new tap.
    func forgetTap() {
        (lastTap, hasAllowedTap) = (nil, false)
    }

    func tabBarController(_ bar: UITabBarController, shouldSelect controller: UIViewController)
        -> Bool
    {
        var other: Question?
        if #available(iOS 18, *), let tab = controller.tab { other = question(about: tab, in: bar) }
        return answer(question(about: controller, in: bar), and: other, for: controller)
    }

    @available(iOS 18, *)
    func tabBarController(_ bar: UITabBarController, shouldSelectTab tab: UITab) -> Bool {
        let asked = question(about: tab, in: bar)
        guard let controller = tab.shownController else { return asked.ask() }
        let other = controller.tab == nil ? question(about: controller, in: bar) : nil
        return answer(asked, and: other, for: controller)
    }

    func tabBarController(_ bar: UITabBarController, didSelect controller: UIViewController) {
        reportSelection()
        question(about: controller, in: bar).announce()
    }

    @available(iOS 18, *)
    func tabBarController(_ bar: UITabBarController, didSelectTab tab: UITab, previousTab: UITab?) {
        reportSelection()
        announce(tab, after: previousTab, in: bar)
    }

    func tabBarController(
        _ bar: UITabBarController, didEndCustomizing controllers: [UIViewController], changed: Bool
    ) {
        onCustomize?()
        tellApp(#function, about: bar) {
            let didEnd = $0?.tabBarController(_:didEndCustomizing:changed:)
            didEnd?(bar, controllers, changed)
        }
    }

    private func reportSelection() {
        let followsTap = hasAllowedTap
        forgetTap()
        onSelect?(followsTap)
    }

    /// - Parameter other: The question that goes with how the app set its tabs, if that is not the
    ///   one asked. A refusal must be known before the coordinator hears of the tap.
    private func answer(_ asked: Question, and other: Question?, for controller: UIViewController)
        -> Bool
    {
        guard handles(controller), !isAnswering else {
            hasAllowedTap = asked.ask()
            return hasAllowedTap
        }
        isAnswering = true
        defer { isAnswering = false }
        if let tap = lastTap.take(), tap.controller == ObjectIdentifier(controller),
            tap.wasAboutTab != asked.isAboutTab
        {
            return tap.isAllowed && (tap.askedBoth || asked.ask())
        }
        let answer = asked.ask() && other?.ask() != false ? onTap(controller) : .refused
        // A no is what stops UIKit's own pop, which differs between versions. But it also stops
        // `didSelect`, which Apple documents for a tap on the selected tab.
        if answer == .repeated { (other ?? asked).announce() }
        lastTap = Tap(
            controller: ObjectIdentifier(controller), wasAboutTab: asked.isAboutTab,
            askedBoth: other != nil, isAllowed: answer == .allowed)
        hasAllowedTap = answer == .allowed
        return hasAllowedTap
    }

    private func question(about controller: UIViewController, in bar: UITabBarController)
        -> Question
    {
        Question(
            isAboutTab: false,
            ask: {
                self.tellApp("shouldSelect", about: controller) {
                    let shouldSelect = $0?.tabBarController(_:shouldSelect:)
                    return shouldSelect?(bar, controller) ?? true
                }
            },
            announce: {
                self.tellApp("didSelect", about: controller) {
                    let didSelect = $0?.tabBarController(_:didSelect:)
                    didSelect?(bar, controller)
                }
            })
    }

    @available(iOS 18, *)
    private func question(about tab: UITab, in bar: UITabBarController) -> Question {
        Question(
            isAboutTab: true,
            ask: {
                self.tellApp("shouldSelectTab", about: tab) {
                    let shouldSelect = $0?.tabBarController(_:shouldSelectTab:)
                    return shouldSelect?(bar, tab) ?? true
                }
            },
            announce: { self.announce(bar.selectedTab ?? tab, after: bar.selectedTab, in: bar) })
    }

    @available(iOS 18, *)
    private func announce(_ tab: UITab, after previous: UITab?, in bar: UITabBarController) {
        tellApp("didSelectTab", about: tab) {
            let didSelect = $0?.tabBarController(_:didSelectTab:previousTab:)
            didSelect?(bar, tab, previous)
        }
    }

    private func tellApp<Result>(
        _ method: String, about argument: AnyObject,
        _ send: ((any UITabBarControllerDelegate)?) -> Result
    ) -> Result {
        forward(method, about: argument) { send($0 as? any UITabBarControllerDelegate) }
    }
}
#endif
