import Diagnostics
import HabitCore

/// A person's own table of dates and habits.
enum Spreadsheet {
  static let statusKeys: [String] = ["status", "done", "completed", "result", "erledigt"]
  static let valueKeys: [String] = [
    "value", "amount", "count", "quantity", "qty", "number", "reps", "duration", "wert", "anzahl", "menge", "dauer",
    "valor", "valeur", "cantidad",
  ]
  /// Columns of private words, which must never be taken for the names of habits.
  static let diaryKeys: [String] = ["description", "details", "journal", "diary", "thoughts", "feeling", "feelings"]

  static func read(_ table: Table, dateColumn: Int) throws -> SourceContents {
    guard !table.rows.isEmpty else { throw table.lackOfRows }
    let wordy: [Int] = table.header.keys.indices.filter {
      $0 != dateColumn && table.content(of: $0) == .text && !Header.noteKeys.contains(table.header.keys[$0])
        && !Header.dateKeys.contains(table.header.keys[$0]) && !calendarKeys.contains(table.header.keys[$0])
    }

    let valued: [Int] = table.header.keys.indices.filter { $0 != dateColumn && table.content(of: $0) == .values }
    let isWide = isWide(table, valued: valued)
    // An owner who names columns as habits has said that this is the layout with a column for each.
    let namesColumns =
      table.options.mapping.habits != nil && (wordy + valued).contains { table.options.takes(table.header.row[$0]) }
    let loose = wordy.filter { !isWide && Header.looseHabitKeys.contains(table.header.keys[$0]) }
    let listColumn = loose.first { table.header.keys[$0] == "habits" }
    let habitColumn = namesColumns ? nil : table.header.column(among: Header.habitKeys) ?? listColumn ?? loose.first
    let question = Question(table: table, dateColumn: dateColumn)
    if table.options.mapping.habits == nil,
      let reason = doubt(about: table, dateColumn: dateColumn, habitColumn: habitColumn, wordy: wordy, valued: valued)
    {
      throw question.diagnostic(because: reason)
    }
    var contents: SourceContents
    if let habitColumn {
      let table = habitColumn == listColumn && valued.isEmpty ? try table.splittingLists(in: habitColumn) : table
      var sheet = LongSheet(
        table.header.column("kind", "schedule", "minimum", "goal", "limit", "archived", "private") != nil
          ? table : try table.fillingDates(in: dateColumn, habitColumn: habitColumn),
        dateColumn: dateColumn, habitColumn: habitColumn)
      contents = try sheet.read()
    } else {
      contents = try WideSheet(table: table, dateColumn: dateColumn).read()
    }
    guard !contents.journal.habits.isEmpty else {
      let omitted = contents.omissions.last(where: \.isWarning).map { "; left out: " + $0.reason } ?? ""
      guard habitColumn == nil else {
        throw Diagnostic(
          "the table has a date column and no habits" + omitted, at: table.place(table.header.row, nil),
          hint: "give each row a habit's name, and an amount or a tick")
      }
      throw question.diagnostic(because: "it has a date column and no habits" + omitted)
    }
    contents.isLiving = true
    contents.isSpreadsheet = true
    return contents
  }

  /// Beside several columns of values, a "Name" or "Activity" column is only a remark on the day.
  static func isWide(_ table: Table, valued: [Int]) -> Bool {
    let ordinary = statusKeys + ["time", "mood", "id"]
    return valued.count { !namesValue(table.header.row[$0]) && !ordinary.contains(table.header.keys[$0]) } > 1
  }

  /// Whether a column is named as "Amount" or "Minutes" are, and not after a habit.
  static func namesValue(_ heading: String) -> Bool {
    let name: String = Caption(heading).name
    return valueKeys.contains(name.columnKey) || Caption.isUnit(name)
  }

  /// Columns that repeat the date.
  static let calendarKeys: [String] = ["weekday", "dayofweek", "dow", "wochentag", "week", "kw", "month", "year"]
}
