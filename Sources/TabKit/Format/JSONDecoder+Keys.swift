import Foundation

extension JSONDecoder {
    /// Decodes data that may be damaged, and throws where `decode` would trap.
    ///
    /// Older versions of Foundation trap if an object's key is not a valid string, although they
    /// throw for an invalid string anywhere else. On those versions, this first decodes each key
    /// that might be invalid as a plain string, which throws if it is.
    func decodeCheckingKeys<Value: Decodable>(_ type: Value.Type, from data: Data) throws -> Value {
        if Self.trapsOnInvalidKey {
            for key in Self.doubtfulKeys(in: [UInt8](data)[...]) {
                _ = try decode(String.self, from: Data(key))
            }
        }
        return try decode(type, from: data)
    }

    /// Whether this version of Foundation may trap. swift-foundation fixed the trap in its pull
    /// request 1043, of November 2024. The fix is in Swift 6.2 on Linux, and in version 26 of
    /// Apple's systems.
    private static var trapsOnInvalidKey: Bool {
        #if compiler(<6.2)
        true
        #else
        if #unavailable(iOS 26, macOS 26, tvOS 26, watchOS 26, visionOS 26) { true } else { false }
        #endif
    }

    /// The keys that contain a control character, an escape or a byte outside ASCII, each with its
    /// quotes. For speed, the search jumps from quote to quote and inspects only the strings that
    /// are keys.
    private static func doubtfulKeys(in bytes: ArraySlice<UInt8>) -> [ArraySlice<UInt8>] {
        var (keys, rest): ([ArraySlice<UInt8>], ArraySlice<UInt8>) = ([], bytes)
        while let start = rest.firstIndex(of: UInt8(ascii: "\"")),
            let end = closingQuote(in: rest[(start + 1)...])
        {
            rest = rest[(end + 1)...]
            guard rest.first(where: { $0 > UInt8(ascii: " ") }) == UInt8(ascii: ":") else {
                continue
            }
            let key = bytes[start...end]
            if key.contains(where: { $0 < 0x20 || $0 > 0x7F || $0 == UInt8(ascii: "\\") }) {
                keys.append(key)
            }
        }
        return keys
    }

    /// The index of the first quote that is not escaped.
    private static func closingQuote(in bytes: ArraySlice<UInt8>) -> Int? {
        var rest = bytes
        while let quote = rest.firstIndex(of: UInt8(ascii: "\"")) {
            let backslashes = rest[..<quote].reversed().prefix { $0 == UInt8(ascii: "\\") }.count
            if backslashes.isMultiple(of: 2) { return quote }
            rest = rest[(quote + 1)...]
        }
        return nil
    }
}
