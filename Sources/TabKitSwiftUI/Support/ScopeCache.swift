#if canImport(SwiftUI)
import TabKit

/// Caches the state or the stack that one `TabStored` or `NearestStack` has got from its scope,
/// until the scope or the key changes.
///
/// Asking the scope at each update would repeat any diagnostic. Also, a scope that has ended
/// returns a new, empty object each time, so a popped screen would lose its values while it slides
/// away.
@MainActor
final class ScopeCache<Object: AnyObject> {
    private var last: (scope: TabScope?, key: String?, object: Object)?

    func object(in scope: TabScope?, key: String? = nil, make: () -> Object) -> Object {
        if let last, last.scope === scope, last.key == key { return last.object }
        let object = make()
        last = (scope, key, object)
        return object
    }
}
#endif
