#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// One route's view controller in a stack of sheets, and whether UIKit has presented or dismissed
/// it. `SheetBinding` keeps one for each sheet that it has made.
@MainActor final class Sheet {
    private enum Place {
        case down
        /// The sheet was presented. If it stops being presented in this state, the person or the
        /// app has dismissed it, and its route must be removed.
        case up
        /// TabKit itself has dismissed the sheet or is doing so, as when its tab is hidden. That
        /// dismissal does not remove the route.
        case takenDown
    }

    fileprivate static var table: WeakTable<Sheet> = WeakTable()

    let scope: TabScope
    let controller: UIViewController
    var isGuarded: () -> Bool = { false }
    var onChange: (() -> Void)?
    var tabPlace: TabPlace = .inFront
    /// Whether a link has arrived in this run-loop pass while the sheet was presented.
    private(set) var isLinkUnderWay: Bool = false
    private var place: Place = .down
    /// Whether the presenter is a screen inside a container, and not the window's root or another
    /// modal.
    private var isInScreensContext: Bool = false
    private var proxy: SheetDelegateProxy?
    /// The app's settings on the sheet's presentation controller, such as its detents. They are
    /// kept from when TabKit dismisses the sheet until it presents the sheet again.
    private var settings: PresentationSettings?

    init(_ controller: UIViewController, scope: TabScope) {
        self.controller = controller
        self.scope = scope
        Self.table[controller] = self
        ScreenScopes.set(scope, for: controller)
        scope.setProtection { [weak controller] in controller?.isProtected == true }
    }

    var isPresented: Bool { controller.presentingViewController != nil }

    /// Whether presenting the sheet removes the presenter's view from the window.
    var coversPresenter: Bool {
        [.fullScreen, .currentContext].contains(controller.modalPresentationStyle)
    }

    /// Whether the person or the app has dismissed the sheet. A swipe that is under way does not
    /// count, since it may still be cancelled.
    var wasDismissed: Bool {
        place == .up && (!isPresented || controller.isLeavingForGood)
    }

    /// Whether the sheet is presented and has not been dismissed. A swipe down may be under way.
    var isUp: Bool { place == .up && !wasDismissed }

    /// Like `isUp`, but also false while a swipe down is under way.
    var isStaying: Bool { place == .up && isPresented && !controller.isBeingDismissed }

    /// Whether TabKit must leave the sheet up until the running code has returned to the run loop,
    /// because that code may still call `dismiss` on the sheet.
    ///
    /// For example, a sheet may send its draft, which leads to a `rebuild` or to a link that parks
    /// the sheet, and only then call `dismiss`. TabKit must notice that call in order to erase the
    /// draft, and can do so only while the sheet is up. It does not wait if `isInScreensContext` is
    /// true, since the sheet may then be removed along with the screen that presents it.
    var mayYetDismissItself: Bool {
        (isLinkUnderWay || scope.wasRebuiltForChild) && isUp && !isInScreensContext
    }

    /// Presents the sheet. UIKit may refuse and only log a line, so the caller checks `isPresented`
    /// afterwards.
    func present(on presenter: UIViewController, animated: Bool) {
        place = .down
        settings.take()?.apply(to: controller)
        listen()
        presenter.present(controller, animated: animated) { [self] in
            if place == .down, isPresented {
                // UIKit delayed the presentation, and has made it only now.
                place = .up
                if scope.hasEnded { takeDown() }
            }
            // Update the stacks that are bound inside the sheet. They report a missing navigation
            // controller only once they are in a window.
            scope.navigation.update()
            onChange?()
        }
        if place == .down, isPresented { place = .up }
        isInScreensContext = controller.presentingViewController?.parent != nil
        reclaimDelegate()
    }

    func linkWillArrive() {
        isLinkUnderWay = true
        // The sheet may have called `dismiss` just before it opened the link. `onChange` makes the
        // `SheetBinding` remove a dismissed sheet's route before the link reads the routes.
        onChange?()
        if scope.hasEnded { closeIfDismissed() }
        Task { [weak self] in
            self?.isLinkUnderWay = false
            self?.onChange?()
        }
    }

    /// Erases the sheet's draft if the person or the app has dismissed the sheet. Call it once the
    /// sheet's scope is off the stack.
    ///
    /// When a link or a `rebuild` takes a sheet off, TabKit keeps the sheet's draft. But if the
    /// sheet has also called `dismiss`, the person may have sent that draft, so it must not come
    /// back.
    func closeIfDismissed() {
        guard wasDismissed else { return }
        if scope.wasRebuiltForChild { return scope.closeRebuiltSheet() }
        if scope.hasEnded { return scope.requestPop() }
        // A link tells the stack's observers of its new routes before it parks the sheet and ends
        // the sheet's scope. So check `hasEnded` again in a task.
        Task { [scope] in if scope.hasEnded { scope.requestPop() } }
    }

    /// Dismisses the sheet and the modals above it, if the sheet is up. If `sparingGuards` is true
    /// and one of `GuardModals.all`, such as a sign-in screen, is above the sheet, the dismissal
    /// waits until that modal has been dismissed.
    func takeDown(animated: Bool = false, sparingGuards: Bool = false) {
        guard isUp else { return }
        let spared = sparingGuards ? controller.modalChain.filter(GuardModals.all.contains) : []
        ModalDismisser.dismiss(controller, sparing: spared, animated: animated)
    }

    func willBeTakenDown() {
        guard isStaying else { return }
        place = .takenDown
        proxy.take()?.resign()
        settings = PresentationSettings(of: controller)
    }

    /// Makes `proxy` the presentation controller's delegate again, in case the app has set its own.
    /// The proxy observes `delegate`, but UIKit does not promise that key-value observing works.
    func reclaimDelegate() {
        proxy?.reclaim()
    }

    /// Forgets the view controller after its route has been removed, so that the app may use it for
    /// another sheet.
    func discard() {
        proxy.take()?.resign()
        if controller.sheet === self { Self.table[controller] = nil }
    }

    private func listen() {
        // UIKit raises an exception if an alert's presentation is given a delegate.
        guard proxy == nil, !(controller is UIAlertController),
            let presentation = controller.presentationController
        else { return }
        let proxy = SheetDelegateProxy(for: presentation)
        proxy.isGuarded = { [weak self] in self?.isGuarded() ?? false }
        proxy.onAttempt = { [weak scope] in scope?.requestPop(source: .swipe) }
        proxy.onDismissal = { [weak self] in self?.onChange?() }
        self.proxy = proxy
    }
}

extension UIViewController {
    /// The `Sheet` for this view controller, if it was made for a route in a stack of sheets.
    var sheet: Sheet? { Sheet.table[self] }
}
#endif
