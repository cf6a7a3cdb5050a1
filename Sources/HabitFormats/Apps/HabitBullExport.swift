import Diagnostics
import HabitCore

/// HabitBull's CSV.
enum HabitBullExport: TableFormat {
  static func recognizes(_ header: Header) -> Bool { header.has("habitname", "calendardate", "value") }

  static func read(_ table: Table) throws -> Reading {
    var reading: Reading = table.reading(format: "HabitBull export")
    var roster: Roster<Habit> = Roster()
    let header: Header = table.header
    let (name, value, comment): (Int?, Int?, Int?) = (
      header.column("habitname"), header.column("value"), header.column("commenttext")
    )
    for dated in try table.dated(by: header.column("calendardate"), reading: &reading) {
      let row: TableRow = dated.row
      guard !row[name].isEmpty else {
        reading.omit(Omitted.namelessRows, isWarning: true)
        continue
      }
      let position: Int = try roster.position(of: row[name].matchKey) { id in
        var habit: Habit = Habit(id: id, name: row[name])
        habit.details = row[header.column("habitdescription")].nonEmpty
        habit.category = row[header.column("habitcategory")].nonEmpty
        return habit
      }
      // The app writes a huge negative number for a day that has only a comment.
      guard let amount = try table.number(row, value), amount >= 0 else {
        reading.omit("rows without a value", isWarning: row[value].isEmpty)
        if !row[comment].isEmpty { reading.omit(Omitted.valuelessNotes) }
        continue
      }
      if amount != 0, amount != 1 { roster[position].kind = .count }
      roster[position].entries.append(
        Entry(day: dated.day, value: try table.checked(amount, row, value), note: row[comment]))
    }
    reading.journal.habits = roster.items
    return reading
  }
}
