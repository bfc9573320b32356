/// A small integer that stands for one tab, so that a command hashes the app's kind only once.
///
/// Slots are reused: whoever stores something by slot clears it when the tab is forgotten.
struct TabID: Hashable, Sendable {
    /// Narrow, so that the tables that a switch reads stay in the cache with many tabs.
    private let number: Int32

    init(slot: Int) {
        number = Int32(slot)
    }

    var slot: Int { Int(number) }
}
