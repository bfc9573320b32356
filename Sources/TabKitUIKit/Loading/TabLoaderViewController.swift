#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Shows a spinner while a loader loads, and then your content, or an error with a retry button.
///
///     TabLoaderViewController(context.loader { try await api.orders() }) { OrderList($0) }
///
/// If this controller has no title, bar buttons or search controller of its own, the navigation bar
/// shows the content's.
public final class TabLoaderViewController<Value>: TabParentViewController {
    /// Makes the view controller that shows while the loader calls for a spinner. Set it before the
    /// view loads.
    public var makeLoading: @MainActor () -> UIViewController = { TabLoadingViewController() }

    /// Makes the view controller that shows after a failure, from the error and a closure that
    /// loads again. Set it before the view loads.
    public var makeError:
        @MainActor (_ error: any Error, _ retry: @escaping @MainActor () -> Void) ->
            UIViewController = {
                TabErrorViewController(message: $0.localizedDescription, retry: $1)
            }

    private let loader: TabLoader<Value>
    private let makeContent: @MainActor (Value) -> UIViewController
    private let holder: ContentHolder = ContentHolder()
    private lazy var borrowedItem: BorrowedItem = BorrowedItem(into: navigationItem)
    private var observation: TabObservation?
    /// The value that the content was made for.
    private var shownValue: Value?

    /// Creates a container that calls `content` once for each value that `loader` loads.
    ///
    /// If `Value` is `Equatable`, a refresh that returns an equal value leaves the content as it
    /// is. The exception is a refresh that returns the very same object, which may have changed in
    /// place.
    public init(
        _ loader: TabLoader<Value>, content: @escaping @MainActor (Value) -> UIViewController
    ) {
        self.loader = loader
        makeContent = content
        super.init()
    }

    public override func viewDidLoad() {
        super.viewDidLoad()
        view.backgroundColor = .systemBackground
        observation = loader.observe { [weak self] in self?.show($0) }
    }

    public override func viewWillLayoutSubviews() {
        super.viewWillLayoutSubviews()
        borrowedItem.update()
    }

    override func appearanceDidChange(animated: Bool) {
        // Tell the loader which scope shows it, so that a shared loader forgets its value when that
        // scope's account changes.
        if let scope = ScreenScopes.scope(around: self) { loader.wasUsed(in: scope) }
        holder.forward(appearancePhase, animated: animated)
        borrowedItem.update()
    }

    private func show(_ display: TabLoadDisplay<Value>) {
        let old = shownValue.take()
        if case .content(let value) = display {
            shownValue = .some(value)
            if let old, (value as? any Equatable)?.isEqual(toAny: old) == true { return }
        }
        let content: UIViewController? =
            switch display {
            case .nothing: nil
            case .spinner: makeLoading()
            case .error(let error): makeError(error) { [loader] in loader.reload() }
            case .content(let value): makeContent(value)
            }
        holder.replace(with: content, in: self)
        borrowedItem.follow(holder.content?.navigationItem)
        holder.forward(appearancePhase, animated: false)
    }
}

extension Equatable {
    /// Whether `other` is an equal value. This returns false if both are the very same object,
    /// since that object may have changed in place.
    fileprivate func isEqual(toAny other: Any) -> Bool {
        let isSameObject = type(of: self) is AnyClass && self as AnyObject === other as AnyObject
        return !isSameObject && self == other as? Self
    }
}
#endif
