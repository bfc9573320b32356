import Foundation

/// Wraps a decoder from `JSONDecoder`, and supplies the properties that the stored data lacks.
/// `Filling` creates the outermost `FillingDecoder`, and each property or element gets its own.
///
/// The decoder walks the stored value and the default side by side. A missing property is taken
/// from the default, or else gets an empty value, such as 0 or "". `JSONDecoder` itself reads all
/// that is stored, so numbers and strings stay exact. The containers are in
/// `FillingContainers.swift`.
final class FillingDecoder: Decoder {
    /// The types that `JSONDecoder` reads in a way of its own, or that have no properties to fill.
    private static let leaves: Set<ObjectIdentifier> = Set(
        ([
            Bool.self, String.self, Double.self, Float.self, Int.self, Int8.self, Int16.self,
            Int32.self, Int64.self, UInt.self, UInt8.self, UInt16.self, UInt32.self, UInt64.self,
            Decimal.self, Data.self, Date.self, URL.self, UUID.self,
        ] as [Any.Type]).map(ObjectIdentifier.init))
    /// How deeply empty values may nest. Without a limit, making an empty value of a type that
    /// contains itself would never end.
    private static let emptyDepthLimit: Int = 32

    let filling: Filling
    /// What to read: the stored data, or the default's value for a missing property. Nil if there
    /// is neither, so that an empty value must be made.
    let source: (any Decoder)?
    /// The part of the default value that corresponds to `source`. For an element of an array, it
    /// is the first element of the default's array.
    let fallback: (any Decoder)?
    /// Whether the value is, or is inside, an element of an array or a dictionary.
    private(set) var isInCollection: Bool = false
    /// Whether the value is a dictionary, whose keys are data and not properties.
    private(set) var isDictionary: Bool = false
    /// `source` as a JSON object, once the type has asked for one.
    private(set) var object: KeyedDecodingContainer<AnyKey>?
    /// The keys of this object that have been asked for, and whether one of them was missing.
    var keys: (read: [String], wasOneMissing: Bool) = ([], false)
    /// The decoders of the containers that the type opened inside this value, as for an enum's
    /// payload. `value()` is not called on them, so this decoder's `checkKeys()` checks them too.
    var nestedObjects: [FillingDecoder] = []
    /// Whether UUIDs are made afresh and not read. It is set for a property that is copied from the
    /// default into the elements of a collection, where each element needs its own UUID.
    private var makesNewIDs: Bool = false
    /// A hash of the path from the root, from which a new UUID is made.
    private var place: Int = 0
    private var emptyDepth: Int = 0

    init(_ filling: Filling, stored: (any Decoder)?, fallback: (any Decoder)?) {
        self.filling = filling
        source = stored
        self.fallback =
            (try? fallback?.singleValueContainer().decodeNil()) == false ? fallback : nil
    }

    var codingPath: [any CodingKey] { source?.codingPath ?? [] }

    var userInfo: [CodingUserInfoKey: Any] { [:] }

    /// Whether a container can have `JSONDecoder` read a value of this type directly.
    func readsDirectly(_ type: Any.Type) -> Bool {
        Self.leaves.contains(ObjectIdentifier(type)) && !(makesNewIDs && type == UUID.self)
    }

    /// The decoder for the property or the element that `step` names.
    func child(
        at step: some Hashable, source: (any Decoder)?, fallback: (any Decoder)?,
        isElement: Bool = false, isFromDefault: Bool = false
    ) -> FillingDecoder {
        let child = FillingDecoder(filling, stored: source, fallback: fallback)
        var hasher = Hasher()
        hasher.combine(place)
        hasher.combine(step)
        child.place = hasher.finalize()
        child.isInCollection = isInCollection || isElement || isDictionary
        child.makesNewIDs = makesNewIDs || (isFromDefault && isInCollection)
        child.emptyDepth = emptyDepth
        return child
    }

    func value<Value: Decodable>() throws -> Value {
        if Value.self == UUID.self, source == nil || makesNewIDs,
            let id = filling.newID(at: place) as? Value
        {
            return id
        }
        guard let source else { return try emptyValue() }
        if readsDirectly(Value.self) { return try source.singleValueContainer().decode(Value.self) }
        // This cast is slow, and `isDictionary` matters only if there is a default.
        if fallback != nil, Value.self is any AnyDictionary.Type { isDictionary = true }
        let value = try Value(from: self)
        try checkKeys()
        return value
    }

    private func emptyValue<Value: Decodable>() throws -> Value {
        let known: Any? =
            switch Value.self {
            case is String.Type: ""
            case is Bool.Type: false
            case is Data.Type: Data()
            case let number as any AdditiveArithmetic.Type: number.zero
            case let cases as any CaseIterable.Type: cases.anyCases.first
            default: nil
            }
        if let known, let value = known as? Value { return value }
        emptyDepth += 1
        guard Value.self != URL.self, emptyDepth < Self.emptyDepthLimit else {
            throw Filling.Failure(description: "a \(Value.self) has no empty value")
        }
        return try Value(from: self)
    }

    /// Checks an object that lacked a key. The stored keys that the type did not read are added to
    /// `filling.unread`, since a property may have been renamed. If the object has keys and the
    /// type read none of them, the data is of another type, and this throws.
    private func checkKeys() throws {
        for object in nestedObjects { try object.checkKeys() }
        guard keys.wasOneMissing, let stored = object?.allKeys.map(\.stringValue) else { return }
        let unread = stored.filter { !keys.read.contains($0) }
        guard unread.count < stored.count || stored.isEmpty else {
            throw Filling.Failure(description: "the two have no property in common")
        }
        filling.unread.formUnion(unread)
    }

    func container<Key: CodingKey>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key> {
        object = try source?.container(keyedBy: AnyKey.self)
        return KeyedDecodingContainer(FillingObject(self))
    }

    func unkeyedContainer() throws -> any UnkeyedDecodingContainer {
        FillingArray(self, stored: try source?.unkeyedContainer())
    }

    func singleValueContainer() throws -> any SingleValueDecodingContainer { FillingValue(self) }
}

/// A coding key for any string, so that `FillingDecoder` also sees the keys that a type does not
/// know.
struct AnyKey: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }

    init(_ key: some CodingKey) { stringValue = key.stringValue }

    init?(intValue: Int) { nil }
}

/// Lets `FillingDecoder` recognize a `Dictionary` of any key and value.
private protocol AnyDictionary {}

extension Dictionary: AnyDictionary {}
