import Diagnostics
import HabitCore
import Tables

/// Habitify's CSV. It gives each day's total and verdict, and no goal.
enum HabitifyExport: TableFormat {
  private struct Log {
    let entry: Entry
    let isDone: Bool
  }

  static func recognizes(_ header: Header) -> Bool { header.has("habit", "date", "totallog", "status") }

  static func read(_ table: Table) throws -> SourceContents {
    var contents: SourceContents = table.contents(format: "Habitify export")
    var byKey = HabitsByKey<(habit: Habit, logs: [Log])>()
    let header: Header = table.header
    let id: Int? = header.column("habitid")
    let name: Int? = header.column("habit")
    let unit: Int? = header.column("unit")
    let total: Int? = header.column("totallog")
    let status: Int? = header.column("status")
    let notes: Int? = header.column(among: Header.noteKeys)
    for dated in try table.dated(by: header.column("date"), contents: &contents) {
      let row: TableRow = dated.row
      let position: Int = try byKey.position(of: row[id].nonEmpty ?? row[name].matchKey) {
        (Habit(id: $0, foreignName: row[name]), [])
      }
      let state: String = row[status].columnKey
      guard ["completed", "skipped", "failed", "inprogress", "none", ""].contains(state) else {
        throw table.error("is not a status", row, status, hint: "the statuses are Completed, Skipped and Failed")
      }
      let minutes: Double? = Quantity.minutes(in: row[unit])
      if minutes != nil {
        byKey[position].habit.kind = .duration
      } else if !row[unit].isEmpty {
        byKey[position].habit.unit = row[unit]
      }
      let amount: Double = try table.checked((try table.number(row, total) ?? 0) * (minutes ?? 1), row, total)
      let entry = Entry(day: dated.day, value: amount, isSkip: state == "skipped", note: row[notes])
      byKey[position].logs.append(Log(entry: entry, isDone: state == "completed"))
    }
    contents.journal.habits = byKey.items.map { judged($0.habit, by: $0.logs, contents: &contents) }
    return contents
  }

  /// Finds the minimum or limit that gives the app's verdict on every day. Without one, only the verdicts are kept.
  private static func judged(_ definition: Habit, by logs: [Log], contents: inout SourceContents) -> Habit {
    var habit: Habit = definition
    let done: [Double] = logs.filter(\.isDone).map(\.entry.value)
    let failed: [Double] = logs.filter { !$0.isDone && !$0.entry.isSkip }.map(\.entry.value)
    let hasAmounts: Bool = habit.kind == .duration || logs.contains { $0.entry.value != 0 && $0.entry.value != 1 }
    habit.entries = logs.map(\.entry)
    if hasAmounts, let least = done.min(), least > failed.max() ?? 0 {
      habit.rules = [Rule(minimum: failed.contains { $0 > 0 } ? least : nil)]
    } else if hasAmounts, let most = done.max(), most < failed.min() ?? 0 {
      habit.rules = [Rule(limit: most)]
    } else {
      contents.omit("totals that no single goal explains", count: hasAmounts ? logs.count { $0.entry.value > 0 } : 0)
      for index in logs.indices { habit.entries[index].value = logs[index].isDone ? 1 : 0 }
      habit.kind = .check
      habit.unit = nil
      return habit
    }
    if habit.kind == .check { habit.kind = .count }
    return habit
  }
}
