import HabitCore

/// Up to eight statements about a year or a month, which rest on nothing after it.
package struct YearStory: Sendable {
  /// Over the days of the period that were lived.
  package let summary: Summary
  package let tally: Tally
  private let subject: Subject
  private let period: CalendarPeriod
  private let showsStreaks: Bool

  /// Nil when no day of the period was lived.
  package init?(of subject: Subject, in period: CalendarPeriod, showsStreaks: Bool) {
    guard let lived = period.days.overlap(with: subject.life) else { return nil }
    summary = Summary(of: subject, in: lived)
    tally = Tally(subject, in: summary.days)
    self.subject = subject
    self.period = period
    self.showsStreaks = showsStreaks
  }

  /// For the year's page.
  package var statements: [Statement] {
    guard tally.timesDone > 0, !summary.isIndulgence else { return [] }
    let total = summary.headline == .distance ? summary : tally.leaders.first { $0.isDeed }
    let all = [
      total.map(Statement.total), longestRun, bestPart, comeback, improved, bestDay, milestone, change, weekday,
    ]
    return Array((all + particulars).compactMap(\.self).prefix(8))
  }

  /// What is true, but too slight to be told, or told better by another statement. Its card's address is released, and
  /// stays.
  package func closeCalls(beside statements: [Statement]) -> [Statement] {
    guard !statements.isEmpty, tally.isOfDeeds else { return [] }
    let months = parts.compactMap { summary.quantity(in: $0)?.value }
    let month = parts.count >= 3 && months.count == parts.count ? months.onlyWinner.map(Statement.bestPart) : nil
    let day = days.dayCount >= 14 ? meanByWeekday.onlyWinner.map { Statement.weekday(Weekday(wrapping: $0)) } : nil
    let told = statements.map(\.slug)
    let comparisons = [told.contains("change") ? nil : anyChange, told.contains("improved") ? nil : mostImproved]
    return ([month, day] + comparisons).compactMap(\.self).filter { !told.contains($0.slug) }
  }

  /// Of all habits if they were the same in both periods, and else of the first that was kept in both.
  private var anyChange: Statement? {
    let subjects = [subject] + habits.map { Subject($0) }
    return subjects.lazy.compactMap { YearStory(of: $0, in: period, showsStreaks: showsStreaks)?.change(byAtLeast: 0) }
      .first
  }

  /// For slides, the strongest first. What went down is left out.
  package var boasts: [Statement] {
    guard tally.timesDone > 0, !summary.isIndulgence else { return [] }
    var rise = change
    if case .change(let now, let before, _) = rise, now.amount.value <= before.amount.value { rise = nil }
    let first = [bestDay, bestPart] + particulars + [longestRun, activeDays]
    // In a first year, a milestone is only part of the total.
    let late = soFar == nil && summary.headline != .timesDone ? [weekday, milestone] : [milestone, weekday]
    return (first + [rise ?? improved, comeback, yearSoFar, soFar] + late).compactMap(\.self)
  }

  var days: ClosedRange<Day> { tally.days }
  private var habits: [HabitHistory] { tally.leaders.compactMap(\.history) }

  /// Weeks of a month, or months of a year.
  package var parts: [ClosedRange<Day>] {
    period.parts(weekStart: subject.thisWeek.first.weekday).compactMap { $0.overlap(with: days) }
  }

  /// What only some kinds of life have.
  private var particulars: [Statement?] {
    switch summary.headline {
    case .distance: [pace]
    case .mean: [summary.moodDays.map(Double.init).clearWinner.map(Statement.mood)]
    case .change: [extreme, greatestMove]
    case .cleanDays: [cleanParts]
    case .timesDone, .doneDays, .amount, .daysWithin: []
    }
  }

  private var activeDays: Statement? {
    guard summary.isSparse else { return tally.activeDays >= 5 ? .activeDays : nil }
    return tally.activeDays >= 2 ? .spacing : nil
  }

  /// From its first day, or that of its aim, to the period's end.
  private func whole(_ subject: Subject) -> Summary {
    Summary(of: subject, in: min(subject.life?.lowerBound ?? days.lowerBound, days.lowerBound)...days.upperBound)
  }

  private var yearSoFar: Statement? {
    guard period.kind == .month, ![.mean, .change].contains(summary.headline) else { return nil }
    let year = Summary(of: subject, in: ClosedRange(year: days.lowerBound.year).lowerBound...days.upperBound)
    return year.lived.flatMap { days.lowerBound - $0.lowerBound >= 56 ? .yearSoFar(year) : nil }
  }

  /// The whole life up to the period's end, where that is more than the period.
  private var soFar: Statement? {
    let whole = whole(subject)
    return summary.headline != .timesDone && days.lowerBound - whole.days.lowerBound >= 28 ? .soFar(whole) : nil
  }

  private var pace: Statement? {
    tally.farthest.flatMap { $0.pace != nil && $0.dayCount >= 3 ? .pace($0) : nil }
  }

  /// The reading that lies farthest in the way that the measure went.
  private var extreme: Statement? {
    guard let readings = summary.readings, let change = readings.change,
      readings.points.map(\.value.magnitude).hasBiggest
    else { return nil }
    let value = change < 0 ? readings.lowest : readings.highest
    return readings.points.first { $0.value == value }.map { .extreme($0.day, isLowest: change < 0) }
  }

  /// How the mean moved from each part to the next.
  package var moves: [Double?] {
    let means = parts.map { $0.dayCount >= 7 ? subject.average(in: $0) : nil }
    return [nil]
      + zip(means, means.dropFirst()).map { before, now in before.flatMap { before in now.map { $0 - before } } }
  }

  private var greatestMove: Statement? {
    guard let change = summary.readings?.change, change != 0, parts.count >= 3 else { return nil }
    let gains = moves.map { max(0, ($0 ?? 0) * (change < 0 ? -1 : 1)) }
    let ranked = gains.sorted(by: >)
    return ranked[0] > ranked[1] * 1.05 ? gains.firstIndex(of: ranked[0]).map(Statement.move) : nil
  }

  private var cleanParts: Statement? {
    let whole = parts.filter { $0.dayCount >= (period.kind == .year ? 28 : 7) }
    let clean = whole.filter { summary.dayCount(in: $0) == Double($0.dayCount) }
    return clean.count >= 2 ? .cleanParts(clean) : nil
  }

  /// A year has the runs within it. A month is too short for that, and has those that reach into it.
  private var longestRun: Statement? {
    guard showsStreaks else { return nil }
    func told(_ summary: Summary) -> Summary { period.kind == .year ? summary : whole(summary.subject) }
    func longest(_ runs: [Consistency.Streak]) -> Consistency.Streak? {
      runs.reversed().filter { $0.days.overlaps(days) }.max { $0.length < $1.length }
    }
    let runs = tally.leaders.compactMap { summary in
      longest(told(summary).consistency?.streaks ?? []).map { (summary: summary, streak: $0) }
    }
    if let best = runs.max(by: { $0.streak.length < $1.streak.length }) {
      return best.streak.length >= 3 ? .run(best.summary, best.streak) : nil
    }
    let kind: CalendarPeriod.Kind = summary.isSparse ? .month : .week
    return longest(told(summary).activeRuns(of: kind)).flatMap { $0.length >= 4 ? .activeRun($0, of: kind) : nil }
  }

  private var bestPart: Statement? {
    guard parts.count >= 3, ![.cleanDays, .daysWithin].contains(summary.headline) else { return nil }
    return parts.compactMap { summary.quantity(in: $0)?.value }.clearWinner.map(Statement.bestPart)
  }

  private var comeback: Statement? {
    let returns = habits.flatMap { $0.told(in: days) }.filter { $0.highlight.kind == .comeback }
    return returns.max { $0.highlight.amount.value < $1.highlight.amount.value }.map(Statement.comeback)
  }

  /// Of one habit, "then and now" says the same.
  private var improved: Statement? { summary.headline == .timesDone || change == nil ? mostImproved : nil }

  /// Against the period before, or else from its first half to its second.
  private var mostImproved: Statement? {
    let half = days.dayCount / 2
    let halves = (now: days.upperBound.window(of: half), before: days.lowerBound...(days.lowerBound + max(0, half - 1)))
    for (now, before) in [compared(over: days.dayCount - 1), half >= 14 ? halves : nil].compactMap(\.self) {
      let changes = habits.compactMap { history in
        history.change(in: now, against: before).map { (history: history, highlight: $0) }
      }
      let best = changes.filter { $0.highlight.topic == .more }.max { $0.highlight.weight < $1.highlight.weight }
      if let best { return .improved(best) }
    }
    return nil
  }

  /// Of another habit than the total, if there is one.
  private var bestDay: Statement? {
    if let outings = summary.outings {
      let leader = outings.longest(in: days).flatMap { outing in
        tally.leaders.first { $0.outings?.distances[outing.day].meets(outing.distance) == true }.map { (outing, $0) }
      }
      return days.map({ outings.distances[$0] }).hasBiggest ? leader.map(Statement.longest) : nil
    }
    let counted = tally.leaders.filter { [.amount, .distance].contains($0.headline) && $0.logged.count == 1 }
    for summary in counted.dropFirst() + counted.prefix(1) where summary.dayCount >= 3 {
      guard let history = summary.history, let best = summary.bestDay,
        summary.days.map({ history.track[$0].value }).hasBiggest,
        summary.days.count(where: { history.track[$0].value == history.track[best].value }) <= 3
      else { continue }
      return .bestDay(history, best)
    }
    return nil
  }

  private var milestone: Statement? {
    let all = subject.milestones(in: days)
    // Of one habit, its own quantity says more than its days.
    let totals = summary.headline == .timesDone ? [] : all.filter { $0.highlight.topic == .total }
    return (totals.isEmpty ? all : totals).max { $0.highlight.weight < $1.highlight.weight }.map(Statement.milestone)
  }

  private var change: Statement? { change(byAtLeast: 0.05) }

  private func change(byAtLeast share: Double) -> Statement? {
    guard let (now, before) = compared(over: days.dayCount), now.dayCount >= 28,
      subject.life?.contains(before.lowerBound) == true,
      !subject.track.hasUnknownDay(in: before.lowerBound...now.upperBound)
    else { return nil }
    let sides = [now, before].map { Summary(of: subject, in: $0) }
    let kept = sides.map { Set($0.tally.leaders.compactMap(\.history?.slug)) }
    let both = Summary(of: subject, in: before.lowerBound...now.upperBound)
    guard kept[0] == kept[1] || summary.headline == .distance, both.days.contains(before.lowerBound),
      habits.allSatisfy({ $0.track.life?.contains(before.lowerBound) == true }) || summary.headline == .distance,
      !sides.contains(where: \.isMostlyPaused), let later = sides[0].quantity(in: now),
      let earlier = sides[1].quantity(in: before),
      later.measure == earlier.measure, min(later.value, earlier.value) > 0,
      abs(later.value / earlier.value - 1) >= share
    else { return nil }
    return .change(now: (later, now), before: (earlier, before), of: subject.history)
  }

  /// The quantity on an average day of each weekday, from Monday. A sum would favour one that occurs once more.
  package var meanByWeekday: [Double] {
    let quantities =
      summary.headline == .timesDone ? tally.timesDoneByDay : days.map { summary.quantity(in: $0...$0)?.value ?? 0 }
    return Weekday.allCases.map { weekday in
      let matching = days.filter { $0.weekday == weekday && (summary.headline != .mean || summary.track[$0].hasEntry) }
      let sum = matching.reduce(0) { $0 + quantities[$1 - days.lowerBound] }
      return sum / Double(max(1, matching.count))
    }
  }

  private var weekday: Statement? {
    guard days.dayCount >= 14, !summary.isSparse, tally.isOfDeeds || summary.headline == .mean else { return nil }
    let weeks = Double(days.dayCount / 7)
    return meanByWeekday.map { $0 * weeks }.clearWinner.map { .weekday(Weekday(wrapping: $0)) }
  }

  /// The whole period and the one before, or so many days of each. Nil unless it was lived from its start.
  private func compared(over dayCount: Int) -> (now: ClosedRange<Day>, before: ClosedRange<Day>)? {
    guard days.lowerBound == period.days.lowerBound, days.dayCount > 1 else { return nil }
    let before = period.previous.days
    if days == period.days { return (days, before) }
    let count = min(dayCount, before.dayCount)
    return (days.lowerBound...(days.lowerBound + (count - 1)), before.lowerBound...(before.lowerBound + (count - 1)))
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
