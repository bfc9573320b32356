import Foundation

/// Decodes one value whose type has gained properties since it was stored, and records which
/// properties were filled in.
///
/// `ValueCoding` creates a `Filling` only after `JSONDecoder` has failed to find a key. All the
/// `FillingDecoder`s for that value share it.
final class Filling {
    /// A key of one type's `CodingKeys`.
    struct Property: Hashable {
        let keyType: ObjectIdentifier
        let name: String

        init(_ key: some CodingKey) {
            (keyType, name) = (ObjectIdentifier(type(of: key)), key.stringValue)
        }
    }

    /// The value can't be filled in, for the reason that `description` gives.
    struct Failure: Error, CustomStringConvertible {
        let description: String
    }

    /// Decodes the JSON array `[stored value, default]`. Putting both in one document gives a
    /// `Decoder` for each at the same time, so that `FillingDecoder` can walk them side by side.
    private struct Pair<Value: Decodable>: DecodableWithConfiguration {
        let value: Value

        init(from decoder: any Decoder, configuration filling: Filling) throws {
            var pair = try decoder.unkeyedContainer()
            let root = FillingDecoder(
                filling, stored: try pair.superDecoder(), fallback: try pair.superDecoder())
            value = try root.value()
        }
    }

    /// The properties that may be filled in. A key is added only after its absence has made an
    /// attempt fail, so a type that handles a missing key in its own `init(from:)` still gets to do
    /// so.
    private(set) var fillable: Set<Property> = []
    /// The missing properties that got an empty value, such as 0 or "", because the state's default
    /// value could not supply one.
    var emptied: Set<String> = []
    /// The stored keys that the type did not read, in objects that also lacked a key. They may be
    /// the old names of renamed properties.
    var unread: Set<String> = []
    /// An input to `newID(at:)`, so that the UUIDs that are made for this value's missing
    /// properties differ from those made for other values.
    let seed: Int

    init(seed: Int) {
        self.seed = seed
    }

    /// Decodes `text`, and starts again each time that another key turns out to be missing.
    ///
    /// `missing` is the key that `JSONDecoder` did not find. `fallback` is the text of the default.
    func decode<Value: Decodable>(
        _ text: JSONText, fallback: JSONText?, missing: any CodingKey, using decoder: JSONDecoder
    ) throws -> Value {
        let parts = [
            Data("[".utf8), text.data, Data(",".utf8), fallback?.data ?? Data("null".utf8),
        ]
        let pair = parts.reduce(Data(), +) + Data("]".utf8)
        var key = missing
        while fillable.insert(Property(key)).inserted {
            (emptied, unread) = ([], [])
            do {
                return try decoder.decode(Pair<Value>.self, from: pair, configuration: self).value
            } catch DecodingError.keyNotFound(let next, _) {
                key = next
            }
        }
        throw Failure(description: "it lacks the property '\(key.stringValue)'")
    }

    /// A UUID for a missing property. Within one process, the same `seed` and `place` give the same
    /// UUID.
    ///
    /// `Hasher` is seeded at random for each process, so another launch or device gets other UUIDs.
    func newID(at place: Int) -> UUID {
        func byte(_ index: Int) -> UInt8 {
            var hasher = Hasher()
            hasher.combine(seed ^ index)
            hasher.combine(place)
            return UInt8(truncatingIfNeeded: hasher.finalize())
        }
        // The fixed bits in bytes 6 and 8 mark the UUID as random (version 4).
        return UUID(
            uuid: (
                byte(0), byte(1), byte(2), byte(3), byte(4), byte(5), byte(6) & 0x0F | 0x40,
                byte(7),
                byte(8) & 0x3F | 0x80, byte(9), byte(10), byte(11), byte(12), byte(13), byte(14),
                byte(15)
            ))
    }
}
