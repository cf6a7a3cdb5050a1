import HabitCore

/// One thing worth saying about a year.
package enum Statement: Sendable {
  case total(HabitHistory)
  case run(HabitHistory, Consistency.Streak)
  case bestMonth(Month)
  case comeback(JournalStats.Told)
  case improved(JournalStats.Told)
  case bestDay(HabitHistory, Day)
  case milestone(JournalStats.Told)
  /// The same days of two years.
  case change(now: Tally, before: Tally)
  case weekday(Weekday)

  /// Names its card.
  package var slug: String {
    switch self {
    case .total: "total"
    case .run: "run"
    case .bestMonth: "month"
    case .comeback: "return"
    case .improved: "improved"
    case .bestDay: "day"
    case .milestone: "milestone"
    case .change: "change"
    case .weekday: "weekday"
    }
  }
}

/// Up to eight statements about a year or a month, which rest on nothing after it.
package struct YearStory: Sendable {
  /// Over the days of the period that were lived.
  package let tally: Tally
  private let subject: Subject
  private let period: CalendarPeriod
  private let showsStreaks: Bool

  /// Nil when no day of the period was lived.
  package init?(of subject: Subject, in period: CalendarPeriod, showsStreaks: Bool) {
    guard let lived = period.days.overlap(with: subject.life) else { return nil }
    tally = Tally(subject, in: lived)
    self.subject = subject
    self.period = period
    self.showsStreaks = showsStreaks
  }

  package var statements: [Statement] {
    guard tally.isOfDeeds else { return [longestRun, milestone].compactMap(\.self) }
    let total = tally.habits.first.map(Statement.total)
    let all = [total, longestRun, bestMonth, comeback, improved, bestDay, milestone, change, weekday]
    return Array(all.compactMap(\.self).prefix(8))
  }

  private var days: ClosedRange<Day> { tally.days }

  private var longestRun: Statement? {
    guard showsStreaks else { return nil }
    let runs = tally.habits.compactMap { history in
      history.track.consistency(in: days)?.longestStreaks(1).first.map { (history: history, streak: $0) }
    }
    let longest = runs.max { $0.streak.length < $1.streak.length }
    return longest.flatMap { $0.streak.length >= 3 ? .run($0.history, $0.streak) : nil }
  }

  private var bestMonth: Statement? {
    let months = days.lowerBound.month...days.upperBound.month
    guard months.count >= 3, tally.timesDone > 0 else { return nil }
    let best = months.max { tally.timesDone(in: $0.days) < tally.timesDone(in: $1.days) }
    return best.map(Statement.bestMonth)
  }

  private var comeback: Statement? {
    let returns = tally.habits.flatMap { $0.told(in: days) }.filter { $0.highlight.kind == .comeback }
    return returns.max { $0.highlight.amount.value < $1.highlight.amount.value }.map(Statement.comeback)
  }

  /// Against the period before, or else from its first half to its second.
  private var improved: Statement? {
    let half = days.dayCount / 2
    let halves = (now: days.upperBound.window(of: half), before: days.lowerBound...(days.lowerBound + max(0, half - 1)))
    for (now, before) in [comparedDays, half >= 14 ? halves : nil].compactMap(\.self) {
      let changes = tally.habits.compactMap { history in
        history.change(in: now, against: before).map { (history: history, highlight: $0) }
      }
      let best = changes.filter { $0.highlight.topic == .more }.max { $0.highlight.weight < $1.highlight.weight }
      if let best { return .improved(best) }
    }
    return nil
  }

  /// Of another habit than the total, if there is one.
  private var bestDay: Statement? {
    let counted = tally.habits.filter { $0.habit.kind != .check && $0.loggedAmounts(in: days).count == 1 }
    for history in counted.dropFirst() + counted.prefix(1) where history.track.doneDays[days] >= 3 {
      let values = days.map { history.track[$0].value }
      guard let highest = values.max(), values.count(where: { $0 == highest }) <= 3 else { continue }
      return values.firstIndex(of: highest).map { .bestDay(history, days.lowerBound + $0) }
    }
    return nil
  }

  private var milestone: Statement? {
    subject.milestones(in: days).max { $0.highlight.weight < $1.highlight.weight }.map(Statement.milestone)
  }

  private var change: Statement? {
    guard let (now, before) = comparedDays, now.dayCount >= 28, subject.life?.contains(before.lowerBound) == true,
      !subject.track.hasUnknownDay(in: before.lowerBound...now.upperBound)
    else { return nil }
    let earlier = Tally(subject, in: before)
    let later = Tally(subject, in: now)
    guard earlier.isOfDeeds, later.isOfDeeds, earlier.timesDone > 0, later.timesDone > 0 else { return nil }
    return .change(now: later, before: earlier)
  }

  private var weekday: Statement? {
    let counts = tally.meanByWeekday
    guard days.dayCount >= 14, let most = counts.max(), counts.count(where: { $0 == most }) == 1 else { return nil }
    return counts.firstIndex(of: most).map { .weekday(Weekday(wrapping: $0)) }
  }

  /// The whole period and the one before, or as much of each as is over. Nil unless it was lived from its start.
  private var comparedDays: (now: ClosedRange<Day>, before: ClosedRange<Day>)? {
    guard days.lowerBound == period.days.lowerBound, days.dayCount > 1 else { return nil }
    let before = period.previous.days
    if days == period.days { return (days, before) }
    let count = min(days.dayCount - 1, before.dayCount)
    return (days.lowerBound...(days.lowerBound + (count - 1)), before.lowerBound...(before.lowerBound + (count - 1)))
  }
}

extension Tally {
  /// The times done on an average day of each weekday, from Monday. A sum would favour one that occurs once more.
  package var meanByWeekday: [Double] {
    Weekday.allCases.map { weekday in
      let matching = days.filter { $0.weekday == weekday }
      return Double(matching.reduce(0) { $0 + timesDone(in: $1...$1) }) / Double(max(1, matching.count))
    }
  }
}

extension Subject {
  /// The round numbers of days and amounts that its habits reached in `days`.
  package func milestones(in days: ClosedRange<Day>) -> [JournalStats.Told] {
    habits.flatMap { $0.told(in: days) }.filter { $0.highlight.kind == .milestone && !$0.highlight.isStreak }
  }
}

extension HabitHistory {
  fileprivate func told(in days: ClosedRange<Day>) -> [JournalStats.Told] {
    timeline(in: days).map { (self, $0) }
  }
}
