import Foundation
import HabitCore

extension HabitHistory {
  /// Loop Habit Tracker's score, from 0 to 1; nil for a free habit.
  static func strength(of habit: Habit, track: Track) -> Double? {
    guard track.step != nil, let life = track.life else { return nil }
    var score: Double = habit.rule(on: life.lowerBound).limit == nil ? 0 : 1
    for span in Judge.ruleSpans(of: habit, days: life.lowerBound...track.asOf) {
      guard let (times, days) = span.rule.schedule.frequency else { continue }
      let decay: Double = pow(0.5, (Double(times) / Double(days)).squareRoot() / 13)
      let stretch: Int = times < days ? 2 : 1
      let minimum: Double? = habit.kind == .check && !span.rule.schedule.isSum ? nil : span.rule.minimum
      for offset in span.offsets {
        let day: Day = life.lowerBound + offset
        let state: DayState = track[day].state
        if state == .skipped || state == .unknown { continue }
        let performance: Double
        if let limit = span.rule.limit {
          let sum: Double = track.values[day.window(of: days)]
          let allowed: Double = limit * Double(span.rule.schedule.isSum ? 1 : days)
          performance = allowed > 0 ? 2 - sum / allowed : allowed.meets(sum) ? 1 : 0
        } else if let minimum {
          performance = track.values[day.window(of: days)] / minimum
        } else {
          performance = track.doneDays[day.window(of: days * stretch)] / Double(times * stretch)
        }
        score = score * decay + min(1, max(0, performance)) * (1 - decay)
      }
    }
    return score
  }
}

extension Schedule {
  var frequency: (times: Int, days: Int)? {
    switch self {
    case .daily: (1, 1)
    case .weekdays(let weekdays): (max(1, weekdays.count), 7)
    case .times(let times, let days): (times, days)
    case .days(let count, let period): (count, period.typicalDayCount)
    case .sum(let period): (1, period.typicalDayCount)
    case .free: nil
    }
  }
}
