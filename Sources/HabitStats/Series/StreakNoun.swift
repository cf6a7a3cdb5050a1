import HabitCore

/// What a streak counts. A raw value is the key of its words under `count` and `noun` in the strings file.
package enum StreakNoun: String, Sendable {
  case day, week, month, quarter, year, time

  /// Nil for a free habit.
  init?(_ schedule: Schedule) {
    guard let step = schedule.step else { return nil }
    if case .times = schedule {
      self = .time
    } else {
      self = (step.length == 1 ? StreakNoun(rawValue: step.unit.rawValue) : nil) ?? .time
    }
  }
}
