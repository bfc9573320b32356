/// A tab's kind or a screen's route, in a form that can be saved without knowing its type.
/// `TabArchive` uses it for kinds, and `StoredRoute` for routes.
///
/// An identifier starts either as the app's own value or as the JSON text from a snapshot, and
/// converts on demand. Text that this version of the app can't read is saved again as it was.
@MainActor
final class StoredIdentifier {
    private let value: (any Codable)?
    /// The JSON text from the snapshot, or from the last successful encoding.
    private var text: JSONText?
    /// Caches what `text` was last decoded as, since a stack compares its routes again and again.
    private var decoded: (any Codable)?
    private var emptied: [String] = []
    private var hasFailed: Bool = false

    init(_ value: some Codable) {
        self.value = value
    }

    init(text: String) {
        (value, self.text) = (nil, .string(text))
    }

    /// How diagnostics name the kind or the route.
    var name: String { value.map { "\($0)" } ?? text?.string ?? "" }

    /// The text that a save would store at this moment. Nil if the value can't be encoded, which
    /// `encoded` reports at the next save.
    var currentText: JSONText? {
        guard let value else { return text }
        return try? ValueCoding.encode(value)
    }

    /// The app's own value if that is a `Value`, or else whatever the text decodes to.
    func read<Value: Codable>(as type: Value.Type) -> Value? {
        for case let known? in [value, decoded] {
            if let same = known as? Value { return .some(same) }
        }
        guard let reading = currentText.flatMap({ ValueCoding.readIdentifier($0, as: type) }) else {
            return nil
        }
        swapOut(&decoded, for: reading.value)
        if reading.wasFilled, value == nil {
            // An app update has added properties that the text lacks, and decoding has filled them
            // in. Save the filled value, so that any UUID that was generated for it is the same at
            // the next launch.
            (text, emptied) = ((try? ValueCoding.encode(reading.value)) ?? text, reading.emptied)
        }
        return .some(reading.value)
    }

    /// Returns the names of the properties that an app update added and that got an empty value,
    /// for a diagnostic. A second call returns none.
    func takeEmptiedProperties() -> [String] { exchange(&emptied, with: []) }

    /// The text to save, or nil if the value has never been encodable. `onFailure` runs only for
    /// the first failure.
    func encoded(_ extent: SavePass.Extent, onFailure: (any Error) -> Void) -> String? {
        guard let value, text == nil || extent.includes(type(of: value)) else {
            return text?.string
        }
        do {
            text = .string(try ValueCoding.encode(value).string)
        } catch {
            if !exchange(&hasFailed, with: true) { onFailure(error) }
        }
        return text?.string
    }
}
