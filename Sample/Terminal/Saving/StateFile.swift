import Foundation
import TabKit

/// The file behind `--state`. It is only ever replaced whole, and only if it could be read.
struct StateFile {
    private struct Header: Codable {
        var format: String? = "tabs-sample"
        var version: Int? = StateFile.version
    }

    private struct Contents: Encodable {
        let body: Body

        func encode(to encoder: any Encoder) throws {
            try Header().encode(to: encoder)
            try body.encode(to: encoder)
        }
    }

    private struct Body: Codable {
        let accounts: [SavedAccount]
    }

    private struct BodyOfVersion1: Decodable {
        let customer: String?
        let cart: Cart
        let tabs: TabSnapshot<ShopTab>
    }

    private static let version: Int = 2
    private static let maximumSize: Int = 1 << 20

    private let path: String
    private let url: URL

    /// Checks now that the file can be written, so that no run is lost at its end.
    init(path: String) throws(Problem) {
        self.path = path
        // The shell leaves the tilde in `--state=~/shop.json` alone.
        url = URL(fileURLWithPath: NSString(string: path).expandingTildeInPath)
            .resolvingSymlinksInPath()
        // Links in a path are resolved only if all of it exists, and a new file does not yet.
        let folder = url.deletingLastPathComponent().resolvingSymlinksInPath()
        let files = FileManager.default
        guard (try? folder.resourceValues(forKeys: [.isDirectoryKey]))?.isDirectory == true else {
            throw unwritable("its folder does not exist.")
        }
        _ = try read()
        guard files.isWritableFile(atPath: folder.path) else {
            throw unwritable("its folder is read-only.")
        }
        guard !files.fileExists(atPath: url.path) || files.isWritableFile(atPath: url.path) else {
            throw unwritable("it is read-only.")
        }
    }

    /// The accounts, with the one in use first. There are none if the file is missing or empty.
    func read() throws(Problem) -> [SavedAccount] {
        guard let data = try bytes(), !data.isEmpty else { return [] }
        let header: Header
        do {
            // Swift 6.0's decoder traps on a damaged key, where this throws.
            _ = try JSONSerialization.jsonObject(with: data)
            header = try JSONDecoder().decode(Header.self, from: data)
        } catch {
            throw unreadable("it is damaged, or is not a tabs-sample state file.")
        }
        guard header.format == Header().format else {
            throw unreadable("it is not a tabs-sample state file.")
        }
        guard let version = header.version, version >= 1 else {
            throw unreadable("it is damaged, with no valid version.")
        }
        guard version <= Self.version else {
            throw unreadable("it has version \(version), from a newer tabs-sample.")
        }
        let accounts = try accounts(in: data, version: version)
        guard Set(accounts.map { SavedAccount.key(for: $0.customer) }).count == accounts.count
        else {
            throw unreadable("it is damaged, with two accounts of one name.")
        }
        return accounts
    }

    private func accounts(in data: Data, version: Int) throws(Problem) -> [SavedAccount] {
        do {
            guard version == 1 else {
                return try JSONDecoder().decode(Body.self, from: data).accounts
            }
            let body = try JSONDecoder().decode(BodyOfVersion1.self, from: data)
            return [SavedAccount(customer: body.customer, cart: body.cart, tabs: body.tabs)]
        } catch let error as TabSnapshotError {
            let fault = error.reason == .newerFormat ? "from a newer TabKit" : "damaged"
            throw unreadable("its tabs are \(fault). \(error)")
        } catch {
            throw unreadable("it is damaged, with a part missing or out of range.")
        }
    }

    func write(_ accounts: [SavedAccount]) throws(Problem) {
        // Something else may have taken the file's place during the run.
        _ = try read()
        do {
            // Indenting makes a file longer, and must not take it past what `read` accepts.
            for layout in [JSONEncoder.OutputFormatting.prettyPrinted, []] {
                let encoder = JSONEncoder()
                encoder.outputFormatting = [layout, .sortedKeys, .withoutEscapingSlashes]
                let data =
                    try encoder.encode(Contents(body: Body(accounts: accounts))) + Data("\n".utf8)
                if data.count <= Self.maximumSize { return try TabFileStorage(url).write(data) }
            }
        } catch {
            throw Problem(error.localizedDescription)
        }
        throw unwritable("the shop would take over 1 MiB. The file keeps what it last held.")
    }

    private func bytes() throws(Problem) -> Data? {
        guard let facts = try? FileManager.default.attributesOfItem(atPath: url.path) else {
            return nil
        }
        guard facts[.type] as? FileAttributeType == .typeRegular else {
            throw unreadable("it is not a regular file.")
        }
        guard (facts[.size] as? NSNumber)?.intValue ?? 0 <= Self.maximumSize else {
            throw unreadable("it is over 1 MiB, too large for a tabs-sample state file.")
        }
        do {
            return try TabFileStorage(url).read()
        } catch {
            throw unreadable(error.localizedDescription)
        }
    }

    private func unreadable(_ cause: String) -> Problem {
        Problem(
            "can't use the state file '\(path)': \(cause) It was left as it is. "
                + "Move it away, or give another path.")
    }

    private func unwritable(_ cause: String) -> Problem {
        Problem("can't write the state file '\(path)': \(cause)")
    }
}
