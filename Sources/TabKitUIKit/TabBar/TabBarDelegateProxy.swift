#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import UIKit

/// The delegate that a `TabBarPresenter` installs on the tab bar controller. It asks the app's
/// delegate about each tap, and passes the taps that are allowed to `onTap`.
///
/// UIKit has two `shouldSelect` methods, one for a view controller and one for a `UITab`. Which of
/// them it calls for a tap depends on the version of iOS, and it may call both.
final class TabBarDelegateProxy: DelegateProxy, UITabBarControllerDelegate, HostBoundary {
    enum Answer {
        case allowed
        case refused
        /// The tap was on the tab that is showing, and TabKit has handled it.
        case repeated
    }

    /// Whether a tap on this view controller should be passed to `onTap`.
    var handles: (UIViewController) -> Bool = { _ in false }
    var onTap: (UIViewController) -> Answer = { _ in .allowed }
    /// Called when UIKit reports a selection. If `followsTap` is false, the report may come from
    /// inside one of UIKit's setters, which has not finished changing the bar.
    var onSelect: ((_ followsTap: Bool) -> Void)?
    var onCustomize: (() -> Void)?

    /// One of the two `shouldSelect` methods of the app's delegate (`ask`), with the matching
    /// `didSelect` method (`announce`).
    private struct Question {
        let isAboutTab: Bool
        let ask: () -> Bool
        let announce: () -> Void
    }

    /// The last tap and its answer. UIKit may call both `shouldSelect` methods for one tap, and the
    /// second call uses this record so that `onTap` is not called twice.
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

    /// Makes the next `shouldSelect` call count as a new tap. Call it once UIKit has finished with
    /// the last tap.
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

    /// Returns whether UIKit should select `controller`.
    ///
    /// - Parameter other: The app's other `shouldSelect` method, if the app set its tabs as
    ///   `UITab`s and UIKit asked about a view controller, or the reverse. This asks both methods,
    ///   because the app's refusal must be known before the coordinator hears of the tap.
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
        // Return false for a second tap, to stop UIKit's own pop to the root, which differs between
        // versions of iOS. UIKit then skips `didSelect`, although Apple documents that call for a
        // tap on the selected tab. So call the app's `didSelect` here.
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
