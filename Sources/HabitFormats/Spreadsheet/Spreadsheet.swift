import Diagnostics
import HabitCore

/// A person's own table of dates and habits.
enum Spreadsheet {
  static let statusKeys: [String] = ["status", "done", "completed", "result", "erledigt"]
  private static let valueKeys: [String] = [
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
    // Beside several columns of values, a "Name" or "Activity" column is only a remark on the day.
    let valued: [Int] = table.header.keys.indices.filter { $0 != dateColumn && table.content(of: $0) == .values }
    let isWide: Bool =
      valued.count {
        !namesValue(table.header.row[$0]) && !(statusKeys + ["time", "mood", "id"]).contains(table.header.keys[$0])
      } > 1
    let habitColumn: Int? =
      table.header.column(among: Header.habitKeys)
      ?? wordy.first { !isWide && Header.looseHabitKeys.contains(table.header.keys[$0]) }

    let doubtful: Int? = wordy.first { !diaryKeys.contains(table.header.keys[$0]) }
    if habitColumn == nil, !isWide, table.header.column(among: valueKeys) != nil, let doubtful {
      throw Diagnostic(
        "the column \(table.header.row[doubtful].quoted) could hold habits' names, which are published, or private notes",
        at: table.place(table.header.row, doubtful), hint: "rename it to 'habit' or to 'notes'")
    }
    var contents: SourceContents
    if let habitColumn {
      var sheet = LongSheet(
        table.header.column("kind", "schedule", "minimum", "goal", "limit", "archived", "private") != nil
          ? table : try table.fillingDates(in: dateColumn, habitColumn: habitColumn),
        dateColumn: dateColumn, habitColumn: habitColumn)
      contents = try sheet.read()
    } else {
      contents = try WideSheet(table: table, dateColumn: dateColumn).read()
    }
    guard !contents.journal.habits.isEmpty else {
      throw Diagnostic(
        "the table has a date column and no habits", at: table.place(table.header.row, nil),
        hint: "name a column 'habit', or give each habit a column of numbers or ticks")
    }
    contents.isLiving = true
    contents.isSpreadsheet = true
    return contents
  }

  /// Whether a column is named as "Amount" or "Minutes" are, and not after a habit.
  static func namesValue(_ heading: String) -> Bool {
    let name: String = Caption(heading).name
    return valueKeys.contains(name.columnKey) || Caption.isUnit(name)
  }

  /// Columns that repeat the date.
  static let calendarKeys: [String] = ["weekday", "dayofweek", "dow", "wochentag", "week", "kw", "month", "year"]
}
