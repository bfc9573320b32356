/// A value that lives outside a coordinator, but was loaded for the account that is signed in.
@MainActor
final class SharedValue {
    /// Counts the changes of account in all coordinators, to tell what came before one.
    private static var changeCount: Int = 0

    private let onForget: @MainActor () -> Void
    private var emptiedAt: Int = changeCount

    init(onForget: @escaping @MainActor () -> Void) {
        self.onForget = onForget
    }

    static func accountDidChange(at node: TreeNode) {
        changeCount += 1
        node.lastChange = changeCount
        for value in node.sharedValues.elements { value.forget() }
    }

    /// Has it forgotten at each change of account of `node`, or of any coordinator above. That
    /// includes a change that came before its first use.
    func wasUsed(byChildOf node: TreeNode?) {
        for node in node?.lineage ?? [] {
            node.sharedValues.append(self)
            if node.lastChange > emptiedAt { forget() }
        }
    }

    func wasEmptied() {
        emptiedAt = Self.changeCount
    }

    private func forget() {
        wasEmptied()
        onForget()
    }
}
