import Charts
import Diagnostics
import HabitCore
import HabitStats
import Liquid

extension Value {
  func day(in scope: Scope) throws -> Day {
    guard let text = string else {
      throw Diagnostic("expected a date, found \(noun)", hint: "write it in quotes: '2026-03-21'")
    }
    return text == "now" || text == "today" ? scope.stats.today : try Day(parsing: text)
  }

  /// A year, month, week or season; the name of one; or a number of days up to the last known one.
  func days(in scope: Scope) throws -> ClosedRange<Day> {
    if let week = subject(as: Scoped<Week>.self) { return week.item.days }
    if let days = subject(as: Scoped<Topic>.self)?.item.days { return days }
    if let first = try object?["from"]?.day(in: scope), let last = try object?["to"]?.day(in: scope) {
      return first...max(first, last)
    }
    if case .int(let number) = self {
      return (1980...2199).contains(number)
        ? ClosedRange(year: number) : scope.stats.asOf.window(of: try count(upTo: 1979))
    }
    guard let name = string else { throw Diagnostic("expected a year, month, week or season, found \(noun)") }
    if let season = scope.site.seasons.first(where: { $0.item.name.matchKey == name.matchKey }) {
      return season.item.days
    }
    if let year = try Day(iso: name + "-01-01")?.checked().year { return ClosedRange(year: year) }
    if let first = try Day(iso: name + "-01")?.checked() { return first.month.days }
    if name.contains("-W") { return try Week(named: name, start: scope.stats.weekStart).days }
    let single: Day = try day(in: scope)
    return single...single
  }

  /// A habit, a category, `overall`, or a habit's name.
  func chartSubject(in scope: Scope) throws -> Subject {
    if let habit = subject(as: Scoped<HabitHistory>.self) { return Subject(habit.item) }
    if let group = subject(as: Scoped<Group>.self) { return group.item.subject }
    if let span = subject(as: Scoped<Span>.self) { return span.item.subject }
    guard let name = string else {
      throw Diagnostic(
        "expected a habit, a category or 'overall', found \(noun)", hint: "find one with: 'Reading' | habit")
    }
    return Subject(try scope.site.habit(named: name))
  }

  func count(from lowest: Int = 1, upTo highest: Int) throws -> Int {
    let number: Int = try integer()
    guard (lowest...highest).contains(number) else {
      throw Diagnostic("expected a number from \(lowest) to \(highest), found \(number)")
    }
    return number
  }

  func flag() throws -> Bool {
    guard case .bool(let flag) = self else { throw Diagnostic("expected true or false, found \(noun)") }
    return flag
  }

  /// Nil for nothing, so that a figure which is undefined can print as a dash.
  func figure() throws -> Double? {
    if isNull { return nil }
    guard let figure = number ?? string.flatMap({ Double($0.trimmed) }), figure.isFinite else {
      let hint: String? = object.flatMap { Suggestion.hint(for: "", among: $0.keys) }
      throw Diagnostic("expected a number, found \(string?.quoted ?? noun)", hint: hint)
    }
    return figure
  }
}

extension Arguments {
  func scope() throws -> Scope {
    guard let scope = globals as? Scope else { throw Diagnostic("this needs habit data") }
    return scope
  }
}
