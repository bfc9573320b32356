#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import UIKit

/// Where pages lie side by side. It is the only place that knows about right-to-left.
struct PageStrip: Equatable {
    var count: Int = 0
    var size: CGSize = .zero
    var isMirrored: Bool = false

    /// How far right the next page in bar order lies.
    var step: CGFloat { isMirrored ? -size.width : size.width }

    var contentSize: CGSize {
        CGSize(width: size.width * CGFloat(max(count, 1)), height: size.height)
    }

    func origin(at index: Int?) -> CGPoint {
        guard let index else { return .zero }
        return CGPoint(x: size.width * CGFloat(isMirrored ? count - 1 - index : index), y: 0)
    }

    /// The neighbour that `offset` uncovers when it starts from `index`, and how much of it.
    func approach(from index: Int, to offset: CGPoint) -> (index: Int, progress: CGFloat)? {
        let distance = offset.x - origin(at: index).x
        // Offsets are rounded to pixels, and page widths need not be.
        let tolerance: CGFloat = 0.5
        guard size.width > 0, abs(distance) > tolerance else { return nil }
        let next = index + (distance / step > 0 ? 1 : -1)
        guard (0..<count).contains(next) else { return nil }
        let hasArrived = abs(distance) >= size.width - tolerance
        return (next, hasArrived ? 1 : abs(distance) / size.width)
    }
}
#endif
