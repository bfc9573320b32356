// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

public struct Data: RandomAccessCollection, Hashable, Sendable {
    public init() {}
    public init(_ elements: some Sequence<UInt8>) {}
    public var startIndex: Int { fatalError() }
    public var endIndex: Int { fatalError() }
    public subscript(index: Int) -> UInt8 { fatalError() }
    public func withUnsafeBytes<Result>(_ body: (UnsafeRawBufferPointer) throws -> Result) rethrows
        -> Result
    { fatalError() }
}

// @unchecked Sendable: as Apple declares it.
open class JSONEncoder: @unchecked Sendable {
    public struct OutputFormatting: OptionSet, Sendable {
        public static let sortedKeys: Self = Self(rawValue: 2)
        public static let withoutEscapingSlashes: Self = Self(rawValue: 8)
        public let rawValue: UInt
        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    public enum NonConformingFloatEncodingStrategy: Sendable {
        case `throw`
        case convertToString(positiveInfinity: String, negativeInfinity: String, nan: String)
    }

    open var outputFormatting: OutputFormatting = []
    open var nonConformingFloatEncodingStrategy: NonConformingFloatEncodingStrategy = .throw

    public init() {}
    open func encode<T: Encodable>(_ value: T) throws -> Data { fatalError() }
}

// @unchecked Sendable: as Apple declares it.
open class JSONDecoder: @unchecked Sendable {
    public enum NonConformingFloatDecodingStrategy: Sendable {
        case `throw`
        case convertFromString(positiveInfinity: String, negativeInfinity: String, nan: String)
    }

    open var nonConformingFloatDecodingStrategy: NonConformingFloatDecodingStrategy = .throw

    public init() {}
    open func decode<T: Decodable>(_ type: T.Type, from data: Data) throws -> T { fatalError() }
}

// developer.apple.com/documentation/foundation/jsonserialization
open class JSONSerialization: NSObject {
    open class func jsonObject(with data: Data) throws -> Any { fatalError() }
    open class func data(withJSONObject obj: Any) throws -> Data { fatalError() }
}
