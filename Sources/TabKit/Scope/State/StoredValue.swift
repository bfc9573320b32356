import Foundation

/// The value under one key of a `StateStore`: as the app gave it, as JSON text, or both.
///
/// This object knows the value's default, and so decides whether the value is *writing*: a value of
/// the app's that differs from its default, such as a draft. Links, late reads and changes of
/// account all use that answer to decide what to keep.
@MainActor
final class StoredValue {
    private enum Origin {
        /// The value is the default that a child gave. The tab's next child gets that same value
        /// even if it gives another default, as with `default: UUID()`. A snapshot leaves the value
        /// out, so that an app update can change the default.
        case defaulted
        case restored
        case assigned
    }

    /// What `open` found if the stored text does not match the value's type, usually after an app
    /// update. `OpenStates` gives the diagnostics for it.
    enum News {
        /// The text can't be read, so the child gets its default. `cause` is nil if the text is
        /// simply of another type.
        case unreadable(cause: String?)
        /// The text lacks some properties, which were filled in, so the result must be saved.
        /// `emptied` names the properties that got an empty value because the default value could
        /// not supply one.
        case filled(emptied: [String])
        /// The text lacks a property, and also has keys that the type does not read, so a property
        /// may have been renamed. The payload lists those keys. The missing property is filled in,
        /// but the old text stays saved.
        case mayBeRenamed([String])
    }

    /// Encoding a value of this many bytes takes about a millisecond.
    private static let largeSize: Int = 64_000

    /// Called when a late read or another `replace(with:)` changes the value, so that `OpenStates`
    /// can update the child's `TabState`.
    var onReplace: (@MainActor () -> Void)?
    /// Whether a child has written the value in `tabWillSaveState`. Such a child holds its own copy
    /// of the value, and at the next save would overwrite whatever a late read puts here.
    var isCopiedByChild: Bool = false
    private var origin: Origin
    private var value: (any Codable)?
    /// What a save stores. While `origin` is `.defaulted`, this is usually nil. The exception is
    /// stored text that this version of the app could not read, which stays here until the app
    /// assigns the value.
    private(set) var saved: SavedValue?
    /// The text of `value` when `saved` was last brought up to date. As long as `value` still
    /// encodes to this text, `saved` is left alone, and so keeps any keys that this version of the
    /// app does not know.
    private var unchangedText: JSONText?
    private var defaultText: JSONText?
    /// What `peek` last decoded, since a view may ask at each update.
    private var peeked: (any Codable)?
    /// The seed for UUIDs that are filled in after an app update. `peek` and `open` share it, so
    /// that the parent and the child see the same UUIDs.
    private lazy var idSeed: Int = Int.random(in: .min ... .max)
    private var wasAssignedSinceEncoding: Bool = false
    /// Why the value can't be encoded, and whether a save has reported that error since the last
    /// assignment.
    private var failure: (error: any Error, wasReported: Bool)?

    init(_ saved: SavedValue? = nil) {
        (origin, self.saved) = (saved == nil ? .defaulted : .restored, saved)
    }

    /// Whether the value was assigned or restored. This encodes nothing, so it misses a default
    /// object that was changed in place.
    var hasMoreThanDefaults: Bool { origin != .defaulted || saved != nil }

    /// Whether the value is the app's own and differs from its default. An assigned value that
    /// can't be encoded counts as writing, since it can't be compared.
    var holdsWriting: Bool {
        guard !isIncidental else { return false }
        update(.everything)
        return failure != nil || saved?.isWriting == true
    }

    /// Nil while the value is known only as text.
    var valueType: Any.Type? { value.map { unwrapped(type(of: $0)) } }

    private var isIncidental: Bool { valueType is any Incidental.Type }

    // MARK: Reading

    /// The value for `TabCoordinator.value(_:of:in:)`, which reads from outside the tab. Nil if the
    /// value is only a child's default, or can't be read as `Value`.
    func peek<Value: Codable>(as type: Value.Type) -> Value? {
        if origin == .defaulted { update(.everything) }
        guard origin != .defaulted else { return nil }
        if let same = value.flatMap({ $0 as? Value }) { return .some(same) }
        guard value == nil else { return currentText.flatMap { try? read($0, as: type) }?.value }
        if !(peeked is Value) {
            swapOut(&peeked, for: saved.flatMap { try? read($0.text, as: type) }?.value)
        }
        return peeked.flatMap { $0 as? Value }
    }

    func copyOfDefault<Value: Codable>(as type: Value.Type) -> Value? {
        defaultText.flatMap { ValueCoding.decode($0, as: type) }
    }

    /// Returns the value for a child that asks for its state. If the stored text can't be read as
    /// `Value`, the child gets `fallback`, and the text stays saved until the app assigns the
    /// value.
    func open<Value: Codable>(default fallback: Value) -> (value: Value, news: News?) {
        if let same = value.flatMap({ $0 as? Value }) {
            if origin != .defaulted { defaultText = try? ValueCoding.encode(fallback) }
            return (same, nil)
        }
        update(.everything)
        let text = origin == .defaulted ? saved?.text : currentText
        defaultText = try? ValueCoding.encode(fallback)
        var cause: String?
        do {
            if let text { return show(try read(text, as: Value.self), from: text) }
        } catch {
            cause = (error as? Filling.Failure)?.description
        }
        swapOut(&value, for: fallback)
        (origin, unchangedText, failure) = (.defaulted, defaultText, nil)
        // Give no diagnostic for a stored nil, or for an `Incidental` value such as a loader's last
        // result: the person loses no writing.
        let isLoss = text != nil && text != .string("null") && !isIncidental
        if isIncidental { saved?.isWriting = false }
        return (fallback, isLoss ? .unreadable(cause: cause) : nil)
    }

    private func show<Value: Codable>(_ reading: ValueCoding.Reading<Value>, from text: JSONText)
        -> (value: Value, news: News?)
    {
        swapOut(&value, for: reading.value)
        _ = peeked.take()
        if origin == .defaulted { origin = .restored }
        if reading.wasFilled, reading.unread.isEmpty {
            // Properties that an app update added have been filled in. Save the result, so that
            // they are filled in only once, and any generated UUIDs stay the same.
            unchangedText = try? ValueCoding.encode(reading.value)
            if let unchangedText { saved = judged(unchangedText) }
            saved?.isOnlyFilled = true
            return (reading.value, .filled(emptied: reading.emptied))
        }
        // Encoding a large value here would slow the launch, so its stored text serves as
        // `unchangedText`.
        let isLarge = text.size > Self.largeSize && !reading.wasFilled
        unchangedText = isLarge || isIncidental ? text : try? ValueCoding.encode(reading.value)
        guard !reading.wasFilled else { return (reading.value, .mayBeRenamed(reading.unread)) }
        if isIncidental || encodesAsDefault(text) { saved = judged(text) }
        return (reading.value, nil)
    }

    /// Decodes `text`, and fills in any properties that an app update has added. An `Incidental`
    /// value is never filled in: a loader can load its value again, and a list can start at the
    /// top.
    private func read<Value: Codable>(_ text: JSONText, as type: Value.Type) throws
        -> ValueCoding.Reading<Value>
    {
        guard unwrapped(type) is any Incidental.Type else {
            return try ValueCoding.read(text, as: type, fallback: defaultText, seed: idSeed)
        }
        guard let value = ValueCoding.decode(text, as: type) else {
            throw Filling.Failure(description: "its type has changed")
        }
        return ValueCoding.Reading(value: value)
    }

    /// The value's text. `saved` can't serve for this, since it may be nil for a value that is at
    /// its default.
    private var currentText: JSONText? {
        value.flatMap { try? ValueCoding.encode($0) } ?? saved?.text
    }

    // MARK: Changing

    /// Returns false if nothing has changed, as when a child writes back the default that it shows.
    func assign<Value: Codable>(_ new: Value) -> Bool {
        let old = swapOut(&value, for: new)
        (wasAssignedSinceEncoding, failure) = (true, nil)
        if origin == .defaulted {
            // The child may be writing back its default, which is no change. Unless `==` shows a
            // difference, compare the encoded text to find out. `==` can't prove that the value is
            // unchanged, since `old` and `new` may be one object that was changed in place.
            let mayBeDefault = !isIncidental && old.map { areKnownToDiffer($0, new) } == false
            if mayBeDefault, let text = try? ValueCoding.encode(new) {
                wasAssignedSinceEncoding = false
                return take(text, of: new)
            }
            unchangedText = nil
        }
        origin = .assigned
        return true
    }

    /// Replaces this value with `other`'s during a merge, such as a late read. This value stays if
    /// it holds writing, or if it came from a snapshot itself.
    func fill(from other: StoredValue) {
        guard origin != .restored, !holdsWriting,
            let new = other.encoded(.everything, onFailure: { _ in })
        else { return }
        replace(with: new)
    }

    /// Replaces the value with saved text. With nil, the value returns to its default.
    func replace(with new: SavedValue?) {
        (origin, saved) = (new == nil ? .defaulted : .restored, new)
        (unchangedText, wasAssignedSinceEncoding, failure) = (nil, false, nil)
        _ = (value.take(), peeked.take())
        onReplace?()
    }

    // MARK: Encoding

    /// Whether `encoded` would have to wait for another thread.
    var isBeingEncoded: Bool { wasAssignedSinceEncoding && concurrentEncoding?.isFinished == false }

    private var concurrentEncoding: ConcurrentEncoding? {
        value.flatMap { $0 as? any ConcurrentlyEncoded }?.encoding
    }

    /// What a save stores, if anything. If the value can't be encoded, this is its last good text,
    /// and `onFailure` runs once for each assignment.
    func encoded(_ extent: SavePass.Extent, onFailure: (any Error) -> Void) -> SavedValue? {
        update(extent)
        if let (error, wasReported) = failure, !wasReported {
            failure = (error, true)
            onFailure(error)
        }
        return saved
    }

    /// Brings `saved` up to date. It encodes the value if the value was assigned, or if `extent`
    /// includes its type.
    private func update(_ extent: SavePass.Extent) {
        guard let value,
            wasAssignedSinceEncoding || (!isIncidental && extent.includes(type(of: value)))
        else { return }
        wasAssignedSinceEncoding = false
        do {
            take(try concurrentEncoding?.waitForText() ?? ValueCoding.encode(value), of: value)
            failure = nil
        } catch {
            if origin != .defaulted, failure == nil { failure = (error, false) }
        }
    }

    /// Puts `text`, the encoding of `value`, in `saved` and returns true. If `text` matches
    /// `unchangedText`, this changes nothing and returns false.
    @discardableResult
    private func take(_ text: JSONText, of value: some Codable) -> Bool {
        guard !ValueCoding.text(text, of: value, matches: unchangedText) else { return false }
        (origin, saved, unchangedText) = (.assigned, judged(text), text)
        return true
    }

    /// `text` as a `SavedValue`, which records whether the value is writing. Nil if the value
    /// equals its default and that default is empty, such as `""` or `[]`, so that cleared drafts
    /// don't pile up in the snapshot.
    private func judged(_ text: JSONText) -> SavedValue? {
        let isDefault = encodesAsDefault(text)
        guard !isDefault || !text.isEmptyValue else { return nil }
        return SavedValue(text: text, isWriting: !isDefault && !isIncidental)
    }

    private func encodesAsDefault(_ text: JSONText) -> Bool {
        value.map { ValueCoding.text(text, of: $0, matches: defaultText) } == true
    }
}

/// Whether `==` shows that two values differ, so that there is no need to compare their encodings.
private func areKnownToDiffer(_ first: Any, _ second: some Any) -> Bool {
    (second as? any Equatable).map { !$0.isEqual(to: first) } == true
}
