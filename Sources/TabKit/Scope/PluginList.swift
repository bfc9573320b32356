/// A scope's plugins in the order of adding, each with the visibility that it was last told of.
/// `ChildObservers` owns the list, and walks it by serial number, since a plugin's callback may add
/// or remove plugins.
@MainActor
struct PluginList {
    @MainActor
    final class Entry {
        let serial: Int
        fileprivate(set) var plugin: (any TabLifecycleObserver)?
        private var visibility: Visibility = .hidden

        fileprivate init(_ plugin: any TabLifecycleObserver, serial: Int) {
            self.plugin = plugin
            self.serial = serial
        }

        func catchUp(to target: Visibility) {
            while let plugin, let phase = visibility.step(toward: target) {
                plugin.tabAppearanceDidChange(phase)
            }
        }
    }

    private(set) var latestSerial: Int = 0
    /// A removed plugin's entry stays, with a nil `plugin`. `remove` deletes such entries once they
    /// make up more than half of the array.
    private var entries: [Entry] = []
    private var members: [ObjectIdentifier: Entry] = [:]

    /// The first entry with a serial above `serial`, which may be the serial of a removed entry.
    func first(after serial: Int) -> Entry? {
        guard serial < latestSerial else { return nil }
        let index = entries.firstIndex(sortedBy: { $0.serial > serial })
        return index < entries.count ? entries[index] : nil
    }

    /// Returns false if the plugin is there already.
    mutating func add(_ plugin: any TabLifecycleObserver) -> Bool {
        guard members[ObjectIdentifier(plugin)] == nil else { return false }
        latestSerial += 1
        entries.append(Entry(plugin, serial: latestSerial))
        members[ObjectIdentifier(plugin)] = entries.last
        return true
    }

    /// The caller must keep `plugin` alive, so that its `deinit` can't run while the list is
    /// changing.
    mutating func remove(_ plugin: any TabLifecycleObserver) {
        members.removeValue(forKey: ObjectIdentifier(plugin))?.plugin = nil
        if entries.count > members.count * 2 { entries.removeAll { $0.plugin == nil } }
    }
}
