import TabKit

/// The commands that write, post and discard a review.
@MainActor
struct ReviewCommands {
    static let maximumLength: Int = 2000

    let shop: Shop
    let host: ShopHost

    /// Presents the composer unless it is up, and adds `text` to its draft.
    func write(_ text: String) throws(Problem) {
        guard let screen = host.visibleScreen,
            let product = host.visibleComposer?.product ?? screen.product
        else { throw Problem("no product is showing. Use view PRODUCT first.") }
        let start = host.visibleComposer?.draft ?? shop.customer.reviews[product] ?? ""
        let draft = [start, text].filter { !$0.isEmpty }.joined(separator: " ")
        try checkLength(of: draft)
        if host.visibleComposer == nil { screen.sheets.push(.review(product: product)) }
        if !draft.isEmpty { host.visibleComposer?.draft = draft }
    }

    func setDraft(_ text: String) throws(Problem) {
        try checkLength(of: text)
        host.visibleComposer?.draft = text
    }

    func post() throws(Problem) -> String {
        guard let composer = host.visibleComposer, !composer.draft.allSatisfy(\.isBlank) else {
            throw Problem("there is no draft to post. Use write TEXT first.")
        }
        host.visibleScreen?.context.send(.reviewed(product: composer.product, text: composer.draft))
        // The app's own pop does not ask the guard.
        host.visibleScreen?.sheets.pop()
        return "Posted your review of \(composer.product)."
    }

    /// Returns once the sheet has gone, or its guard has put its question.
    func dismiss(_ composer: Composer) async {
        composer.scope.requestPop()
        await wait { composer.scope.popGuard != nil && !composer.isAskingToDiscard }
    }

    func answer(discard: Bool) async throws(Problem) -> String {
        guard let composer = host.visibleComposer, composer.isAskingToDiscard else {
            throw Problem("nothing was asked. Use pop to leave a draft.")
        }
        composer.answer(discard: discard)
        await wait { composer.isAskingToDiscard }
        return discard ? "Discarded the draft." : "Kept the draft."
    }

    private func checkLength(of draft: String) throws(Problem) {
        guard draft.utf8.count <= Self.maximumLength else {
            throw Problem("a review holds at most \(Self.maximumLength) bytes.")
        }
    }
}
