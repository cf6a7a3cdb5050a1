import Foundation
import HabitCore

/// Streaks and comebacks.
package struct Consistency: Sendable {
  package struct Streak: Sendable {
    package var days: ClosedRange<Day>
    /// In steps.
    package var length: Int
  }

  package struct Comeback: Sendable {
    package let day: Day
    /// The missed steps before it.
    package let gap: Int
  }

  /// Oldest first.
  package private(set) var streaks: [Streak] = []
  /// Oldest first.
  package private(set) var comebacks: [Comeback] = []
  package private(set) var currentStreak: Int = 0
  package private(set) var bestStreak: Int = 0
  /// The missed steps since the last done one.
  package private(set) var openGap: Int = 0

  init(steps: ArraySlice<Step>, hasEnded: Bool) {
    var running: Streak?
    for step in steps {
      guard step.isDone else {
        openGap += 1
        if let running { streaks.append(running) }
        running = nil
        continue
      }
      if openGap > 0 { comebacks.append(Comeback(day: step.date, gap: openGap)) }
      openGap = 0
      running = Streak(days: (running?.days.lowerBound ?? step.start)...step.date, length: (running?.length ?? 0) + 1)
    }
    if let running { streaks.append(running) }
    currentStreak = hasEnded ? 0 : running?.length ?? 0
    bestStreak = streaks.lazy.map(\.length).max() ?? 0
  }

  package var timeToReturn: Double? {
    comebacks.isEmpty ? nil : Double(comebacks.reduce(0) { $0 + $1.gap }) / Double(comebacks.count)
  }

  /// How quickly lapses end, from 0 to 1, with recent ones counting most.
  package var resilience: Double? {
    guard let latest = comebacks.last?.day else { return nil }
    var sum: Double = 0
    var weights: Double = 0
    for comeback in comebacks {
      // Ages are taken from the latest comeback: the ratio is the same, and old weights cannot all round to zero.
      let weight: Double = pow(0.5, Double(latest - comeback.day) / 30)
      sum += weight / (1 + Double(comeback.gap - 1) / 2)
      weights += weight
    }
    return sum / weights
  }

  /// Longest first, and the more recent of two equal ones.
  package func longestStreaks(_ count: Int) -> [Streak] {
    Array(streaks.reversed().sorted { $0.length > $1.length }.prefix(count))
  }
}
