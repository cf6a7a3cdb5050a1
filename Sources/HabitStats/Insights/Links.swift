import HabitCore

/// Which habits go with a higher or lower mood or measure, on the same day or the next.
package struct Links: Sendable {
  package struct Outcome: Sendable {
    /// Nil for the moods that are logged with entries.
    package let history: HabitHistory?
    package let measure: Amount.Measure
    /// For each day that is looked at.
    let values: [Double?]
  }

  package struct Link: Sendable {
    package let history: HabitHistory
    package let outcome: Outcome
    /// 0 for the same day, 1 for the next.
    package let lag: Int
    package let difference: Double
    /// Holds the difference with a confidence of 95%.
    package let interval: ClosedRange<Double>
    package let dayCount: Int
  }

  /// Why there may be no links.
  package enum Evidence: Sendable {
    case noOutcome
    /// No habit has enough weeks with both kinds of day.
    case tooLittle(moreWeeks: Int)
    /// About the smallest difference in the first outcome that would be found four times in five.
    case enough(dayCount: Int, smallest: Amount)
  }

  /// The chance of any false link, over all pairs and both lags. It is under 5%, since the test is only approximate.
  private static let falseAlarmChance: Double = 0.04
  private static let dayLimit: Int = 730
  private static let outcomeLimit: Int = 10

  /// The clearest first.
  package let found: [Link]
  package let evidence: Evidence

  init(_ stats: JournalStats) {
    // The last known day is still open, so its habits may yet be done.
    let logged = stats.habits.compactMap { $0.entries.last { $0.day < stats.asOf }?.day }.max()
    let days = (logged ?? stats.asOf - 1).window(of: Links.dayLimit)
    let outcomes = Links.outcomes(of: stats, in: days)
    var tried: [(history: HabitHistory, outcome: Int, lag: Int, contrast: WeeklyContrast)] = []
    for history in stats.habits where !outcomes.isEmpty && !history.habit.kind.isAveraged {
      // A done day under another aim was another thing.
      let since = Subject(history).summary.days.lowerBound
      let done = ((days.lowerBound - 1)...days.upperBound).map { Links.doneness(of: history, on: $0, since: since) }
      for (position, outcome) in outcomes.enumerated() {
        for lag in 0...1 {
          let observations = Links.observations(
            of: outcome, done: done, lag: lag, days: days, weekStart: stats.weekStart)
          if let contrast = WeeklyContrast(observations) { tried.append((history, position, lag, contrast)) }
        }
      }
    }
    let threshold = Links.falseAlarmChance / Double(max(1, tried.count))
    found = tried.filter { $0.contrast.chance < threshold }.sorted { $0.contrast.chance < $1.contrast.chance }.map {
      test in
      let contrast = test.contrast
      let margin = contrast.standardError * contrast.distribution.value(withTwoSidedChance: 0.05)
      return Link(
        history: test.history, outcome: outcomes[test.outcome], lag: test.lag, difference: contrast.difference,
        interval: (contrast.difference - margin)...(contrast.difference + margin), dayCount: contrast.dayCount)
    }
    guard let first = tried.map(\.outcome).min() else {
      let weeks = outcomes.map { $0.values.count { $0 != nil } / 7 }.max()
      evidence = weeks.map { .tooLittle(moreWeeks: max(4, 2 * WeeklyContrast.fewestWeeks - $0)) } ?? .noOutcome
      return
    }
    let contrasts = tried.filter { $0.outcome == first }.map(\.contrast).sorted { $0.standardError < $1.standardError }
    let typical = contrasts[contrasts.count / 2]
    let smallest = typical.standardError * (typical.distribution.value(withTwoSidedChance: threshold) + 0.84)
    evidence = .enough(dayCount: typical.dayCount, smallest: Amount(smallest, outcomes[first].measure))
  }

  private static func outcomes(of stats: JournalStats, in days: ClosedRange<Day>) -> [Outcome] {
    let averaged = stats.habits.filter(\.habit.kind.isAveraged)
    let ordered = averaged.filter { $0.habit.kind == .mood } + averaged.filter { $0.habit.kind == .measure }
    let own = ordered.map { history in
      Outcome(
        history: history, measure: history.measure(on: days.upperBound),
        values: days.map { history.track[$0].hasEntry ? history.track[$0].value : nil })
    }
    var moods = [[Int]](repeating: [], count: days.dayCount)
    for history in stats.habits {
      for entry in history.entries where days.contains(entry.day) {
        if let mood = entry.mood { moods[entry.day - days.lowerBound].append(mood) }
      }
    }
    let attached = Outcome(
      history: nil, measure: .plain, values: moods.map { $0.isEmpty ? nil : Double($0.reduce(0, +)) / Double($0.count) }
    )
    return Array((own + [attached]).filter { $0.values.contains { $0 != nil } }.prefix(outcomeLimit))
  }

  /// Nil where it is not known or says nothing: a skip is often a day of illness, and a limit needs an entry.
  private static func doneness(of history: HabitHistory, on day: Day, since: Day) -> Double? {
    let mark = history.track[day]
    guard day >= since else { return nil }
    if mark.state == .done { return 1 }
    guard mark.state == .missed || mark.state == .rest else { return nil }
    return mark.isOver || history.habit.rule(on: day).limit == nil ? 0 : nil
  }

  /// - Parameter done: From the day before `days`.
  private static func observations(
    of outcome: Outcome, done: [Double?], lag: Int, days: ClosedRange<Day>, weekStart: Weekday
  )
    -> [WeeklyContrast.Observation]
  {
    let lead = days.lowerBound - Week(containing: days.lowerBound, start: weekStart).first
    return outcome.values.enumerated().compactMap { offset, value in
      guard let value, let own = done[offset + 1 - lag], let other = done[offset + lag] else { return nil }
      return WeeklyContrast.Observation(
        week: (offset + lead) / 7, weekday: (offset + lead) % 7, done: own, neighbour: other, outcome: value)
    }
  }
}
