#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Shows a loader: a spinner, an error with a retry, or content built from the loaded value.
///
///     TabLoaderViewController(context.loader { try await api.orders() }) { OrderList($0) }
///
/// A navigation bar shows the content's title, bar buttons and search controller, where this
/// controller has none of its own.
public final class TabLoaderViewController<Value>: TabParentViewController {
    /// Builds what shows while the loader wants a spinner. Set it before the view loads.
    public var makeLoading: @MainActor () -> UIViewController = { TabLoadingViewController() }

    /// Builds what shows after a failure, given a way to retry. Set it before the view loads.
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
    /// If `Value` is `Equatable`, a refresh that returns an equal value leaves the content as it is.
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
        // A shared loader must forget its value with the account of the tab that shows it.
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
    /// An object may have changed in place, so being the same one says nothing.
    fileprivate func isEqual(toAny other: Any) -> Bool {
        let isSameObject = type(of: self) is AnyClass && self as AnyObject === other as AnyObject
        return !isSameObject && self == other as? Self
    }
}
#endif
