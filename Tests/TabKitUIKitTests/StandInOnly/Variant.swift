#if UIKIT_STAND_IN
@_spi(Testing) import UIKit

/// Each way in which UIKit may plausibly report a tap and a switch.
enum Variant: CaseIterable {
    case documented, tabQuestionOnly, controllerQuestionOnly, tabThenController, controllerThenTab
    case incomingFirst, lateSelection, reportsCode, unobservable, newMore

    @MainActor func apply(to bar: UITabBarController) {
        switch self {
        case .documented: break
        case .tabQuestionOnly: bar.variant.questions = [.tab]
        case .controllerQuestionOnly: bar.variant.questions = [.viewController]
        case .tabThenController: bar.variant.questions = [.tab, .viewController]
        case .controllerThenTab: bar.variant.questions = [.viewController, .tab]
        case .incomingFirst: bar.variant.showsIncomingFirst = true
        case .lateSelection: bar.variant.updatesSelectionLate = true
        case .reportsCode: bar.variant.reportsSelectionInCode = true
        case .unobservable: bar.variant.isObservable = false
        case .newMore: bar.variant.replacesMore = true
        }
        bar.variant.asksAfterRefusal = self == .tabThenController
    }
}

struct Dice: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
        state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        return state ^ (state >> 32)
    }
}
#endif
