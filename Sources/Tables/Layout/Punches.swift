import Diagnostics
import HabitCore

/// A log that has one row for clocking in and another for clocking out.
struct Punches {
  private struct Punch {
    let row: TableRow
    let isIn: Bool
    /// In seconds since 1970, on the wall clock unless the row has an offset.
    let seconds: Int
    let moment: Cell
  }

  static let endHeading: String = "End"
  /// Of starts that wait for their ends.
  private static let mostAtOnce: Int = 100
  private static let inKeys: Set<String> = [
    "in", "clockin", "checkin", "punchin", "start", "started", "begin", "sleep", "asleep", "kommen",
  ]
  private static let outKeys: Set<String> = [
    "out", "clockout", "checkout", "punchout", "stop", "stopped", "end", "ended", "wake", "awake", "wakeup", "gehen",
  ]

  private let table: Table
  private let dateColumn: Int
  private let timeColumn: Int?
  private let markColumn: Int

  /// Nil unless every row has a time and says in or out, about as often the one as the other.
  init?(in table: Table, dateColumn: Int) {
    let options = table.options
    guard table.rows.count >= 4, !table.header.has("end"), options.mapping.habits == nil else { return nil }
    let marked = table.header.keys.indices.first { column in
      guard table.rows.allSatisfy({ Punches.isIn($0, column, of: table) != nil }) else { return false }
      let starts = table.rows.count { Punches.isIn($0, column, of: table) == true }
      return min(starts, table.rows.count - starts) * 5 >= table.rows.count * 2
    }
    // An owner whose settings name that column or its words has said what they are.
    guard let marked, !options.mapping.names(table.header.row[marked]),
      !table.rows.contains(where: { options.isNamed($0[marked]) })
    else { return nil }
    self.table = table
    self.dateColumn = dateColumn
    timeColumn = table.header.column(among: Header.timeKeys).flatMap { $0 == dateColumn ? nil : $0 }
    markColumn = marked
    guard table.rows.allSatisfy({ secondsOfDay(in: $0) != nil }) else { return nil }
  }

  /// A row for each pair. The column of dates holds its start, and a new one, End, its end.
  /// - Returns: The table as it is when its rows do not pair up, as where "in" is indoors.
  func paired() throws -> Table {
    let header = table.header
    var contents = table.leftOut
    let punches = try table.dated(by: dateColumn, isLocal: true, contents: &contents).map(punch)
    let nameColumn = header.column(among: Header.habitKeys + ["project"] + Header.looseHabitKeys)
    var sessions = Block(header: header.row)
    sessions.header.cells.append(Cell(text: Punches.endHeading))
    var open: [(name: String, punch: Punch)] = []
    var shortCount = 0
    for punch in Punches.oldestFirst(punches) {
      let name = nameColumn == markColumn ? "" : punch.row[nameColumn].typedKey
      // An end without a name ends what was begun last. A second start replaces one that never ended.
      let index = open.lastIndex { $0.name == name || (name.isEmpty && !punch.isIn) }
      let begun = index.map { open.remove(at: $0).punch }
      if punch.isIn {
        open.append((name, punch))
        guard open.count <= Punches.mostAtOnce else { return table }
      } else if let begun {
        sessions.rows.append(session(from: begun, to: punch, contents: &contents))
        if Double(punch.seconds - begun.seconds) <= Span.longestMinutes * 60 { shortCount += 1 }
      }
    }
    guard 2 * shortCount * 4 >= punches.count * 3 else { return table }
    let unpaired = punches.count - 2 * sessions.rows.count
    contents.omit("starts and ends without their other half", count: unpaired, isWarning: true)
    let paired = try Table(joining: [sessions], from: table).without([markColumn, timeColumn].compactMap(\.self))
    paired.leftOut = contents
    return paired
  }

  /// Nil for a cell that says neither. Under "In/Out", a 1 is in.
  private static func isIn(_ row: TableRow, _ column: Int, of table: Table) -> Bool? {
    let key = row[column].utf8.count > 12 ? "" : row[column].columnKey
    if table.header.keys[column] == "inout", ["0", "1"].contains(key) { return key == "1" }
    if inKeys.contains(key) { return true }
    return outKeys.contains(key) ? false : nil
  }

  /// The file's own direction settles two punches of the same moment.
  private static func oldestFirst(_ punches: [Punch]) -> [Punch] {
    let isNewestFirst = (punches.first?.seconds ?? 0) > (punches.last?.seconds ?? 0)
    return (isNewestFirst ? punches.reversed() : punches).sorted { $0.seconds < $1.seconds }
  }

  /// A time clock may write 0930.
  private func secondsOfDay(in row: TableRow) -> Int? {
    guard let timeColumn else { return row.cell(dateColumn).date?.seconds }
    guard (3...4).contains(row[timeColumn].count), row[timeColumn].isDigits, let digits = Int(row[timeColumn]) else {
      return row[timeColumn].isDigits ? nil : row.secondsOfDay(in: timeColumn)
    }
    return TimeOfDay(hour: digits / 100, minute: digits % 100).map { $0.minutes * 60 }
  }

  private func punch(_ dated: DatedRow) -> Punch {
    let offset = timeColumn == nil ? dated.row.cell(dateColumn).date?.offset : nil
    let seconds = dated.day.number * 86_400 + (secondsOfDay(in: dated.row) ?? 0) - (offset ?? 0)
    return Punch(
      row: dated.row, isIn: Punches.isIn(dated.row, markColumn, of: table) == true, seconds: seconds,
      moment: Cell(offset == nil ? .localTime(seconds) : .instant(seconds)))
  }

  /// The end fills in what the start leaves empty, such as a note.
  private func session(from start: Punch, to end: Punch, contents: inout SourceContents) -> TableRow {
    var cells = table.header.keys.indices.map { start.row[$0].isEmpty ? end.row.cell($0) : start.row.cell($0) }
    let differing = cells.indices.count { column in
      ![dateColumn, timeColumn, markColumn].contains(column) && !["", cells[column].text].contains(end.row[column])
    }
    contents.omit("cells of ends whose starts say something else", count: differing, line: end.row.line)
    cells[dateColumn] = start.moment
    return TableRow(line: start.row.line, cells: cells + [end.moment])
  }
}
