/// One signal for each observable part of a coordinator, made when the part is first read.
@MainActor
final class Signals {
    private var signals: [(part: Changes, signal: Signal)] = []

    func signal(for part: Changes) -> Signal {
        for entry in signals where entry.part == part { return entry.signal }
        let signal = Signal()
        signals.append((part, signal))
        return signal
    }

    func fire(_ changes: Changes) {
        for (part, signal) in signals where changes.contains(part) { signal.fire() }
    }
}
