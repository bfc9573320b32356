import Foundation

/// Splits standard input into numbered lines, whichever line ending they have.
@MainActor
final class LineReader {
    struct Entry {
        let number: Int
        fileprivate let bytes: [UInt8]

        func text() throws(Problem) -> String {
            guard bytes.count <= LineReader.maximumLength else {
                throw Problem("the line is longer than \(LineReader.maximumLength) bytes.")
            }
            guard !bytes.contains(0), let text = String(bytes: bytes, encoding: .utf8) else {
                throw Problem("the line is not UTF-8 text. Save the commands as UTF-8.")
            }
            return text
        }
    }

    nonisolated static let maximumLength: Int = 4096

    private var unread: ArraySlice<UInt8> = []
    private var lookahead: Entry?
    private var number: Int = 0
    private var followsReturn: Bool = false
    /// Whether the rest of a line that was too long is still to come.
    private var isSkipping: Bool = false
    private var hasEnded: Bool = false

    /// Whether the input ends with nothing but blank lines before that.
    func isBlank() async -> Bool {
        while let entry = await next() {
            if (try? entry.text())?.allSatisfy(\.isBlank) == true { continue }
            lookahead = entry
            return false
        }
        return true
    }

    /// A line that is too long is returned as soon as it passes the limit.
    func next() async -> Entry? {
        if let entry = lookahead.take() { return entry }
        var bytes: [UInt8] = []
        while bytes.count <= Self.maximumLength {
            if isSkipping { unread = unread.dropFirst(lengthBeforeLineEnding) }
            guard let byte = unread.popFirst() else {
                if !hasEnded, let more = await Console.read() {
                    unread = more[...]
                    continue
                }
                hasEnded = true
                if bytes.isEmpty { return nil }
                break
            }
            defer { followsReturn = byte == UInt8(ascii: "\r") }
            if isSkipping {
                isSkipping = false
                continue
            }
            if byte == UInt8(ascii: "\n"), followsReturn { continue }
            if byte == UInt8(ascii: "\n") || byte == UInt8(ascii: "\r") { break }
            bytes.append(byte)
        }
        isSkipping = bytes.count > Self.maximumLength
        number += 1
        return Entry(number: number, bytes: bytes)
    }

    // In a debug build, `firstIndex` would take many seconds over a line of 200 MB.
    private var lengthBeforeLineEnding: Int {
        unread.withUnsafeBytes { buffer in
            guard let start = buffer.baseAddress else { return 0 }
            return "\n\r".utf8.compactMap { memchr(start, Int32($0), buffer.count) }
                .map { start.distance(to: UnsafeRawPointer($0)) }.min() ?? buffer.count
        }
    }
}
