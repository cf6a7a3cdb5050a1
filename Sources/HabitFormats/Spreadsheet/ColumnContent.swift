import Diagnostics
import HabitCore

extension Table {
  enum Content {
    case nothing, values, text, timesOfDay
  }

  /// What most of a column's first filled cells are.
  func content(of column: Int) -> Content {
    let filled: [String] = Array(rows.lazy.map { $0[column] }.filter { !$0.isEmpty }.prefix(200))
    if Table.namesMoment(header.row[column]),
      filled.count(where: { $0.contains(":") && TimeOfDay(cell: $0) != nil }) * 2 > filled.count
    {
      return .timesOfDay
    }
    let cells: [WrittenValue?] = filled.map { WrittenValue($0, durations: .hoursAndMinutes) }
    let values: Int = cells.count { $0?.isValue == true }
    let words: Int = cells.count { $0 == nil }
    return values + words == 0 ? .nothing : values >= words ? .values : .text
  }

  /// Only its heading tells 23:00 as a bedtime from 23 hours.
  static func namesMoment(_ heading: String) -> Bool {
    let words = heading.columnWords.filter { $0 != "time" && $0 != "at" }
    let moments: Set<String> = [
      "wake", "woke", "wakeup", "alarm", "bed", "bedtime", "start", "started", "begin", "end", "ended", "finish",
      "finished", "stop",
    ]
    return ["from", "to", "until", "getup", "gotup"].contains(heading.columnKey)
      || [words.first, words.last].contains { moments.contains($0 ?? "") }
        && !words.contains(where: ["in", "before", "after", "of", "duration"].contains)
        && Caption(heading).unit == nil
  }

  /// Whether some number in the column is more than a 1 or 0 for yes or no.
  func hasAmounts(in column: Int) -> Bool {
    rows.contains { $0[column].first?.isNumber == true && $0[column] != "0" && $0[column] != "1" }
  }

  /// Whether the column says yes and no in words or signs.
  func hasTicks(in column: Int) -> Bool {
    rows.prefix(200).contains { row in
      if case .mark = WrittenValue(row[column], durations: .hoursAndMinutes) { true } else { false }
    }
  }

  /// S is sí or sim in a Spanish, Portuguese or Italian table, and in a column of only S and N. Elsewhere it is a skip.
  func takesSForYes(in column: Int?) -> Bool {
    !header.has("date") && header.column("fecha", "data", "dia", "giorno") != nil
      || Set(rows.map { $0[column].lowercased() }).subtracting([""]) == ["s", "n"]
  }

  func omit(column: Int, from contents: inout SourceContents, isWarning: Bool) {
    let name: String = header.row[column].nonEmpty?.quoted ?? "\(column + 1), which has no name"
    let filled = rows.map { $0[column] }.filter { !$0.isEmpty }
    // A few words again and again, with gaps, may be a habit whose tick says how it was done.
    let mayBeHabit =
      isWarning && (10..<max(10, rows.count)).contains(filled.count) && Set(filled).count * 5 <= filled.count
    let advice = mayBeHabit ? "; to count its words as ticks, list it in the source's 'habits'" : ""
    contents.omit("cells of column \(name)" + advice, count: filled.count, isWarning: isWarning)
  }

  /// For a column that may hold times of day; nil when it holds something else.
  func timeColumn() -> Int? {
    guard let column = header.column("time", "timeofday", "uhrzeit") else { return nil }
    let cells: [String] = rows.map { $0[column] }.filter { $0.contains(where: \.isNumber) }
    return cells.allSatisfy { !$0.isDigits && TimeOfDay(cell: $0) != nil } ? column : nil
  }
}

extension DatedRow {
  func time(in column: Int?) -> TimeOfDay? {
    TimeOfDay(cell: row[column]) ?? time
  }
}

extension TimeOfDay {
  init?(cell: String) {
    guard !cell.isEmpty, let time = try? TimeOfDay(parsing: cell.folded) else { return nil }
    self = time
  }
}
