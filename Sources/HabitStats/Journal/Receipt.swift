import HabitCore

/// What a week added up to.
package struct Receipt: Sendable {
  package struct Line: Sendable {
    /// Nil for General Effort.
    package let history: HabitHistory?
    package let units: Int
    package let amounts: [Amount]
  }

  package let week: Week
  package let isRunning: Bool
  /// No week comes before it.
  package let isFirst: Bool
  package let units: Int
  package let average: Double
  /// In whole percent; nil when the week before had no units.
  package let change: Int?
  /// Most units first.
  package let lines: [Line]
  /// Seven counts, from the week's first day.
  package let dailyUnits: [Int]
  package let nonZeroDays: Int
  package let bestDay: Day?
  package let comebacks: Int
  package let floorsMet: Int
  /// How many habits had a soft floor to meet.
  package let floors: Int

  package init(week: Week, stats: JournalStats, listsGeneralEffort: Bool = false) {
    let all: HabitGroup = stats.all
    self.week = week
    isRunning = week.days.contains(stats.today)
    isFirst = all.life?.lowerBound ?? week.first >= week.first
    units = Int(all.units[week.days])
    average = Double(units) / Double(isRunning ? stats.today - week.first + 1 : 7)
    let before: Double = all.units[week.advanced(by: -1).days]
    change = before > 0 ? Int(((Double(units) - before) * 100 / before).rounded()) : nil
    var lines: [Line] = all.ranked(in: week.days).map {
      Line(history: $0, units: $1, amounts: $0.amounts(in: week.days))
    }
    let general = Int(stats.generalEffort[week.days])
    if listsGeneralEffort, general > 0 {
      lines.insert(
        Line(history: nil, units: general, amounts: []), at: lines.firstIndex { $0.units < general } ?? lines.count)
    }
    self.lines = lines
    dailyUnits = week.days.map { Int(all.units[$0]) }
    nonZeroDays = Int(all.track.doneDays[week.days])
    bestDay = all.bestDay(in: week.days)
    comebacks = all.comebacks(in: week.days)
    let floored: [HabitHistory] = all.habits.filter {
      $0.habit.softFloor ?? 0 > 0 && week.days.overlap(with: $0.track.life) != nil
    }
    floors = floored.count
    floorsMet = floored.count { Int($0.units[week.days]) >= $0.habit.softFloor ?? 0 }
  }
}
