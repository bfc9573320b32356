// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// From https://developer.apple.com/documentation/foundation: filemanager, filehandle, cocoaerror,
// posixerror and nserror.

open class FileManager: NSObject {
    open class var `default`: FileManager { fatalError() }

    public enum SearchPathDirectory: Sendable { case applicationSupportDirectory }

    public struct SearchPathDomainMask: Sendable {
        public static let userDomainMask: SearchPathDomainMask = SearchPathDomainMask()
    }

    open func urls(for directory: SearchPathDirectory, in domainMask: SearchPathDomainMask) -> [URL]
    {
        fatalError()
    }
    open func fileExists(atPath path: String) -> Bool { fatalError() }
    open func contentsOfDirectory(atPath path: String) throws -> [String] { fatalError() }
    open func attributesOfItem(atPath path: String) throws -> [FileAttributeKey: Any] {
        fatalError()
    }
    open func setAttributes(_ attributes: [FileAttributeKey: Any], ofItemAtPath path: String) throws
    {}
    open func createDirectory(at url: URL, withIntermediateDirectories createIntermediates: Bool)
        throws
    {}
    open func destinationOfSymbolicLink(atPath path: String) throws -> String { fatalError() }
    open func moveItem(at srcURL: URL, to dstURL: URL) throws {}
    open func removeItem(at url: URL) throws {}
}

public struct FileAttributeKey: Hashable, Sendable {
    public static var type: FileAttributeKey { fatalError() }
    public static var size: FileAttributeKey { fatalError() }
    public static var protectionKey: FileAttributeKey { fatalError() }
    public static var posixPermissions: FileAttributeKey { fatalError() }
}

public struct FileAttributeType: Hashable, Sendable {
    public static var typeRegular: FileAttributeType { fatalError() }
}

open class FileHandle: NSObject {
    public convenience init(forWritingTo url: URL) throws { fatalError() }

    @available(iOS 13.4, macOS 10.15.4, tvOS 13.4, watchOS 6.2, *)
    public func write(contentsOf data: Data) throws {}
    open func synchronize() throws {}
    open func close() throws {}
}

extension Data {
    public init(contentsOf url: URL) throws { fatalError() }
    public func write(to url: URL) throws {}
}

public struct CocoaError: Error {
    public struct Code: Hashable, Sendable {
        public static func ~= (match: Code, error: any Error) -> Bool { fatalError() }
    }

    public static var fileNoSuchFile: Code { fatalError() }
    public static var fileReadNoSuchFile: Code { fatalError() }
}

public struct POSIXError: Error {
    public var code: POSIXErrorCode { fatalError() }
}

// @unchecked Sendable: as Apple declares it.
open class NSError: NSObject, Error, @unchecked Sendable {
    open var userInfo: [String: Any] { fatalError() }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public var NSUnderlyingErrorKey: String { fatalError() }

// The compiler calls this for `error as NSError`.
// swift-format-ignore: AlwaysUseLowerCamelCase
public func _convertErrorToNSError(_ error: any Error) -> NSError { fatalError() }

// developer.apple.com/documentation/foundation/urlresourcevalues
public struct URLResourceKey: Hashable, Sendable {
    public static var isExcludedFromBackupKey: URLResourceKey { fatalError() }
}

public struct URLResourceValues {
    public var isExcludedFromBackup: Bool?

    public init() {}
}

extension URL {
    public func resourceValues(forKeys keys: Set<URLResourceKey>) throws -> URLResourceValues {
        fatalError()
    }
    public mutating func setResourceValues(_ values: URLResourceValues) throws {}
}
