import Observation

/// Tells Observation that something changed, on behalf of a generic class.
///
/// Key paths into a generic class are built at run time, at microseconds a use. This one is not.
@MainActor
final class Signal: Observable {
    private let registrar: ObservationRegistrar = ObservationRegistrar()
    private var wasRead: Bool = false

    func read() {
        wasRead = true
        registrar.access(self, keyPath: \.wasRead)
    }

    func fire() {
        guard wasRead else { return }
        registrar.withMutation(of: self, keyPath: \.wasRead) {}
    }
}
