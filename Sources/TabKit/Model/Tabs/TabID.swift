/// Stands for one tab, so that the model need not know the app's kinds. It is never used again.
struct TabID: Hashable, Sendable {
    let number: Int
}
