/// A value that lives outside a coordinator, but was loaded for the account that is signed in.
@MainActor
final class SharedValue {
    let forget: @MainActor () -> Void

    init(forget: @escaping @MainActor () -> Void) {
        self.forget = forget
    }

    /// Has it forgotten at the next change of account of `node`, or of any coordinator above.
    func wasUsed(byChildOf node: TreeNode?) {
        for node in node?.lineage ?? [] { node.sharedValues.append(self) }
    }
}
