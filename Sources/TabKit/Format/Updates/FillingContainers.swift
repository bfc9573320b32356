// The three containers of a `FillingDecoder`. In each, one generic `decode` serves for every type.

/// `FillingDecoder`'s container for a JSON object. It fills in the object's missing properties.
struct FillingObject<Key: CodingKey>: KeyedDecodingContainerProtocol {
    private let decoder: FillingDecoder
    /// Nil if there is no data for the object, so that each property gets an empty value.
    private let stored: KeyedDecodingContainer<AnyKey>?

    init(_ decoder: FillingDecoder) {
        (self.decoder, stored) = (decoder, decoder.object)
    }

    var codingPath: [any CodingKey] { decoder.codingPath }

    var allKeys: [Key] { stored?.allKeys.compactMap { Key(stringValue: $0.stringValue) } ?? [] }

    func contains(_ key: Key) -> Bool { stored?.contains(AnyKey(key)) == true }

    func decodeNil(forKey key: Key) throws -> Bool {
        decoder.keys.read.append(key.stringValue)
        return try stored?.decodeNil(forKey: AnyKey(key)) ?? true
    }

    func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value {
        let name = AnyKey(key)
        if let stored, decoder.readsDirectly(type), stored.contains(name) {
            decoder.keys.read.append(name.stringValue)
            return try stored.decode(type, forKey: name)
        }
        let child = try child(for: key)
        guard stored != nil, child.source == nil else { return try child.value() }
        do {
            return try child.value()
        } catch {
            throw Filling.Failure(
                description: "it lacks the property '\(key.stringValue)', which has no empty value")
        }
    }

    func nestedContainer<Nested: CodingKey>(keyedBy type: Nested.Type, forKey key: Key) throws
        -> KeyedDecodingContainer<Nested>
    {
        try nestedDecoder(for: key).container(keyedBy: type)
    }

    func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer {
        try nestedDecoder(for: key).unkeyedContainer()
    }

    func superDecoder() throws -> any Decoder {
        try FillingObject<AnyKey>(decoder).superDecoder(forKey: AnyKey(stringValue: "super"))
    }

    func superDecoder(forKey key: Key) throws -> any Decoder { try nestedDecoder(for: key) }

    private func nestedDecoder(for key: Key) throws -> FillingDecoder {
        let child = try child(for: key)
        decoder.nestedObjects.append(child)
        return child
    }

    private func child(for key: Key) throws -> FillingDecoder {
        let name = key.stringValue
        guard let stored else { return decoder.child(at: name, source: nil, fallback: nil) }
        guard !contains(key) else {
            decoder.keys.read.append(name)
            return decoder.child(
                at: name, source: try stored.superDecoder(forKey: AnyKey(key)),
                fallback: fallback(for: key)
            )
        }
        guard decoder.filling.fillable.contains(Filling.Property(key)) else {
            throw DecodingError.keyNotFound(
                key, DecodingError.Context(codingPath: [], debugDescription: "The key is missing."))
        }
        decoder.keys.wasOneMissing = true
        let fallback = fallback(for: key)
        if fallback == nil { decoder.filling.emptied.insert(name) }
        return decoder.child(at: name, source: fallback, fallback: nil, isFromDefault: true)
    }

    /// The default's value for `key`. If the default is a dictionary that lacks the key, this
    /// returns the value under its lowest key, from which missing properties can still be copied.
    private func fallback(for key: Key) -> (any Decoder)? {
        guard let object = try? decoder.fallback?.container(keyedBy: Key.self) else { return nil }
        let other =
            decoder.isDictionary ? object.allKeys.min { $0.stringValue < $1.stringValue } : nil
        return (object.contains(key) ? key : other).flatMap { try? object.superDecoder(forKey: $0) }
    }
}

/// `FillingDecoder`'s container for a JSON array, whose elements may lack properties.
struct FillingArray: UnkeyedDecodingContainer {
    private let decoder: FillingDecoder
    /// Nil if there is no data for the array, which then reads as empty. A type that reads a fixed
    /// number of elements, such as a point, still gets an empty value for each.
    private var stored: (any UnkeyedDecodingContainer)?
    /// The default's first element, which supplies the properties that a stored element lacks. A
    /// dictionary with keys of the app's own type is stored as an array of alternating keys and
    /// values, so its samples are the first two elements.
    private var samples: [any Decoder] = []

    init(_ decoder: FillingDecoder, stored: (any UnkeyedDecodingContainer)?) {
        (self.decoder, self.stored) = (decoder, stored)
        var fallback = try? decoder.fallback?.unkeyedContainer()
        while samples.count < (decoder.isDictionary ? 2 : 1), fallback?.isAtEnd == false,
            let sample = try? fallback?.superDecoder()
        {
            samples.append(sample)
        }
    }

    var codingPath: [any CodingKey] { decoder.codingPath }

    var count: Int? { stored == nil ? 0 : stored?.count }

    var isAtEnd: Bool { stored?.isAtEnd ?? true }

    var currentIndex: Int { stored?.currentIndex ?? 0 }

    mutating func decodeNil() throws -> Bool { try stored?.decodeNil() ?? true }

    mutating func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
        if decoder.readsDirectly(type), let value = try stored?.decode(type) { return value }
        // Advance only if the element decodes. After a failure, the app's `init(from:)` may try the
        // same element as another type.
        var rest = self
        let value: Value = try rest.nextElement().value()
        self = rest
        return value
    }

    mutating func nestedContainer<Nested: CodingKey>(keyedBy type: Nested.Type) throws
        -> KeyedDecodingContainer<Nested>
    {
        try superDecoder().container(keyedBy: type)
    }

    mutating func nestedUnkeyedContainer() throws -> any UnkeyedDecodingContainer {
        try superDecoder().unkeyedContainer()
    }

    mutating func superDecoder() throws -> any Decoder {
        let element = try nextElement()
        decoder.nestedObjects.append(element)
        return element
    }

    private mutating func nextElement() throws -> FillingDecoder {
        let index = currentIndex
        return decoder.child(
            at: index, source: try stored?.superDecoder(),
            fallback: samples.isEmpty ? nil : samples[index % samples.count], isElement: true)
    }
}

/// `FillingDecoder`'s container for a value that wraps another, as an optional or a
/// `RawRepresentable` type does.
struct FillingValue: SingleValueDecodingContainer {
    private let decoder: FillingDecoder

    init(_ decoder: FillingDecoder) {
        self.decoder = decoder
    }

    var codingPath: [any CodingKey] { decoder.codingPath }

    func decodeNil() -> Bool { (try? decoder.source?.singleValueContainer().decodeNil()) ?? true }

    func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
        // `Int128` and `UInt128` decode themselves by calling this method, so `decoder.value()`
        // would recurse without end.
        if type is any BinaryInteger.Type, let source = decoder.source {
            return try source.singleValueContainer().decode(type)
        }
        return try decoder.value()
    }
}
