import HabitCore

/// Two columns of times, between which each row lasted.
struct Span {
  private static let endWords: [String] = [
    "wake", "woke", "wakeup", "rise", "end", "ended", "stop", "to", "finish", "until", "out", "bis", "ende", "fin",
  ]
  private static let startWords: Set<String> = [
    "onset", "start", "started", "begin", "from", "bed", "bedtime", "in", "von", "beginn", "inicio", "debut",
  ]
  /// Rows that last longer are days or books, and no sessions.
  private static let longestMinutes: Double = 20 * 60

  let start: Int
  let end: Int
  let usualMinutes: Double
  private let rowCount: Int

  /// The first pair that is headed like a start and an end, and lasts as a session does. Without a header, that is two
  /// times side by side.
  init?(in table: Table, date: Int, isNumbered: Bool) {
    let timed = table.header.keys.indices.filter { column in
      let isMoment = table.content(of: column) == .timesOfDay || table.holdsDates(in: column)
      return table.census(of: column).clocks > 0 && (isMoment || (isNumbered && table.holdsOnlyTimes(in: column)))
    }
    let pairs =
      isNumbered
      ? zip(timed, timed.dropFirst()).filter { $1 == $0 + 1 } : Span.pairs(among: timed, of: table, date: date)
    let spans = pairs.prefix(8).compactMap { Span(from: $0, to: $1, in: table) }
    // An app may have a second pair that it fills only now and then.
    let most = spans.map(\.rowCount).max() ?? 0
    guard let first = spans.first(where: { $0.rowCount * 20 >= most * 19 }) else { return nil }
    self = first
  }

  private init?(from start: Int, to end: Int, in table: Table) {
    let minutes = table.rows.map { $0.minutes(from: start, to: end) }
    guard let usual = minutes.median, usual <= Span.longestMinutes else { return nil }
    self.start = start
    self.end = end
    usualMinutes = usual
    rowCount = minutes.count { $0 != nil }
  }

  /// The unit in which a column's numbers are how long its rows lasted, or most of that.
  func unit(of column: Int, in table: Table) -> String? {
    guard let usual = table.numbers(in: column).median else { return nil }
    return ["min", "h", "s", "ms"].first {
      (0.6...1.1).contains(usual * (Quantity.minutes(in: $0) ?? 0) / usualMinutes)
    }
  }

  /// Each end with the start that stands nearest before it.
  private static func pairs(among timed: [Int], of table: Table, date: Int) -> [(Int, Int)] {
    func words(_ column: Int) -> [String] { table.header.row[column].headingWords }
    let ends = endWords.flatMap { word in timed.filter { words($0).contains(word) } }
    return ends.compactMap { end in
      let others = timed.filter { $0 != end }
      let named = others.filter { words($0).contains(where: startWords.contains) }
      let start = named.last { $0 < end } ?? named.first ?? others.first { $0 != date } ?? others.first
      return start.map { ($0, end) }
    }
  }
}

extension Table {
  fileprivate func holdsOnlyTimes(in column: Int) -> Bool {
    rows.allSatisfy { $0[column].isEmpty || $0.secondsOfDay(in: column) != nil }
  }
}

extension TableRow {
  /// Without dates, an end at an earlier time of day is on the next day.
  func minutes(from start: Int, to end: Int) -> Double? {
    guard let first = secondsOfDay(in: start), let last = secondsOfDay(in: end) else { return nil }
    guard let firstDay = cell(start).date?.certainDay, let lastDay = cell(end).date?.certainDay else {
      return Double((last - first + 86_400) % 86_400) / 60
    }
    return Double((lastDay - firstDay) * 86_400 + last - first) / 60
  }
}
