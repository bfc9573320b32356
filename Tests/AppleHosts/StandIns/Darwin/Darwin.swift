// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// From the C headers errno.h, stdio.h and string.h. The Linux standard library can't convert an
// argument to a pointer for an Apple target, so these have the types from before that conversion.

public var errno: Int32 { fatalError() }

public func getpid() -> Int32 { fatalError() }
public func kill(_ pid: Int32, _ signal: Int32) -> Int32 { fatalError() }
public func rename(_ old: String, _ new: String) -> Int32 { fatalError() }
public func strerror(_ errnum: Int32) -> UnsafePointer<CChar>! { fatalError() }

public struct POSIXErrorCode: Sendable {
    public var rawValue: Int32 { fatalError() }
}
