import Foundation

/// SplitMix64, so that every run sees the same numbers.
struct Dice: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        let bits = [(30, 0xBF58_476D_1CE4_E5B9), (27, 0x94D0_49BB_1331_11EB as UInt64)]
            .reduce(state) { ($0 ^ ($0 >> $1.0)) &* $1.1 }
        return bits ^ (bits >> 31)
    }

    mutating func below(_ end: Int) -> Int { Int.random(in: 0..<end, using: &self) }

    /// A log-normal number with a median of 1 and σ = 1, by the Box-Muller transform.
    mutating func logNormal() -> Double {
        let radius = (-2 * log(1 - Double.random(in: 0..<1, using: &self))).squareRoot()
        return exp(radius * cos(Double.random(in: 0..<2 * .pi, using: &self)))
    }
}

/// The processor time of this thread alone, which leaves out other processes and its own waits.
var threadSeconds: Double {
    var time = timespec()
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
    return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
}

func seconds(of work: () throws -> Void) rethrows -> Double {
    let start = threadSeconds
    try work()
    return threadSeconds - start
}

/// `run` sets itself up, and returns the seconds that its measured part took.
func medianSeconds(of rounds: Int, _ run: () -> Double) -> Double {
    (0..<rounds).map { _ in run() }.median
}

/// Two figures and their ratio.
func comparison(_ ours: Double, _ baseline: Double) -> [String] {
    [fixed(ours, 1), fixed(baseline, 1), fixed(ours / baseline, 2)]
}

/// The median time of each piece of work, with the pieces taking turns so that noise hits all alike.
func interleavedMedians(rounds: Int, _ pieces: [() -> Void]) -> [Double] {
    let times = (0..<rounds).map { _ in pieces.map { seconds(of: $0) } }
    return pieces.indices.map { index in times.map { $0[index] }.median }
}

func fixed(_ number: Double, _ digits: Int) -> String {
    String(format: "%.\(digits)f", number)
}

func printTable(_ title: String, _ rows: [[String]]) {
    print("\n\(title)\n")
    for (index, row) in rows.enumerated() {
        print("| " + row.joined(separator: " | ") + " |")
        if index == 0 { print(String(repeating: "|---", count: row.count) + "|") }
    }
}

extension [Double] {
    var median: Double { sorted()[count / 2] }
    var mean: Double { reduce(0, +) / Double(count) }
}
