import Diagnostics
import HabitCore

/// What a week, a month or a year added up to.
package struct Receipt: Sendable {
  package struct Line: Sendable {
    /// Nil for General Effort.
    package let history: HabitHistory?
    package let units: Int
    package let amounts: [Amount]
  }

  package let period: CalendarPeriod
  package let isRunning: Bool
  /// No period comes before it.
  package let isFirst: Bool
  /// How many of its days have begun.
  package let dayCount: Int
  package let units: Int
  /// Units a day.
  package let average: Double
  /// In whole percent; nil when the period before had no units.
  package let change: Int?
  /// Most units first.
  package let lines: [Line]
  /// From the period's first day.
  package let dailyUnits: [Int]
  /// The units of each of the period's days, weeks or months.
  package let parts: [(days: ClosedRange<Day>, units: Int)]
  package let nonZeroDays: Int
  package let bestDay: Day?
  package let comebacks: Int
  package let floorsMet: Int
  /// How many habits had a soft floor to meet. Floors are weekly, so a longer period has none.
  package let floors: Int

  package init(_ period: CalendarPeriod, stats: JournalStats, listsGeneralEffort: Bool = false) {
    let all = stats.all
    let days = period.days
    self.period = period
    isRunning = days.contains(stats.asOf)
    isFirst = all.life?.lowerBound ?? days.lowerBound >= days.lowerBound
    dayCount = isRunning ? stats.asOf - days.lowerBound + 1 : days.dayCount
    units = Int(all.units[days])
    average = Double(units) / Double(dayCount)
    let before = all.units[period.previous.days]
    change = before > 0 ? Int(((Double(units) - before) * 100 / before).rounded()) : nil
    lines = Receipt.lines(in: days, stats: stats, listsGeneralEffort: listsGeneralEffort)
    dailyUnits = days.map { Int(all.units[$0]) }
    parts = period.parts(weekStart: stats.weekStart).map { ($0, Int(all.units[$0])) }
    nonZeroDays = Int(all.track.doneDays[days])
    bestDay = all.bestDay(in: days)
    comebacks = all.comebacks(in: days)
    let floored = all.habits.filter {
      period.kind == .week && $0.habit.softFloor ?? 0 > 0 && days.overlap(with: $0.track.life) != nil
    }
    floors = floored.count
    floorsMet = floored.count { Int($0.units[days]) >= $0.habit.softFloor ?? 0 }
  }

  private static func lines(in days: ClosedRange<Day>, stats: JournalStats, listsGeneralEffort: Bool) -> [Line] {
    var lines = stats.all.ranked(in: days).map { Line(history: $0, units: $1, amounts: $0.amounts(in: days)) }
    let general = Int(stats.generalEffort[days])
    if listsGeneralEffort, general > 0 {
      let place = lines.firstIndex { $0.units < general } ?? lines.count
      lines.insert(Line(history: nil, units: general, amounts: []), at: place)
    }
    return lines
  }
}

extension JournalStats {
  /// The last finished week, or the running one while there is no other.
  package var latestWeek: Week { finishedWeeks.last ?? thisWeek }

  /// Reads `2026-W51`, a day in the week, `this` or `last`. A week that has not begun is an error.
  package func week(named name: String) throws -> Week {
    let week: Week
    if let offset = ["this": 0, "current": 0, "last": -1][name.lowercased()] {
      week = thisWeek.advanced(by: offset)
    } else if let day = Day(iso: name) {
      week = Week(containing: day, start: weekStart)
    } else {
      week = try Week(named: name, start: weekStart)
    }
    guard week <= thisWeek else { throw Diagnostic("\(week) has not begun", hint: "this week is \(thisWeek)") }
    _ = try week.last.checked()
    return week
  }
}
