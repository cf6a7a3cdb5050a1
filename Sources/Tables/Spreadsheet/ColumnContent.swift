import Containers
import Diagnostics
import HabitCore

extension Table {
  enum Content {
    case nothing, values, text, timesOfDay
  }

  /// How many of a column's cells are of each kind.
  struct Census {
    var values: Int = 0
    var ticks: Int = 0
    var words: Int = 0
    var timesOfDay: Int = 0
    var dates: Int = 0
    /// With a colon, as a time or a duration has.
    var clocks: Int = 0
    var durations: Int = 0

    /// Without cells that only mark a gap, such as "-".
    var filled: Int { values + words }
    /// Its words are so few that they are slips of the pen.
    var isReadable: Bool { values > words && (words < 2 || words * 10 < filled) }
  }

  /// Of every row, since a habit may begin late. Each distinct text is read once.
  func census(of column: Int) -> Census {
    if let known = censuses[column] { return known }
    var counts: [String: (cell: Cell, count: Int)] = [:]
    for cell in rows.lazy.map({ $0.cell(column) }) where !cell.isEmpty {
      counts[cell.text, default: (cell, 0)].count += 1
    }
    let mayBeTimes = Table.namesMoment(header.row[column]) || (Table.areLate(counts.keys) && mayNameMoment(column))
    var census = Census()
    for (text, (cell, count)) in counts {
      let value = cell.value()
      if value == nil { census.words += count }
      if value?.isValue == true { census.values += count }
      if case .mark = value { census.ticks += count }
      if case .minutes = value { census.durations += count }
      if value == nil, cell.isDate { census.dates += count }
      guard text.utf8.contains(UInt8(ascii: ":")) else { continue }
      census.clocks += count
      if mayBeTimes, TimeOfDay(cell: text) != nil { census.timesOfDay += count }
    }
    // No amount is written as 0930.
    if header.keys[column] == "time", counts.keys.allSatisfy({ $0.isDigits && $0.count == 4 }),
      counts.keys.contains(where: { $0.hasPrefix("0") })
    {
      census.timesOfDay = census.filled
    }
    censuses[column] = census
    return census
  }

  /// Nothing says that it holds durations.
  private func mayNameMoment(_ column: Int) -> Bool {
    let heading = header.row[column]
    return !header.keys[column].contains("fast") && !heading.isDigits && ColumnRole(heading) == nil
      && Caption(heading).unit == nil && heading.timeUnit == nil && options.durations == nil
      && !options.isNamed(heading)
  }

  func reachesIntoAfternoons(_ column: Int) -> Bool { Table.areLate(Set(rows.map { $0[column] })) }

  /// "Dinner" holds times of day and "Reading" does not, which shows in that only a fast takes 13 hours.
  private static func areLate(_ texts: some Collection<String>) -> Bool {
    let clocks = texts.filter { $0.utf8.contains(UInt8(ascii: ":")) }
    let times = clocks.filter { $0.count <= 5 }.compactMap { TimeOfDay(cell: $0) }
    return times.count == clocks.count && times.count { $0.minutes >= 13 * 60 } * 5 > times.count
  }

  /// What most of a column's filled cells are.
  func content(of column: Int) -> Content {
    let census = census(of: column)
    if census.filled == 0 { return .nothing }
    if census.timesOfDay * 2 > census.filled { return .timesOfDay }
    return census.values >= census.words ? .values : .text
  }

  /// More than a stray one.
  func holdsDates(in column: Int) -> Bool {
    let census = census(of: column)
    return census.dates > 0 && census.dates * 10 >= census.filled
  }

  /// Most of its cells are written as 7:30 or 45 min are.
  func holdsDurations(in column: Int) -> Bool { census(of: column).durations * 2 > census(of: column).filled }

  /// Only its heading tells 23:00 as a bedtime from 23 hours.
  static func namesMoment(_ written: String) -> Bool {
    // "Start (hh:mm)" only says how the time is written.
    let heading = Caption(written).clock == .hoursAndMinutes ? Caption(written).name : written
    let words = heading.columnWords.filter { $0 != "time" && $0 != "at" }
    let moments: Set<String> = [
      "wake", "woke", "wakeup", "alarm", "bed", "bedtime", "start", "started", "begin", "end", "ended", "finish",
      "finished", "stop",
    ]
    return ["from", "to", "until", "getup", "gotup", "timeup"].contains(heading.columnKey)
      || [words.first, words.last].contains { moments.contains($0 ?? "") }
        && !words.contains(where: ["in", "before", "after", "of", "duration"].contains)
        && Caption(heading).unit == nil
  }

  /// Whether some number in the column is more than a 1 or 0 for yes or no.
  func hasAmounts(in column: Int) -> Bool {
    rows.contains { $0[column].first?.isNumber == true && $0[column] != "0" && $0[column] != "1" }
  }

  /// Whether the column says yes and no in words or signs.
  func hasTicks(in column: Int) -> Bool { census(of: column).ticks > 0 }

  /// The column's cells, without those that are empty or only mark a gap.
  func filledCells(in column: Int) -> [String] {
    guard census(of: column).filled > 0 else { return [] }
    return rows.map { $0.cell(column) }.filter { $0.value()?.isValue != false }.map(\.text)
  }

  /// S is sí or sim in a Spanish, Portuguese or Italian table, and in a column of only S and N. Elsewhere it is a skip.
  func takesSForYes(in column: Int?) -> Bool {
    !header.has("date") && header.column("fecha", "data", "dia", "giorno") != nil
      || Set(column.map(filledCells)?.map { $0.lowercased() } ?? []) == ["s", "n"]
  }

  /// A few words again and again, with gaps, may be a habit whose tick says how it was done.
  func hasWordsForTicks(in column: Int) -> Bool {
    let filled = filledCells(in: column)
    return content(of: column) == .text && filled.count >= 10 && filled.count * 10 < rows.count * 9
      && Set(filled).count * 5 <= filled.count
  }

  func omit(column: Int, from contents: inout SourceContents, isWarning: Bool) {
    let name: String = header.row[column].nonEmpty?.quoted ?? "\(column + 1), which has no name"
    let filled = filledCells(in: column)
    let advice =
      isWarning && hasWordsForTicks(in: column) ? "; to count its words as ticks, list it in the source's 'habits'" : ""
    contents.omit("cells of column \(name)" + advice, count: filled.count, isWarning: isWarning, part: part(column))
  }

  /// A stray cell is a slip of the pen, which costs only itself. Many mean that the column is something else.
  func passOver(_ row: TableRow, _ column: Int?, contents: inout SourceContents) throws {
    let problem = error(
      "is not a value", row, column,
      hint: "write a number, a duration such as 1:30 or 45 min, or x, yes, no or skip; put remarks in a 'note' column")
    guard let column, census(of: column).isReadable else { throw problem }
    let reason = "cells that are no value"
    if contents.omissions.first(where: { $0.reason == reason })?.count ?? 0 < Limits.namedCells {
      options.warnings.add(problem.asWarning(prefix: "this cell is left out: "))
    }
    contents.omit(reason, line: row.line(of: column))
  }

  /// The column's cells as plain numbers, where they are.
  func numbers(in column: Int) -> [Double?] {
    rows.map { row in
      let number = row.cell(column).number ?? WrittenNumber.leading(row[column].folded)?.number
      return number?.value(mark: nil) ?? number?.value(mark: .point)
    }
  }

  /// Whether it only counts the rows. Under a habit's name, 1, 2, 3 may be a challenge.
  func numbersRows(_ column: Int) -> Bool {
    let counters = ["no", "nr", "num", "number", "n", "row", "entry", "day", "obs", "observation", "record", "seq"]
    guard counters.contains(header.keys[column]), rows.count >= 3 else { return false }
    let numbers = Array(rows.lazy.compactMap { Int($0[column]) }.prefix(30))
    return numbers.count >= 3 && zip(numbers, numbers.dropFirst()).allSatisfy { abs($1 &- $0) == 1 }
  }

  /// Its numbers stand for kinds, as 1 does for a run under "type".
  func holdsCodes(_ column: Int) -> Bool {
    let keys = ["type", "category", "activitytype", "exercisetype", "sporttype", "workouttype"]
    return keys.contains(header.keys[column]) && hasAmounts(in: column) && !options.isNamed(header.row[column])
  }

  /// "Total time worked", with one cell beside a long log.
  func holdsOneTotal(_ column: Int) -> Bool {
    rows.count > 5 && header.names[column].columnWords.contains(where: Table.isSummary)
      && census(of: column).filled == 1
  }

  /// "Total miles", beside "Running miles" and "Biking miles" that add up to it.
  func addsUpOthers(_ column: Int) -> Bool {
    let words = header.row[column].columnWords
    guard words.first == "total", words.count > 1, header.keys.count <= 60 else { return false }
    let parts = header.keys.indices.filter { $0 != column && header.row[$0].columnWords.last == words.last }
    let numbers = parts.map(numbers)
    let totals = self.numbers(in: column).enumerated().filter { ($0.element ?? 0) > 0 }
    // The parts are the columns that stand first, since others of the kind may follow.
    return parts.indices.dropFirst().contains { last in
      let agreeing = totals.count { row, total in
        abs(numbers[...last].reduce(0) { $0 + ($1[row] ?? 0) } - (total ?? 0)) < 0.051
      }
      return agreeing > 0 && agreeing * 10 >= totals.count * 9
    }
  }

  /// Whether each row adds another column's amount to the row above.
  func isRunningTotal(_ column: Int) -> Bool {
    guard rows.count >= 4, header.keys.count <= 60 else { return false }
    let head = Array(rows.lazy.filter { $0[column].first?.isNumber == true }.prefix(30))
    func number(_ row: TableRow, _ column: Int) -> Double { Double(row[column].replacing(",", with: ".")) ?? 0 }
    let steps = zip(head, head.dropFirst()).map { number($1, column) - number($0, column) }
    // Steps as small as the rounding that is allowed for would fit any empty column.
    guard steps.allSatisfy({ $0 >= 0 }), Set(steps.filter { $0 == 0 || $0 > 0.051 }).count >= 3 else { return false }
    return header.keys.indices.contains { other in
      other != column && zip(steps, head.dropFirst()).allSatisfy { abs($0 - number($1, other)) < 0.051 }
    }
  }

  func part(_ column: Int) -> String { "column " + (header.row[column].nonEmpty ?? String(column + 1)) }

  /// For a column that may hold times of day; nil when it holds something else.
  func timeColumn() -> Int? {
    guard let column = header.column(among: Header.timeKeys) else { return nil }
    let cells: [String] = rows.map { $0[column] }.filter { $0.contains(where: \.isNumber) }
    return cells.allSatisfy { !$0.isDigits && TimeOfDay(cell: $0) != nil } ? column : nil
  }
}

extension DatedRow {
  package func time(in column: Int?) -> TimeOfDay? {
    TimeOfDay(cell: row[column]) ?? time
  }
}

extension TimeOfDay {
  package init?(cell: String) {
    guard !cell.isEmpty, let time = try? TimeOfDay(parsing: cell.folded) else { return nil }
    self = time
  }
}

extension TableRow {
  /// Of a time, with or without its date.
  func secondsOfDay(in column: Int?) -> Int? {
    cell(column).date?.seconds ?? TimeOfDay(cell: self[column]).map { $0.minutes * 60 }
  }
}
