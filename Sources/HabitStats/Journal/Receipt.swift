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
  /// It holds the clock's day.
  package let isRunning: Bool
  /// It is still running, or its last day is not known.
  package let isPartial: Bool
  /// Its last day, or for a partial one the last that every source knows, which may lie before it.
  package let through: Day
  /// No period comes before it.
  package let isFirst: Bool
  /// How many of its days have begun and are known.
  package let dayCount: Int
  /// How many of those lie in the journal's life.
  package let livedDayCount: Int
  /// What it adds up in place of units, going by the year that ends with it.
  package let focus: Summary?
  /// It and the period before are whole, known, and not mostly paused.
  package let isComparable: Bool
  /// No habit that earned units began or ended in it or in the period before.
  package let hasSameHabits: Bool
  package let units: Int
  /// Units a day.
  package let average: Double
  /// In whole percent; nil unless it is comparable, and the period before had units.
  package let change: Int?
  /// Most units first.
  package let lines: [Line]
  /// The limits, quit habits, moods and measures that have something to tell, in the owner's order.
  package let tracked: [Summary]
  /// From the period's first day.
  package let dailyUnits: [Int]
  /// The units of each of the period's days, weeks or months.
  package let parts: [(days: ClosedRange<Day>, units: Int)]
  /// As they stood at its end; while it runs, all of the journal's.
  package let targets: [TargetStanding]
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
    isRunning = days.contains(stats.today)
    isPartial = !stats.isComplete(days)
    through = min(days.upperBound, stats.completeThrough)
    isFirst = (all.life?.lowerBound ?? days.lowerBound) >= days.lowerBound
    dayCount = max(0, min(days.upperBound, stats.asOf) - days.lowerBound + 1)
    livedDayCount = days.overlap(with: all.life)?.dayCount ?? 0
    tracked = all.habits.filter { !$0.isOnlyDeed }.map { Summary(of: $0, in: days) }.filter { summary in
      !summary.isDeed && (summary.dayCount > 0 || (summary.daysOver ?? 0) > 0)
    }
    units = Int(all.units[days])
    average = Double(units) / Double(max(1, dayCount))
    let before = all.units[period.previous.days]
    let both = period.previous.days.lowerBound...days.upperBound
    let isLived = all.life?.contains(both.lowerBound) == true && !all.track.hasUnknownDay(in: both)
    let everything = Subject(all, name: "")
    let isPaused = [days, period.previous.days].contains { Summary(of: everything, in: $0).isMostlyPaused }
    isComparable = !isPartial && isLived && !isPaused
    hasSameHabits = all.habits.allSatisfy { $0.units[both] == 0 || both.overlap(with: $0.track.life) == both }
    focus = stats.receiptFocus(in: days)
    change = isComparable && before > 0 ? Int(((Double(units) - before) * 100 / before).rounded()) : nil
    lines = Receipt.lines(in: days, stats: stats, listsGeneralEffort: listsGeneralEffort)
    dailyUnits = days.map { Int(all.units[$0]) }
    parts = period.parts(weekStart: stats.weekStart).map { ($0, Int(all.units[$0])) }
    targets = isRunning ? stats.standings : all.habits.flatMap { $0.standings(in: days) }
    nonZeroDays = Int(all.track.doneDays[days])
    bestDay = all.bestDay(in: days)
    comebacks = all.habits.reduce(0) { $0 + $1.track.settledComebacks(in: days) }
    let floored = all.habits.filter {
      period.kind == .week && ($0.habit.softFloor ?? 0) > 0 && days.overlap(with: $0.track.life) != nil
    }
    floors = floored.count
    floorsMet = floored.count { Int($0.units[days]) >= ($0.habit.softFloor ?? 0) }
  }

  /// The days that its figures cover; all of the period when none is known.
  package var knownDays: ClosedRange<Day> {
    let first = period.days.lowerBound
    return dayCount > 0 ? first...(first + (dayCount - 1)) : period.days
  }

  /// For the owner, who may be about to send it. Nil when it is complete.
  package var warning: Diagnostic? {
    guard isPartial else { return nil }
    let reach = dayCount > 0 ? "it is known through \(through)" : "nothing is known after \(through)"
    return .warning(
      "the receipt for \(period) is partial: \(reach)",
      hint: isRunning
        ? nil
        : "it is complete once every source has its last day; for an app that you have left, set the source's 'as_of'")
  }

  private static func lines(in days: ClosedRange<Day>, stats: JournalStats, listsGeneralEffort: Bool) -> [Line] {
    var lines = stats.all.ranked(in: days).map { history, units in
      // Its units may be from before it was given a limit.
      let summary = Summary(of: history, in: days)
      if summary.isDeed { return Line(history: history, units: units, amounts: summary.amounts) }
      let earning = sequence(first: summary, next: \.earlier).first(where: \.isDeed) ?? summary
      return Line(history: history, units: units, amounts: earning.amounts)
    }
    let general = Int(stats.generalEffort[days])
    if listsGeneralEffort, general > 0 {
      let place = lines.firstIndex { $0.units < general } ?? lines.count
      lines.insert(Line(history: nil, units: general, amounts: []), at: place)
    }
    return lines
  }
}

extension JournalStats {
  /// What the receipt of these days adds up; nil for units.
  package func receiptFocus(in days: ClosedRange<Day>) -> Summary? {
    knownFocuses.value(for: days) {
      let everything = Subject(all, name: "")
      let last = max(days.lowerBound, min(days.upperBound, asOf))
      let subject = focus(of: everything, in: min(days.lowerBound, last - 364)...last)
      return subject === everything ? nil : Summary(of: subject, in: days)
    }
  }
}
