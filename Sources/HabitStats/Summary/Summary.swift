import HabitCore

/// What can truly be said of a subject over a range of days. Whatever does not apply is nil.
///
/// A habit is told by the aim that it had on the range's last day, from the day on which it took that aim. Nothing here
/// rests on a later day, so a change never reaches back.
package struct Summary: Sendable {
  /// The main quantity.
  package enum Headline: Sendable {
    /// Of several habits.
    case timesDone
    /// Of a habit, or of several that all have one.
    case distance
    case doneDays, amount, daysWithin, cleanDays
    /// Of a mood.
    case mean
    /// Of a measure.
    case change
  }

  /// What the days are that it counts.
  package enum CountedDay: Sendable {
    case done, within, clean, logged
    /// Of several habits, with a Day Score and without.
    case nonZero, active
  }

  package let subject: Subject
  /// The range, without the days before the aim.
  package let days: ClosedRange<Day>
  /// The range's last day, or the subject's if that is earlier.
  package let lastDay: Day
  package let headline: Headline
  /// That of `lastDay`; nil for several habits.
  package let rule: Rule?
  private let firstAsked: Day

  package init(of subject: Subject, in range: ClosedRange<Day>) {
    self.subject = subject
    firstAsked = range.lowerBound
    let last = min(range.upperBound, subject.lastDay)
    lastDay = last
    // Days that were done without a distance are told without one; a rest is 0 km.
    func isTravelled(_ days: ClosedRange<Day>) -> Bool {
      guard let outings = subject.outings, outings.firstDay <= last else { return false }
      return outings.distances[days] > 0 || subject.habits.allSatisfy { $0.track.doneDays[days] == 0 }
    }
    guard let history = subject.history else {
      days = range
      rule = nil
      let isReaching = subject.outings != nil && subject.habits.allSatisfy { $0.habit.aim(on: last).kind == .reach }
      headline = isReaching && isTravelled(range) ? .distance : .timesDone
      return
    }
    days = history.daysOfLatestAim(in: range)
    let rule = history.rule(on: last)
    self.rule = rule
    headline =
      switch rule.aim {
      case .reach where isTravelled(days): .distance
      case .reach: history.isTicked(through: last) ? .doneDays : .amount
      case .stayUnder: .daysWithin
      case .quit: .cleanDays
      case .observe: history.habit.kind == .mood ? .mean : .change
      }
  }

  package init(of history: HabitHistory, in range: ClosedRange<Day>) { self.init(of: Subject(history), in: range) }

  package var history: HabitHistory? { subject.history }
  package var track: Track { subject.track }
  /// Those of `days` that lie in the life.
  package var lived: ClosedRange<Day>? { days.overlap(with: subject.life) }
  package var tally: Tally { Tally(subject, in: lived ?? days) }

  /// The part of the range that had another aim.
  package var earlier: Summary? {
    firstAsked < days.lowerBound ? Summary(of: subject, in: firstAsked...(days.lowerBound - 1)) : nil
  }

  /// Something that is done, and not avoided or observed.
  package var isDeed: Bool { rule?.aim.kind == .reach }

  /// It is logged as a deed, but nobody would boast of it, as with smoking before it was given up.
  package var isIndulgence: Bool { isDeed && history?.isNamedAsVice == true }

  // MARK: Days

  package var countedDay: CountedDay {
    switch headline {
    case .timesDone, .distance, .doneDays, .amount:
      subject.group.map { $0.dueDays[days] == 0 ? .active : .nonZero } ?? .done
    case .daysWithin: .within
    case .cleanDays: .clean
    case .mean, .change: .logged
    }
  }

  /// 1 for each counted day.
  package var countedDays: RunningTotal {
    guard let group = subject.group, countedDay == .active else { return track.doneDays }
    return group.activeDays
  }

  package var dayCount: Double { countedDays[days] }

  /// Of the days of `part` that this summary tells.
  package func dayCount(in part: ClosedRange<Day>) -> Double { part.overlap(with: days).map { countedDays[$0] } ?? 0 }

  /// Fewer than one day in seven counts, as when a day is that of finishing a book.
  package var isSparse: Bool { dayCount * 7 < Double(lived?.dayCount ?? 0) }

  /// They stand in for the streaks of what is never due.
  package var activeWeeks: [Consistency.Streak] { activeRuns(of: .week) }

  /// Runs of weeks or months with a counted day, oldest first.
  func activeRuns(of kind: CalendarPeriod.Kind) -> [Consistency.Streak] {
    guard let lived else { return [] }
    var runs: [Consistency.Streak] = []
    for period in CalendarPeriod.all(kind, covering: lived, weekStart: subject.thisWeek.first.weekday) {
      guard dayCount(in: period.days) > 0 else { continue }
      let part = period.days.clamped(to: lived)
      let earlier = runs.last?.days.upperBound == part.lowerBound - 1 ? runs.popLast() : nil
      let first = (earlier?.days ?? part).lowerBound
      runs.append(Consistency.Streak(days: first...part.upperBound, length: (earlier?.length ?? 0) + 1))
    }
    return runs
  }

  /// The run that reaches into the last week or, since that may still be open, the one before.
  package var currentActiveWeeks: Int { activeWeeks.last.map { lastDay - $0.days.upperBound < 7 ? $0.length : 0 } ?? 0 }

  /// More than half of its habits' days were paused.
  package var isMostlyPaused: Bool {
    guard subject.habits.contains(where: { !$0.pauses.isEmpty }) else { return false }
    let marks = subject.habits.flatMap { history in
      days.overlap(with: history.track.life)?.map { history.track[$0] } ?? []
    }
    return 2 * marks.count { $0.reason == .paused } > marks.count
  }

  /// The days over a limit, which for a quit habit are its slips.
  package var daysOver: Int? { rule?.limit == nil ? nil : track.daysOver(in: days) }

  // MARK: What was due

  /// What a streak counts; nil when nothing is judged.
  package var streakNoun: StreakNoun? {
    guard let rule else { return countedDay == .nonZero ? .day : nil }
    return StreakNoun(rule.schedule)
  }

  /// Streaks and comebacks of these days alone.
  package var consistency: Consistency? { streakNoun == nil ? nil : track.consistency(in: days) }

  /// Whether `consistency` is there, without working it out.
  package var hasConsistency: Bool { streakNoun != nil && track.hasSteps(in: days) }

  /// How much of what was due got done. A group's own completion asks only whether each day was non-zero.
  package var shareDone: Double? { history == nil ? track.progress(in: days) : track.completion(in: days) }

  /// Summed over its habits.
  package var comebackCount: Int {
    subject.habits.reduce(0) { $0 + $1.track.comebackCount(in: $1.daysOfLatestAim(in: days)) }
  }
}

extension HabitHistory {
  /// The range, from the day on which the habit took the aim that it has at the range's end.
  func daysOfLatestAim(in range: ClosedRange<Day>) -> ClosedRange<Day> {
    guard stretches.count > 1, let life = track.life,
      let began = stretch(containing: min(range.upperBound, life.upperBound))?.lowerBound, began != life.lowerBound
    else { return range }
    return max(range.lowerBound, began)...range.upperBound
  }
}
