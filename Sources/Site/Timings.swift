import Diagnostics

/// What each stage of a build cost.
package struct Timings: Sendable {
  private var stages: [(name: String, time: Duration)] = []

  package init() {}

  package mutating func measure<Result>(_ name: String, _ work: () throws -> Result) rethrows -> Result {
    let start: ContinuousClock.Instant = .now
    defer { stages.append((name, start.duration(to: .now))) }
    return try work()
  }

  /// A line for each stage, and the total.
  package var text: String {
    (stages + [("total", stages.reduce(.zero) { $0 + $1.time })]).map { name, time in
      name.padded(to: 10) + "\(Int((time / .milliseconds(1)).rounded())) ms".padded(to: 9, onLeft: true) + "\n"
    }.joined()
  }
}
