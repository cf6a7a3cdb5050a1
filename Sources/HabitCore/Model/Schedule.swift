import Diagnostics

package enum Period: String, CaseIterable, Sendable {
  case day, week, month

  package func days(containing day: Day, weekStart: Weekday) -> ClosedRange<Day> {
    switch self {
    case .day: day...day
    case .week: Week(containing: day, start: weekStart).days
    case .month: day.month.days
    }
  }
}

/// When a habit is due. Its description is the spelling that `init(parsing:)` reads.
package enum Schedule: Hashable, Sendable, CustomStringConvertible {
  case daily
  case weekdays(Set<Weekday>)
  /// So many times in any run of days.
  case times(Int, inDays: Int)
  /// So many done days in each calendar week, month or longer cycle.
  case days(Int, per: Cycle)
  /// The minimum or limit applies to each cycle's sum.
  case sum(per: Cycle)
  /// Tracked, never due.
  case free

  /// What one step of a streak is; nil when nothing is judged.
  package var step: Cycle? {
    switch self {
    case .daily, .weekdays, .times: .day
    case .days(_, let period), .sum(let period): period
    case .free: nil
    }
  }

  package var isSum: Bool { if case .sum = self { true } else { false } }

  /// N times in D days, for apps that store a frequency: 7 days mean a calendar week, 30 or 31 a month.
  package init(times: Int, days: Int) {
    switch days {
    case _ where times < 1 || days < 1: self = .free
    case _ where times >= days: self = .daily
    case 7: self = .days(times, per: .week)
    case 30, 31: self = .days(times, per: .month)
    default: self = .times(times, inDays: min(days, 3660))
    }
  }

  package var description: String {
    switch self {
    case .daily: "daily"
    case .weekdays(let days): days.sorted().map { $0.name.prefix(3) }.joined(separator: ",")
    case .times(let times, let days): "\(times) in \(days) days"
    case .days(1, let cycle) where cycle.length > 1: "every \(cycle)"
    case .days(let count, let cycle): "\(count) per \(cycle)"
    case .sum(let cycle): "sum per \(cycle)"
    case .free: "free"
    }
  }

  package init(parsing text: String) throws {
    let fillers: Set<String> = ["times", "time", "x", "days", "day", "any", "and", "on"]
    var words: [String] = []
    for word in text.lowercased().replacing("/", with: " per ").split(whereSeparator: {
      !$0.isLetter && !$0.isNumber && $0 != "." && $0 != "-"
    }) {
      let plain: String = word.hasSuffix("x") && Int(word.dropLast()) != nil ? String(word.dropLast()) : String(word)
      if !fillers.contains(plain) { words.append(Schedule.synonyms[plain] ?? plain) }
    }
    guard let schedule = Schedule(words: words) else {
      throw Diagnostic(
        "\(text.quoted) is not a schedule",
        hint: "write daily, mon,wed,fri, 3 per week, 8 per month, 2 in 3 days, every 2 weeks, 1 per quarter, "
          + "sum per week or free")
    }
    self = schedule
  }

  private static let synonyms: [String: String] = [
    "a": "per", "each": "per", "every": "per", "once": "1", "twice": "2", "total": "sum", "other": "2",
  ]

  private init?(words: [String]) {
    let count: Int = words.first.flatMap { Int($0) } ?? 0
    let span: Int = words.last.flatMap { Int($0) } ?? 0
    switch words {
    case ["daily"], ["per"], ["1", "per"]: self = .daily
    case ["free"], ["none"]: self = .free
    case ["weekdays"]: self = .weekdays(Set(Weekday.allCases.prefix(5)))
    case ["weekends"]: self = .weekdays([.saturday, .sunday])
    case ["weekly"]: self = .days(1, per: .week)
    case ["monthly"]: self = .days(1, per: .month)
    case ["fortnightly"]: self = .days(1, per: Cycle(.week, length: 2))
    case ["quarterly"]: self = .days(1, per: Cycle(.quarter))
    case ["yearly"], ["annually"]: self = .days(1, per: Cycle(.year))
    case ["per", "\(span)"] where (1...3660).contains(span): self = .times(1, inDays: span)
    case ["\(count)", "in", "\(span)"], ["\(count)", "per", "\(span)"]:
      guard count >= 1, count <= span, span <= 3660 else { return nil }
      self = .times(count, inDays: span)
    default:
      if let schedule = Schedule(cycleWords: words) {
        self = schedule
        return
      }
      guard let days = try? words.filter({ $0 != "per" }).map(Weekday.init(parsing:)), !days.isEmpty else { return nil }
      self = .weekdays(Set(days))
    }
  }

  /// "3 per week", "per 2 weeks", "sum per quarter".
  private init?(cycleWords words: [String]) {
    let halves = words.split(separator: "per", omittingEmptySubsequences: false)
    guard halves.count == 2, halves[0].count <= 1, (1...2).contains(halves[1].count), let noun = halves[1].last,
      let unit = Cycle.Unit(rawValue: noun.hasSuffix("s") ? String(noun.dropLast()) : noun),
      let length = halves[1].dropLast().first.map({ Int($0) }) ?? 1, (1...120).contains(length)
    else { return nil }
    let cycle = Cycle(unit, length: length)
    if halves[0] == ["sum"] {
      self = .sum(per: cycle)
      return
    }
    let most = cycle == .month ? 31 : cycle.typicalDayCount
    guard let count = halves[0].first.map({ Int($0) }) ?? 1, (1...most).contains(count) else { return nil }
    self = .days(count, per: cycle)
  }
}
