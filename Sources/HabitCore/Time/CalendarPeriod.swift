import Diagnostics

/// A named week, month or year: what a receipt covers.
package enum CalendarPeriod: Hashable, Sendable, CustomStringConvertible {
  package enum Kind: String, CaseIterable, Sendable {
    case week, month, year
  }

  case week(Week)
  case month(Month)
  case year(Int)

  package init(_ kind: Kind, containing day: Day, weekStart: Weekday) {
    switch kind {
    case .week: self = .week(Week(containing: day, start: weekStart))
    case .month: self = .month(day.month)
    case .year: self = .year(day.year)
    }
  }

  /// Reads its `description`, or a day in it.
  package init(_ kind: Kind, named name: String, weekStart: Weekday) throws {
    if let day = Day(iso: name) ?? Day(iso: name + (kind == .month ? "-01" : kind == .year ? "-01-01" : "")) {
      self.init(kind, containing: day, weekStart: weekStart)
    } else if kind == .week {
      self = .week(try Week(named: name, start: weekStart))
    } else {
      let example = kind == .month ? "2026-11" : "2026"
      throw Diagnostic(
        "\(name.quoted) is not a \(kind.rawValue)", hint: "write it as \(example), or as 'this' or 'last'")
    }
  }

  /// Reads `this` and `last` too.
  package init(_ kind: Kind, named name: String, today: Day, weekStart: Weekday) throws {
    let running = CalendarPeriod(kind, containing: today, weekStart: weekStart)
    switch name.lowercased() {
    case "this", "current": self = running
    case "last": self = running.previous
    default: try self.init(kind, named: name, weekStart: weekStart)
    }
  }

  package var kind: Kind {
    switch self {
    case .week: .week
    case .month: .month
    case .year: .year
    }
  }

  package var days: ClosedRange<Day> {
    switch self {
    case .week(let week): week.days
    case .month(let month): month.days
    case .year(let year): ClosedRange(year: year)
    }
  }

  package var previous: CalendarPeriod {
    switch self {
    case .week(let week): .week(week.advanced(by: -1))
    case .month(let month): .month(month.advanced(by: -1))
    case .year(let year): .year(year - 1)
    }
  }

  /// Those that hold any of `days`, oldest first.
  package static func all(_ kind: Kind, covering days: ClosedRange<Day>, weekStart: Weekday) -> [CalendarPeriod] {
    let last = CalendarPeriod(kind, containing: days.upperBound, weekStart: weekStart)
    return sequence(first: last) { $0.days.lowerBound > days.lowerBound ? $0.previous : nil }.reversed()
  }

  /// `2026-W51`, `2026-11` or `2026`.
  package var description: String {
    switch self {
    case .week(let week): week.description
    case .month(let month): month.description
    case .year(let year): String(year)
    }
  }

  /// A week's days, a month's weeks as far as they lie in it, or a year's months.
  package func parts(weekStart: Weekday) -> [ClosedRange<Day>] {
    switch self {
    case .week: days.map { $0...$0 }
    case .month(let month):
      (Week(containing: month.first, start: weekStart)...Week(containing: month.last, start: weekStart))
        .map { $0.days.clamped(to: days) }
    case .year: (days.lowerBound.month...days.upperBound.month).map(\.days)
    }
  }
}
