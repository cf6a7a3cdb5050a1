import Diagnostics
import HabitCore
import Tables

/// Daylio's CSV. Until 2018 it had the year and the day in two columns, and its standard moods in the phone's language.
enum DaylioExport: TableFormat {
  private static let levels: [String: Int] = [
    "awful": 1, "bad": 2, "meh": 3, "good": 4, "rad": 5, "okropnie": 1, "źle": 2, "tak sobie": 3, "dobrze": 4,
    "wspaniale": 5,
  ]

  static func recognizes(_ header: Header) -> Bool {
    // People drop the columns that they do not want to share.
    let signs = ["fulldate", "year", "weekday", "time", "activities"].count { header.has($0) }
    let isOld = header.has("year", "date", "activities") && signs >= 3
    return header.has("mood") && (isOld || (header.has("fulldate") && (header.has("activities") || signs >= 3)))
  }

  static func read(_ whole: Table) throws -> SourceContents {
    let header = whole.header
    let dateColumn = header.column("fulldate", "date") ?? 0
    let table = header.has("fulldate") ? whole : try withYears(whole, in: dateColumn)
    var contents = table.contents(format: "Daylio export")
    var unknown: [String] = []
    let records = try table.dated(by: dateColumn, contents: &contents).reversed().map { dated in
      let row = dated.row
      let label = row[header.column("mood")]
      let record = DaylioDiary.Record(
        day: dated.day, time: dated.time(in: header.column("time")),
        level: table.options.moods[label.matchKey] ?? levels[label.typedKey],
        activities: row[header.column("activities")].split(separator: "|").compactMap { String($0).trimmed.nonEmpty },
        title: row[header.column("notetitle")].nonEmpty, note: row[header.column("note")].nonEmpty)
      if record.level == nil { unknown.append(label.matchKey) }
      if record.level == nil, record.title ?? record.note != nil { contents.omit("notes on moods without a level") }
      if !row[header.column("scales")].isEmpty { contents.omit("values of scales") }
      return record
    }
    let setting = Set(unknown).sorted().prefix(40).map { $0.shortened(to: 40).asSetting + ": LEVEL" }.joined(
      separator: ", ")
    contents.omit(
      "moods without a level; give each from 1 (worst) to 5 in the setting 'moods', as in moods: {\(setting)}, "
        + "or use a .daylio backup", count: unknown.count, isWarning: true)
    contents.journal.habits = try DaylioDiary.habits(from: records)
    return contents
  }

  private static func withYears(_ table: Table, in dateColumn: Int) throws -> Table {
    let dated = try table.replacing(column: dateColumn) { $0[dateColumn] + " " + $0[table.header.column("year")] }
    guard dated.rows.contains(where: { $0.cell(dateColumn).date != nil }) else {
      throw Diagnostic(
        "this old Daylio export names its months in a language that is not read",
        at: table.place(table.rows[0], dateColumn),
        hint: "export it again with a newer Daylio, or use a .daylio backup")
    }
    return dated
  }
}
