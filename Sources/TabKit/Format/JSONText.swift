import Foundation

/// The JSON of one state value, kind or route, as `ValueCoding` makes and reads it. A snapshot
/// holds a state value's JSON as a string, or as base64 if it is large.
///
/// The JSON stays in the form in which it was read or encoded, so the main thread converts only the
/// values that a child asks for. Autosave converts the rest on its background queue, when it writes
/// a snapshot to a `TabStorage`.
enum JSONText: Equatable, Sendable {
    case string(String)
    case bytes(Data)
    case base64(String)

    /// Above this many bytes, a value is stored as base64. `JSONDecoder` reads base64 about ten
    /// times as fast as JSON inside a string, which is full of escaped quotes.
    private static let largestReadableSize: Int = 16 << 10

    var string: String {
        if case .string(let string) = self { string } else { String(decoding: data, as: UTF8.self) }
    }

    /// The JSON's bytes. Damaged base64 gives empty data, which then fails to decode like any other
    /// unreadable value.
    var data: Data {
        switch self {
        case .string(let string): Data(string.utf8)
        case .bytes(let data): data
        case .base64(let string): Data(base64Encoded: string) ?? Data()
        }
    }

    /// How many bytes the JSON has.
    var size: Int {
        switch self {
        case .string(let string): string.utf8.count
        case .bytes(let data): data.count
        case .base64(let string):
            string.utf8.count / 4 * 3 - string.utf8.suffix(2).count { $0 == UInt8(ascii: "=") }
        }
    }

    /// Whether the JSON is `null`, or an empty string, array or object.
    var isEmptyValue: Bool { size <= 4 && ["null", "\"\"", "[]", "{}"].contains(string) }

    static func == (lhs: Self, rhs: Self) -> Bool {
        if case (.base64(let first), .base64(let second)) = (lhs, rhs) { return first == second }
        return lhs.size == rhs.size && lhs.data == rhs.data
    }
}

extension JSONText: Codable {
    private enum Key: CodingKey {
        case base64
    }

    init(from decoder: any Decoder) throws {
        do {
            self = .string(try decoder.singleValueContainer().decode(String.self))
        } catch DecodingError.typeMismatch {
            // Most of a large file is base64. Don't throw if it is damaged, so that only this value
            // is lost and the rest of the snapshot can be read.
            let container = try decoder.container(keyedBy: Key.self)
            self = .base64((try? container.decode(String.self, forKey: .base64)) ?? "")
        }
    }

    func encode(to encoder: any Encoder) throws {
        if case .base64(let string) = self { return try ["base64": string].encode(to: encoder) }
        guard size > Self.largestReadableSize else { return try string.encode(to: encoder) }
        try Self.base64(data.base64EncodedString()).encode(to: encoder)
    }
}
