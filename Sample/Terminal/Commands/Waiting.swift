import Observation

/// Returns once `condition`, which reads observable values, is false.
@MainActor
func wait(while condition: @MainActor () -> Bool) async {
    while condition() {
        await withCheckedContinuation { continuation in
            withObservationTracking {
                _ = condition()
            } onChange: {
                continuation.resume()
            }
        }
    }
}
