/// Finds the tabs of an `Int` enum again after an app update has inserted or removed a case.
/// `Account` uses it to archive and to merge its tabs.
///
/// Such an update shifts the numbers, and each tab would get its neighbour's state. So a kind that
/// is `CaseIterable` and encodes as a number is saved with its case's name, which is tried first.
enum CaseNames {
    /// The name to save beside `kind`, or nil if it needs none.
    static func name(of kind: some Codable) -> String? {
        guard type(of: kind) is any CaseIterable.Type,
            let text = try? ValueCoding.encode(kind), Double(text.string) != nil
        else { return nil }
        return "\(kind)"
    }

    /// The kind of each saved tab, or nil for a case that this version of the app lacks. Each
    /// element of `saved` has the kind that the tab's text decodes to, and the case name that was
    /// saved with it.
    static func resolve<Kind>(_ saved: [(kind: Kind?, name: String?)]) -> [Kind?] {
        let savedNames = Set(saved.compactMap(\.name))
        guard !savedNames.isEmpty, let type = Kind.self as? any CaseIterable.Type else {
            return saved.map(\.kind)
        }
        let cases = Dictionary(grouping: type.anyCases.compactMap { $0 as? Kind }) { "\($0)" }
        return saved.map { numbered, name in
            guard let name else { return numbered }
            if let named = cases[name] { return named.count == 1 ? named.first : numbered }
            // No case has the saved name, so the case was renamed or removed. If the saved number
            // decodes to a case whose name is on another saved tab, the numbers have shifted, so
            // treat the case as removed. Otherwise assume a rename, and use the number.
            return numbered.flatMap { savedNames.contains("\($0)") ? nil : $0 }
        }
    }
}

extension SavedTabs {
    /// The kind of each tab, or nil where this version of the app can't read it.
    func kinds<Kind: Codable>(as type: Kind.Type) -> [Kind?] {
        CaseNames.resolve(
            tabs.map { (ValueCoding.readIdentifier(.string($0.kind), as: type)?.value, $0.name) })
    }
}
