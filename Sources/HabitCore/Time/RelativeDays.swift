import Diagnostics

/// One day, or `FROM..TO`, before it is known which day is today.
package struct RelativeDays: Sendable {
  private let first: RelativeDay
  private let last: RelativeDay?

  package init(parsing text: String) throws {
    let parts = text.split(separator: "..", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
    first = try RelativeDay(parsing: parts[0])
    last = try parts.dropFirst().first.map(RelativeDay.init(parsing:))
  }

  /// A weekday at the start is the latest one up to the end, so that `fri..mon` is a weekend on any day.
  package func resolved(today: Day) throws -> ClosedRange<Day> {
    guard let end = last?.resolved(today: today) else { return first.resolved(today: today).window(of: 1) }
    let start: Day =
      if case .weekday = first { first.resolved(today: min(end, today)) } else { first.resolved(today: today) }
    guard start <= end else {
      throw UsageError(
        "the range would end on \(end), before it begins on \(start)", hint: "give the earlier day first")
    }
    return start...end
  }
}

extension RelativeDay {
  /// As the end of something that begins on `first`: a weekday is then the next one, and not the latest.
  package func resolved(endingFrom first: Day, today: Day) -> Day {
    if case .weekday = self { return resolved(today: first + 6) }
    return resolved(today: today)
  }
}
