#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import UIKit

/// A copy of what the app has set on a modal's presentation controller. `Sheet` and `ScreenHolder`
/// make one when they dismiss a modal that they will present again.
///
/// The copy is needed because UIKit may make a new presentation controller for each presentation.
/// The new one would lack the app's settings, and UIKit raises an exception for a popover that has
/// no source.
@MainActor struct PresentationSettings {
    /// Sets one property of a new presentation controller to the value that the old one had.
    private typealias Setter<Presentation> = @MainActor (Presentation) -> Void

    private weak var delegate: (any UIAdaptivePresentationControllerDelegate)?
    private var popoverSetters: [Setter<UIPopoverPresentationController>] = []
    private var sheetSetters: [Setter<UISheetPresentationController>] = []

    /// Call it while `modal` is still presented.
    init(of modal: UIViewController) {
        delegate = modal.presentationController?.delegate
        if let popover = modal.popoverPresentationController {
            popoverSetters = [
                Self.copy(\.sourceView, of: popover), Self.copy(\.sourceRect, of: popover),
                Self.copy(\.sourceItem, of: popover),
                Self.copy(\.permittedArrowDirections, of: popover),
                Self.copy(\.canOverlapSourceViewRect, of: popover),
                Self.copy(\.passthroughViews, of: popover),
                Self.copy(\.backgroundColor, of: popover),
                Self.copy(\.popoverLayoutMargins, of: popover),
            ]
        }
        if let sheet = modal.ownOrAdaptiveSheet {
            sheetSetters = [
                Self.copy(\.detents, of: sheet), Self.copy(\.selectedDetentIdentifier, of: sheet),
                Self.copy(\.largestUndimmedDetentIdentifier, of: sheet),
                Self.copy(\.sourceView, of: sheet), Self.copy(\.preferredCornerRadius, of: sheet),
                Self.copy(\.prefersGrabberVisible, of: sheet),
                Self.copy(\.prefersScrollingExpandsWhenScrolledToEdge, of: sheet),
                Self.copy(\.prefersEdgeAttachedInCompactHeight, of: sheet),
                Self.copy(\.widthFollowsPreferredContentSizeWhenEdgeAttached, of: sheet),
                Self.copy(\.prefersPageSizing, of: sheet),
            ]
        }
    }

    /// Call it just before `modal` is presented again.
    func apply(to modal: UIViewController) {
        if let delegate, modal.presentationController?.delegate == nil {
            modal.presentationController?.delegate = delegate
        }
        if let popover = modal.popoverPresentationController {
            for set in popoverSetters { set(popover) }
        }
        if let sheet = modal.ownOrAdaptiveSheet {
            for set in sheetSetters { set(sheet) }
        }
    }

    /// Returns a setter that captures only the property's value. Capturing `old` would keep the old
    /// presenter alive.
    private static func copy<Presentation: AnyObject, Value>(
        _ property: ReferenceWritableKeyPath<Presentation, Value>, of old: Presentation
    ) -> Setter<Presentation> {
        let value = old[keyPath: property]
        return { $0[keyPath: property] = value }
    }
}

extension UIViewController {
    /// This modal's sheet presentation controller or, for a popover, that of the sheet that the
    /// popover becomes in a narrow window.
    fileprivate var ownOrAdaptiveSheet: UISheetPresentationController? {
        popoverPresentationController?.adaptiveSheetPresentationController
            ?? sheetPresentationController
    }
}
#endif
