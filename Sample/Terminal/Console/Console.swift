import Foundation

/// The process's three streams.
enum Console {
    static var isInputTerminal: Bool { isatty(STDIN_FILENO) == 1 }
    static var isOutputTerminal: Bool { isatty(STDOUT_FILENO) == 1 }

    /// The next bytes of input, or nil at its end. The main actor stays free meanwhile.
    static func read() async -> [UInt8]? {
        await withCheckedContinuation { continuation in
            DispatchQueue.global().async {
                let bytes = [UInt8](unsafeUninitializedCapacity: 1 << 16) { buffer, count in
                    var result = 0
                    repeat {
                        result = Foundation.read(STDIN_FILENO, buffer.baseAddress, buffer.count)
                    } while result < 0 && errno == EINTR
                    count = max(result, 0)
                }
                continuation.resume(returning: bytes.isEmpty ? nil : bytes)
            }
        }
    }

    /// Returns false if the output is closed or full.
    @discardableResult
    static func write(_ text: String) -> Bool {
        (try? FileHandle.standardOutput.write(contentsOf: Data(text.utf8))) != nil
    }

    /// Writes off the main actor, so that signals are still heard while a pipe is full.
    static func write(_ lines: [Line]) async -> Bool {
        let text = lines.map { $0.text.withoutTrailingSpaces + "\n" }.joined()
        return await withCheckedContinuation { continuation in
            DispatchQueue.global().async { continuation.resume(returning: write(text)) }
        }
    }

    static func complain(_ message: String) {
        let text = Line("tabs-sample: \(message)").text + "\n"
        try? FileHandle.standardError.write(contentsOf: Data(text.utf8))
    }
}

extension String {
    fileprivate var withoutTrailingSpaces: Substring {
        dropLast(reversed().prefix { $0 == " " }.count)
    }
}
