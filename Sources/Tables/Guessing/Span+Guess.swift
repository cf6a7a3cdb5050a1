import HabitCore

/// Finds the columns of a row's start and end.
extension Span {
  private static let endWords: [String] =
    MomentWords.ends + ["rise", "to", "until", "out", "bis", "lever", "upper", "up", "left"]
  private static let startWords: [String] =
    MomentWords.starts + ["onset", "asleep", "joined", "from", "in", "von", "lower"]
  /// Rows that last longer are days or books, and no sessions.
  static let longestMinutes: Double = 20 * 60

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
    let spans = pairs.prefix(8).map { Span(from: $0, to: $1, in: table) }.filter {
      $0.usualMinutes > 0 && $0.usualMinutes <= Span.longestMinutes
    }
    // An app may have a second pair that it fills only now and then.
    let most = spans.map(\.rowCount).max() ?? 0
    guard let first = spans.first(where: { $0.rowCount * 20 >= most * 19 }) else { return nil }
    self = first
  }

  /// The next shift, where the two columns after its end are headed like its own and hold later times.
  func shiftAfter(in table: Table) -> Span? {
    let (from, to) = (end + 1, end + 2)
    func words(_ column: Int) -> [String] {
      let partsOfDay = ["am", "pm", "morning", "afternoon"]
      return table.header.row[column].headingWords.map { $0.filter(\.isLetter) }.filter {
        !($0.isEmpty || partsOfDay.contains($0))
      }
    }
    guard to < table.header.keys.count, words(from) == words(start), words(to) == words(end),
      table.content(of: to) == .timesOfDay
    else { return nil }
    let next = Span(from: from, to: to, in: table)
    let later = table.rows.count { row in
      guard let ended = row.secondsOfDay(in: end), let begun = row.secondsOfDay(in: from) else { return false }
      return begun >= ended && begun < (row.secondsOfDay(in: to) ?? 0)
    }
    return later > 0 && later * 10 >= next.rowCount * 9 ? next : nil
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
    // "Went to bed" is no end.
    func words(_ column: Int) -> [String] { table.header.row[column].replacing(" to ", with: " ").headingWords }
    let ends = endWords.flatMap { word in timed.filter { words($0).contains(word) } }
    let pairs: [(Int, Int)] = ends.compactMap { end in
      let others = timed.filter { $0 != end }
      let named = others.filter { words($0).contains(where: startWords.contains) }
      let start = named.last { $0 < end } ?? named.first ?? others.first { $0 != date } ?? others.first
      return start.map { ($0, end) }
    }
    // "Lights out" and "Got up" both look like ends, and then their order decides.
    return pairs.filter { start, end in start < end || !pairs.contains { $0 == (end, start) } }
  }
}

extension Table {
  fileprivate func holdsOnlyTimes(in column: Int) -> Bool {
    rows.allSatisfy { $0[column].isEmpty || $0.secondsOfDay(in: column) != nil }
  }
}
