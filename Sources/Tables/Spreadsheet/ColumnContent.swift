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
    /// With a colon or a time of day.
    var clocks: Int = 0
    var durations: Int = 0
    /// Written with digits alone, and how many of those have four or more.
    var wholes: Int = 0
    var largeWholes: Int = 0

    /// Without cells that only mark a gap, such as "-".
    var filled: Int { values + words }
    /// Beside 9273 and 13240, 8,432 is no eight and a bit.
    var areThousands: Bool { largeWholes >= 3 && largeWholes * 2 > wholes }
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
    let namesMoment = Table.namesMoment(header.row[column])
    let mayBeTimes = namesMoment || namesClocking(column) || (Table.areLate(counts.keys) && mayNameMoment(column))
    var census = Census()
    for (text, (cell, count)) in counts {
      let value = cell.value()
      if value == nil { census.words += count }
      if value?.isValue == true { census.values += count }
      if case .mark = value { census.ticks += count }
      if case .minutes = value { census.durations += count }
      if text.isDigits, text != "0" { census.wholes += count }
      if text.isDigits, text.utf8.count >= 4 { census.largeWholes += count }
      if value == nil, cell.isDate { census.dates += count }
      // The French write 06h45 and 23h45, where 7h30 is how long it took.
      if namesMoment, text.count == 5, text.dropLast(2).last == "h",
        TimeOfDay(cell: text.replacing("h", with: ":")) != nil
      {
        census.timesOfDay += count
      }
      guard text.utf8.contains(UInt8(ascii: ":")) || (value == nil && cell.date?.seconds != nil) else { continue }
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

  /// What most of a column's filled cells are.
  func content(of column: Int) -> Content {
    let census = census(of: column)
    if census.filled == 0 { return .nothing }
    if census.timesOfDay * 2 > census.filled { return .timesOfDay }
    return census.values >= census.words ? .values : .text
  }

  /// Under "Units" there may be amounts too. An "s" there is seconds, and no skip.
  var unitColumn: Int? {
    guard let column = header.column("unit", "units", "uom", "einheit") else { return nil }
    guard content(of: column) == .values else { return column }
    return rows.contains { $0[column] == "s" } && !hasAmounts(in: column) && !hasTicks(in: column) ? column : nil
  }

  /// More than a stray one.
  func holdsDates(in column: Int) -> Bool {
    let census = census(of: column)
    return census.dates > 0 && census.dates * 10 >= census.filled
  }

  /// Most of its cells are written as 7:30 or 45 min are.
  func holdsDurations(in column: Int) -> Bool { census(of: column).durations * 2 > census(of: column).filled }

  /// No day has 48 hours, so a column with cells such as 48:20 is in minutes and seconds throughout.
  func holdsMinutesAndSeconds(in column: Int) -> Bool {
    guard options.durations == nil, census(of: column).clocks > 0 else { return false }
    let clocks = rows.filter { $0[column].utf8.count { $0 == UInt8(ascii: ":") } == 1 }
    let long = clocks.count { row in
      // A row of totals may well have 48 hours.
      let isTotal = row[0].isEmpty ? !row.hasDate : Table.isSummary(row[0])
      return (Int(row[column].prefix { $0 != ":" }) ?? 0) > 24 && !isTotal
    }
    return long > 0 && long * 5 >= clocks.count
  }

  /// Whether some number in the column is more than a 1 or 0 for yes or no.
  func hasAmounts(in column: Int) -> Bool {
    census(of: column).ticks < census(of: column).filled
      && rows.contains { $0[column].first?.isNumber == true && $0[column] != "0" && $0[column] != "1" }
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

  func part(_ column: Int) -> String { "column " + (header.row[column].nonEmpty ?? String(column + 1)) }
}
