#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import UIKit

/// Shows a loader: a spinner, an error with a retry, or content built from the loaded value.
///
///     TabLoaderViewController(context.loader { try await api.orders() }) { OrderList($0) }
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
    private var observation: TabObservation?

    /// Creates a container that calls `content` once for each value that `loader` loads.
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

    override func appearanceDidChange(animated: Bool) {
        holder.forward(appearancePhase, animated: animated)
    }

    private func show(_ display: TabLoadDisplay<Value>) {
        let content: UIViewController? =
            switch display {
            case .nothing: nil
            case .spinner: makeLoading()
            case .error(let error): makeError(error) { [loader] in loader.reload() }
            case .content(let value): makeContent(value)
            }
        holder.replace(with: content, in: self)
        holder.forward(appearancePhase, animated: false)
    }
}
#endif
