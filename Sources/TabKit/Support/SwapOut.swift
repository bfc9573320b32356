/// Writes `new` and hands back the old value, which is therefore freed only after the write.
///
/// Use it wherever an app's closure or value is dropped. Its `deinit` may call the coordinator, and
/// inside a plain assignment that would be a second access to the field, which traps.
@discardableResult
func swapOut<Value>(_ field: inout Value, for new: Value) -> Value {
    exchange(&field, with: new)
}
