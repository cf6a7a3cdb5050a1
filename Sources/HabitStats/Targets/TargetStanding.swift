import DataTree
import HabitCore

/// How far a target has come in one run of days, and what it takes from here.
package struct TargetStanding: Sendable {
  package enum State: String, Sendable {
    case upcoming, running, reached, ended
  }

  private static let daysOfMean: Int = 7
  private static let daysBeforeForecast: Int = 14
  /// How long a reached target without an end stays news.
  private static let daysOfNews: Int = 14

  package let own: HabitTarget
  package let history: HabitHistory
  package let from: Day
  package let to: Day?
  /// The last day whose entries count.
  package let through: Day
  /// The first day that is not gone: the open one, or the one after a finished period.
  private let today: Day
  /// In order, and apart.
  private let pauses: [ClosedRange<Day>]
  /// 0, or a value's first mean; nil before there is a reading.
  package private(set) var start: Double?
  package private(set) var reachedOn: Day?

  init(_ own: HabitTarget, of history: HabitHistory, from: Day, to: Day?, through: Day) {
    self.own = own
    self.history = history
    self.from = from
    self.to = to
    self.through = min(through, to ?? through)
    today = through < history.asOf ? through + 1 : through
    pauses = history.daysOff(knownOn: through)
    start = own.target.kind == .value ? firstMean : 0
    guard from <= self.through, start != nil else { return }
    let lived = (from...self.through).overlap(with: history.track.life)
    reachedOn = lived?.first { day in
      (target.kind != .value || history.track[day].hasEntry)
        && value(on: day).map { ($0 * direction).meets(goal * direction) } == true
    }
  }

  package var target: Target { own.target }
  package var goal: Double { target.amount }
  package var current: Double? { value(on: through) }

  package var state: State {
    if reachedOn != nil { return .reached }
    if today < from { return .upcoming }
    return to.map { today > $0 } == true ? .ended : .running
  }

  /// It runs, or was reached in a period that still does.
  package var isPresent: Bool {
    guard let reachedOn else { return state == .running && history.isActive }
    return to.map { today <= $0 } ?? (today - reachedOn < TargetStanding.daysOfNews)
  }

  /// The day by which past ones are ordered.
  package var lastDay: Day { to ?? reachedOn ?? through }

  /// Days before today, and from today on. Paused ones are neither.
  package var gone: Int { dayCount(from: from, to: min(today - 1, to ?? today)) }
  package var left: Int? { to.map { dayCount(from: max(from, today), to: $0) } }

  /// Where the straight line is at the start of today.
  package var expected: Double? {
    guard let start, let left, gone + left > 0 else { return nil }
    return start + (goal - start) * Double(gone) / Double(gone + left)
  }

  package var ahead: Double? { expected.flatMap { expected in current.map { ($0 - expected) * direction } } }

  package var missing: Double? { current.map { max(0, (goal - $0) * direction) } }

  package var neededPerDay: Double? {
    guard target.kind != .value, let left, left > 0 else { return nil }
    return missing.map { $0 / Double(left) }
  }

  /// How much of the way is done, from 0.
  package var share: Double? {
    guard let start, let current else { return nil }
    return goal == start ? 1 : max(0, (current - start) / (goal - start))
  }

  /// The day on which it would be reached at the pace of the last 90 days.
  package var forecast: Day? {
    guard state == .running, target.kind != .value, gone >= TargetStanding.daysBeforeForecast, let missing,
      let recent = (today - 1).window(of: 90).overlap(with: history.track.life), own.amounts[recent] > 0
    else { return nil }
    let wait = (missing * Double(recent.dayCount) / own.amounts[recent]).rounded(.up)
    return wait <= 3650 ? min(today + Int(wait), Day.supported.upperBound) : nil
  }

  /// At the end of a day: the sum so far, or the mean of the week that ends with the latest reading.
  package func value(on day: Day) -> Double? {
    guard target.kind == .value else { return day < from ? 0 : own.amounts[from...day].roundedAmount }
    guard let latest = latestReading(through: day) else { return nil }
    let logged = latest.window(of: TargetStanding.daysOfMean).filter { history.track[$0].hasEntry }
    return (logged.reduce(0) { $0 + own.amounts[$1] } / Double(logged.count)).roundedAmount
  }

  /// The line to keep up with, at the start of each day on which it bends. What is to come is one straight piece, so
  /// that it does not tell when the owner will be away.
  package var line: [(day: Day, value: Double)] {
    guard let start, let to, let left, gone + left > 0 else { return [] }
    let bends = pauses.flatMap { [$0.lowerBound, $0.upperBound + 1] } + [today]
    let inner = Set(bends).filter { $0 > from && $0 <= min(today, to) }.sorted()
    return ([from] + inner + [to + 1]).map { day in
      (day, start + (goal - start) * Double(dayCount(from: from, to: day - 1)) / Double(gone + left))
    }
  }

  package var json: JSON {
    [
      "name": target.name, "habit": history.habit.name, "kind": target.kind.rawValue, "from": from.description,
      "to": to?.description, "every": target.every?.rawValue, "target": goal.roundedFigure,
      "unit": target.kind == .days ? "days" : own.measure.name,
      "current": current?.roundedFigure, "expected": expected?.roundedFigure, "ahead": ahead?.roundedFigure,
      "needed_per_day": neededPerDay?.roundedFigure, "state": state.rawValue, "reached_on": reachedOn?.description,
      "forecast": forecast?.description,
    ]
  }

  private var direction: Double { goal < (start ?? 0) ? -1 : 1 }

  /// A reading from long before is no start, unless there is no other.
  private var firstMean: Double? {
    let earlier = latestReading(through: min(from, through))
    if let earlier, from - earlier < TargetStanding.daysOfMean { return value(on: earlier) }
    let first = history.entries.first { $0.day > from && $0.day <= through && !$0.isSkip }
    return first.map { own.amounts[$0.day].roundedAmount } ?? earlier.flatMap(value(on:))
  }

  private func latestReading(through day: Day) -> Day? {
    let end = min(day, history.track.life?.upperBound ?? day) + 1
    let entries = history.habit.entries
    return entries[..<entries.count(before: end, by: \.day)].last { !$0.isSkip }?.day
  }

  private func dayCount(from first: Day, to last: Day) -> Int {
    guard first <= last else { return 0 }
    return (first...last).dayCount - pauses.reduce(0) { $0 + ($1.overlap(with: first...last)?.dayCount ?? 0) }
  }
}
