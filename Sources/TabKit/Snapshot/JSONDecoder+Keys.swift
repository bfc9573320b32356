import Foundation

extension JSONDecoder {
    /// Decodes data that may be damaged. Swift 6.0's Foundation traps on an object's key that is not
    /// a valid string, where it throws for any other string, so such keys are tried alone first.
    func decodeCheckingKeys<Value: Decodable>(_ type: Value.Type, from data: Data) throws -> Value {
        for key in data.withUnsafeBytes(Self.doubtfulKeys) {
            _ = try decode(String.self, from: key)
        }
        return try decode(type, from: data)
    }

    /// The keys that are more than printable ASCII.
    private static func doubtfulKeys(in bytes: UnsafeRawBufferPointer) -> [Data] {
        var (keys, index): ([Data], Int) = ([], 0)
        var lastString = 0..<0
        while index < bytes.count {
            let start = index
            index += 1
            if bytes[start] == UInt8(ascii: "\"") {
                while index < bytes.count, bytes[index] != UInt8(ascii: "\"") {
                    index += bytes[index] == UInt8(ascii: "\\") ? 2 : 1
                }
                index = min(index + 1, bytes.count)
                lastString = start..<index
            } else if bytes[start] == UInt8(ascii: ":") {
                let key = bytes[exchange(&lastString, with: 0..<0)]
                if key.contains(where: { $0 < 0x20 || $0 > 0x7F || $0 == UInt8(ascii: "\\") }) {
                    keys.append(Data(key))
                }
            }
        }
        return keys
    }
}
