import Diagnostics
import HabitCore
import Tables

/// HabitBull's CSV.
enum HabitBullExport: TableFormat {
  static func recognizes(_ header: Header) -> Bool { header.has("habitname", "calendardate", "value") }

  static func read(_ table: Table) throws -> SourceContents {
    var contents: SourceContents = table.contents(format: "HabitBull export")
    var byKey = HabitsByKey<Habit>()
    let header: Header = table.header
    let name: Int? = header.column("habitname")
    let value: Int? = header.column("value")
    let comment: Int? = header.column("commenttext")
    for dated in try table.dated(by: header.column("calendardate"), contents: &contents) {
      let row: TableRow = dated.row
      guard !row[name].isEmpty else {
        contents.omit(Omitted.namelessRows, isWarning: true)
        continue
      }
      let position: Int = try byKey.position(of: row[name].matchKey) { id in
        var habit = Habit(id: id, name: row[name])
        habit.details = row[header.column("habitdescription")].nonEmpty
        habit.category = row[header.column("habitcategory")].nonEmpty
        return habit
      }
      // The app writes a huge negative number for a day that has only a comment.
      guard let amount = try table.number(row, value), amount >= 0 else {
        contents.omit("rows without a value", isWarning: row[value].isEmpty)
        if !row[comment].isEmpty { contents.omit(Omitted.valuelessNotes) }
        continue
      }
      if amount != 0, amount != 1 { byKey[position].kind = .count }
      byKey[position].entries.append(
        Entry(day: dated.day, value: try table.checked(amount, row, value), note: row[comment]))
    }
    contents.journal.habits = byKey.items
    return contents
  }
}
