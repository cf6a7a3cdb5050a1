import HabitCore

/// Tells the column that says when a row happened from a table's other dates.
extension Header {
  private static let savingWords: Set<String> = [
    "created", "create", "creation", "updated", "update", "modified", "edited", "submitted", "upload", "uploaded",
    "added",
  ]
  private static let eventWords: Set<String> = ["date", "day", "start", "started", "begin", "departed"]
  private static let universalWords: Set<String> = ["utc", "gmt"]

  /// The first, unless it says when rows were saved and another says when they happened. The owner's own clock comes
  /// before UTC.
  func dayColumn(among dated: [Int], above rows: some Collection<TableRow>) -> Int? {
    guard let first = dated.first else { return nil }
    let ofEvents = dated.lazy.filter { has($0, among: Header.eventWords) && !isOfSaving($0) }
    let earlier = isOfSaving(first) ? ofEvents.first { Header.days(in: $0, precedeThoseIn: first, of: rows) } : nil
    let chosen = earlier ?? first
    return dated.first { isLocal($0) && subject(of: $0) == subject(of: chosen) } ?? chosen
  }

  /// An event is saved after it happens. A day that is due comes later, and one on which a habit began stays the same.
  private static func days(in column: Int, precedeThoseIn saved: Int, of rows: some Collection<TableRow>) -> Bool {
    func day(_ cell: Cell) -> Day? { cell.date.flatMap { $0.day(in: .mdy) ?? $0.day(in: .dmy) } }
    let pairs: [(event: Day, saved: Day)] = rows.compactMap { row in
      guard let event = day(row.cell(column)), let saved = day(row.cell(saved)) else { return nil }
      return (event, saved)
    }
    return pairs.count { $0.event > $0.saved + 1 } * 4 <= pairs.count
      && Set(pairs.map(\.event)).count * 2 > Set(pairs.map(\.saved)).count
  }

  /// Its times are the owner's own, whatever offset they claim, as those under "start_date_local" are.
  func isLocal(_ column: Int?) -> Bool { has(column, among: ["local"]) }

  /// Not so under "Time (GMT+10)".
  func isUniversal(_ column: Int?) -> Bool {
    has(column, among: Header.universalWords) && !row[column].contains(where: \.isNumber)
  }

  /// It says when a record was saved.
  func isOfSaving(_ column: Int) -> Bool { has(column, among: Header.savingWords) }

  /// The heading without what it says of the clock.
  private func subject(of column: Int) -> [String] {
    row[column].headingWords.filter { !Header.universalWords.contains($0) && $0 != "local" && $0 != "time" }
  }

  private func has(_ column: Int?, among words: Set<String>) -> Bool {
    row[column].headingWords.contains(where: words.contains)
  }
}
