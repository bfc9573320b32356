import Foundation

/// Turns one kind, route or state value into JSON text, and back. `StoredValue` and
/// `StoredIdentifier` are its main callers.
///
/// Each value is encoded separately, so a value that fails to encode or decode affects no other,
/// whichever coder the app stores the snapshot with.
enum ValueCoding {
    /// A decoded value, with a record of the properties that had to be filled in after an app
    /// update.
    struct Reading<Value> {
        let value: Value
        /// Whether the text lacked a property.
        var wasFilled: Bool = false
        /// The missing properties that got an empty value, such as 0 or "", because the state's
        /// default value could not supply one.
        var emptied: [String] = []
        /// The stored keys that the type did not read, in an object that also lacked a key. They
        /// may be the old names of renamed properties.
        var unread: [String] = []
    }

    private struct TooLarge: Error, CustomStringConvertible {
        let size: Int
        var description: String { "it takes \(size) bytes, and the limit is \(Limits.valueSize)" }
    }

    /// Sorts the keys of each object, so that equal values give equal text.
    static let encoder: JSONEncoder = {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        encoder.nonConformingFloatEncodingStrategy = .convertToString(
            positiveInfinity: "Infinity", negativeInfinity: "-Infinity", nan: "NaN")
        return encoder
    }()

    private static let decoder: JSONDecoder = {
        let decoder = JSONDecoder()
        decoder.nonConformingFloatDecodingStrategy = .convertFromString(
            positiveInfinity: "Infinity", negativeInfinity: "-Infinity", nan: "NaN")
        return decoder
    }()

    static func encode(_ value: some Encodable) throws -> JSONText {
        let data = try encoder.encode(value)
        guard data.count <= Limits.valueSize else { throw TooLarge(size: data.count) }
        return .bytes(data)
    }

    /// Decodes the value without filling anything in. Nil if the text can't be read as `Value`.
    static func decode<Value: Decodable>(_ text: JSONText, as type: Value.Type) -> Value? {
        try? .some(decoder.decodeCheckingKeys(type, from: text.data))
    }

    /// The value as this version of the app needs it, with any new properties filled in.
    ///
    /// - Parameters:
    ///   - fallback: The text of the default, which supplies new properties if it has them.
    ///   - seed: The same seed gives the same new UUIDs, until the app quits.
    static func read<Value: Decodable>(
        _ text: JSONText, as type: Value.Type, fallback: JSONText?, seed: @autoclosure () -> Int
    ) throws -> Reading<Value> {
        do {
            return Reading(value: try decoder.decodeCheckingKeys(type, from: text.data))
        } catch DecodingError.keyNotFound(let key, _) {
            let filling = Filling(seed: seed())
            return Reading(
                value: try filling.decode(text, fallback: fallback, missing: key, using: decoder),
                wasFilled: true, emptied: filling.emptied.sorted(), unread: filling.unread.sorted())
        }
    }

    /// Like `read`, but for a kind or a route, which has no default.
    ///
    /// Returns nil if the text can't be read as `Value`, or if a property may have been renamed.
    /// Filling in a renamed property would lead to a different tab or screen.
    static func readIdentifier<Value: Decodable>(_ text: JSONText, as type: Value.Type)
        -> Reading<Value>?
    {
        let reading = try? read(text, as: type, fallback: nil, seed: text.string.hashValue)
        return reading?.unread.isEmpty == true ? reading : nil
    }

    /// Whether `value`, which encodes as `text`, is the same as the value that was encoded as
    /// `other`.
    ///
    /// Equal texts mean equal values. But equal sets can encode in different orders, so if the
    /// texts have the same bytes in another order, `==` decides. `==` alone is not enough, since an
    /// app's `==` may compare only IDs.
    static func text<Value: Codable>(_ text: JSONText, of value: Value, matches other: JSONText?)
        -> Bool
    {
        guard let other, text.size == other.size else { return false }
        if text == other { return true }
        guard let value = value as? any Equatable, byteCounts(of: text) == byteCounts(of: other)
        else { return false }
        return decode(other, as: Value.self).map(value.isEqual) == true
    }

    private static func byteCounts(of text: JSONText) -> [Int] {
        text.data.reduce(into: Array(repeating: 0, count: 256)) { $0[Int($1)] += 1 }
    }
}
