import Diagnostics
import HabitCore
import Tables

/// The CSV of Streaks. It holds neither goals nor units, so each habit is a check, judged as the app judged it.
enum StreaksExport: TableFormat {
  static func recognizes(_ header: Header) -> Bool { header.has("title", "entrytype", "entrydate") }

  static func read(_ table: Table) throws -> SourceContents {
    var contents: SourceContents = table.contents(format: "Streaks export")
    var byKey = HabitsByKey<Habit>()
    let header: Header = table.header
    let id: Int? = header.column("taskid")
    let title: Int? = header.column("title")
    let type: Int? = header.column("entrytype")
    let notes: Int? = header.column(among: Header.noteKeys)
    let quantity: Int? = header.column("quantity")
    for dated in try table.dated(by: header.column("entrydate"), contents: &contents) {
      let row: TableRow = dated.row
      let position: Int = try byKey.position(of: row[id].nonEmpty ?? row[title].matchKey) { id in
        var habit = Habit(id: id, foreignName: row[title])
        habit.icon = row[header.column("icon")].nonEmpty
        return habit
      }
      let state: String = row[type].columnKey
      guard ["completed", "skipped", "missed", "timer"].contains(where: state.hasPrefix) else {
        contents.omit("rows of an unknown entry type", isWarning: true)
        continue
      }
      let isDone: Bool = state.hasPrefix("completed") && !state.hasSuffix("partial")
      byKey[position].entries.append(
        Entry(day: dated.day, value: isDone ? 1 : 0, isSkip: state.hasPrefix("skipped"), note: row[notes]))
      if row[quantity].contains(where: { $0.isNumber && $0 != "0" }) {
        contents.omit("quantities, which come without a unit or goal")
      }
    }
    for var habit in byKey.items {
      contents.omit("further rows for one day", count: habit.keepLargestEntryOfEachDay())
      contents.journal.habits.append(habit)
    }
    return contents
  }
}
