import Diagnostics
import HabitCore

/// Which weeks, months and years there are, by the clock and by what the sources know.
extension JournalStats {
  /// The week of the last known day.
  package var thisWeek: Week { Week(containing: asOf, start: weekStart) }

  /// Those that are over by the clock and of which something is known, oldest first. The last ones may be partial.
  package var finishedWeeks: [Week] {
    guard let life = all.life else { return [] }
    let end = thisWeek.last < today ? thisWeek.advanced(by: 1) : thisWeek
    return Array(Week(containing: life.lowerBound, start: weekStart)..<end)
  }

  /// The last finished week, or the running one while there is no other.
  package var latestWeek: Week { finishedWeeks.last ?? thisWeek }

  /// Over by the clock, and known to its last day.
  package func isComplete(_ days: ClosedRange<Day>) -> Bool {
    days.upperBound < today && days.upperBound <= completeThrough
  }

  /// Reads `2026-W51`, `2026-11` or `2026`, a day in the period, `this` or `last`. One that has not begun is an error.
  package func period(_ kind: CalendarPeriod.Kind, named name: String) throws -> CalendarPeriod {
    let running = CalendarPeriod(kind, containing: today, weekStart: weekStart)
    let period = try CalendarPeriod(kind, named: name, today: today, weekStart: weekStart)
    guard period.days.lowerBound <= today else {
      throw Diagnostic("\(period) has not begun", hint: "this \(kind.rawValue) is \(running)")
    }
    _ = try period.days.upperBound.checked()
    return period
  }
}
