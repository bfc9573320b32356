import Foundation

/// How many values can be reached from `root` by reflection, which does not look inside closures.
///
/// It shows a collection that keeps growing, without knowing where it is.
func footprint(of root: Any) -> Int {
    var seen: [ObjectIdentifier: AnyObject] = [:]
    var waiting: [Any] = [root]
    var count = 0
    while let value = waiting.popLast() {
        count += 1
        // It has the observers of every test that is running.
        if type(of: value) == NotificationCenter.self { continue }
        let mirror = Mirror(reflecting: value)
        if mirror.displayStyle == .class {
            let object = value as AnyObject
            guard seen.updateValue(object, forKey: ObjectIdentifier(object)) == nil else {
                continue
            }
        }
        for level in sequence(first: mirror, next: \.superclassMirror) {
            waiting += level.children.map(\.value)
        }
    }
    return count
}
