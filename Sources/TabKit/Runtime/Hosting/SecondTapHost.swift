/// A host that can pop and scroll as separate actions, which `SecondTap` needs when the app sets
/// `secondTap`. TabKit's UIKit and SwiftUI hosts adopt it.
///
/// Any other host has only ``TabHost/reselect(_:)``, in which it decides itself whether to pop or
/// to scroll.
@MainActor
package protocol SecondTapHost<Kind> {
    associatedtype Kind: TabKind

    /// Whether the tab shows screens that the app pushed without a route, which are on no
    /// ``TabStack``.
    func canPopByHand(in kind: Kind) -> Bool
    /// Pops the screens that the app pushed without a route.
    func popByHand(in kind: Kind)
    /// Scrolls the tab's top screen to its top. During a pop, that is the screen that the pop
    /// reveals.
    func scrollToTop(in kind: Kind)
}
