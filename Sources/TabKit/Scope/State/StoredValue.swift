import Foundation

/// A kind, a route or a state value: as the app gave it, as JSON text, or both.
@MainActor
final class StoredValue {
    private enum Origin {
        /// A default. The next child sees the same one, even if it is a fresh UUID, but a snapshot
        /// leaves it out, so that an app update can change it.
        case fallback
        case restored
        case assigned
    }

    /// Tells the child that has it open that something else has changed it.
    var onRestore: (@MainActor () -> Void)?

    private var origin: Origin
    private var value: (any Codable)?
    /// The last good copy. Under a default, it is what this version of the app could not read.
    private var text: JSONText?
    /// The default, or the value that it helped to fill, as the child first had it. It tells a real
    /// change from a child that writes the same back.
    private var defaultText: JSONText?
    private var peeked: (any Codable)?
    private var isStale: Bool = false
    private var hasFailed: Bool = false

    init() {
        origin = .fallback
    }

    init(_ value: some Codable) {
        (origin, self.value, isStale) = (.assigned, value, true)
    }

    init(text: JSONText) {
        (origin, self.text) = (.restored, text)
    }

    /// How diagnostics name it.
    var name: String { value.map { "\($0)" } ?? text?.string ?? "" }

    /// Whether it is more than a default.
    var hasState: Bool { origin != .fallback || text != nil }

    /// Whether the person has made it something other than its default.
    var isWritten: Bool {
        guard origin != .restored, let value, !(valueType is any Incidental.Type) else {
            return false
        }
        return (try? ValueCoding.encode(value)) != defaultText
    }

    /// The same, now or before a relaunch.
    var holdsWriting: Bool { origin == .restored ? !(valueType is any Incidental.Type) : isWritten }

    /// Nil while it is known only as text.
    var valueType: Any.Type? { value.map { unwrapped(type(of: $0)) } }

    // MARK: For a child

    /// The very value if it is a `Value`, or else as a relaunch would convert it.
    func read<Value: Codable>(as type: Value.Type, fallback: Value? = nil) -> Value? {
        if let value, let same = value as? Value { return .some(same) }
        return currentText.flatMap { ValueCoding.decode($0, as: type, fallback: fallback) }
    }

    /// The same for a reader outside the tab, who changes nothing and never sees a default.
    func peek<Value: Codable>(as type: Value.Type) -> Value? {
        guard origin != .fallback || isWritten else { return nil }
        guard value == nil else { return read(as: type) }
        // A view may ask at each update.
        if !(peeked is Value) { swapOut(&peeked, for: read(as: type)) }
        return peeked.flatMap { $0 as? Value }
    }

    /// The value for a child that asks for it. One that is no `Value` stays until it is assigned.
    func open<Value: Codable>(default fallback: Value) -> (value: Value, isMismatch: Bool) {
        let whole = read(as: Value.self)
        if let found = whole ?? read(as: Value.self, fallback: .some(fallback)) {
            if origin == .fallback, !(value is Value) { (origin, defaultText) = (.restored, nil) }
            // A property that seems new may be a renamed one, whose old key must not be saved away.
            if whole == nil, origin == .restored { defaultText = try? ValueCoding.encode(found) }
            swapOut(&value, for: found)
            return (found, false)
        }
        (text, origin, isStale) = (currentText ?? text, .fallback, false)
        defaultText = try? ValueCoding.encode(fallback)
        swapOut(&value, for: fallback)
        return (fallback, text != nil && text != .string("null"))
    }

    func assign(_ new: some Codable) {
        (origin, isStale, hasFailed) = (.assigned, true, false)
        swapOut(&value, for: new)
    }

    /// Takes the place of a value that is a gap: one that is neither restored nor written.
    func fill(from saved: StoredValue) {
        // Only encoding it shows a default that holds an object which was changed in place.
        guard origin != .restored, let new = saved.encoded(.everything, onFailure: { _ in }),
            !isWritten
        else { return }
        replace(with: new)
    }

    /// With nil, it goes back to its default.
    func replace(with new: JSONText?) {
        (origin, text, defaultText, isStale) = (new == nil ? .fallback : .restored, new, nil, false)
        _ = (value.take(), peeked.take())
        onRestore?()
    }

    // MARK: Encoding

    /// The text to save, if any. A failure is reported once for each assignment.
    func encoded(_ extent: SavePass.Extent, onFailure: (any Error) -> Void) -> JSONText? {
        guard let value, isStale || Self.mayHaveChanged(value, extent) else { return text }
        isStale = false
        do {
            let hasBaseline = origin == .fallback || (origin == .restored && defaultText != nil)
            // Sorting adds a third to the time, which is milliseconds for a large value.
            let isLarge = !hasBaseline && text?.size ?? 0 > 100_000
            let new = try ValueCoding.encode(value, sortingKeys: !isLarge)
            if hasBaseline {
                guard new != defaultText else { return text }
                origin = .assigned
            }
            (text, hasFailed) = (new, false)
        } catch {
            if origin != .fallback, !exchange(&hasFailed, with: true) { onFailure(error) }
        }
        return text
    }

    /// The text as it is now. It leaves a failure for a save to report.
    var currentText: JSONText? {
        guard origin != .fallback, let value else { return text }
        return try? ValueCoding.encode(value)
    }

    private static func mayHaveChanged(_ value: any Codable, _ extent: SavePass.Extent) -> Bool {
        let type = unwrapped(type(of: value))
        switch extent {
        case .assigned: return false
        case .objects: return type is AnyClass
        // These two are the usual large values, and hold no object.
        case .everything: return type != String.self && type != Data.self
        }
    }
}

private protocol AnyOptional {
    static var wrapped: Any.Type { get }
}

extension Optional: AnyOptional {
    fileprivate static var wrapped: Any.Type { Wrapped.self }
}

/// The type inside any optionals.
func unwrapped(_ type: Any.Type) -> Any.Type {
    (type as? any AnyOptional.Type).map { unwrapped($0.wrapped) } ?? type
}
