// How Back, a second tap and a link take screens off a stack. The app's own `pop()` is in
// `TabStack`.
extension ScreenStack {
    // MARK: Back and the second tap

    /// Asks the guards of the screens from `count` up, and takes those screens off if they agree.
    func requestPop(to count: Int, source: TabSelectionSource) {
        guard let node = lifetime?.node else { return }
        guard NavigationRequest.running(in: node) == nil else {
            routes?.proposePop(to: count, ofEmptySheets: false)
            return
        }
        // If a second tap is waiting for a pop guard, ignore any other pop to the root. SwiftUI
        // responds to the same tap with a pop of its own, which looks like Back, and that pop must
        // not replace the tap's request.
        if count == 0, request?.parks == true, request?.source == .tap { return }
        propose(count, to: NavigationRequest(source: source, parks: false, node: node))
    }

    /// Pops to the root and parks the screens, if their guards agree. `done` runs once the pop has
    /// been made or refused.
    func popForSecondTap(then done: @escaping @MainActor () -> Void) {
        if undecidedPop.take() != nil { parkedScreensDidChange() }
        guard !stored.screens.isEmpty, let node = lifetime?.node else { return done() }
        let request = NavigationRequest(source: .tap, parks: true, node: node)
        request.onEnd = { _ in done() }
        propose(0, to: request)
    }

    private func propose(_ count: Int, to request: NavigationRequest) {
        request.run {
            routes?.proposePop(to: count, ofEmptySheets: false)
            return true
        }
    }

    /// Pops to the root because SwiftUI has emptied the path, which it does both for Back and for a
    /// second tap. Back closes screens and a second tap parks them, so the screens are parked until
    /// the cause is known.
    func popUndecided() {
        undecidedPopWasBack()
        guard !stored.screens.isEmpty, let undo = routes?.makeRestorer() else { return }
        lifetime?.node.holdingInputs {
            undecidedPop = (stored.screens, undo)
            routes?.pop(to: 0, parking: true)
        }
    }

    /// Closes the screens that `popUndecided()` parked, since no second tap has followed.
    func undecidedPopWasBack() {
        guard let screens = undecidedPop.take()?.screens else { return }
        var parked = stored.parked
        for screen in screens { parked.close(screen) }
        stored.parked = parked
        parkedScreensDidChange()
    }

    /// Puts back the path from before `popUndecided()`. Called when SwiftUI has popped for a second
    /// tap, but the app's `secondTap` has chosen not to pop.
    func undoUndecidedPop() {
        undecidedPop.take()?.undo()
    }

    // MARK: Requests

    /// Cleans up after a request, whether it was allowed or refused. `added` are the screens that
    /// the request proposed to add. Any of them that is not on the stack has its lifetime ended.
    func requestDidEnd(_ ended: NavigationRequest, leavingUnused added: [StoredScreen]) {
        if request === ended { (request, sheetsKeptUp) = (nil, nil) }
        let used = added.isEmpty ? [] : Set(stored.screens.map(ObjectIdentifier.init))
        let unused = added.reversed().filter { !used.contains(ObjectIdentifier($0)) }
        screensDidLeave(unused.map { Departure($0) })
        // End the lifetimes without waiting for the queue: an unused screen may be a parked screen,
        // which the next request may propose again.
        if !unused.isEmpty { updateScreens() }
        announceChange()
    }

    func didGuardAgree(_ screen: StoredScreen) -> Bool {
        lifetime(of: screen)?.popGuard.didAgree == true
    }

    /// Whether the screen holds writing, has a pop guard, or must stay up according to its host
    /// (`isProtectedByHost`). A screen that has a lifetime is first asked to save its state.
    func hasSomethingToLose(_ screen: StoredScreen) -> Bool {
        guard let built = lifetime(of: screen) else { return screen.holdsWriting }
        built.saveAllState()
        return built.isGuarded || screen.holdsWriting
            || built.withInnerScreens.contains { $0.isProtectedByHost?() == true }
    }

    // MARK: Sheets

    /// Marks the stack as a stack of sheets. A link that came earlier, as at a cold launch, left
    /// the stack alone because it was not known to be sheets. In that case this method calls
    /// `takeDownEmptySheets()` on the link's behalf.
    func becomeSheets() {
        guard !exchange(&stored.isSheets, with: true) || stored.precedesLink else { return }
        let link = NavigationRequest.running(in: lifetime?.node)
        if exchange(&stored.precedesLink, with: false)
            || link?.possibleSheets.contains(where: { $0 === stored }) == true
        {
            link?.possibleSheets.removeAll { $0 === stored }
            takeDownEmptySheets()
        }
        announceChange()
    }

    /// Dismisses the *empty* sheets, so that they don't cover the screen that a link leads to. A
    /// sheet is empty unless it `hasSomethingToLose`. This starts at the top, and stops at the
    /// first sheet that is not empty.
    func takeDownEmptySheets() {
        let count = stored.screens.lastIndex { hasSomethingToLose($0) }.map { $0 + 1 } ?? 0
        guard count < stored.screens.count else { return }
        if NavigationRequest.running(in: lifetime?.node) == nil {
            routes?.pop(to: count, parking: false)
        } else {
            routes?.proposePop(to: count, ofEmptySheets: true)
        }
    }
}
