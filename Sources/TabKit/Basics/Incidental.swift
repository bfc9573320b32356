/// Marks a state value that TabKit stores on the app's behalf: a `ScrollPlace` or a `KeptValue`.
///
/// `StoredValue` never counts such a value as writing. So a link may dismiss a sheet that holds
/// only such values, the value is not parked, and a late read may replace the value.
protocol Incidental {}
