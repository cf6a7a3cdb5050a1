import Diagnostics

/// A day as people name it, before it is known which day is today.
package enum RelativeDay: Equatable, Sendable {
  case date(Day)
  case daysAgo(Int)
  /// The latest such day, today included.
  case weekday(Weekday)

  /// Reads `YYYY-MM-DD`, `today`, `yesterday`, `tomorrow` or a weekday.
  package init(parsing text: String) throws {
    if let count = ["today": 0, "yesterday": 1, "tomorrow": -1][text.lowercased()] {
      self = .daysAgo(count)
    } else if let weekday = try? Weekday(parsing: text) {
      self = .weekday(weekday)
    } else if let day = Day(iso: text.trimmed) {
      self = .date(try day.checked())
    } else {
      throw Diagnostic(
        "\(text.quoted) is not a date",
        hint: "write today, yesterday, tomorrow, a weekday, or a day that exists as YYYY-MM-DD, such as 2026-03-21")
    }
  }

  package func resolved(today: Day) -> Day {
    switch self {
    case .date(let day): day
    case .daysAgo(let count): today - count
    case .weekday(let weekday): Week(containing: today, start: weekday).first
    }
  }
}
