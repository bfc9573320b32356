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
        var keys: [Data] = []
        var (start, lastString, escaped): (Int?, Range<Int>, Int) = (nil, 0..<0, -1)
        for (index, byte) in bytes.enumerated() {
            switch byte {
            case UInt8(ascii: "\\") where index != escaped:
                escaped = index + 1
            case UInt8(ascii: "\"") where index != escaped:
                if let first = start {
                    (start, lastString) = (nil, first..<index + 1)
                } else {
                    start = index
                }
            case UInt8(ascii: ":") where start == nil:
                let key = bytes[exchange(&lastString, with: 0..<0)]
                if key.contains(where: { $0 < 0x20 || $0 > 0x7F || $0 == UInt8(ascii: "\\") }) {
                    keys.append(Data(key))
                }
            default:
                break
            }
        }
        return keys
    }
}
