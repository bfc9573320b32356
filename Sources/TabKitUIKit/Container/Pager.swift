#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// The paging scroll view of a `ContainerPresenter`. It turns the person's swipes into the
/// coordinator's transitions, and animates the transitions that the coordinator starts.
///
/// The pager treats any scrolling that it did not cause itself as a swipe, even if no finger is
/// dragging, so that scrolling with VoiceOver switches tabs too.
@MainActor final class Pager<Kind: TabKind> {
    let scrollView: UIScrollView = UIScrollView()
    let order: PageOrder<Kind>
    var onProgress: ((CGFloat) -> Void)?
    /// Whether the selection guard is waiting. Set it before `update(selection:)`.
    var isGuardWaiting: Bool = false
    /// Whether a modal is up that was presented while the selection guard waited, such as a sign-in
    /// screen.
    var isGuardPresenting: () -> Bool = { false }
    private let coordinator: TabCoordinator<Kind>
    private let delegate: ScrollDelegate = ScrollDelegate()
    private var strip: PageStrip = PageStrip()
    private var views: [Kind: UIView] = [:]
    /// The tab whose page the pager rests on, and from which a swipe is measured.
    private var home: Kind?
    private var homeIndex: Int?
    private var swipe: TabTransition<Kind>?
    /// A swipe for which the selection guard has not answered yet. The person sees an empty page
    /// meanwhile, since the guard may still refuse the tab. After `finish()`, the tab is selected
    /// once the guard allows it. `cancel()` abandons the request.
    private var waitingSwipe: TabTransition<Kind>?
    /// The transition that is being animated for a selection that was not a swipe, such as a tap.
    private var slide: TabTransition<Kind>?
    /// The tab that the current drag was not allowed to go to. It is remembered so that the guard
    /// is asked once for the drag, and not at each movement of the finger.
    private var refused: Kind?
    private var isMovingItself: Bool = false

    init(coordinator: TabCoordinator<Kind>) {
        self.coordinator = coordinator
        order = PageOrder(coordinator: coordinator)
        scrollView.isPagingEnabled = true
        scrollView.isScrollEnabled = false
        scrollView.scrollsToTop = false
        scrollView.showsHorizontalScrollIndicator = false
        scrollView.showsVerticalScrollIndicator = false
        scrollView.contentInsetAdjustmentBehavior = .never
        scrollView.delegate = delegate
        delegate.onEvent = { [weak self] in self?.handle($0) }
    }

    func setView(_ view: UIView?, for kind: Kind) {
        guard view !== views[kind] else { return }
        views[kind]?.removeFromSuperview()
        views[kind] = view
        placePages()
        if let view { scrollView.addSubview(view) }
    }

    func update(selection: Kind?) {
        let wasInterrupted =
            swipe?.isActive == false || slide?.isActive == false
            || (waitingSwipe != nil && !isGuardWaiting)
        let hasMoved = order.count != strip.count || order.index(of: home) != homeIndex
        guard wasInterrupted || hasMoved || selection != home else { return }
        home = selection
        returnHome()
    }

    func layOut(in view: UIView) {
        let before = strip
        strip.size = view.bounds.size
        strip.isMirrored = view.effectiveUserInterfaceLayoutDirection == .rightToLeft
        if strip != before { returnHome() }
    }

    /// Animates a switch of tab. The old page is first placed beside the new one, so that the pages
    /// between them are never shown or built.
    func animate(_ transition: TabTransition<Kind>) {
        guard scrollView.window != nil, strip.size.width > 0 else { return transition.finish() }
        slide = transition
        moveItself {
            placePages()
            scrollView.setContentOffset(origin(of: transition.from), animated: false)
            scrollView.setContentOffset(origin(of: transition.to), animated: true)
        }
    }

    private func handle(_ event: ScrollDelegate.Event) {
        guard !isMovingItself else { return }
        switch event {
        case .grabbed:
            refused = nil
            slide.take()?.finish()
        case .moved:
            if slide == nil { followOffset() }
        case .released:
            // If the guard presents a sign-in screen during a drag, the drag ends early. The person
            // did not cancel the swipe, so finish it, and the tab is selected if the guard allows
            // it.
            if isGuardPresenting() { finishWaitingSwipe() }
        case .rested:
            let animation = slide
            if let progress = approach?.progress, progress > 0.5 {
                finishSwipe()
                finishWaitingSwipe()
            }
            // If the app has answered the swipe by selecting another tab, a new `slide` has
            // started, which `returnHome()` would cut short.
            if slide === animation { returnHome() }
        }
    }

    private var approach: (kind: Kind, progress: CGFloat)? {
        guard let homeIndex,
            let next = strip.approach(from: homeIndex, to: scrollView.contentOffset),
            let kind = order.kind(at: next.index)
        else { return nil }
        return (kind, next.progress)
    }

    /// Begins, cancels or finishes swipes until they match the scroll view's offset. Each of those
    /// steps runs the app's callbacks, which may change anything, so the loop reads the state again
    /// each time.
    private func followOffset() {
        while slide == nil {
            let approach = self.approach
            if let swipe, swipe.to != approach?.kind {
                self.swipe.take()?.cancel()
            } else if let waitingSwipe, waitingSwipe.to != approach?.kind {
                self.waitingSwipe.take()?.cancel()
            } else if waitingSwipe != nil {
                if approach?.progress == 1 { finishWaitingSwipe() }
                return
            } else if let approach, swipe == nil {
                guard beginSwipe(to: approach.kind) else { return }
            } else if let approach, approach.progress < 1 {
                onProgress?(approach.progress)
                return
            } else {
                guard finishSwipe() else { return }
            }
        }
    }

    private func beginSwipe(to kind: Kind) -> Bool {
        let start = home
        if kind != refused {
            let transition = coordinator.beginTransition(to: kind)
            if transition.isActive {
                swipe = transition
                return true
            }
            if isGuardWaiting, home == start {
                waitingSwipe = transition
                return true
            }
            // The request may still be waiting in the coordinator's queue. Cancel it, or it would
            // later start a swipe that nothing ends.
            transition.cancel()
        }
        // If the guard has redirected the swipe, the pager is already moving to another page.
        guard home == start else { return false }
        refused = kind
        moveItself { scrollView.contentOffset = strip.origin(at: homeIndex) }
        return false
    }

    @discardableResult private func finishSwipe() -> Bool {
        guard let swipe = swipe.take() else { return false }
        (home, homeIndex) = (swipe.to, order.index(of: swipe.to))
        swipe.finish()
        return true
    }

    /// Finishes `waitingSwipe`, so that its tab is selected if the guard allows it. The pager
    /// returns to the selected tab's page until the guard answers.
    private func finishWaitingSwipe() {
        guard let swipe = waitingSwipe.take() else { return }
        returnHome()
        swipe.finish()
    }

    /// Ends any swipe or slide that is under way, and scrolls to the page of `home` with no
    /// animation.
    private func returnHome() {
        let (swipe, waitingSwipe, slide) = (swipe.take(), waitingSwipe.take(), slide.take())
        (refused, homeIndex, strip.count) = (nil, order.index(of: home), order.count)
        moveItself {
            // Turning scrolling off and on again cancels a drag that is under way.
            scrollView.isScrollEnabled = false
            scrollView.isScrollEnabled = strip.count > 1
            scrollView.frame = CGRect(origin: .zero, size: strip.size)
            scrollView.contentSize = strip.contentSize
            placePages()
            scrollView.setContentOffset(strip.origin(at: homeIndex), animated: false)
        }
        swipe?.cancel()
        if isGuardPresenting() { waitingSwipe?.finish() } else { waitingSwipe?.cancel() }
        slide?.finish()
    }

    private func origin(of kind: Kind?) -> CGPoint {
        guard let slide, kind == slide.from else { return strip.origin(at: order.index(of: kind)) }
        let step = slide.direction == .forward ? strip.step : -strip.step
        return CGPoint(x: strip.origin(at: order.index(of: slide.to)).x - step, y: 0)
    }

    private func placePages() {
        for (kind, view) in views {
            view.frame = CGRect(origin: origin(of: kind), size: strip.size)
        }
    }

    /// Runs `move`, and ignores the scroll view's delegate calls that it causes, so that they are
    /// not taken for a swipe.
    private func moveItself(_ move: () -> Void) {
        let wasMoving = isMovingItself
        isMovingItself = true
        move()
        isMovingItself = wasMoving
    }
}
#endif
