/// A named week, month or year: what a receipt covers.
package enum CalendarPeriod: Hashable, Sendable, CustomStringConvertible {
  package enum Kind: String, CaseIterable, Sendable {
    case week, month, year
  }

  case week(Week)
  case month(Month)
  case year(Int)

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
